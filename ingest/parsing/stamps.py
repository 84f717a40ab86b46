"""Reads a date and time as any locale writes them, leaving open which number is the day."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from ingest.parsing.words import any_of, in_all_languages

_COLON_TIME = re.compile(r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?!\d)")
_DOT_TIME = re.compile(r"(?<![\d./-])(\d\d?) ?[.h] ?(\d\d)(?:\.(\d\d))?(?![./-]?\d)")
_ZONE = re.compile(r"(?<=\d\d:\d\d) ?(?:utc|gmt)?(?:[+-]\d\d:?\d\d|z)$")
_WORD = re.compile(r"[^\d\s,/:()\-–،]+")
_MAX_WORDS = 6


@dataclass(frozen=True)
class _Words:
    """A timestamps.toml. The English one explains the fields."""

    morning: frozenset[str] = frozenset()
    afternoon: frozenset[str] = frozenset()
    night: frozenset[str] = frozenset()
    only_last: frozenset[str] = frozenset()
    first_year: tuple[str, ...] = ()
    before_clock: tuple[str, ...] = ()
    hour_units: tuple[str, ...] = ()
    minute_units: tuple[str, ...] = ()
    second_units: tuple[str, ...] = ()
    locales: tuple[str, ...] = ()
    months: dict[str, tuple[str, ...]] = field(default_factory=dict)
    eras: dict[str, tuple[str, ...]] = field(default_factory=dict)
    rewrites: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def half_day(self, word: str) -> str:
        return "am" if word in self.morning else "pm" if word in self.afternoon else "night" * (word in self.night)


class Stamp(NamedTuple):
    numbers: tuple[int, ...]  # the date's three, as written; empty if it has no full date
    order: str | None  # set where the writing itself tells it
    shape: str  # the separators and the last number's width, which tell two locales in one file apart
    time: str
    twelve_hour: bool
    seconds: bool


@lru_cache(maxsize=4096)
def parse(written: str) -> Stamp | None:
    text = _ZONE.sub("", _ascii_digits(written).casefold().strip())
    clock = _COLON_TIME.search(text) or next(reversed(list(_DOT_TIME.finditer(text))), None)
    if not clock or len(text) > 80:
        return None
    date = _date(f"{text[: clock.start()]} {text[clock.end() :]}".strip())
    if not date or (not date[0] and clock.re is _DOT_TIME):
        return None
    numbers, order, shape, half = date
    hour, minute, second = int(clock[1]), int(clock[2]), int(clock[3] or 0)
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "pm" or (half == "night" and 6 <= hour < 12))
    if hour > 24 or minute > 59 or second > 59:
        return None
    return Stamp(numbers, order, shape, f"{hour % 24:02}:{minute:02}:{second:02}", bool(half), bool(clock[3]))


def parse_day(written: str) -> Stamp | None:
    """Returns the stamp of a full date that is written without a time."""
    stamp = parse(f"{written} 0:00")
    return stamp if stamp and stamp.numbers else None


def before_clock_pattern() -> str:
    """Returns a regular expression for a word such as "pm", in the languages that write it before the time."""
    return any_of(_known().before_clock)


def clock_unit_patterns() -> tuple[str, str, str]:
    """Returns regular expressions for what follows the hour, the minute and the second in place of a colon."""
    return any_of(_known().hour_units), any_of(_known().minute_units), any_of(_known().second_units)


@lru_cache(maxsize=4096)
def _date(text: str) -> tuple[tuple[int, ...], str | None, str, str] | None:
    """Returns the numbers, order and shape of a stamp without its clock, and the half of the day that it names."""
    # Most phones write numbers alone, for which no language need be loaded.
    worded = any(found.strip(".") for found in _WORD.findall(text))
    text = _without_era(text) if worded else text
    digits = re.findall(r"\d+", text)
    if len(digits) > 3 or any(len(part) > 4 for part in digits):
        return None
    words = _words_in(text) if worded else []
    if len(words) > _MAX_WORDS:
        return None
    others = [word for word in words if not _known().half_day(word)]
    halves = [w for w in words if w not in others and (w not in _known().only_last or w == words[-1])]
    half = _known().half_day(halves[-1]) if halves else ""
    numbers = tuple(map(int, digits))
    if len(digits) == 3:
        order = "ymd" if len(digits[0]) > 2 else None
        return numbers, order, re.sub(r"[^./-]", "", text)[:1] + str(len(digits[2])), half
    # From the end, since a weekday may be spelled like a month.
    month = next(filter(None, map(_month, reversed(others))), None) if digits else None
    if month and len(digits) == 2:
        day, year = numbers[::-1] if len(digits[0]) > 2 else numbers
        return (year, month, day), "ymd", "", half
    return ((), None, "", half) if month or not others else None


def _without_era(text: str) -> str:
    """Writes out a year that is counted from the start of an era, as in "R6"."""
    first = any_of(_known().first_year)
    for before, names in _known().eras.items():
        if found := re.search(rf"(?<!\w){any_of(names)}\.? ?(?:(\d{{1,3}})|{first})(?!\d)", text):
            year = int(before) + int(found[1] or 1)
            return f"{text[: found.start()]}{year}{text[found.end() :]}"
    return text


def _words_in(text: str) -> list[str]:
    for replacement, patterns in _known().rewrites.items():
        text = re.sub(any_of(patterns), replacement, text)
    return [word for found in _WORD.findall(text) if (word := found.replace(".", ""))]


@cache
def _known() -> _Words:
    return in_all_languages("timestamps.toml", _Words)


def _ascii_digits(text: str) -> str:
    if text.isascii():
        return text
    visible = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf" and c != "\u064b")
    return "".join(str(unicodedata.decimal(c, c)) for c in visible)


def _month(word: str) -> int | None:
    listed = (int(month) for month, names in _known().months.items() if word in names)
    return next(listed, None) or _cldr_months().get(word)


@cache
def _cldr_months() -> dict[str, int]:
    from babel.dates import get_month_names

    months: dict[str, int] = {}
    for locale in _known().locales:
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                for month, name in get_month_names(width, context, locale).items():
                    months.setdefault(_ascii_digits(name).casefold().replace(".", "").removeprefix("de "), month)
    return months
