"""Finds what would make Qt abort on Linux, while it can still be said in words."""

import ctypes
import importlib.util
import os
import re
import shutil
import sys
from pathlib import Path

from assets import FOLDER
from ingest.common.errors import UserError
from ingest.common.processes import run_program
from ingest.common.resources import table_in

_ESSENTIAL = ("lib/libQt6Widgets.so.6", "lib/libQt6Network.so.6")


def check() -> None:
    """Raises UserError if no window could open. Call it before importing Qt's widgets."""
    if sys.platform != "linux":
        return
    platforms = _platforms()
    if not platforms:
        raise UserError("There is no screen to open the window on; start it from a desktop, or see --help.")
    spec = importlib.util.find_spec("PySide6")
    if spec is None or spec.origin is None:
        raise UserError("Qt is not installed; run start.py, or install I Miss You again.")
    qt = Path(spec.origin).parent / "Qt"
    # Qt is about to load these anyway, so trying them costs nothing. Only a failure needs ldd, to name all that lacks.
    if all(_loads(qt, name) for name in _ESSENTIAL) and any(_loads(qt, _plugin(name)) for name in platforms):
        return
    # Qt tries each platform in turn, so one that loads is enough.
    plugins = min((_missing(qt, _plugin(name)) for name in platforms), key=len)
    missing = plugins.union(*(_missing(qt, name) for name in _ESSENTIAL))
    if not missing:
        return
    # The window opens without sound, but whoever must install something may as well get that too.
    libraries = sorted(missing | (_missing(qt, "lib/libQt6Multimedia.so.6") & _packages().keys()))
    if command := install_line(libraries):
        raise UserError("The window needs system libraries that are missing; run: {command}", command=command)
    raise UserError(
        "The window needs system libraries that are missing; install the packages that hold {libraries}.",
        libraries=", ".join(libraries),
    )


def install_line(libraries: list[str]) -> str | None:
    """Returns the command for this computer's package manager, if that is known."""
    packages = _packages()
    for tool, verb in (("apt", "install"), ("pacman", "-S --needed")):
        if packages.keys() >= set(libraries) and shutil.which(tool):
            return f"sudo {tool} {verb} " + " ".join(sorted({packages[name][tool] for name in libraries}))
    for tool in ("dnf", "zypper"):
        if shutil.which(tool):
            return f"sudo {tool} install " + " ".join(f"'{name}()(64bit)'" for name in libraries)
    return None


def _packages() -> dict[str, dict[str, str]]:
    return table_in(FOLDER / "linux_packages.toml")


def _platforms() -> list[str]:
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [re.split("[:-]", name)[0] for name in chosen.split(";") if name]
    return [name for name, screen in [("xcb", "DISPLAY"), ("wayland", "WAYLAND_DISPLAY")] if os.environ.get(screen)]


def _plugin(platform: str) -> str:
    return f"plugins/platforms/libq{platform}*.so"


def _loads(qt: Path, pattern: str) -> bool:
    try:
        for file in qt.glob(pattern):
            ctypes.CDLL(str(file))
    except OSError:
        return False
    return True


def _missing(qt: Path, pattern: str) -> set[str]:
    """Returns the libraries that ldd can't find. A distribution's own PySide6 has no such files, and lacks none."""
    files = list(qt.glob(pattern))
    if not files or not shutil.which("ldd"):
        return set()
    listing = run_program(["ldd", *files], env={"LC_ALL": "C"})
    return set(re.findall(r"(\S+) => not found", listing.stdout.decode(errors="replace")))


if __name__ == "__main__":
    try:
        check()
    except UserError as error:
        sys.exit(str(error))
