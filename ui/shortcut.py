"""Makes a double-click launcher with the app's icon and no console window.

pyshortcuts would do this, but it leaves paths unquoted, so a space in a folder's name breaks its launchers.
"""

import contextlib
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

import assets
from ingest.common.errors import UserError
from ingest.common.processes import run_program
from ui import APP_ID, NAME

ICONS = assets.FOLDER / "icons"


def make_shortcut() -> Path:
    """Puts the launcher among the user's applications and on the desktop, and returns the one easiest to find."""
    command = launch_command(assets.FOLDER.parent, Path(sys.executable))
    desktop = platformdirs.user_desktop_path()
    try:
        if sys.platform == "win32":
            return windows_links(command)
        if sys.platform == "darwin":
            return mac_app(command, Path.home() / "Applications", desktop)
        return linux_entries(command, platformdirs.user_data_path() / "applications", desktop)
    except OSError as error:
        raise UserError(
            "The shortcut can't be saved ({reason}); check that you may write to your desktop, then try again.",
            reason=error.strerror or str(error),
        ) from error


def launch_command(root: Path, python: Path) -> list[str]:
    # The link to Python is not resolved, as that would lead out of the environment.
    windowless = python.with_name("pythonw.exe")
    program = str(windowless if windowless.exists() else python)
    if (root / "start.py").exists():
        return [program, str(root / "main.py")]
    if (root / "__main__.py").exists():  # an installer put it there
        return [program, "-I", str(root)]
    return [program, "-P", "-m", "main"]  # -P: never some other main.py from the current directory.


def linux_entries(command: list[str], menu: Path, desktop: Path) -> Path:
    # Desktops refuse a program whose own path holds "%" or "=", but take any argument.
    command = ["/bin/sh", "-c", 'exec "$@"', "sh", *command]
    fields = {
        "Type": "Application",
        "Name": NAME,
        "Comment": "Talk with a simulation of someone you miss",
        "Exec": " ".join(_exec_argument(argument) for argument in command) + " %F",
        "Icon": str(ICONS / "app.png"),
        "Terminal": "false",
        "Categories": "Network;Chat;",
        # This entry hides the .deb's, which has the same name, so it must open backups too.
        "MimeType": "application/x-imissyou-backup;",
        "StartupWMClass": NAME,
    }
    lines = [f"{key}={value}".replace("\\", "\\\\").replace("\n", "\\n") for key, value in fields.items()]
    menu.mkdir(parents=True, exist_ok=True)
    for folder in [menu, desktop] if desktop.is_dir() else [menu]:
        entry = folder / f"{APP_ID}.desktop"
        entry.write_text("\n".join(["[Desktop Entry]", *lines, ""]), encoding="utf-8", errors="surrogateescape")
        entry.chmod(0o755)
    # Without this mark GNOME asks to "Allow Launching" first. Other desktops have no gio, and need none.
    with contextlib.suppress(OSError):
        run_program(["gio", "set", entry, "metadata::trusted", "true"], timeout=5)
    return entry


def _exec_argument(argument: str) -> str:
    """Quotes by the Desktop Entry Specification, whose rules are not the shell's."""
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"'


def mac_app(command: list[str], applications: Path, desktop: Path) -> Path:
    app = applications / f"{NAME}.app"
    script, icon = app / "Contents" / "MacOS" / APP_ID, app / "Contents" / "Resources" / "app.icns"
    for file in (script, icon):
        file.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(f"#!/bin/sh\nexec {shlex.join(command)}\n", encoding="utf-8")
    script.chmod(0o755)
    shutil.copyfile(ICONS / icon.name, icon)
    info = {
        "CFBundleName": NAME,
        "CFBundleIdentifier": f"app.{APP_ID}",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": script.name,
        "CFBundleIconFile": icon.name,
        "NSHighResolutionCapable": True,
        "NSMicrophoneUsageDescription": "Your voice messages are recorded and transcribed on this computer.",
        # A bundle that holds only a script would start under Rosetta, where torch can't load.
        "LSArchitecturePriority": ["arm64"],
        "LSRequiresNativeExecution": True,
    }
    (app / "Contents" / "Info.plist").write_bytes(plistlib.dumps(info))
    link = desktop / app.name
    try:
        if link.is_symlink():
            link.unlink()
        link.symlink_to(app)
    except OSError:  # The user may have denied access to the desktop.
        return app
    return link


def windows_links(command: list[str]) -> Path:
    """Saves the links through IShellLink, because WScript.Shell garbles paths outside the system's code page."""
    import pythoncom
    from win32com.shell import shell, shellcon

    try:
        pythoncom.CoInitialize()
        link = pythoncom.CoCreateInstance(
            shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
        )
        link.SetPath(command[0])
        link.SetArguments(subprocess.list2cmdline(command[1:]))
        link.SetWorkingDirectory(str(Path.home()))
        link.SetIconLocation(str(ICONS / "app.ico"), 0)
        # Windows knows where these are when OneDrive has moved them.
        for folder in (shellcon.CSIDL_PROGRAMS, shellcon.CSIDL_DESKTOPDIRECTORY):
            path = Path(shell.SHGetFolderPath(0, folder, None, 0)) / f"{NAME}.lnk"
            link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(path), 0)
    except pythoncom.com_error as error:
        raise OSError(error.hresult, error.strerror) from error
    return path
