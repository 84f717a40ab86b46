"""Writes times, dates and numbers for the current QLocale, in the language's own calendar."""

import re
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache
from typing import Literal

from PySide6.QtCore import QCalendar, QDate, QDateTime, QLocale, QTime

from ingest.common.languages import language_tables

_QUOTED_OR_WEEKDAY = re.compile(r"('[^']*')|[,،]?\s*dddd[,،]?\s*")
# A year stands first or last in a date's pattern, and the words and marks around it belong to it.
_WORDS = r"(?:'[^']*'|[^dMy'])*"
_YEAR = re.compile(rf"^{_WORDS}y+{_WORDS}|{_WORDS}y+{_WORDS}$")


@dataclass(frozen=True)
class _Display:
    calendar: Literal["Gregorian", "Julian", "Milankovic", "Jalali", "IslamicCivil"] = "Gregorian"
    before_time: str = ", "


def parse(timestamp: str | None) -> datetime | None:
    """Returns a record's wall-clock time, or None if it is missing or unreadable."""
    try:
        return datetime.fromisoformat(timestamp).replace(tzinfo=None) if timestamp else None
    except ValueError:
        return None


def calendar() -> QCalendar:
    return QCalendar(QCalendar.System[_display(QLocale().language()).calendar])


def clock(moment: datetime) -> str:
    """Returns "14:35" or "2:35 PM"."""
    locale = QLocale()
    pattern = re.sub(r"[:.]ss?", "", locale.timeFormat(QLocale.FormatType.ShortFormat))
    return locale.toString(QTime(moment.hour, moment.minute), pattern)


def day(when: date, today: date | None = None) -> str:
    """Returns "March 5", with the year if it is not this one."""
    system = calendar()
    this_year = QDate(when).year(system) == QDate(today or date.today()).year(system)
    return _written(when, with_year=not this_year)


def days(first: date, last: date) -> str:
    """Returns "March 1 – March 31, 2024", or the one day."""
    if first == last:
        return _written(last, with_year=True)
    same_year = QDate(first).year(calendar()) == QDate(last).year(calendar())
    return f"{_written(first, with_year=not same_year)} – {_written(last, with_year=True)}"


def full(moment: datetime) -> str:
    """Returns "March 5, 2023, 14:35"."""
    return _written(moment, with_year=True) + _display(QLocale().language()).before_time + clock(moment)


def brief(moment: datetime, now: datetime | None = None) -> str:
    """Returns the chat list's date: the time if recent, the weekday within a week, or else a short date."""
    now = now or datetime.now()
    locale = QLocale()
    if moment.date() == now.date() or abs(now - moment) < timedelta(hours=20):
        return clock(moment)
    if 0 < (now.date() - moment.date()).days < 7:
        return locale.dayName(moment.isoweekday(), QLocale.FormatType.ShortFormat)
    return formatted(moment, locale.dateFormat(QLocale.FormatType.ShortFormat))


def duration(seconds: float) -> str:
    """Returns "0:07" or "1:02:03"."""
    minutes, rest = divmod(max(0, round(seconds)), 60)
    hours, minutes = divmod(minutes, 60)
    return local_digits(f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}")


def formatted(when: date, pattern: str) -> str:
    """Writes a day by one of Qt's patterns, such as "yyyy"."""
    return calendar().dateTimeToString(pattern, QDateTime(), QDate(when), QTime(), QLocale())


def local_digits(text: str) -> str:
    """Replaces each digit with the language's own."""
    return "".join(number(int(each)) if each.isdigit() else each for each in text)


def number(value: int) -> str:
    return QLocale().toString(value)


@cache
def _display(language: QLocale.Language) -> _Display:
    return language_tables("date_display.toml", _Display).get(QLocale.languageToCode(language), _Display())


def _written(when: date, with_year: bool) -> str:
    locale = QLocale()
    # The C locale has no order of its own.
    long = "MMMM d, yyyy" if locale.language() == QLocale.Language.C else locale.dateFormat()
    pattern = _QUOTED_OR_WEEKDAY.sub(lambda found: found[1] or "", long)
    if not with_year:
        pattern = _YEAR.sub("", pattern)
    return formatted(when, pattern.strip())
