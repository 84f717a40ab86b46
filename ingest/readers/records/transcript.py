"""Reads the app's own text and Markdown exports, whole or in pieces, so that what was generated stays so.

A message is a header at the margin, `[2023-05-12 14:35:00 · AI] Ann Lee:`, and under it details and indented text.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from ingest import limits
from ingest.chat import Chat
from ingest.common.errors import ReadError
from ingest.message import TYPES, Entry
from ingest.parsing.collector import Collector
from ingest.reader import Context, FileReader
from ingest.readers.records.fields import RecordParser, settle_records
from ingest.sources.document import Document

TITLE = "I Miss You: "
PAGE_MARK = '<meta name="generator" content="I Miss You">'
JOINT = " · "
UNDATED = "undated"
SIDES = {True: "me", False: "", None: "other"}
GENERATED = {False: "AI", True: "AI 2"}  # the second is a self-play's other side
SIMULATED = "simulated"
INDENT = "    "
DETAIL = "  - "
DETAILS = {"forwarded from": "forwarded_from", "via": "via_bot", "seconds": "duration"}
DETAILS |= {key: key for key in ("emoji", "file", "performer", "title", "address", "phone", "action", "transcript")}
DETAILS |= {key: key for key in ("latitude", "longitude")}

_HEADER = re.compile(rf"(\*\*)?\[(\d{{4}}-\d\d-\d\d \d\d:\d\d:\d\d|{UNDATED})((?:{JOINT}[\w ]+)*)\] (.*):(?(1)\*\*)")
_ESCAPE = re.compile(r"\\([!-~])|^&#(\d{1,5});")
_LEADING_LINES = 5


class TranscriptReader(FileReader):
    def recognises(self, document: Document) -> bool:
        if _is_page(document):
            return True
        lines = document.head.split("\n")
        # A piece may open in the middle of a message. Another app's text would show its own headers first.
        margin = (n for n, line in enumerate(lines) if line.strip() and not line.startswith((" ", ">", "- ")))
        for n in islice(margin, _LEADING_LINES):
            found = _HEADER.fullmatch(lines[n].rstrip())
            if found and (found[1] or found[3] or "".join(lines[n + 1 : n + 2]).startswith((INDENT, DETAIL))):
                return True
        return False

    def read_file(self, document: Document, context: Context) -> list[Chat]:
        if _is_page(document):
            raise ReadError(
                "{name} is a page that this app made for reading; export the chat as JSON and import that.",
                name=document.name,
            )
        document.refuse_above(limits.TEXT_BYTES)
        collector, records = Collector(context.scratch), RecordParser()
        title = document.head.partition("\n")[0]
        title = _unescaped(title[2:]) if title.startswith("# ") else title
        name = title.removeprefix(TITLE) if title.startswith(TITLE) else ""
        with document.open_text() as stream:
            blocks = _blocks(stream)
            _, lead = next(blocks)
            if not name and (cut := " ".join(lead).strip()):
                collector.skip(cut)
            for header, lines in context.tracked(document, blocks):
                if header and (message := records.message(_record(header, lines))):
                    collector.add(message)
        # It is poorer than records and must never correct them, so it has a format of its own.
        chat = collector.chat(name, "transcript", document.name)
        settle_records(chat, {"partner": name, "kind": "personal"} if name else {})
        return [chat]


def _is_page(document: Document) -> bool:
    return document.head.startswith("<") and PAGE_MARK in document.head[:200]


def _blocks(lines: Iterable[str]) -> Iterator[tuple[re.Match[str] | None, list[str]]]:
    """Yields each header with its lines. The first block holds what comes before any header."""
    header: re.Match[str] | None = None
    body: list[str] = []
    for line in lines:
        if found := _HEADER.fullmatch(line.rstrip()):
            yield header, body
            header, body = found, []
        else:
            body.append(line.rstrip("\n"))
    yield header, body


def _record(header: re.Match[str], lines: list[str]) -> Entry:
    markdown, marks = bool(header[1]), set(header[3].split(JOINT)[1:])
    plain = _unescaped if markdown else str
    generated = not marks.isdisjoint(GENERATED.values())
    record: Entry = {
        "sender": plain(header[4]),
        "mine": None if SIDES[None] in marks else SIDES[True] in marks or GENERATED[True] in marks,
        "timestamp": header[2],
        "type": min(marks & TYPES, default="text"),
        "simulated": generated or SIMULATED in marks,
        "generated": generated,
    }
    detail, text = DETAIL.lstrip() if markdown else DETAIL, []
    for line in lines:
        if line.startswith(detail):
            label, _, value = line.removeprefix(detail).partition(": ")
            if label in DETAILS:
                record[DETAILS[label]] = plain(value)
        elif markdown:
            text.append(_unescaped(line.removeprefix(">").removeprefix(" ").removesuffix("  ")))
        else:
            text.append(line.removeprefix(INDENT))
    return record | {"text": "\n".join(text).rstrip("\n")}


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(_meant, text)


def _meant(escape: re.Match[str]) -> str:
    """Returns what an escape stands for. Only a leading space is ever written as a number."""
    if escape[1]:
        return escape[1]
    character = chr(int(escape[2]))
    return character if character.isspace() else escape[0]
