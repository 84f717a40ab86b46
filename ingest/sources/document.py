"""One file that may hold a chat, and its text in whatever encoding it was saved."""

import io
import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import IO, TextIO

from ingest import limits
from ingest.common.encoding import detect_encoding
from ingest.common.errors import ReadError
from ingest.sources.files import Files

_HEAD_BYTES = 1 << 16
_SAMPLE_BYTES = 4096
# Markup, dates and the zeros that a crash leaves. They go four bytes at a time, which keeps UTF-16 and UTF-32 in step,
# and the first four stay, since one may be the second half of a Japanese or Chinese character.
_FILLER = re.compile(rb"([\t-~]{4})(?:[\t-~]{4}){7,}+|(?:\0{4}){2,}+")


@dataclass
class Document:
    files: Files
    path: str  # within `files`
    place: PurePath  # where it lies on the disk, with a zip counted as a folder
    chosen: bool = False  # the user gave this very file, not a folder around it
    code_page: str = ""  # set once its text has been opened in anything but Unicode

    @property
    def name(self) -> str:
        # A name that is not valid Unicode could be neither shown nor stored.
        return unicodedata.normalize("NFC", self.place.name.encode(errors="replace").decode())

    @cached_property
    def size(self) -> int:
        return self.files.size(self.path)

    @cached_property
    def start(self) -> bytes:
        with self.open() as stream:
            return stream.read(_HEAD_BYTES)

    @cached_property
    def head(self) -> str:
        """The first lines, which are enough to tell the format."""
        text = self.start.decode(self.encoding, "replace").lstrip("\ufeff")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def encoding(self) -> str:
        """The encoding of a sample, since a file may have gigabytes, and markup would drown its few telling words."""
        with self.open() as stream:
            while (chunk := stream.read(_HEAD_BYTES)) and chunk.isascii():
                pass
            chunk += stream.read(_HEAD_BYTES)
        return detect_encoding(_FILLER.sub(rb"\1", chunk or self.start)[:_SAMPLE_BYTES])

    def forget(self) -> None:
        """Lets go of the start, which adds up over thousands of files."""
        for name in ("start", "head"):
            self.__dict__.pop(name, None)

    def folder(self, up: int = 0) -> Files:
        """Returns the folder that holds it, or one above that as far as the drop reaches."""
        return self.files.under("/".join(self.path.split("/")[: -1 - up]))

    def open(self) -> IO[bytes]:
        return self.files.open(self.path)

    def open_text(self, newline: str | None = None) -> TextIO:
        self.code_page = "" if self.encoding.startswith("utf") else self.encoding
        return io.TextIOWrapper(self.open(), self.encoding, "replace", newline)

    def refuse_above(self, limit: int) -> None:
        if self.size > limit:
            raise ReadError(
                "{name} is larger than the {limit} MB that such a file may have; export a shorter period.",
                name=self.name,
                limit=limit // limits.MB,
            )


def unreadable(name: str, error: Exception) -> ReadError:
    """Returns what to tell the user about a file that the system could not open or read."""
    if isinstance(error, FileNotFoundError | NotADirectoryError | ValueError):
        return ReadError("{name} was not found; check where it is and choose it again.", name=name)
    if isinstance(error, PermissionError):
        return ReadError("{name} may not be opened; close other programs that use it, or copy it first.", name=name)
    return ReadError("{name} is damaged or its disk can't be read; copy or export it again.", name=name)
