"""Writes files that only this user can read, and names a file when it fails."""

import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ingest.common.platform import move

STAGED = ".imissyou-*.tmp"  # a file that is being written, or that a kill left
_OTHERS = 0o077


def private(path: str, flags: int) -> int:
    """Opens a file that only this user can read. Pass it to `open` as its `opener`."""
    return os.open(path, flags, 0o600)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts `path` into an OSError, which would otherwise name no file, or a temporary one."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Gives a private file to fill, which takes the place of `target` only if the block ends well."""
    prefix, suffix = STAGED.split("*")
    handle, name = tempfile.mkstemp(suffix, prefix, target.parent)
    os.close(handle)
    partial = Path(name)
    try:
        yield partial
        with partial.open("ab") as written:
            os.fsync(written.fileno())
        move(partial, target)
    finally:
        with suppress(OSError):
            partial.unlink()


def is_open_to_others(path: Path) -> bool:
    """Returns whether others have any permission: never for a link, nor on Windows, where access lists decide."""
    mode = path.lstat().st_mode
    return os.name == "posix" and not stat.S_ISLNK(mode) and bool(mode & _OTHERS)


def make_private(path: Path, within: bool = True) -> None:
    """Removes others' permissions. A private folder is not searched, so a folder comes after what it holds."""
    with suppress(OSError):  # it is absent, or on a drive that keeps no permissions; `doctor` tells of that
        if is_open_to_others(path):
            for child in path.iterdir() if within and path.is_dir() else ():
                make_private(child)
            path.chmod(stat.S_IMODE(path.stat().st_mode) & ~_OTHERS)
