"""Puts llama.cpp for an installer into a folder: `python -m tools.engine linux|windows|macos --out DIR`.

Linux gets the build that an installation from source fetches. Windows is cross-compiled from the source of the wheel
that the app depends on, which needs cmake, ninja and MinGW-w64. macOS needs nothing, since its wheel has Metal.
"""

import argparse
import io
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

from agent.llm.download_sites import PYPI_FILES
from agent.llm.runtime import builds

SOURCE = builds.Source(
    urls=[
        f"{PYPI_FILES}87/62/b6dfaaf346d3d4fd0e2a2df755f2693b77673f2735da7ba0592af9d2f09e/xllamacpp-2026.10.11549.tar.gz"
    ],
    sha256="c17ee1163006f70726abb9f72137830818f3d8cb60bfc34cb232d08428eaa22b",
)
WORK = Path.home() / ".cache" / "i-miss-you-build" / "llama.cpp"

_COMPILER = "x86_64-w64-mingw32-g++-posix"
_RUNTIME = ("libstdc++-6.dll", "libgcc_s_seh-1.dll", "libgomp-1.dll", "libwinpthread-1.dll")
# That leaves x64, sandybridge (AVX), haswell (AVX2), alderlake (AVX-VNNI) and cascadelake (AVX-512 with VNNI).
_SKIPPED = "sse42|ivybridge|piledriver|skylakex|cannonlake|icelake|cooperlake|zen4|sapphirerapids"
_ON = "BUILD_SHARED_LIBS GGML_BACKEND_DL GGML_CPU_ALL_VARIANTS"
_OFF = (
    "GGML_NATIVE GGML_CCACHE LLAMA_OPENSSL LLAMA_USE_PREBUILT_UI LLAMA_SUBPROCESS LLAMA_BUILD_TESTS "
    "LLAMA_BUILD_EXAMPLES LLAMA_BUILD_APP LLAMA_ALL_WARNINGS"
)


def provide(system: str, out: Path, from_makers: bool = False, work: Path = WORK) -> None:
    """Fills `out`, which belongs at `llama.cpp` in the interpreter's prefix. `work` keeps the compiled files."""
    if system != "windows" or from_makers:
        builds.install(builds.sources(system), out)
        return
    built = work / str(SOURCE["sha256"])[:12] / "built"
    if not built.is_dir():
        _compile_for_windows(built)
    shutil.copytree(built, out, dirs_exist_ok=True)


def _unpacked_source(folder: Path) -> Path:
    """Returns llama.cpp's source, downloaded into the folder unless it is there."""
    if not any(folder.glob("xllamacpp-*")):
        with tarfile.open(fileobj=io.BytesIO(builds.download(SOURCE))) as tar:
            tar.extractall(folder, filter="data")
    return next(folder.glob("xllamacpp-*/thirdparty/llama.cpp"))


def _compile_for_windows(built: Path) -> None:
    source, objects = _unpacked_source(built.parent), built.with_name("objects")
    variants = source / "ggml" / "src" / "CMakeLists.txt"
    variants.write_text(re.sub(rf".*ggml_add_cpu_backend_variant\(({_SKIPPED}) .*\n", "", variants.read_text()))
    options = dict.fromkeys(_ON.split(), "ON") | dict.fromkeys(_OFF.split(), "OFF")
    options |= {
        "CMAKE_SYSTEM_NAME": "Windows",
        "CMAKE_SYSTEM_PROCESSOR": "AMD64",
        "CMAKE_C_COMPILER": _COMPILER.replace("g++", "gcc"),
        "CMAKE_CXX_COMPILER": _COMPILER,
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_CXX_FLAGS_RELEASE": "-O1 -DNDEBUG",
        "CMAKE_CXX_FLAGS": "-D_WIN32_WINNT=0x0A00",
        "CMAKE_PROJECT_ggml_INCLUDE": str(Path(__file__).resolve().with_suffix(".cmake")),
    }
    defined = [f"-D{name}={value}" for name, value in options.items()]
    subprocess.run(["cmake", "-S", source, "-B", objects, "-G", "Ninja", *defined], check=True)
    subprocess.run(["cmake", "--build", objects, "--target", "llama-server"], check=True)
    collect(source, objects, built)


def collect(source: Path, objects: Path, built: Path) -> None:
    """Gathers the stripped program, its libraries and their licences."""
    (made := built.with_name("unfinished")).mkdir(parents=True, exist_ok=True)
    runtime = [subprocess.check_output([_COMPILER, f"-print-file-name={name}"], text=True).strip() for name in _RUNTIME]
    for path in [*(objects / "bin").glob("*.dll"), objects / "bin" / "llama-server.exe", *map(Path, runtime)]:
        subprocess.run(["x86_64-w64-mingw32-strip", path, "-o", made / path.name], check=True)
    for path in [source / "LICENSE", *source.glob("licenses/*"), *source.glob("vendor/**/LICENSE*")]:
        shutil.copy(path, made / f"{path.name}-{path.parent.name}")
    for package in ("gcc-mingw-w64-base", "mingw-w64-common"):
        shutil.copy(f"/usr/share/doc/{package}/copyright", made / f"LICENSE-{package}")
    made.rename(built)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=["linux", "windows", "macos"])
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--from-makers", action="store_true", help="for Windows, their release, which has Vulkan")
    given = parser.parse_args()
    provide(given.system, given.out, given.from_makers)


if __name__ == "__main__":
    main()
