"""One file that may hold a chat, and its text in whatever encoding it was saved."""

import codecs
import io
import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import IO, TextIO

from ingest import limits
from ingest.common.errors import ReadError
from ingest.files import Files

HEAD_BYTES = 1 << 16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNDECODED = re.compile("[\udc80-\udcff]")
# What Notepad and Excel save as "ANSI" around the world, the likeliest first.
_LATIN_PAGES = ["cp1252", "cp1250", "cp1254", "cp1257"]
_OTHER_PAGES = ["cp1251", "cp1256", "cp1253", "cp1255", "cp874", "cp932", "cp949", "cp950", "gb18030"]


@dataclass
class Document:
    files: Files
    path: str  # within `files`
    place: PurePath  # where it lies on the disk, with a zip counted as a folder
    chosen: bool = False  # the user gave this very file, not a folder around it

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
            return stream.read(HEAD_BYTES)

    @cached_property
    def head(self) -> str:
        """The first lines, which are enough to tell the format."""
        text = self.start.decode(self.encoding, "replace").lstrip("\ufeff")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def encoding(self) -> str:
        for mark, encoding in _MARKS:
            if self.start.startswith(mark):
                return encoding
        if self.start.rstrip(b"\0").count(0) * 20 > len(self.start):
            # Only UTF-16 has zeros, in the same half of every digit, space and line end.
            return "utf-16-be" if self.start[::2].count(0) > self.start[1::2].count(0) else "utf-16-le"
        with self.open() as stream:
            while (sample := stream.read(limits.MB)) and sample.isascii():
                pass
        if _is_utf8(sample + b"\n" * (len(sample) < limits.MB)):
            return "utf-8"
        # Markup and dates would drown the few words that tell the code page.
        lines = [line for line in sample.splitlines() if not line.isascii()]
        return _code_page(b"\n".join(lines)[:HEAD_BYTES])

    def forget(self) -> None:
        """Lets go of the start, which adds up over thousands of files."""
        for name in ("start", "head"):
            self.__dict__.pop(name, None)

    def folder(self, up: int = 0) -> Files:
        """The folder that holds it, or one above that as far as the drop reaches."""
        return self.files.under("/".join(self.path.split("/")[: -1 - up]))

    def open(self) -> IO[bytes]:
        return self.files.open(self.path)

    def open_text(self, newline: str | None = None) -> TextIO:
        return io.TextIOWrapper(self.open(), self.encoding, "replace", newline)

    def refuse_above(self, limit: int) -> None:
        if self.size > limit:
            raise ReadError(
                "{name} is larger than the {limit} MB that such a file may have; export a shorter period.",
                name=self.name,
                limit=limit // limits.MB,
            )


def _is_utf8(sample: bytes) -> bool:
    """Also with some damage. A word in a code page is hardly ever valid UTF-8, so a few sound ones decide it."""
    # Not "replace": people do send that mark, and it would pass for damage.
    text = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(sample)
    if not (broken := len(_UNDECODED.findall(text))):
        return True
    runs = re.findall(r"[^\x00-\x7f]+", text)
    return broken * 2 <= sum(map(len, runs)) or sum(not _UNDECODED.search(run) for run in runs) * 4 >= len(runs)


def _code_page(sample: bytes) -> str:
    import chardet

    # Accents stand alone among plain letters; other scripts come in whole words.
    runs = re.findall(rb"[\x80-\xff]+", sample)
    pages = _OTHER_PAGES if sum(map(len, runs)) >= 2 * len(runs) else _LATIN_PAGES
    guesses = chardet.detect_all(sample, ignore_threshold=True, include_encodings=pages, no_match_encoding=pages[0])
    # On a few words the guesses are nearly tied, and then the likelier page is the better bet.
    close = [
        codecs.lookup(g["encoding"]).name
        for g in guesses
        if g["encoding"] and g["confidence"] * 1.5 >= guesses[0]["confidence"]
    ]
    return pages[0] if pages[0] in close or not close else close[0]
