"""The Windows installer, which installs for one user and needs no administrator."""

import io
import zipfile
from pathlib import Path

from tools.installers.systems import FILES, PROJECT, BuildError, run, size_in_kilobytes, version

INSIDE = ""
_LONGEST_NAME = 259 - len(r"C:\Users\AppData\Local\Programs\I Miss You") - 45  # leaves that much for the user's name


def complete(tree: Path) -> None:
    for path in tree.rglob("*"):
        if len(name := str(path.relative_to(tree))) > _LONGEST_NAME:
            raise BuildError(f"Windows could not open {name}, whose path is too long; leave it out in trimming.py.")
    stub = tree / "python" / "Lib" / "site-packages" / "distlib" / "t64.exe"
    (tree / "imissyou.exe").write_bytes(stub.read_bytes() + command_line_script())


def command_line_script() -> bytes:
    """Returns what pip's kind of launcher runs. A batch file would take an & or a % in a message for a command."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        start = "import os, runpy, sys\nsys.path[0] = os.path.join(os.path.dirname(sys.path[0]), 'app')\n"
        start += "runpy.run_path(os.path.join(sys.path[0], '__main__.py'), run_name='__main__')\n"
        archive.writestr(zipfile.ZipInfo("__main__.py"), start)
    return b'#!<launcher_dir>\\"python\\python.exe" -I\n' + script.getvalue()


def pack(tree: Path, out: Path, fast: bool) -> Path:
    installer = out / f"I-Miss-You-{version()}-Setup.exe"
    values = {
        "TREE": tree,
        "OUT": installer,
        "VERSION": version(),
        "KILOBYTES": size_in_kilobytes(tree),
        "ICON": PROJECT / "assets" / "icons" / "app.ico",
        **({"FAST": 1} if fast else {}),
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-V2", "-INPUTCHARSET", "UTF8", *definitions, FILES / "installer.nsi")
    return installer
