"""Reads Viber's "Email message history": rows of date, time, name, number and text, with no header."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from ingest.chat import ME, Chat, first_few
from ingest.common.errors import ReadError
from ingest.common.phrases import Phrase
from ingest.message import Message
from ingest.parsing import stamps
from ingest.parsing.content import set_kind
from ingest.reader import Context, FileReader
from ingest.readers.log import Log
from ingest.readers.phone_exports.placeholders import kind_of, words_of
from ingest.sources.document import Document

_OPEN, _CLOSE = r'\s?(?:=?"|"="")?', r'"{0,3} ?'  # what a spreadsheet, or Viber for a spreadsheet, puts around a cell
_DAY = r"\d{1,4}[./-]\d\d?[./-]\d{1,4}\.?"
_TIME = r'\d\d?[:.]\d\d[^,;\t"]{0,12}'
_NUMBER = r"\+?\d[\d ()-]{4,20}|\d[.,]\d+E\+\d+"  # a spreadsheet may have made 1.55501E+10 of it
_WHEN = rf"{_OPEN}(?P<day>{_DAY}){_CLOSE}(?P<gap>[,;\t])(?P<space> ?){_OPEN}(?P<time>{_TIME}){_CLOSE}(?P=gap)"
_ROW = re.compile(
    rf"{_WHEN}{_OPEN}(?P<name>.{{0,100}}?){_CLOSE}(?P=gap){_OPEN}(?P<number>{_NUMBER}|){_CLOSE}(?:(?P=gap)|$)(?P<text>.*)"
)
_BROKEN = re.compile(_WHEN)
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_CELL = re.compile(rf"(?P<day>{_DAY})|(?P<time>\d\d?:\d\d:\d\d(?: ?[AP]M)?)|(?P<number>\+?\d{{9,15}})")
_SAMPLE_ROWS = 200
_FEWEST_ROWS = 3  # that can show a column


class _Chat(Log):
    prefix = "viber"

    def read(self) -> Chat:
        opening = list(filter(None, map(_ROW.match, self.document.first_lines(_SAMPLE_ROWS))))
        if not _in_order(opening):
            raise ReadError(
                "{name} looks like Viber's history with its columns moved; put them back as date, time, name, "
                "number and text, or import the file as Viber made it.",
                name=self.document.name,
            )
        first, (column, added) = opening[0], _added_column(self._sample())
        # Viber's commas come with no quotes. A spreadsheet that saves the file again pads its short rows with commas.
        padded = 2 * sum(_rest(row, [], column).endswith(",") for row in opening) > max(2, len(opening))
        in_cells = padded or first["gap"] != "," or first[0].startswith(('"', "="))
        days = self.days((row["day"] for row in map(_ROW.match, self.lines()) if row), clock=first["time"])
        dated = list(days.values())
        newest_first, owner = len(dated) > 1 and dated == sorted(dated, reverse=True), ""
        for row, more in self._rows():
            name, clock = row["name"].strip() or row["number"], stamps.parse(row["time"])
            timestamp = f"{days[row['day']]} {clock.time}" if clock and row["day"] in days else None
            message = Message("", name, None, _text(_rest(row, more, column), row["gap"], in_cells), timestamp)
            if kind := kind_of("viber", message.text):
                set_kind(message, kind, message.text if kind == "deleted" else "")
            if owner != ME and name.capitalize() in words_of("viber").you:
                owner = name
            self.write(message, by_time=newest_first)
        chat = self.finish(self.document.place.stem, owner or ME)
        if added:
            chat.warnings.append(
                Phrase("A column that was added after the text was left out ({cells}).", cells=first_few(added))
            )
        return chat

    def _sample(self) -> list[tuple[re.Match[str], list[str]]]:
        """Returns the first rows. Another reading takes them, so that what it skips is not counted twice."""
        return list(islice(_Chat(self.document, self.context)._rows(), _SAMPLE_ROWS))

    def _rows(self) -> Iterator[tuple[re.Match[str], list[str]]]:
        for first, *more in self.blocks(_BROKEN):
            if row := _ROW.match(first):
                yield row, [line if line.strip(row["gap"]) else "" for line in more]
            else:
                self.take(None)


def _in_order(rows: list[re.Match[str]]) -> bool:
    """Checks the columns' order, since rows also fit the pattern with the text before the name, or in its place."""
    names, texts = ({row[key].strip(' ",;\t').capitalize() for row in rows} for key in ("name", "text"))
    you = words_of("viber").you
    exchanged = len(texts) <= 2 and texts & you and not names & you
    return any(row["number"] for row in rows) and any(texts) and not exchanged


def _added_column(rows: list[tuple[re.Match[str], list[str]]]) -> tuple[re.Pattern[str] | None, list[str]]:
    """Returns what finds an added column's cell, and its values. Every row has one, without the space people type.

    It ends the row, or follows the text's first cell where a spreadsheet has cut the text at its commas.
    """
    if len(rows) >= _FEWEST_ROWS:
        gap = rows[0][0]["gap"]
        cell = rf'(?P<cut>{gap}(?P<cell>"[^"]*"|[^{gap}\s][^{gap}\n]*))'
        rests = [_rest(row, more, None) for row, more in rows]
        for pattern in map(re.compile, (rf"{cell}\Z", rf"\A[^{gap}]*{cell}")):
            found = [pattern.search(rest) for rest in rests if not _QUOTED.fullmatch(rest)]
            if len(found) == len(rows) and all(found):
                return pattern, list(dict.fromkeys(each["cell"] for each in found if each))
    return None, []


def _rest(row: re.Match[str], more: list[str], column: re.Pattern[str] | None) -> str:
    """Returns what follows the number, without an added column, or spaces that were put after every separator."""
    gap = row["gap"]
    rest = "\n".join([row["text"], *more]).strip()
    if row["space"] and not rest.startswith('"'):
        rest = rest.replace(gap + " ", gap)
    found = column and column.search(rest)
    return rest[: found.start("cut")] + rest[found.end("cut") :] if found else rest


def _is_moved_row(line: str) -> bool:
    cells = (_CELL.fullmatch(cell.strip('=" ')) for cell in re.split(r"[,;\t]", line[:2000]))
    return {cell.lastgroup for cell in cells if cell} == {"day", "time", "number"}


def _text(rest: str, gap: str, in_cells: bool) -> str:
    """Returns the text in the rest of a row. A spreadsheet has cut it into cells at each of its commas."""
    quoted = _QUOTED.fullmatch(rest)
    if quoted and (in_cells or re.search(r'[,"\n]', quoted[1])):
        return quoted[1].replace('""', '"')
    if not in_cells:
        return rest
    try:
        rows = csv.reader(rest.splitlines(keepends=True), delimiter=gap, strict=True)
        return "\n".join(",".join(cells).rstrip(",") for cells in rows)
    except csv.Error:
        return rest.removeprefix('"').removesuffix('"')  # Viber does not double the quotes in a text


class ViberReader(FileReader):
    def recognises(self, document: Document) -> bool:
        lines = document.first_lines(4)
        moved = len(lines) > 1 and all(map(_is_moved_row, lines[:2]))
        return moved or any(row and row["number"] for row in map(_ROW.match, lines))

    def read_file(self, document: Document, context: Context) -> list[Chat]:
        return [_Chat(document, context).read()]
