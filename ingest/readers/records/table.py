"""Writes records as CSV that is safe to open in a spreadsheet, and reads them back without loss."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, TextIO

import orjson

from ingest import limits
from ingest.chat import Chat
from ingest.common.errors import ReadError
from ingest.message import Entry, Record
from ingest.parsing import dates, stamps
from ingest.parsing.collector import Collector
from ingest.parsing.values import mapping, string, wall_clock
from ingest.parsing.words import typed_words
from ingest.reader import Context, FileReader
from ingest.readers.records.fields import EXTRAS, FLAGS, LISTS, NUMBERS, RecordParser, settle_records
from ingest.sources.document import Document

COLUMNS = ("id", "sender", "mine", "text", "timestamp", "type", *EXTRAS, "chat")
_NO_EXTRAS = "," * (len(EXTRAS) - 1)
_MINE = {True: "true", False: "false", None: ""}
# A cell that a spreadsheet would run gets an apostrophe. So does one that already looks guarded, to tell them apart.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_HEADER_LINES = 10
_ISO = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:[\d:.,+Z-]+")
_DAYS = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_DAY_ZERO = datetime(1899, 12, 30)


class TableWriter:
    def __init__(self, stream: TextIO, header: Entry | None = None, continued: bool = False) -> None:
        """The stream must be opened with newline=""; with "utf-8-sig", Excel reads it rightly.

        The header, which says who is who, goes into the first row's last cell.
        """
        self._stream = stream
        self._header = header
        if not continued:
            stream.write(",".join(COLUMNS) + "\r\n")

    def write(self, records: Iterable[Record]) -> None:
        rows = list(map(_row, records))
        if self._header and rows:
            rows[0] += _cell(self._header)
            self._header = None
        self._stream.write("\r\n".join([*rows, ""]))


def _row(record: Record) -> str:
    """Returns all but the last cell, joined here because `csv.writer` took a sixth of a whole import's time."""
    extras = ",".join([_cell(record.get(key)) for key in EXTRAS]) if len(record) > 6 else _NO_EXTRAS
    return (
        f"{_cell(record['id'])},{_name_cell(record['sender'])},{_MINE[record['mine']]},{_cell(record['text'])},"
        f"{record['timestamp'] or ''},{record['type']},{extras},"
    )


def _cell(value: Any) -> str:
    if not isinstance(value, str):
        if value is None:
            return ""
        value = orjson.dumps(value).decode()
    elif not value[:1].isalnum() and _FORMULA.match(value):
        value = "'" + value
    return '"' + value.replace('"', '""') + '"'


_name_cell = lru_cache(maxsize=256)(_cell)


class TableReader(FileReader):
    def recognises(self, document: Document) -> bool:
        return _header(document.head) is not None

    def read_file(self, document: Document, context: Context) -> list[Chat]:
        document.refuse_above(limits.FILE_BYTES)
        csv.field_size_limit(limits.VALUE_CHARS)
        collector, records = Collector(context.scratch), RecordParser()
        header: Entry = {}
        resaved = None
        for count, (line, record) in enumerate(_records(document, context)):
            if record and "timestamp" in record and (resaved or not _ISO.fullmatch(record["timestamp"])):
                resaved = resaved or _resaved_dates(document, context)
                record["timestamp"] = resaved.timestamps[count] or record["timestamp"]
            if record and (message := records.message(record)):
                collector.add(message)
                header = header or mapping(record.get("chat"))
                if not message.timestamp and "timestamp" in record:
                    collector.note_undated(record["timestamp"])
            else:
                collector.skip(f"#{line}")
        if not len(collector):
            raise ReadError("{name} holds no messages; write it again with the `data` command.", name=document.name)
        chat = collector.chat(string(header.get("name")), "records", document.name)
        chat.files = document.folder()
        if resaved:
            resaved.describe(chat)
        settle_records(chat, header)
        return [chat]


def _records(document: Document, context: Context) -> Iterator[tuple[int, Entry | None]]:
    """Yields each row's record, or None if it has none, with the number of its last line."""
    skip, delimiter = _header(document.head) or (0, ",")
    with document.open_text(newline="") as stream:
        for _ in range(skip):
            stream.readline()
        heading = stream.readline()
        names = [name.strip("\ufeff ").lower() for name in _cells(heading, delimiter)]
        for line, row in context.tracked(document, _rows(stream, delimiter, names)):
            row = [cell.removeprefix(" ") for cell in row] if delimiter + " " in heading else row
            yield skip + 1 + line, _record(names, row)


def _resaved_dates(document: Document, context: Context) -> dates.Dates:
    """Reads every row's date as a spreadsheet has rewritten it. Only all of them tell which number is the day."""
    written = (_spelled_out(record.get("timestamp", "")) if record else "" for _, record in _records(document, context))
    return dates.resolve([stamps.parse(cell) or stamps.parse_day(cell) for cell in written], context.options.date_order)


def _spelled_out(cell: str) -> str:
    """Returns the date in a cell. One that has lost its format holds a count of days."""
    if _DAYS.fullmatch(cell):
        return str(_DAY_ZERO + timedelta(seconds=round(float(cell.replace(",", ".")) * 86400)))
    return wall_clock(cell) or cell if _ISO.fullmatch(cell) else cell


def _header(head: str) -> tuple[int, str] | None:
    """Returns how many lines precede the column names, and what separates those."""
    for skip, line in enumerate(head.split("\n", _HEADER_LINES)[:_HEADER_LINES]):
        for delimiter in ",;\t":
            if {"sender", "text"} <= {name.strip('" ').lower() for name in line.split(delimiter)}:
                return skip, delimiter
    return None


def _rows(stream: TextIO, delimiter: str, names: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Yields each row, empty if it is lost, with the number of its last line. A stray quote spoils no other row."""
    again: deque[str] = deque()
    held: list[str] = []

    def lines() -> Iterator[str]:
        while line := again.popleft() if again else stream.readline():
            held.append(line)
            yield line

    number, astray = 0, False
    rows = csv.reader(lines(), delimiter=delimiter, strict=True)
    while True:
        try:
            if (row := next(rows, None)) is None:
                return
        except csv.Error:
            again.extendleft(reversed(held[1:]))
            del held[1:]
            row, astray = _cells(held[0], delimiter), True
            if "text" in names and (surplus := len(row) - len(names)) > 0:
                start = names.index("text")
                row[start : start + surplus + 1] = [delimiter.join(row[start : start + surplus + 1])]
            rows = csv.reader(lines(), delimiter=delimiter, strict=True)
        number += len(held)
        held.clear()
        if any(row):
            # What follows a broken row may be the rest of its text.
            astray = astray and len(row) < len(names)
            yield number, [] if astray else row


def _cells(line: str, delimiter: str) -> list[str]:
    """Splits a broken line. Quotes that do not enclose a whole cell are the writer's own."""
    found = re.findall(rf'(?:"((?:[^"]|"")*+)"|([^{delimiter}]*)){delimiter}', line.rstrip("\r\n") + delimiter)
    return [quoted.replace('""', '"') or bare for quoted, bare in found]


def _record(names: list[str], row: list[str]) -> Entry | None:
    if len(row) <= max(names.index(name) if name in names else len(names) for name in ("sender", "text")):
        return None
    if any(row[len(names) :]):
        return None
    record: Entry = {"text": ""}
    for name, cell in zip(names, row, strict=False):
        if not cell:
            continue
        if name == "mine" or name in FLAGS:
            word, words = cell.strip().lower(), typed_words()
            record[name] = True if word in words.true else False if word in words.false else None
        elif name == "type":
            record[name] = cell.strip().lower()
        elif name in NUMBERS:
            record[name] = cell.replace(",", ".")
        elif name in LISTS or (name == "chat" and cell[0] == "{"):
            try:
                record[name] = orjson.loads(cell)
            except orjson.JSONDecodeError:
                return None
        else:
            record[name] = cell[1:] if cell[0] == "'" and _FORMULA.match(cell, 1) else cell
    return record
