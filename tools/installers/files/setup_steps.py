"""What the installers ask of an installed copy's Python: `setup_steps.py close|add-to-path|remove-from-path`."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

_GRACE = 20


def close(root: Path, grace: float = _GRACE) -> None:
    """Ends this copy's processes before its files change, or they would go on with half of another version."""
    running = _running(root)
    for process in running:
        with suppress(psutil.Error):
            if process.ppid() in {other.pid for other in running}:
                continue  # a worker, which its window ends in good order
            if sys.platform == "win32":
                # Without /F this asks a window to close.
                subprocess.run([Path(os.environ["SYSTEMROOT"], "System32", "taskkill.exe"), "/PID", str(process.pid)])
            else:
                process.terminate()
    psutil.wait_procs(running, grace)
    for process in (left := _running(root)):
        with suppress(psutil.Error):
            process.kill()
    psutil.wait_procs(left, grace)


def _running(root: Path) -> list[psutil.Process]:
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError, IndexError):
            # On Windows each of ours is started by its full path, and Wine 8 can't answer `exe`.
            program = process.cmdline()[0] if sys.platform == "win32" else process.exe()
            if root in Path(program).parents and process.pid != os.getpid():
                found.append(process)
    return found


def changed_path(path: str, folder: str, present: bool) -> str:
    others = [entry for entry in path.split(";") if entry.lower() != folder.lower()] if path else []
    return ";".join([*others, folder] if present else others)


def _set_on_path(root: Path, present: bool) -> None:
    """NSIS would cut a PATH of more than 1,024 characters short."""
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
            path, kind = "", winreg.REG_EXPAND_SZ
            with suppress(FileNotFoundError):
                path, kind = winreg.QueryValueEx(key, "Path")
            winreg.SetValueEx(key, "Path", 0, kind, changed_path(path, str(root), present))


if __name__ == "__main__":
    installed = Path(__file__).resolve().parents[1]
    if sys.argv[1] == "close":
        close(installed)
    else:
        _set_on_path(installed, sys.argv[1] == "add-to-path")
