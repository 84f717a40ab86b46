import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from ingest.common.errors import UserError
from ui import shortcut

AWKWARD = "Мои файлы (1) 100% $HOME 'a'"
linux = pytest.mark.skipif(sys.platform != "linux", reason="a Linux desktop")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a Unix shell")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


def test_a_checkout_runs_its_file_a_wheel_its_module_and_an_installed_copy_its_folder(tmp_path):
    python = tmp_path / "python.exe"
    assert shortcut.launch_command(tmp_path, python) == [str(python), "-P", "-m", "main"]
    (tmp_path / "__main__.py").touch()
    assert shortcut.launch_command(tmp_path, python) == [str(python), "-I", str(tmp_path)]
    (tmp_path / "start.py").touch()
    (tmp_path / "pythonw.exe").touch()
    assert shortcut.launch_command(tmp_path, python) == [str(tmp_path / "pythonw.exe"), str(tmp_path / "main.py")]


@linux
def test_linux_gets_a_menu_entry_and_a_desktop_icon_where_there_is_a_desktop(home):
    in_menu = shortcut.make_shortcut()
    assert in_menu == home / ".local/share/applications/i-miss-you.desktop"
    (home / "Desktop").mkdir()
    entry = shortcut.make_shortcut()
    assert entry.parent == home / "Desktop"
    assert entry.stat().st_mode & 0o100
    assert entry.read_bytes() == in_menu.read_bytes()
    fields = dict(line.split("=", 1) for line in entry.read_text(encoding="utf-8").splitlines()[1:])
    assert fields["Terminal"] == "false"
    assert Path(fields["Icon"]).is_file()


@linux
def test_a_desktop_entry_quotes_awkward_paths(home):
    entry = shortcut.linux_entries(["/a b/python", f"/{AWKWARD}/main.py"], home, home / "none")
    assert r''' "sh" "/a b/python" "/Мои файлы (1) 100%% \\$HOME 'a'/main.py"''' in entry.read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gio"), reason="needs GLib's launcher")
def test_a_real_launcher_starts_a_program_in_an_awkward_folder(home):
    program = home / f"{AWKWARD} a=b"
    program.symlink_to("/bin/echo")
    entry = shortcut.linux_entries([str(program), AWKWARD], home, home / "none")
    assert subprocess.check_output(["gio", "launch", entry]).decode() == AWKWARD + "\n"


@linux
def test_a_folder_that_cant_be_written_gets_a_sentence(home):
    (home / ".local").touch()
    with pytest.raises(UserError, match="can't be saved"):
        shortcut.make_shortcut()


@posix
def test_the_mac_app_runs_the_command_and_can_be_made_again(tmp_path):
    command = [sys.executable, "-c", "import sys; print(ascii(sys.argv[1]))", AWKWARD]
    app = shortcut.mac_app(["old"], tmp_path / "Applications", tmp_path / "no desktop")
    assert app.parent.name == "Applications"
    for _ in range(2):
        link = shortcut.mac_app(command, tmp_path / "Applications", tmp_path)
    assert link.readlink() == app
    info = plistlib.loads((link / "Contents/Info.plist").read_bytes())
    assert (link / "Contents/Resources" / info["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    printed = subprocess.check_output([link / "Contents/MacOS" / info["CFBundleExecutable"]], text=True)
    assert printed.strip() == ascii(AWKWARD)


@pytest.mark.skipif(sys.platform != "win32", reason="needs the Windows shell")
def test_a_windows_link_keeps_its_arguments(tmp_path, monkeypatch):
    from win32com.shell import shell

    monkeypatch.setattr(shell, "SHGetFolderPath", lambda *_: str(tmp_path))
    link = shortcut.windows_links([sys.executable, AWKWARD])
    assert f'"{AWKWARD}"'.encode("utf-16-le") in link.read_bytes()


@pytest.mark.qt_log_ignore("QICNSHandler.*Table of contents", extend=True)  # Qt then reads the entries themselves
@pytest.mark.parametrize("name", ["app.svg", "app.png", "app.ico", "app.icns"])
def test_the_icon_loads(qapp, name):
    assert not QImage(str(shortcut.ICONS / name)).isNull()
