"""Evens out the differences between Windows, macOS and Linux that would fail a user."""

import errno
import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from ingest.common.progress import CancelCheck

_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6) if sys.platform == "win32" else ()
_OPEN_FILES = 10240  # the most that every macOS allows
_SHORT_PATH = 259  # what Windows opens unless it has been set to allow more
_FLUSHED_AT_ONCE = 16
_CANNOT_FLUSH = (errno.EINVAL, errno.ENOTSUP, errno.EACCES)


def expanded(path: str | os.PathLike[str]) -> Path:
    """Replaces a leading "~" with the home folder. `Path.expanduser` alone takes a file called "~chat" for a user."""
    given = Path(path)
    return given.expanduser() if given.parts[:1] == ("~",) else given


def move(source: Path, target: Path) -> None:
    """Renames a folder, or a file over any other. Windows refuses while a virus scanner or a reader has one open."""
    attempt = source.rename if source.is_dir() else source.replace
    for pause in _PAUSES:
        with suppress(PermissionError):
            attempt(target)
            return
        time.sleep(pause)
    attempt(target)


def flush(paths: Sequence[Path], check_cancel: CancelCheck = lambda: None) -> None:
    """Waits until these files, and the names in these folders, would outlast a power cut."""
    from concurrent.futures import ThreadPoolExecutor

    # A disk serves many waiting flushes with one write of its journal.
    with ThreadPoolExecutor(_FLUSHED_AT_ONCE) as pool:
        step = _FLUSHED_AT_ONCE**2
        for start in range(0, len(paths), step):
            check_cancel()
            shares = (
                paths[first : start + step : _FLUSHED_AT_ONCE] for first in range(start, start + _FLUSHED_AT_ONCE)
            )
            list(pool.map(_flush, shares))
    if sys.platform == "darwin" and paths:
        import fcntl

        # There `fsync` stops at the drive's own cache, and this empties all of it.
        with suppress(OSError):
            _with_descriptor(paths[0], lambda handle: fcntl.fcntl(handle, fcntl.F_FULLFSYNC))


def _flush(paths: Sequence[Path]) -> None:
    for path in paths:
        try:
            _with_descriptor(path, os.fsync)
        except OSError as error:
            # Windows opens no folder, nor a file that is being played, and some network drives flush nothing.
            if error.errno not in _CANNOT_FLUSH:
                raise


def _with_descriptor(path: Path, call: Callable[[int], object]) -> None:
    handle = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
    try:
        call(handle)
    finally:
        os.close(handle)


def allow_open_files() -> None:
    """Raises the limit on open files, for children too. macOS allows 256, and each open chat takes three."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def long_path(folder: str, name: str) -> str:
    """Spells an absolute folder so that Windows opens `name` in it, however long the two are together."""
    if sys.platform != "win32" or len(folder) + len(name) < _SHORT_PATH or folder.startswith("\\\\?\\"):
        return folder
    return "\\\\?\\UNC" + folder[1:] if folder.startswith("\\\\") else "\\\\?\\" + folder


def ascii_path(folder: Path) -> Path:
    """Returns a folder's short name, for native code on Windows that can't open a path in another script.

    The folder must exist. On other systems, and on a drive that keeps no short names, it comes back as it is.
    """
    if sys.platform == "win32" and not str(folder).isascii():
        import ctypes

        short = ctypes.create_unicode_buffer(32768)
        if ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short)):
            folder = Path(short.value)
    return folder
