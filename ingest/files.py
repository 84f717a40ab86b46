"""A folder or a zip whose files can be opened by relative name, and never anything outside it."""

import io
import os
import re
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Protocol

from ingest import limits
from ingest.common.errors import ReadError
from ingest.common.platform import roomy

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

_ROOTED = re.compile(r"/|[A-Za-z]:|[A-Za-z][A-Za-z0-9+.-]*:/")  # an absolute path, a drive or a URL
_UTF8_NAMES = 0x800
# Windows' own "compressed folder" writes names in the console's code page, and does not say which.
_CONSOLE_PAGES = ("cp866", "cp720", "cp850", "cp852", "cp857", "cp862", "cp737", "cp932", "gbk", "cp949", "cp950")


def inside(name: object) -> str | None:
    """A path from an export in its plain form, or None if it could lead out of the export."""
    if not isinstance(name, str) or "\0" in name:
        return None
    name = name.replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")]
    # Windows drops trailing dots and spaces, which makes ".. " a way up too.
    if not parts or _ROOTED.match(name) or any(not part.rstrip(". ") for part in parts):
        return None
    return "/".join(parts)


def spellings(name: str) -> list[str]:
    """The name itself comes first. What has been on a Mac may have its "й" or "é" as a letter and a mark."""
    return list(dict.fromkeys([name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)]))


class Files(Protocol):
    def open(self, name: str) -> IO[bytes]:
        """Raises OSError if the file is absent, unreadable or outside."""

    def size(self, name: str) -> int:
        """Raises OSError like `open`."""

    def under(self, folder: str) -> "Files": ...

    def close(self) -> None:
        """Lets go of a zip, so that Windows can delete it. A later `open` still works."""


def exists(files: Files, name: str) -> bool:
    try:
        return files.size(name) >= 0
    except OSError:
        return False


@dataclass(frozen=True)
class Folder:
    path: Path

    def open(self, name: str) -> IO[bytes]:
        return self._locate(name).open("rb")

    def size(self, name: str) -> int:
        return self._locate(name).stat().st_size

    def under(self, folder: str) -> "Folder":
        return Folder(self.path / folder)

    def close(self) -> None:
        """A folder holds nothing open."""

    @cached_property
    def _real(self) -> str:
        return os.path.realpath(self.path)

    def _locate(self, name: str) -> Path:
        for spelling in spellings(name) if inside(name) else ():
            with suppress(FileNotFoundError, ValueError):
                root = Path(roomy(self._real, spelling))
                path = Path(os.path.realpath(root / spelling))
                # A link may point anywhere, and a pipe or a device would never end.
                if path.is_relative_to(root) and stat.S_ISREG(path.stat().st_mode):
                    return path
        raise FileNotFoundError(name)


class Pasted:
    """Text from the clipboard, as a folder with one file."""

    def __init__(self, name: str, text: str) -> None:
        self._name = name
        self._data = text.encode("utf-8-sig", "replace")

    def open(self, name: str) -> IO[bytes]:
        return io.BytesIO(self._data[: self.size(name)])

    def size(self, name: str) -> int:
        if name != self._name:
            raise FileNotFoundError(name)
        return len(self._data)

    def under(self, folder: str) -> "Pasted":
        return self

    def close(self) -> None:
        """Nothing is open."""


@dataclass
class _Zip:
    """The open zip that all of its folders share."""

    path: Path
    file: "ZipFile | None" = None
    entries: "dict[str, ZipInfo]" = field(default_factory=dict)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Zip, (self.path,)

    def opened(self) -> "ZipFile":
        import zipfile

        if self.file is None:
            try:
                self.file = zipfile.ZipFile(self.path)
            except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
                raise OSError("damaged zip") from error
            named = ((inside(_entry_name(entry)), entry) for entry in self.file.infolist() if not entry.is_dir())
            self.entries = {name: entry for name, entry in named if name}
        return self.file


class Archive:
    """A zip, read in place: nothing is unpacked to disk."""

    def __init__(self, path: Path) -> None:
        self._zip = _Zip(path)
        self._prefix = ""

    def names(self) -> list[str]:
        """Every file in it. Raises ReadError if the zip is damaged, locked or past the limits."""
        name = self._zip.path.name
        try:
            entries = self._zip.opened().infolist()
        except OSError as error:
            raise ReadError("{name} is a damaged or unfinished zip; copy or export it again.", name=name) from error
        unpacked = sum(entry.file_size for entry in entries)
        allowed = max(limits.PACKING_GRACE, self._zip.path.stat().st_size * limits.PACKING_RATIO)
        if len(entries) > limits.FILES or unpacked > min(allowed, limits.UNPACKED_BYTES):
            raise ReadError(
                "{name} unpacks to far more than a chat export would; if you trust it, unpack it and use the folder.",
                name=name,
            )
        if any(entry.flag_bits & 1 for entry in entries):
            raise ReadError("{name} is locked with a password; unpack it and use the folder.", name=name)
        return list(self._zip.entries)

    def open(self, name: str) -> IO[bytes]:
        from ingest.unzipping import open_entry

        return open_entry(self._zip.opened(), self._entry(name))

    def size(self, name: str) -> int:
        return self._entry(name).file_size

    def under(self, folder: str) -> "Archive":
        archive = Archive(self._zip.path)
        archive._zip = self._zip
        archive._prefix = self._prefix + (f"{folder}/" if inside(folder) else "")
        return archive

    def close(self) -> None:
        if self._zip.file:
            self._zip.file.close()
            self._zip.file = None

    def _entry(self, name: str) -> "ZipInfo":
        self._zip.opened()
        safe = inside(name)
        for spelling in _zipped_spellings(safe) if safe else ():
            if entry := self._zip.entries.get(self._prefix + spelling):
                return entry
        raise FileNotFoundError(name)


def _zipped_spellings(name: str) -> Iterator[str]:
    yield from spellings(name)
    for page in _CONSOLE_PAGES:
        with suppress(UnicodeError):
            yield name.encode(page).decode("cp437")


def _entry_name(entry: "ZipInfo") -> str:
    """macOS and phones write UTF-8 names without saying so."""
    if entry.flag_bits & _UTF8_NAMES:
        return entry.filename
    try:
        return entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename
