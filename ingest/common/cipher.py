"""Encrypts streams and file names under a key.

A stream is Cobblestone-256 (c2sp.org/chunked-encryption) behind a mark, and a name is AES-SIV (RFC 5297). The library
is imported late, since a folder without a passcode never needs it.
"""

import base64
import errno
import io
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import IO, TYPE_CHECKING, Any, Self, cast

from ingest.common.files import closed_on_failure

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.ciphers.aead import AESSIV

MARK = b"imissyou-locked1"
_SALT, _COMMITMENT, _CHUNK, _TAG = 24, 32, 16384, 16
_HEADER = len(MARK) + _SALT + _COMMITMENT
_LABEL = b"c2sp.org/chunked-encryption@v1+AEAD_AES_256_GCM\0"


class Altered(OSError):
    """An encrypted file was changed or cut, or belongs to another key."""

    def __init__(self, *details: object) -> None:
        super().__init__(*(details or (errno.EBADMSG, "the file was changed or damaged")))


@dataclass(frozen=True)
class Key:
    """A random secret, from which each use derives a key of its own."""

    secret: bytes = field(repr=False)

    @classmethod
    def new(cls) -> Self:
        return cls(secrets.token_bytes(32))

    def __reduce__(self) -> tuple[object, ...]:
        """Sends only the secret to another process, since the cached cipher can't be pickled."""
        return type(self), (self.secret,)

    def derive(self, purpose: str, length: int = 32) -> bytes:
        return _expand(self.secret, purpose.encode(), length)

    def hide(self, name: str) -> str:
        """Encrypts a name, always to the same text."""
        hidden = self._names.encrypt(name.encode(errors="surrogatepass"), None)
        return "_" + base64.urlsafe_b64encode(hidden).decode().rstrip("=")

    def reveal(self, hidden: str) -> str | None:
        """Returns the name that `hide` was given, or None for any other text."""
        from cryptography.exceptions import InvalidTag

        try:
            name = self._names.decrypt(base64.urlsafe_b64decode(hidden[1:] + "=="), None)
        except (ValueError, InvalidTag):
            return None
        return name.decode(errors="surrogatepass")

    @cached_property
    def _names(self) -> "AESSIV":
        from cryptography.hazmat.primitives.ciphers.aead import AESSIV

        return AESSIV(self.derive("names", 64))


@contextmanager
def encrypting(file: IO[bytes], key: Key) -> Iterator[IO[bytes]]:
    """Gives a stream that writes into `file`, which stays open. Unless the block ends well, it reads as cut off."""
    with _Writer(file, key) as writer:
        yield cast(IO[bytes], writer)
        writer.finish()


def decrypting(file: IO[bytes], key: Key) -> IO[bytes]:
    """Returns a seekable stream of what lies between `file`'s position and its end. Closing it closes `file`."""
    with closed_on_failure(file):
        return io.BufferedReader(_Reader(file, key), _CHUNK)


def plain_size(encrypted: int) -> int:
    """Returns the length of the content of a stream with this length."""
    chunks, rest = divmod(encrypted - _HEADER, _CHUNK + _TAG)
    return max(0, chunks * _CHUNK + rest - _TAG)


class _Writer(io.BufferedIOBase):
    def __init__(self, file: IO[bytes], key: Key) -> None:
        from cryptography.cobblestone import Cobblestone256Encryptor

        self._file, self._written = file, 0
        self._encryptor = Cobblestone256Encryptor(key.derive("files"), MARK)
        file.write(MARK)

    def writable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._written

    def write(self, data: Any, /) -> int:
        content = bytes(data)
        self._file.write(self._encryptor.update(content))
        self._written += len(content)
        return len(content)

    def finish(self) -> None:
        self._file.write(self._encryptor.finalize())


class _Reader(io.RawIOBase):
    """Opens single chunks as the specification lays them out, since the library's own reader can't seek."""

    def __init__(self, file: IO[bytes], key: Key) -> None:
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        self._file, self._position, self._held = file, 0, (-1, b"")
        header = file.read(_HEADER)
        self._start = file.tell()
        salt, commitment = header[len(MARK) : -_COMMITMENT], header[-_COMMITMENT:]
        derived = _expand(key.derive("files"), _LABEL + salt + MARK, 44 + _COMMITMENT)
        if not header.startswith(MARK) or not secrets.compare_digest(derived[44:], commitment):
            raise self._altered()
        self._cipher, self._nonce = AESGCM(derived[:32]), int.from_bytes(derived[32:44])
        # Only the last chunk is short, so opening it proves the length.
        last = (file.seek(0, io.SEEK_END) - self._start) // (_CHUNK + _TAG)
        self._size = last * _CHUNK + len(self._chunk(last))

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        if (position := offset + (0, self._position, self._size)[whence]) < 0:
            raise OSError(errno.EINVAL, "Invalid argument")
        self._position = position
        return position

    def readinto(self, buffer: Any, /) -> int:
        if self._position >= self._size:
            return 0
        number, offset = divmod(self._position, _CHUNK)
        part = self._chunk(number)[offset : offset + len(buffer)]
        buffer[: len(part)] = part
        self._position += len(part)
        return len(part)

    def close(self) -> None:
        self._file.close()
        super().close()

    def _chunk(self, number: int) -> bytes:
        from cryptography.exceptions import InvalidTag

        if self._held[0] != number:
            self._file.seek(self._start + number * (_CHUNK + _TAG))
            nonce = (self._nonce ^ number).to_bytes(12)
            try:
                self._held = number, self._cipher.decrypt(nonce, self._file.read(_CHUNK + _TAG), None)
            except InvalidTag:
                raise self._altered() from None
        return self._held[1]

    def _altered(self) -> Altered:
        error = Altered()
        error.filename = getattr(self._file, "name", None)
        return error


def _expand(secret: bytes, info: bytes, length: int) -> bytes:
    from cryptography.hazmat.primitives.hashes import SHA512
    from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand

    return HKDFExpand(SHA512(), length, info).derive(secret)
