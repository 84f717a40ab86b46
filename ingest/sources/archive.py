"""Reads the files of a zip in place, with every kind of damage raised as OSError."""

import io
import lzma
import weakref
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile, ZipFile, ZipInfo

from ingest import limits
from ingest.common.errors import ReadError
from ingest.sources import encrypted_paths
from ingest.sources.files import Files, safe_path, spellings

_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OverflowError)
_UTF8_NAMES = 0x800
# Windows' own "compressed folder" writes names in the console's code page, and does not say which.
_CONSOLE_PAGES = ("cp866", "cp720", "cp850", "cp852", "cp857", "cp862", "cp737", "cp932", "gbk", "cp949", "cp950")


@dataclass
class _Zip:
    """The open zip that all of its folders share."""

    path: Path
    file: ZipFile | None = None
    entries: dict[str, ZipInfo] = field(default_factory=dict)
    held: ExitStack = field(default_factory=ExitStack)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Zip, (self.path,)

    def opened(self) -> ZipFile:
        if self.file is None:
            try:
                with ExitStack() as opening:
                    source = opening.enter_context(encrypted_paths.open_file(self.path))
                    self.file = opening.enter_context(zipfile.ZipFile(source))
                    self.held = opening.pop_all()
                weakref.finalize(self, self.held.close)
            except (BadZipFile, NotImplementedError, ValueError) as error:
                raise OSError("damaged zip") from error
            named = ((safe_path(_entry_name(entry)), entry) for entry in self.file.infolist() if not entry.is_dir())
            self.entries = {name: entry for name, entry in named if name}
        return self.file


class Archive(Files):
    """A zip, read in place: nothing is unpacked to disk."""

    def __init__(self, path: Path) -> None:
        self._zip = _Zip(path)
        self._prefix = ""

    def names(self) -> list[str]:
        """Returns every file in it. Raises ReadError if the zip is damaged, locked or past the limits."""
        name = self._zip.path.name
        try:
            entries = self._zip.opened().infolist()
        except OSError as error:
            raise ReadError("{name} is a damaged or unfinished zip; copy or export it again.", name=name) from error
        unpacked = sum(entry.file_size for entry in entries)
        allowed = max(limits.PACKING_GRACE, encrypted_paths.size(self._zip.path) * limits.PACKING_RATIO)
        if len(entries) > limits.FILES or unpacked > min(allowed, limits.UNPACKED_BYTES):
            raise ReadError(
                "{name} unpacks to far more than a chat export would; if you trust it, unpack it and use the folder.",
                name=name,
            )
        if any(entry.flag_bits & 1 for entry in entries):
            raise ReadError("{name} is locked with a password; unpack it and use the folder.", name=name)
        return list(self._zip.entries)

    def open(self, name: str) -> IO[bytes]:
        try:
            entry = self._entry(name)
            return io.BufferedReader(EntryStream(self._zip.opened().open(entry), entry.file_size))
        except _DAMAGE as error:
            raise OSError("damaged zip") from error

    def size(self, name: str) -> int:
        return self._entry(name).file_size

    def under(self, folder: str) -> "Archive":
        archive = Archive(self._zip.path)
        archive._zip = self._zip
        archive._prefix = self._prefix + (f"{folder}/" if safe_path(folder) else "")
        return archive

    def close(self) -> None:
        self._zip.held.close()
        self._zip.file = None

    def _entry(self, name: str) -> ZipInfo:
        self._zip.opened()
        safe = safe_path(name)
        for spelling in _zipped_spellings(safe) if safe else ():
            if entry := self._zip.entries.get(self._prefix + spelling):
                return entry
        raise FileNotFoundError(name)


def _zipped_spellings(name: str) -> Iterator[str]:
    yield from spellings(name)
    for page in _CONSOLE_PAGES:
        with suppress(UnicodeError):
            yield name.encode(page).decode("cp437")


def _entry_name(entry: ZipInfo) -> str:
    """Returns the name as it was meant: macOS and phones write UTF-8 names without saying so."""
    if entry.flag_bits & _UTF8_NAMES:
        return entry.filename
    try:
        return entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


class EntryStream(io.RawIOBase):
    """One file of a zip or a tar: the next `size` bytes of a stream, which is closed with it."""

    def __init__(self, stream: IO[bytes], size: int) -> None:
        self._stream = stream
        self._left = size

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self._stream.read(min(len(buffer), self._left))
        except _DAMAGE as error:
            raise OSError("damaged zip") from error
        buffer[: len(data)] = data
        self._left -= len(data)
        return len(data)

    def close(self) -> None:
        self._stream.close()
        super().close()
