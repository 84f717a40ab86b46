"""Reads LINE's chat history: days and messages, with tabs from a phone or with spaces from a computer."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from itertools import chain, islice, pairwise
from typing import NamedTuple

from ingest.chat import Chat
from ingest.message import Message
from ingest.parsing import dates, stamps
from ingest.parsing.content import seconds_in, set_kind
from ingest.parsing.values import present
from ingest.reader import Context, FileReader
from ingest.readers.log import Log
from ingest.readers.phone_exports.placeholders import kind_of, words_of
from ingest.sources.document import Document

_MARK = "[LINE]"
_TABBED = re.compile(r"([^\d\t]{0,6}\d\d?[:.]\d\d(?::\d\d)?[^\d\t]{0,6})\t(.*)")
_DESKTOP_DAY = re.compile(r"\d{4}[./]\d\d?[./]\d\d?\s?[^\d\s]+")
_DURATION = re.compile(r"(?:(\d{1,3}):)?(\d{1,3}):(\d\d)$")
_OTHER_CALL = re.compile(r"☎ [^\d\n!?]{2,40}")  # in a language that has no line.toml
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_NAME_WORDS = 4
_NAME_SAMPLE = 20_000  # messages


class _Block(NamedTuple):
    day: str
    time: str
    lines: list[str]  # the first begins with the sender's name


class _Chat(Log):
    prefix = "line"

    def read(self) -> Chat:
        opening = self.document.first_lines(12)
        spaced = not any(map(_TABBED.match, opening))
        heading = next((line for line in opening[:4] if _is_heading(line)), "")
        title, group = _title(heading or (self.document.place.stem if _MARK in self.document.name else ""))
        written = list(dict.fromkeys(block.day for block in self._blocks(spaced, []) if block.day))
        days = self.days(written, _order_by_weekdays(written))
        names = _Names((block.lines[0] for block in self._blocks(True, [])) if spaced else (), title)
        before: list[str] = []
        for day, time, (first, *more) in self._blocks(spaced, before):
            name, text = names.split(first) if spaced else first.split("\t", 1) if "\t" in first else ("", first)
            text = "\n".join([text, *more]).strip()
            if "\n" in text and text[0] == text[-1] == '"':
                text = text[1:-1].replace('""', '"').strip()
            message = Message("", name.strip(), None, text, f"{days[day]} {time}" if day in days else None)
            _interpret(message, spaced)
            self.write(message)
        # The line after the heading says when the file was saved.
        self.preface = [line for above, line in pairwise(["", *before]) if not any(map(_is_heading, (above, line)))]
        return self.finish(title, "", group)

    def _blocks(self, spaced: bool, before: list[str]) -> Iterator[_Block]:
        header = _spaced() if spaced else _TABBED
        block, day, shape, previous = None, "", "", ""
        quoting = False  # the quotes that go around a text of several lines are open
        for line, following in pairwise(chain(self.lines(), [""])):
            found = header.match(line)
            clock = stamps.parse(found[1].replace(".", ":", ":" not in found[1])) if found else None
            # A line of a text may begin with a time too. One that is earlier than the text itself must be such.
            if found and clock and not (block and (quoting or spaced) and _goes_back(block, day, clock.time)):
                if block:
                    yield block
                block = _Block(day, clock.time, [found[2]])
                quoting = '\t"' in line and line.count('"') % 2 == 1
            elif (
                (header.match(following) or not (previous.strip() or quoting))
                and _is_day(line.strip())
                and shape in ("", _shape(line))
            ):
                day, shape = line.strip(), _shape(line)
            elif block:
                block.lines.append(line)
                quoting = quoting and not line.rstrip().endswith('"')
            elif line.strip():
                before.append(line.strip())
            previous = line
        if block:
            if quoting and any(block.lines[1:]):
                self.cut = self.document
            yield block


class _Names:
    """Finds where a name ends when only a space follows it: at the first word that varies as texts do."""

    def __init__(self, lines: Iterable[str], title: str) -> None:
        self._title = title
        self._next: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        for line in set(islice(lines, _NAME_SAMPLE)):
            words = line.split(" ", _NAME_WORDS)
            for count in range(1, min(len(words), _NAME_WORDS)):
                self._next[tuple(words[:count])][words[count]] += 1

    def split(self, line: str) -> tuple[str, str]:
        if self._title and line.startswith(self._title + " "):
            return self._title, line[len(self._title) :]
        words, count = line.split(" ", _NAME_WORDS), 1
        while count < len(words) - 1 and (seen := self._next.get(tuple(words[:count]))):
            # Relatives may share a first word, and a short chat shows a name only a few times.
            capital = len(seen) == 1 and len(words[count]) > 1 and not words[count][0].islower()
            if len(seen) > 3 or seen.total() < (2 if capital else 6 * len(seen)):
                break
            count += 1
        return (" ".join(words[:count]), " ".join(words[count:])) if len(words) > 1 else ("", line)


def _goes_back(block: _Block, day: str, time: str) -> bool:
    return block.day == day and time < block.time


def _is_day(line: str) -> bool:
    return 6 <= len(line) <= 40 and ":" not in line and bool(stamps.parse_day(line))


def _shape(day: str) -> str:
    """Returns the order of a day's words and numbers, which is the same throughout a file, unlike a date in a text."""
    return re.sub(r"\d+", "0", re.sub(r"[^\d\s,/]+", "a", day.strip()))


@cache
def _spaced() -> re.Pattern[str]:
    """Returns the pattern of a message from a computer."""
    return re.compile(rf"({stamps.before_clock_pattern()}?\d\d?:\d\d(?:\s?[AaPp][Mm])?) +(\S.*)")


def _order_by_weekdays(days: list[str]) -> str | None:
    """Returns the only order of day and month in which every date falls on the weekday that stands before it."""
    if not days or days[0][:3] not in _WEEKDAYS:
        return None
    parsed, fitting = list(map(stamps.parse_day, days)), []
    for order in ("dmy", "mdy"):
        read = zip(days, dates.resolve(parsed, order).timestamps, strict=True)
        if all(time and day.startswith(_WEEKDAYS[date.fromisoformat(time[:10]).weekday()]) for day, time in read):
            fitting.append(order)
    return fitting[0] if len(fitting) == 1 else None


def _is_heading(line: str) -> bool:
    return line.startswith((_MARK, "Chat history with ", "Chat history in "))


def _title(heading: str) -> tuple[str, bool]:
    """Returns the name in a heading or a file's name, and whether it is a group's."""
    heading = " ".join(heading.removeprefix(_MARK).split())
    known = words_of("line")
    for pattern in known.titles + known.group_titles:
        if found := re.fullmatch(pattern, heading):
            return found[1].strip(' "“”「」'), pattern in known.group_titles
    return heading, False


def _interpret(message: Message, desktop: bool) -> None:
    text = message.text
    kind = kind_of("line", text) or (kind_of("line", text, desktop) if desktop else "")
    # A typed telephone is an emoji, which has a mark after the sign.
    timed = _DURATION.search(text) if kind == "call" or (text.startswith("☎ ") and len(text) < 40) else None
    if timed:
        set_kind(message, "call", duration=seconds_in(timed))
    elif kind:
        set_kind(message, kind, text if kind in ("deleted", "service") else "")
        if key := {"file": "file", "contact": "title", "location": "address"}.get(kind):
            message.extra |= present(**{key: text.partition("]")[2].strip()})
    elif _OTHER_CALL.fullmatch(text) and not text[2].islower():
        set_kind(message, "service", text)
    elif not message.sender:
        set_kind(message, "deleted" if kind_of("line", text[-40:], True) == "deleted" else "service", text)


class LineReader(FileReader):
    def recognises(self, document: Document) -> bool:
        lines = document.first_lines(8)
        if lines and lines[0].startswith(_MARK):
            return True
        for day, first in pairwise(lines):
            if _TABBED.match(first):
                return _is_day(day)
            # Other logs put a colon after the name.
            if (found := _spaced().match(first)) and _DESKTOP_DAY.fullmatch(day):
                return not re.match(r"[^:]{1,40}: ", found[2])
        return False

    def read_file(self, document: Document, context: Context) -> list[Chat]:
        return [_Chat(document, context).read()]
