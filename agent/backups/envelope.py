"""Encrypts a backup: its whole zip becomes one stream, behind a line that tells how to come by the key."""

import hashlib
import io
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any, cast

import msgspec

from agent.backups.results import PasswordNeeded
from ingest.common import vault
from ingest.common.cipher import Altered, Key, decrypting, encrypting
from ingest.common.keyslots import Slots, WrongPasscode, read_slots

# A zip that holds only the mark, with the number 2. It opens and closes the file, so that an earlier release
# recognises a backup by its start, and by its end asks for an update rather than call it damaged.
_COVER = bytes.fromhex(
    "504b0304140000000000000021000dbed51a01000000010000000f000000696d697373796f752d6261636b"
    "757032504b01021403140000000000000021000dbed51a01000000010000000f0000000000000000000000"
    "800100000000696d697373796f752d6261636b7570504b050600000000010001003d0000002e0000000000"
)
_HEADER_BYTES = 8192


class _Header(msgspec.Struct, frozen=True):
    salt: str
    password: bytes | None  # the slot that holds the backup's key
    folder: bytes | None  # the slots that hold the data folder's, from which the backup's is derived


@dataclass(frozen=True)
class Seal:
    """The key of one backup, which tells nothing of the data folder's, and the ways to it."""

    key: Key
    header: bytes

    @classmethod
    def of(cls, folder: Path, password: str) -> "Seal | None":
        """Returns a new seal, or None if the backup is to be plain."""
        own, salt = vault.key_of(folder), secrets.token_hex(16)
        if not (own or password):
            return None
        key = _derived(own, salt) if own else Key.new()
        wrapped = Slots.wrap(key, password).to_bytes() if password else None
        return cls(key, msgspec.json.encode(_Header(salt, wrapped, read_slots(folder).to_bytes() if own else None)))

    @contextmanager
    def writing(self, file: IO[bytes]) -> Iterator[IO[bytes]]:
        file.write(_COVER + _checksum(self.header) + self.header + b"\n")
        with encrypting(file, self.key) as stream:
            yield stream
        file.write(_COVER)


@dataclass(frozen=True)
class Keys:
    """What may open a backup."""

    password: str = field(default="", repr=False)  # or the passcode or recovery key of the folder that made it
    folder: Key | None = None  # a data folder opens its own backups without asking
    backup: Key | None = None


def opened(file: IO[bytes], name: str, keys: Keys) -> IO[bytes]:
    """Returns the backup's zip. Raises PasswordNeeded, and ValueError or OSError if the file is damaged."""
    if file.read(len(_COVER)) != _COVER:
        return file
    checksum, line = file.read(len(_checksum(b""))), file.readline(_HEADER_BYTES).removesuffix(b"\n")
    start, end = file.tell(), file.seek(-len(_COVER), io.SEEK_END)
    if checksum != _checksum(line) or end <= start or file.read() != _COVER:
        raise Altered
    header = msgspec.json.decode(line, type=_Header)

    def content(key: Key) -> IO[bytes]:
        file.seek(start)
        return decrypting(cast(IO[bytes], _Before(file, end)), key)

    if keys.backup:
        return content(keys.backup)
    if keys.folder and header.folder:
        with suppress(Altered):
            return content(_derived(keys.folder, header.salt))
    if not keys.password:
        raise PasswordNeeded(
            "{name} is encrypted; give its password, or the passcode or recovery key of its chats.", name=name
        )
    if header.password:
        with suppress(WrongPasscode):
            return content(Slots.from_bytes(header.password).open(keys.password))
    if header.folder:
        with suppress(WrongPasscode):
            return content(_derived(Slots.from_bytes(header.folder).open(keys.password), header.salt))
    raise PasswordNeeded("That does not open {name}; check the keyboard's language and Caps Lock.", name=name)


def _derived(folder_key: Key, salt: str) -> Key:
    return Key(folder_key.derive(f"backup {salt}"))


def _checksum(header: bytes) -> bytes:
    """Tells a damaged header from a wrong password."""
    return hashlib.sha256(header).hexdigest().encode()


class _Before(io.RawIOBase):
    """A file that seems to end early. Closing it leaves the file open."""

    def __init__(self, file: IO[bytes], end: int) -> None:
        self._file, self._end = file, end

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        return self._file.seek(self._end + offset) if whence == io.SEEK_END else self._file.seek(offset, whence)

    def readinto(self, buffer: Any, /) -> int:
        content = self._file.read(max(0, min(len(buffer), self._end - self._file.tell())))
        buffer[: len(content)] = content
        return len(content)
