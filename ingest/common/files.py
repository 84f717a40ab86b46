"""Makes files and folders that only this user can read, and holds the small steps of all work on files."""

import hashlib
import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Protocol, TypeVar

from ingest.common.platform import move
from ingest.common.progress import CancelCheck

STAGED = ".imissyou-*.tmp"  # a file that is being written, or that a kill left
_OTHERS = 0o077
_CHUNK = 1 << 20


class _Closable(Protocol):
    def close(self) -> object: ...


_Opened = TypeVar("_Opened", bound=_Closable)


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


@contextmanager
def closed_on_failure(opened: _Opened) -> Iterator[_Opened]:
    """Works like `closing`, but leaves it open if the block ends well."""
    try:
        yield opened
    except BaseException:
        opened.close()
        raise


def chunks_of(file: IO[bytes], check_cancel: CancelCheck = lambda: None) -> Iterator[bytes]:
    while chunk := file.read(_CHUNK):
        yield chunk
        check_cancel()


def sha256_of(file: IO[bytes], check_cancel: CancelCheck = lambda: None) -> str:
    digest = hashlib.sha256()
    for chunk in chunks_of(file, check_cancel):
        digest.update(chunk)
    return digest.hexdigest()


def stamp_of(path: Path) -> tuple[int, int]:
    """Returns the file's size and the time of its last change, which together tell whether it has changed since."""
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def make_folder(folder: Path) -> None:
    """Makes a private folder. The parents that it makes are private too, unlike those of `mkdir`."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)


def remove(path: Path) -> None:
    """Removes a file, a link or a whole folder, if it is there."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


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
