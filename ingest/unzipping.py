"""Reads one file of a zip, with every kind of damage raised as OSError."""

import io
import lzma
import zlib
from typing import IO, Any
from zipfile import BadZipFile, ZipFile, ZipInfo

_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OverflowError)


def open_entry(archive: ZipFile, entry: ZipInfo) -> IO[bytes]:
    try:
        return io.BufferedReader(_Entry(archive.open(entry)))
    except _DAMAGE as error:
        raise OSError("damaged zip") from error


class _Entry(io.RawIOBase):
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self._stream.read(len(buffer))
        except _DAMAGE as error:
            raise OSError("damaged zip") from error
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        self._stream.close()
        super().close()
