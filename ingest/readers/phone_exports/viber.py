"""Reads Viber's "Email message history": rows of date, time, name, number and text, with no header."""

import csv
import re
from collections.abc import Iterator, Sequence

from ingest.chat import Chat
from ingest.message import Message
from ingest.reader import Context, Scope
from ingest.readers.phone_exports.log import ME, Log, become, first_lines
from ingest.readers.phone_exports.phrases import kind_of, phrases
from ingest.readers.text import stamps
from ingest.sources.document import Document

_OPEN, _CLOSE = r'\s?(?:=?"|"="")?', r'"{0,3} ?'  # what a spreadsheet, or Viber for a spreadsheet, puts around a cell
_WHEN = (
    rf"{_OPEN}(?P<day>\d{{1,4}}[./-]\d\d?[./-]\d{{1,4}}\.?){_CLOSE}(?P<gap>[,;\t])"
    rf'{_OPEN}(?P<time>\d\d?[:.]\d\d[^,;\t"]{{0,12}}){_CLOSE}(?P=gap)'
)
# A spreadsheet may have made 1.55501E+10 of the number.
_ROW = re.compile(
    rf"{_WHEN}{_OPEN}(?P<name>.{{0,100}}?){_CLOSE}(?P=gap)"
    rf"{_OPEN}(?P<number>\+?\d[\d ()-]{{4,20}}|\d[.,]\d+E\+\d+|){_CLOSE}(?:(?P=gap)|$)(?P<text>.*)"
)
_BROKEN = re.compile(_WHEN)
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')


class _Chat(Log):
    prefix = "viber"

    def read(self) -> Chat:
        opening = list(filter(None, map(_ROW.match, first_lines(self.document, 200))))
        first = opening[0]
        # Viber's commas come with no quotes. A spreadsheet that saves the file again pads its short rows with commas.
        padded = 2 * sum(row["text"].endswith(",") for row in opening) > max(2, len(opening))
        in_cells = padded or first["gap"] != "," or first[0].startswith(('"', "="))
        days = self.days((row["day"] for row in map(_ROW.match, self.lines()) if row), clock=first["time"])
        dated = list(days.values())
        newest_first, owner = len(dated) > 1 and dated == sorted(dated, reverse=True), ""
        for row, lines in self._rows():
            name, clock = row["name"].strip() or row["number"], stamps.parse(row["time"])
            timestamp = f"{days[row['day']]} {clock.time}" if clock and row["day"] in days else None
            message = Message("", name, None, _text("\n".join(lines).strip(), row["gap"], in_cells), timestamp)
            if kind := kind_of("viber", message.text):
                become(message, kind, message.text if kind == "deleted" else "")
            if owner != ME and name.capitalize() in phrases("viber").you:
                owner = name
            self.write(message, by_time=newest_first)
        return self.finish(self.document.place.stem, owner or ME)

    def _rows(self) -> Iterator[tuple[re.Match[str], list[str]]]:
        row, lines = None, list[str]()
        for line in self.lines():
            if (found := _ROW.match(line)) or _BROKEN.match(line):
                if row:
                    yield row, lines
                if not found:
                    self.take(None)
                row, lines = found, [found["text"] if found else ""]
            elif row:
                lines.append(line if line.strip(row["gap"]) else "")
            elif line.strip(",;\t "):
                self.preface.append(line)
        if row:
            yield row, lines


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


class ViberReader:
    scope = Scope.FILE

    def recognises(self, document: Document) -> bool:
        return any(row and row["number"] for row in map(_ROW.match, first_lines(document, 4)))

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        (document,) = documents
        return [_Chat(document, context).read()]
