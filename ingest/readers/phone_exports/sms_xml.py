"""Streams the tags of an SMS Backup & Restore file, and serves the media that is embedded in it.

XML parsers reject these files for their emoji and control characters. Nothing here reads a DTD, so no entity that a
file declares is ever expanded.
"""

import binascii
import io
import re
import sys
from collections.abc import Callable, Iterator
from typing import IO, Any, NamedTuple

from ingest import limits
from ingest.parsing.spool import ScratchFile
from ingest.sources.document import Document
from ingest.sources.files import Files

_CHUNK = 1 << 20
_TAG = re.compile(r"<(sms|mms|part|addr|call|/mms|/smses|/calls)(?=[\s/>])")
_ATTRIBUTE = re.compile(r"""\s([\w:]++)\s*=\s*("[^"]*+"|'[^']*+')""")
_CLOSED = re.compile(r"""(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")
_REFERENCE = re.compile(r"&(?:#(\d{1,7})|#x([0-9a-fA-F]{1,6})|(amp|lt|gt|quot|apos));")
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}


class Span(NamedTuple):
    """Where a file's base64 lies in a backup, counted in characters."""

    document: Document
    start: int
    length: int


class Tag(NamedTuple):
    name: str
    quoted: dict[str, str]
    data: Span | None = None

    def get(self, attribute: str) -> str:
        value = self.quoted.get(attribute, "")[1:-1]
        if "&" not in value:
            return "" if value == "null" else value
        # An emoji may be written as the two halves that UTF-16 has for it.
        return _REFERENCE.sub(_character, value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _character(found: re.Match[str]) -> str:
    if found[3]:
        return _ENTITIES[found[3]]
    code = int(found[1]) if found[1] else int(found[2], 16)
    return chr(code) if 0 < code <= sys.maxunicode else ""


def tags(document: Document, progress: Callable[[int, int], None]) -> Iterator[Tag]:
    """Yields the tags that matter. One that is damaged has no attributes, and the next is still found."""
    document.refuse_above(limits.FILE_BYTES)
    text, passed = "", 0
    with document.open_text() as stream:
        while len(text) <= limits.TEXT_BYTES:
            more = stream.read(max(_CHUNK, len(text) // 2))
            text += more
            found = list(_TAG.finditer(text))
            starts = [each.start() for each in found]
            for tag, end in zip(found, starts[1:] if more else [*starts[1:], len(text)], strict=False):
                if not _CLOSED.match(text, tag.end(), end):
                    yield Tag(tag[1], {})
                elif tag[1] == "part":
                    yield _part(_ATTRIBUTE.finditer(text, tag.end(), end), document, passed)
                else:
                    yield Tag(tag[1], dict(_ATTRIBUTE.findall(text, tag.end(), end)))
            if not more:
                return
            done = starts[-1] if starts else max(0, len(text) - len("</smses>"))
            text, passed = text[done:], passed + done
            progress(passed, document.size)


def _part(attributes: Iterator[re.Match[str]], document: Document, passed: int) -> Tag:
    quoted, data = {}, None
    for found in attributes:
        start, end = found.span(2)
        if found[1] != "data":
            quoted[found[1]] = found[2]
        elif end - start > len('"null"') or found[2][1:-1] not in ("", "null"):
            data = Span(document, passed + start + 1, end - start - 2)
    return Tag("part", quoted, data)


class Embedded(Files):
    """One chat's media as a folder. A backup holds every contact's, so none is decoded until this chat's is opened."""

    def __init__(self, spans: dict[str, Span]) -> None:
        self._spans = spans
        self._decoded: ScratchFile | None = None
        self._places: dict[str, int] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Embedded, (self._spans,)

    def open(self, name: str) -> IO[bytes]:
        decoded = self._decoded or self._decode()
        if name not in self._places:
            raise FileNotFoundError(name)
        return io.BytesIO(decoded.get(self._places[name]))

    def size(self, name: str) -> int:
        """Returns the size that the base64 allows for, which padding may make a little more than the file's."""
        if name not in self._spans:
            raise FileNotFoundError(name)
        return self._spans[name].length * 3 // 4

    def close(self) -> None:
        if self._decoded:
            self._decoded.close()
            self._decoded = None

    def _decode(self) -> ScratchFile:
        """Decodes all of them in one pass, since a backup in a zip can only be read from its start."""
        self._decoded = decoded = ScratchFile()
        self._places = {}
        spans = sorted(self._spans.items(), key=lambda item: item[1].start)
        for document in {span.document.place: span.document for _, span in spans}.values():
            with document.open_text() as stream:
                passed = 0
                for name, span in (item for item in spans if item[1].document is document):
                    while passed < span.start and (skipped := stream.read(min(_CHUNK, span.start - passed))):
                        passed += len(skipped)
                    passed += span.length
                    if content := _from_base64(stream.read(span.length)):
                        self._places[name] = decoded.put(content)
            document.files.close()
        return decoded


def _from_base64(text: str) -> bytes:
    try:
        return binascii.a2b_base64("".join(_REFERENCE.sub(_character, text).split()), strict_mode=True)
    except ValueError:
        return b""
