"""Opens the files of an export by relative name, and never anything outside it."""

import io
import os
import re
import stat
import unicodedata
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO

from ingest.common import vault
from ingest.common.platform import long_path
from ingest.sources import encrypted_paths

_ROOTED = re.compile(r"/|[A-Za-z]:|[A-Za-z][A-Za-z0-9+.-]*:/")  # an absolute path, a drive or a URL


def safe_path(name: object) -> str | None:
    """Returns a path from an export in its plain form, or None if it could lead out of the export."""
    if not isinstance(name, str) or "\0" in name:
        return None
    name = name.replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".")]
    # Windows drops trailing dots and spaces, which makes ".. " a way up too.
    if not parts or _ROOTED.match(name) or any(not part.rstrip(". ") for part in parts):
        return None
    return "/".join(parts)


def spellings(name: str) -> list[str]:
    """Returns the name, then its other forms: on a Mac, "й" or "é" may have become a letter and a mark."""
    return list(dict.fromkeys([name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)]))


class Files(ABC):
    """A folder, an archive or a pasted text."""

    @abstractmethod
    def open(self, name: str) -> IO[bytes]:
        """Raises OSError if the file is absent, unreadable or outside."""

    @abstractmethod
    def size(self, name: str) -> int:
        """Raises OSError like `open`."""

    def under(self, folder: str) -> "Files":
        """Returns the files in one of its folders. What has no folders returns itself."""
        return self

    def close(self) -> None:  # noqa: B027 - most hold nothing open
        """Lets go of a zip, so that Windows can delete it. A later `open` still works."""


def exists(files: Files, name: str) -> bool:
    try:
        return files.size(name) >= 0
    except OSError:
        return False


@dataclass(frozen=True)
class Folder(Files):
    path: Path

    def open(self, name: str) -> IO[bytes]:
        path = self._locate(name)
        return encrypted_paths.open_file(path) if self._has_passcode else path.open("rb")

    def size(self, name: str) -> int:
        path = self._locate(name)
        return encrypted_paths.size(path) if self._has_passcode else path.stat().st_size

    def under(self, folder: str) -> "Folder":
        return Folder(self.path / folder)

    @cached_property
    def _real(self) -> str:
        return os.path.realpath(self.path)

    @cached_property
    def _has_passcode(self) -> bool:
        return vault.root_of(Path(self._real)) is not None

    def _locate(self, name: str) -> Path:
        for spelling in spellings(name) if safe_path(name) else ():
            with suppress(FileNotFoundError, ValueError):
                root = Path(long_path(self._real, spelling))
                path = Path(os.path.realpath(root / spelling))
                place = encrypted_paths.locate(path) if self._has_passcode else path
                # A link may point anywhere, and a pipe or a device would never end.
                if path.is_relative_to(root) and stat.S_ISREG(place.lstat().st_mode):
                    return place
        raise FileNotFoundError(name)


@dataclass(frozen=True)
class Joined(Files):
    """One folder whose files came in several zips or folders."""

    parts: tuple[Files, ...]

    def open(self, name: str) -> IO[bytes]:
        return self._holder(name).open(name)

    def size(self, name: str) -> int:
        return self._holder(name).size(name)

    def under(self, folder: str) -> "Joined":
        return Joined(tuple(part.under(folder) for part in self.parts))

    def close(self) -> None:
        for part in self.parts:
            part.close()

    def _holder(self, name: str) -> Files:
        return next((part for part in self.parts if exists(part, name)), self.parts[0])


class Pasted(Files):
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
