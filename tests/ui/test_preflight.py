import ctypes
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from ingest.common.errors import UserError
from ui import preflight

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux leaves Qt's libraries to the user")


def having(monkeypatch, *tools):
    monkeypatch.setattr(preflight.shutil, "which", lambda name: name if name in tools else None)


@pytest.fixture
def lacking(monkeypatch):
    """Maps a part of a Qt file's name to the library that ldd won't find for it, on an X11 desktop with apt."""
    libraries = {}

    def ldd(command, **_):
        lines = [f"\t{library} => not found" for part, library in libraries.items() if part in command[1].name]
        return SimpleNamespace(stdout="\n".join(["\tlibc.so.6 => /lib/libc.so.6 (0x1)", *lines]).encode())

    def load(path):
        if any(part in Path(path).name for part in libraries):
            raise OSError("cannot open shared object file")

    having(monkeypatch, "ldd", "apt")
    monkeypatch.setattr(ctypes, "CDLL", load)
    monkeypatch.setattr(subprocess, "run", ldd)
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", ":0")
    return libraries


@pytest.mark.parametrize(
    ("tool", "line"),
    [
        ("apt", "sudo apt install libegl1 libgl1 libxcb-cursor0"),
        ("pacman", "sudo pacman -S --needed libglvnd xcb-util-cursor"),
        ("dnf", "sudo dnf install 'libEGL.so.1()(64bit)' 'libGL.so.1()(64bit)' 'libxcb-cursor.so.0()(64bit)'"),
        ("zypper", "sudo zypper install 'libEGL.so.1()(64bit)' 'libGL.so.1()(64bit)' 'libxcb-cursor.so.0()(64bit)'"),
        ("emerge", None),
    ],
)
def test_the_install_line_suits_the_package_manager(monkeypatch, tool, line):
    having(monkeypatch, tool)
    assert preflight.install_line(["libEGL.so.1", "libGL.so.1", "libxcb-cursor.so.0"]) == line


@linux
def test_sound_is_no_reason_to_stop_but_joins_the_install_line(lacking):
    lacking["Multimedia"] = "libpulse.so.0"
    preflight.check()
    lacking.update(xcb="libxcb-cursor.so.0", Widgets="libEGL.so.1")
    with pytest.raises(UserError, match=r"run: sudo apt install libegl1 libpulse0 libxcb-cursor0$"):
        preflight.check()


@linux
@pytest.mark.parametrize(("name", "value"), [("WAYLAND_DISPLAY", "wayland-0"), ("QT_QPA_PLATFORM", "offscreen")])
def test_x11_libraries_matter_only_where_x11_is_the_only_way(lacking, monkeypatch, name, value):
    lacking["xcb"] = "libxcb-cursor.so.0"
    with pytest.raises(UserError, match="libxcb-cursor0"):
        preflight.check()
    monkeypatch.setenv(name, value)
    preflight.check()


@linux
def test_a_library_of_no_known_package_is_named_itself(lacking):
    lacking["xcb"] = "libnew.so.9"
    with pytest.raises(UserError, match=r"libnew\.so\.9"):
        preflight.check()


@linux
def test_no_program_is_run_where_qt_loads(lacking, monkeypatch):
    monkeypatch.delattr(subprocess, "run")
    assert preflight.check() is None


@linux
def test_no_screen_is_named(lacking, monkeypatch):
    monkeypatch.delenv("DISPLAY")
    with pytest.raises(UserError, match="no screen"):
        preflight.check()


def test_this_computer_passes_without_importing_pyside(pytestconfig):
    code = "import sys; from ui.preflight import check; check(); sys.exit('PySide6' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code], cwd=pytestconfig.rootpath) == 0
