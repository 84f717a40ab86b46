"""Files that only this user can read, and that are named when they fail."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ingest.systems import move

_OTHERS = 0o077


def private(path: str, flags: int) -> int:
    """An `opener` for `open`."""
    return os.open(path, flags, 0o600)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """A failed read or write names no file, and a temporary file's name means nothing to the user."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise


def copy_private(source: Path, target: Path) -> None:
    """Whole or not at all, so that a failed copy does not spoil an earlier one."""
    partial = target.with_name(f".{target.name}")
    try:
        with source.open("rb") as original, naming(target):
            with open(partial, "wb", opener=private) as copy:
                shutil.copyfileobj(original, copy)
            move(partial, target)
    finally:
        with suppress(OSError):
            partial.unlink()


def is_open_to_others(path: Path) -> bool:
    """Never on Windows, where a folder's access list decides, and never for a link."""
    mode = path.lstat().st_mode
    return os.name == "posix" and not stat.S_ISLNK(mode) and bool(mode & _OTHERS)


def make_private(path: Path, within: bool = True) -> None:
    """A folder that is private already is not searched, so it comes after what it holds."""
    with suppress(OSError):  # it is absent, or on a drive that keeps no permissions; `doctor` tells of that
        if is_open_to_others(path):
            for child in path.iterdir() if within and path.is_dir() else ():
                make_private(child)
            path.chmod(stat.S_IMODE(path.stat().st_mode) & ~_OTHERS)
