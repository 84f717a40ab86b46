"""Reads the days that a question names, such as "on 5 January" or "last March", by each language's dates.toml."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

import jdatetime

from agent.language.lexicon import Lexicon, any_of
from agent.language.words import normalise, simplified
from ingest.common.languages import language_files, main_languages

Span = tuple[date, date]  # the first and the last day


@dataclass(frozen=True, slots=True)
class Dated:
    spans: list[Span]
    said: str  # the normalised words that named them
    rest: str  # the normalised text without those


@dataclass(frozen=True, slots=True)
class _Months:
    first: int
    count: int = 1
    jalali: bool = False


_YEAR = r"(?:19|20|13|14)\d\d"
_YEAR_FIRST = re.compile(rf"\b({_YEAR})[-./](\d\d?)[-./](\d\d?)\b")
_YEAR_LAST = re.compile(rf"\b(\d\d?)([-./])(\d\d?)\2({_YEAR}|\d\d)\b")
_UNIT_DAYS = (1, 7, 30, 365)
_JALALI_SHIFT = 621  # years


def read_dates(text: str, today: date, years: range) -> Dated | None:
    """Returns the first date in the text. One with no year stands for that date in each of `years`."""
    plain = " ".join(simplified(normalise(text)).split())
    return next(filter(None, (reader.read(plain, today, years) for reader in _readers())), None)


@cache
def _readers() -> list["_DateReader"]:
    # People mix languages of different scripts in one date. Mixing within a script would read "in mayo" as May.
    main = set(main_languages().values())
    groups = [main, *({code} for code in language_files("dates.toml") if code not in main)]
    return [_DateReader(Lexicon("dates.toml", codes)) for codes in groups]


class _DateReader:
    def __init__(self, words: Lexicon) -> None:
        self._names = {
            **{f"month{n}": _Months(n) for n in range(1, 13)},  # what `in_english` may write
            **{name: _Months(n) for n, name in enumerate(words.columns("months"), 1)},
            **{name: _Months(3 * n, 3) for n, name in enumerate(words.columns("seasons"), 1)},
            **{name: _Months(n, 1, True) for n, name in enumerate(words.columns("jalali_months"), 1)},
            **{name: _Months(3 * n + 1, 3, True) for n, name in enumerate(words.columns("jalali_seasons"))},
        }
        self._units, self._counts = words.columns("units"), words.columns("counts")
        self._weekdays, self._days_back = words.columns("weekdays"), words.columns("days_back")
        self._in_english = [rule.split(" => ") for rule in words.lines("in_english")]
        self._phrase, self._doubtful, self._jalali = map(words.pattern, ("<phrase>", "<doubtful>", "<jalali_year>"))
        self._month = words.pattern(
            r"\b(?:<before_month> )?"
            r"(?:(?:(?P<last><last>|<last_after>)|(?P<this><this>)|(?P<year_before><last_year>)) )?"
            rf"(?:(?P<day>\d\d?)<ordinal>? ?(?:<of> )?)?(?P<name>{any_of(self._names)})(?: ?<month_suffix>)?"
            r"(?: (?:<the> )?(?P<day_after>\d\d?)<ordinal>?\b)?"
            rf"(?:,? (?:<of> |<jalali_year> )?(?:(?P<year>{_YEAR})(?: <year_suffix>)?|(?P<last_year><last_year>)"
            r"|(?P<this_year><this_year>)|(?P<last_after><last_after>)))?\b"
        )
        self._year = words.pattern(
            rf"\b(?:<before_year> (?P<year>{_YEAR})(?: <whole_year_suffix>)?|(?P<last><last_year>)|<this_year>)\b"
        )
        self._weekday = words.pattern(r"\b(?:(?:<last>|<last_after>) (<weekdays>)|(<weekdays>)<link>? <last_after>)\b")
        self._ago = words.pattern(
            r"\b(?P<before><ago_before> )?(?:(?P<count>\d{1,3}|<counts>) )?(?P<unit><units>)"
            r"(?(before)|<link>? (?:<ago>|(?P<last><last_after>)))\b"
        )
        self._previous = words.pattern(r"\b<last> (?P<unit><units>)\b")

    def read(self, plain: str, today: date, years: range) -> Dated | None:
        if phrase := self._phrase().search(plain):
            english = phrase[0]
            for pattern, replacement in self._in_english:
                english = re.sub(pattern, replacement, english)
            dated = _readers()[0].read(english, today, years) if english.isascii() and english != plain else None
            return dated and _dated(dated.spans, phrase)
        readers = (
            (_YEAR_FIRST, lambda found: _days((int(found[1]), int(found[2]), int(found[3])))),
            (_YEAR_LAST, _numeric),
            (self._month(), lambda found: self._named_months(found, today, years)),
            (self._weekday(), lambda found: _last_weekday(_place(self._weekdays, found[1] or found[2]), today)),
            (self._ago(), lambda found: self._time_ago(found, today)),
            (self._year(), lambda found: self._whole_year(found, today)),
            (self._previous(), lambda found: _previous(self._unit_days(found), today)),
        )
        for reader, read in readers:
            for match in reader.finditer(plain):
                if spans := read(match):
                    return _dated(spans, match)
        # The farthest comes first, since "the day before yesterday" holds "yesterday".
        for back, names in reversed(list(enumerate(self._days_back, 1))):
            if near := re.search(rf"\b{names}\b", plain):
                return _dated([(today - timedelta(back),) * 2], near)
        return None

    def _named_months(self, found: re.Match[str], today: date, years: range) -> list[Span]:
        if found[0] == found["name"] and self._doubtful().fullmatch(found[0]):
            return []
        months = next(months for name, months in self._names.items() if re.fullmatch(name, found["name"]))
        day = int(found["day"] or found["day_after"] or 0) if months.count == 1 else 0
        now = _year_of(today, months.jalali)

        def within(wanted: Iterable[int]) -> list[Span]:
            if day:
                return _days(*((year, months.first, day) for year in wanted))
            return [_months(year, months.first, months.count) for year in wanted]

        if found["year"]:
            year = int(found["year"])
            if months.jalali != (year < 1500):
                year += -_JALALI_SHIFT if months.jalali else _JALALI_SHIFT
            return within([year - 1, year] if months.first + months.count > 13 else [year])  # a winter has two years
        if found["last_year"] or found["year_before"] or found["this_year"]:
            return within([now if found["this_year"] else now - 1])
        if found["last"] or found["last_after"]:
            return [span for span in within(range(now - 2, now + 1)) if span[1] < today][-1:]
        if found["this"]:
            return [span for span in within([now - 1, now]) if span[0] <= today][-1:]
        shift = -_JALALI_SHIFT if months.jalali else 0
        return within(range(years.start + shift - 1, years.stop + shift))

    def _whole_year(self, found: re.Match[str], today: date) -> list[Span]:
        now = _year_of(today, bool(self._jalali().search(found[0])))
        return [_months(int(found["year"] or now - bool(found["last"])), 1, 12)]

    def _time_ago(self, found: re.Match[str], today: date) -> list[Span]:
        unit, count = self._unit_days(found), found["count"] or "1"
        if found["last"] and not found["count"]:  # it means "last week"; "last year" is read as a whole year
            return _previous(unit, today) if unit < _UNIT_DAYS[-1] else []
        middle = today - timedelta(unit * (int(count) if count.isdigit() else _place(self._counts, count) + 1))
        return [(middle - timedelta(unit // 2), middle + timedelta(unit // 2))]

    def _unit_days(self, found: re.Match[str]) -> int:
        return _UNIT_DAYS[_place(self._units, found["unit"])]


def _dated(spans: list[Span], match: re.Match[str]) -> Dated:
    return Dated(spans, match[0], f"{match.string[: match.start()]} {match.string[match.end() :]}")


def _year_of(today: date, jalali: bool) -> int:
    return jdatetime.date.fromgregorian(date=today).year if jalali else today.year


def _day(year: int, month: int, day: int) -> date:
    """Takes a year before 1500 for a Jalali one."""
    return jdatetime.date(year, month, day).togregorian() if year < 1500 else date(year, month, day)


def _days(*candidates: tuple[int, int, int]) -> list[Span]:
    """Returns those of the days that exist."""
    spans: list[Span] = []
    for candidate in candidates:
        with suppress(ValueError):
            spans.append((_day(*candidate),) * 2)
    return spans


def _months(year: int, first: int, count: int) -> Span:
    years, month = divmod(first - 1 + count, 12)
    return _day(year, first, 1), _day(year + years, month + 1, 1) - timedelta(1)


def _numeric(found: re.Match[str]) -> list[Span]:
    first, second, year = int(found[1]), int(found[3]), int(found[4])
    year += 2000 if year < 100 else 0
    day_first, month_first = _days((year, second, first)), _days((year, first, second))
    return (day_first or month_first) if found[2] == "." else day_first + month_first


def _place(patterns: Iterable[str], word: str) -> int:
    return next(number for number, pattern in enumerate(patterns) if re.fullmatch(pattern, word))


def _last_weekday(weekday: int, today: date) -> list[Span]:
    return [(today - timedelta((today.weekday() - weekday) % 7 or 7),) * 2]


def _previous(days: int, today: date) -> list[Span]:
    """Covers every reading of "last week" or "last month", which start on other days in other calendars."""
    return [(today - timedelta(2 * days - 1), today - timedelta(1))] if days > 1 else []
