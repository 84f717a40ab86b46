"""Removes the parts of the interpreter and the libraries that the app never loads."""

import re
from pathlib import Path

from tools.installers.systems import PROJECT, WINDOWS, System, remove

# pyqtgraph imports the first four, and some systems' QtGui the last.
_QT_FOR_OTHERS = {"QtSvg", "QtOpenGL", "QtOpenGLWidgets", "QtTest", "QtDBus"}
_QT_PLUGINS = re.compile(
    r"platforms/.*q(xcb|wayland|windows|cocoa|offscreen)\.|imageformats/(?!.*qpdf)|iconengines/|multimedia/|styles/"
    r"|printsupport/"
    r"|platforminputcontexts/.*(compose|ibus)|platformthemes/|wayland-(decoration-client|shell-integration)/"
)
_QT_LIBRARY = re.compile(r"(?:lib)?(Qt6\w+)\.(?:so\.6|dll)|(Qt\w+\.framework)")
_QT_SUPPORT = re.compile(
    r"__init__|_config|_git_|support$|Qt$|plugins$|translations$|(lib)?pyside6\.|(av|sw)\w+-\d+\.dll"
)

_INTERPRETER = (
    *("conda-meta", "include", "etc", "man", "ssl/misc", "share/man", "share/doc", "libs", "Scripts", "Tools"),
    *("*.pdb", "bin/[!p]*", "bin/py[!t]*", "bin/*-config", "lib/*.a", "lib/cmake", "lib/pkgconfig", "lib/libpython*"),
    *("lib/libquadmath*", "lib/libitm*", "lib/libatomic*", "lib/libuuid.a", "*-conda*-linux-gnu", "compiler_compat"),
    *(
        "Library/include",
        "Library/lib",
        "Library/share",
        "Library/bin/*.pdb",
        "Library/bin/*.exe",
        "Library/bin/*140*",
        "vcamp140.dll",
    ),
    *("DLLs/_test*", "DLLs/_tkinter*"),
)
_STANDARD_LIBRARY = (
    *("test", "idlelib", "tkinter", "turtledemo", "ensurepip", "lib2to3", "pydoc_data", "config-*"),
    *(f"lib-dynload/{name}*" for name in ("_test", "_tkinter", "_curses", "readline")),
)
_PACKAGES = (
    *("bin", ".lock", "**/tests", "**/*.a", "**/*.lib", "**/*.h", "**/*.pxd", "**/*.pyx", "**/*.chm"),
    *("PySide6/*.pyi", "chromadb/test", "onnx/backend", "onnx/test", "pyqtgraph/examples", "pythonwin", "adodbapi"),
    *("onnxruntime/transformers", "onnxruntime/capi/libonnxruntime.*", "onnxruntime/capi/onnxruntime.dll"),
    *("cv2/data/*.xml", "cv2/opencv_videoio_ffmpeg*", "opencc/clib/bin", "opencc/clib/lib*", "opencc/clib/include"),
    # Wheels hold no links, so Qt has each of FFmpeg's libraries under three names.
    *(f"PySide6/Qt/lib/lib[as][vw]*{ending}" for ending in (".so", ".so.*.*", ".*.*.*.dylib")),
    # An older Visual C++ runtime than the one beside Python would be loaded first, and can crash onnxruntime.
    "shiboken6/*140*.dll",
)


def qt_modules() -> list[str]:
    sources = (path.read_text(encoding="utf-8") for path in (PROJECT / "ui").rglob("*.py"))
    return sorted(_QT_FOR_OTHERS.union(*(re.findall(r"PySide6(?:\.| import )(Qt\w+)", text) for text in sources)))


def trim(python: Path, system: System) -> None:
    library = python / system.library
    packages = library / "site-packages"
    for folder, patterns in ((python, _INTERPRETER), (library, _STANDARD_LIBRARY), (packages, _PACKAGES)):
        for pattern in (*patterns, "**/__pycache__"):
            for path in list(folder.glob(pattern)):
                remove(path)
    if system is WINDOWS:
        remove(python / "bin")
    trim_qt(packages / "PySide6", qt_modules())


def trim_qt(pyside: Path, wanted: list[str]) -> None:
    """Keeps these modules, the plug-ins named above, and each of Qt's libraries that something kept links to."""
    qt = pyside / "Qt" if (pyside / "Qt").is_dir() else pyside  # on Windows all lies in one folder
    libraries = {
        found[1] or found[2]: path
        for path in (*qt.glob("*"), *qt.glob("lib/*"))
        if (found := _QT_LIBRARY.fullmatch(path.name))
    }
    modules = [path for path in pyside.glob("Qt*.*") if path.name.partition(".")[0] in wanted]
    plugins = [path for path in qt.glob("plugins/*/*") if _QT_PLUGINS.match(f"{path.parent.name}/{path.name}")]
    kept = _linked([*modules, *plugins], libraries)
    unused = {
        *(path for path in pyside.iterdir() if not _QT_SUPPORT.match(path.name)),
        *(path for path in pyside.glob("Qt/*") if path.name not in ("lib", "plugins", "translations")),
        *(path for path in qt.glob("translations/*") if not path.name.startswith("qtbase_")),
        *qt.glob("plugins/*/*"),
        *libraries.values(),
    }
    for path in unused - kept:
        remove(path)
    for folder in qt.glob("plugins/*"):
        if not any(folder.iterdir()):
            folder.rmdir()


def _linked(files: list[Path], libraries: dict[str, Path]) -> set[Path]:
    """Every system's binaries name what they link to in plain text."""
    kept = set(files)
    while files:
        file = files.pop()
        content = (file / "Versions" / "A" / file.stem if file.is_dir() else file).read_bytes()
        named = {libraries.get(name.decode()) for name in re.findall(rb"Qt6\w+(?=\.)|Qt\w+\.framework", content)}
        files += (new := {path for path in named if path} - kept)
        kept |= new
    return kept
