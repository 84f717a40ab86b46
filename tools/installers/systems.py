"""The systems that installers are made for, and the programs that making them needs."""

import os
import shutil
import subprocess
import tomllib
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
FILES = Path(__file__).with_name("files")
PYTHON = "3.11"  # the one that the tests run on, and that the training libraries are pinned for
OLDEST_MACOS = "14.0"

WINDOWS_COMPILER = ("cmake", "ninja", "x86_64-w64-mingw32-g++-posix")
_DEBIAN_PACKAGES = {
    "dpkg-deb": "dpkg",
    "makensis": "nsis",
    "wine": "wine",
    **dict(zip(WINDOWS_COMPILER, ("cmake", "ninja-build", "g++-mingw-w64-x86-64-posix"), strict=True)),
}
_SOURCES = {
    **{tool: f"on Debian or Ubuntu run: sudo apt install {name}" for tool, name in _DEBIAN_PACKAGES.items()},
    "micromamba": "install it from https://mamba.readthedocs.io",
    **dict.fromkeys(("ditto", "codesign", "hdiutil"), "it is a part of macOS, so build on a Mac"),
}


class BuildError(Exception):
    """What stopped the build, with the way out."""


@dataclass(frozen=True)
class System:
    name: str
    conda_platform: str
    wheel_platform: str
    prefix: str  # where the interpreter's native libraries look for their settings
    library: str  # the standard library, inside the interpreter's folder
    tools: tuple[str, ...]


_UNIX_LIBRARY = f"lib/python{PYTHON}"
LINUX = System("linux", "linux-64", "x86_64-manylinux_2_34", "/opt/i-miss-you/python", _UNIX_LIBRARY, ("dpkg-deb",))
WINDOWS = System("windows", "win-64", "x86_64-pc-windows-msvc", "/i-miss-you/python", "Lib", ("makensis",))
MACOS = System(
    "macos",
    "osx-arm64",
    "aarch64-apple-darwin",
    "/Applications/I Miss You.app/Contents/Resources/python",
    _UNIX_LIBRARY,
    ("ditto", "codesign", "hdiutil"),
)
SYSTEMS = {system.name: system for system in (LINUX, WINDOWS, MACOS)}


def version() -> str:
    return str(tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"])


def require(*tools: str) -> None:
    if missing := [f"{tool} is missing; {_SOURCES[tool]}" for tool in tools if not shutil.which(tool)]:
        raise BuildError("\n".join(missing))


def run(*command: str | Path, given: str = "") -> str:
    """Returns what a program printed. Solvers are told the oldest systems, whatever system they run on."""
    oldest = {
        "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS,
        "CONDA_OVERRIDE_OSX": OLDEST_MACOS,
        "CONDA_OVERRIDE_GLIBC": "2.34",
        "CONDA_OVERRIDE_WIN": "10",
    }
    environment = {**os.environ, **oldest, "LC_ALL": "C.UTF-8"}
    done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", env=environment, cwd=PROJECT)
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def place(source: Path, target: Path, mode: int = 0o644) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    target.chmod(mode)


def size_in_kilobytes(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*")) // 1024
