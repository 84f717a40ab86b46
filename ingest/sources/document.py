"""Opens one file that may hold a chat, as bytes or as text in whatever encoding it was saved."""

import io
import re
import unicodedata
from codecs import BOM_UTF8
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import PurePath
from typing import IO, TextIO

from ingest import limits
from ingest.common.encoding import detect_encoding, storable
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
    code_page: str = ""  # set once its text has been opened in a code page that had to be guessed

    @property
    def name(self) -> str:
        # A name that is not valid Unicode could be neither shown nor stored.
        return unicodedata.normalize("NFC", storable(self.place.name))

    @cached_property
    def size(self) -> int:
        return self.files.size(self.path)

    @cached_property
    def start(self) -> bytes:
        with self.open() as stream:
            return stream.read(_HEAD_BYTES)

    @cached_property
    def head(self) -> str:
        """Returns the first lines, which are enough to tell the format."""
        text = self.start.decode(self.encoding, "replace").lstrip("\ufeff")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def encoding(self) -> str:
        """Returns a sample's encoding, since a file may have gigabytes, and markup would drown its telling words."""
        with self.open() as stream:
            while (chunk := stream.read(_HEAD_BYTES)) and chunk.isascii():
                pass
            chunk += stream.read(_HEAD_BYTES)
        return detect_encoding(_FILLER.sub(rb"\1", chunk or self.start)[:_SAMPLE_BYTES])

    @property
    def opening(self) -> bytes:
        """Returns the start, fit for finding ASCII in. Only UTF-16 and UTF-32 are worth the cost of decoding."""
        wide = b"\0" in self.start[:4]
        return (self.head.encode() if wide else self.start.removeprefix(BOM_UTF8)).lstrip()

    def has_json_keys(self, *choices: str) -> bool:
        """Returns whether the file opens as JSON with all the keys of one choice, in which spaces part them."""
        start = self.opening
        return start.startswith((b"{", b"[")) and any(
            all(re.search(rb'"%b"\s*:' % key.encode(), start) for key in choice.split()) for choice in choices
        )

    def first_lines(self, count: int = 6) -> list[str]:
        """Returns the first lines that are not blank, which leave room for a title that somebody has added."""
        return [found[0].strip() for found in islice(re.finditer(r"\S.*", self.head.replace("\0", "")), count)]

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

    def read_text(self, limit: int, usual: str = "") -> str:
        """Returns the whole text. If the file's start declares its format's `usual` code page, none is guessed."""
        self.refuse_above(limit)
        if usual:
            with self.open() as stream:
                data = stream.read()
            if usual.encode() in data[:2000].lower():
                return io.TextIOWrapper(io.BytesIO(data), detect_encoding(data, usual), "replace").read()
        with self.open_text() as text:
            return text.read()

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
