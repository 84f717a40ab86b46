"""Finds what would make Qt abort on Linux, while it can still be said in words."""

import ctypes
import importlib.util
import os
import re
import shutil
import sys
from pathlib import Path

from ingest.common.errors import UserError
from ingest.common.processes import run_program

# Library: (Debian's package, Arch's package). dnf and zypper look a package up by its library.
PACKAGES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libbrotlicommon.so.1": ("libbrotli1", "brotli"),
    "libbrotlidec.so.1": ("libbrotli1", "brotli"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libpulse.so.0": ("libpulse0", "libpulse"),
    "libva-drm.so.2": ("libva-drm2", "libva"),
    "libva.so.2": ("libva2", "libva"),
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}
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
    libraries = sorted(missing | (_missing(qt, "lib/libQt6Multimedia.so.6") & PACKAGES.keys()))
    if command := install_line(libraries):
        raise UserError("The window needs system libraries that are missing; run: {command}", command=command)
    raise UserError(
        "The window needs system libraries that are missing; install the packages that hold {libraries}.",
        libraries=", ".join(libraries),
    )


def install_line(libraries: list[str]) -> str | None:
    """The command for this computer's package manager, where it is known."""
    if PACKAGES.keys() >= set(libraries):
        for column, (tool, verb) in enumerate([("apt", "install"), ("pacman", "-S --needed")]):
            if shutil.which(tool):
                return f"sudo {tool} {verb} " + " ".join(sorted({PACKAGES[name][column] for name in libraries}))
    for tool in ("dnf", "zypper"):
        if shutil.which(tool):
            return f"sudo {tool} install " + " ".join(f"'{name}()(64bit)'" for name in libraries)
    return None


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
    """A distribution's own PySide6 has no such files, and its package manager has seen to the libraries."""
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
