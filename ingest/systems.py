"""Where Windows and macOS differ from Linux in ways that would fail a user."""

import sys
import time
from contextlib import suppress
from pathlib import Path

_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6) if sys.platform == "win32" else ()
_OPEN_FILES = 10240  # the most that every macOS allows


def move(source: Path, target: Path) -> None:
    """Renames a folder, or a file over any other. Windows refuses while a virus scanner or a reader has one open."""
    attempt = source.rename if source.is_dir() else source.replace
    for pause in _PAUSES:
        with suppress(PermissionError):
            attempt(target)
            return
        time.sleep(pause)
    attempt(target)


def allow_open_files() -> None:
    """macOS starts a program with 256, and each open chat takes three. Child processes inherit this."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def ascii_path(folder: Path) -> Path:
    """The same folder by its short name, for native code on Windows that can't open a path in another script.

    The folder must exist. On other systems, and on a drive that keeps no short names, it comes back as it is.
    """
    if sys.platform == "win32" and not str(folder).isascii():
        import ctypes

        short = ctypes.create_unicode_buffer(32768)
        if ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short)):
            folder = Path(short.value)
    return folder
