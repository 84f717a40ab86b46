"""Holds the keys of the data folders that this process has unlocked, and reads and writes files by them.

A file's path decides whether it is encrypted, so callers treat folders with and without a passcode alike.
"""

import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path, PureWindowsPath
from typing import IO

from ingest.common.cipher import MARK, Key, decrypting, encrypting, plain_size
from ingest.common.errors import UserError
from ingest.common.files import naming, private, staged

KEY_FILE = "imissyou-key.json"
# It holds the key file's spare. Releases without passcodes take it for a lock that they can't get, and write nothing.
GUARD = "worker-of-a-newer-version.lock"
# What the lock screen and a game need before the passcode is typed. They hold nothing from a chat.
READABLE = ("settings.json", ".env", "window.json", "link-token")
# These stay on a hidden name, since they tell only a file's kind.
_KIND = re.compile(
    r"\.(jpe?g|png|gif|webp|bmp|hei[cf]|tgs|mp[34]|m4[av]|mov|webm|mkv|og[ga]|opus|wav|aac|flac|pdf|json|csv|txt|toml)\Z",
    re.IGNORECASE,
)

_unlocked: dict[str, Key] = {}
_lent: dict[str, Key | None] = {}


class Locked(UserError):
    """The folder has a passcode, which this process was not given."""


def has_passcode(folder: Path | str) -> bool:
    return any(os.path.lexists(os.path.join(folder, name)) for name in (KEY_FILE, GUARD))  # noqa: PTH118


def is_locked(folder: Path) -> bool:
    """Tells whether the data folder has a passcode and this process lacks its key."""
    return has_passcode(folder) and _real(folder) not in _unlocked


def hold(folder: Path, key: Key) -> None:
    _unlocked[_real(folder)] = key


def lock(folder: Path) -> None:
    """Drops the key. Databases and streams that are open, and children, keep theirs until they are closed."""
    _unlocked.pop(_real(folder), None)


def held_keys() -> dict[str, str]:
    """Returns what a child needs for `adopt_keys`. It may travel only over the child's pipe."""
    return {folder: key.secret.hex() for folder, key in _unlocked.copy().items()}


def adopt_keys(keys: Mapping[str, str]) -> None:
    _unlocked.update({folder: Key(bytes.fromhex(secret)) for folder, secret in keys.items()})


@contextmanager
def using(folder: Path, key: Key | None) -> Iterator[None]:
    """Puts any folder under this key, or under none, for a block and for this process."""
    _lent[name := str(folder.absolute())] = key
    try:
        yield
    finally:
        _lent.pop(name, None)


def root_of(path: Path) -> Path | None:
    """Returns the folder that decides on the key of `path`, if there is one."""
    path = path.absolute()
    return next((each for each in (path, *path.parents) if str(each) in _lent or has_passcode(each)), None)


def key_of(path: Path) -> Key | None:
    """Returns the key of a file or a folder, which is None where there is no passcode. Raises Locked."""
    if not (root := root_of(path)) or (path.name in READABLE and path.absolute().parent == root):
        return None
    if str(root) in _lent:
        return _lent.get(str(root))
    if key := _unlocked.get(_real(root)):
        return key
    raise Locked("{folder} is locked; type its passcode, or set IMISSYOU_PASSCODE.", folder=root)


def stored(path: Path) -> Path:
    """Returns the path with its name encrypted, if the folder has a passcode and the name is still plain."""
    key = key_of(path.parent)
    if not key or key.reveal(path.name.partition(".")[0]):
        return path
    kind = _KIND.search(path.name)
    return path.with_name(key.hide(path.name) + (kind[0] if kind else ""))


def name_of(path: Path) -> str:
    """Returns the name that `stored` was given for this file."""
    key = key_of(path.parent)
    return (key and key.reveal(path.name.partition(".")[0])) or path.name


def leads_out(name: str) -> bool:
    """Tells whether a stored name is absolute or climbs out of its folder, on any system."""
    return bool(PureWindowsPath(name).anchor) or ".." in PureWindowsPath(name).parts


def file_inside(folder: Path, name: str) -> Path | None:
    """Returns the named file in the folder, or None if it is missing or if the name or a link leads elsewhere."""
    # On Windows, merely resolving a network path contacts that machine.
    if not name or leads_out(name):
        return None
    try:
        path = stored(folder / name).resolve()
        return path if path.is_relative_to(folder.resolve()) and path.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None


def is_encrypted(path: Path) -> bool:
    """Tells whether the file begins with most of our mark, so that one changed byte makes no plain file of it."""
    with path.open("rb") as file:
        return sum(a == b for a, b in zip(file.read(len(MARK)), MARK, strict=False)) >= len(MARK) - 4


def open_read(path: Path) -> IO[bytes]:
    """Returns a seekable stream. Under a passcode, a changed byte or a plain file raises Altered, an OSError."""
    key = key_of(path)
    return decrypting(path.open("rb"), key) if key else path.open("rb")


def open_write(path: Path) -> AbstractContextManager[IO[bytes]]:
    """Gives a stream that fills a private file from its start. Under a passcode it can't seek."""
    return _writing(path, key_of(path))


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Gives a stream like `open_write`, whose file takes the place of `path` only if the block ends well."""
    key = key_of(path)
    with staged(path) as partial, _writing(partial, key) as file:
        yield file


def size(path: Path) -> int:
    """Returns the length of the file's content."""
    length = path.stat().st_size
    return plain_size(length) if key_of(path) else length


def read_bytes(path: Path) -> bytes:
    with open_read(path) as file:
        return file.read()


def write_bytes(path: Path, content: bytes) -> None:
    """Writes a file whole or not at all."""
    with naming(path), replacing(path) as file:
        file.write(content)


def copy(source: Path, target: Path) -> None:
    """Copies a file whole or not at all: into a folder with a passcode, out of it or within it."""
    with open_read(source) as original, naming(target), replacing(target) as file:
        shutil.copyfileobj(original, file)


@contextmanager
def _writing(path: Path, key: Key | None) -> Iterator[IO[bytes]]:
    with open(path, "wb", opener=private) as file:
        if key:
            with encrypting(file, key) as stream:
                yield stream
        else:
            yield file


def _real(folder: Path) -> str:
    """Returns one spelling for a folder. Windows keeps the prefix of a long path, which `realpath` leaves on."""
    return os.path.realpath(folder).replace("\\\\?\\UNC", "\\").removeprefix("\\\\?\\")
