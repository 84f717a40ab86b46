"""Times, dates and numbers as the current QLocale writes them; Persian uses the Jalali calendar."""

import re
from datetime import date, datetime, timedelta

from PySide6.QtCore import QCalendar, QDate, QDateTime, QLocale, QTime

_QUOTED_OR_WEEKDAY = re.compile(r"('[^']*')|[,،]?\s*dddd[,،]?\s*")
_YEAR = re.compile(r"[,،]?\s*(?:'de'\s*)?y+(?:\s*'[^']*')?[年년.]?\s*")


def parse(timestamp: str | None) -> datetime | None:
    """A record's wall clock; None when it is missing or unreadable."""
    try:
        return datetime.fromisoformat(timestamp).replace(tzinfo=None) if timestamp else None
    except ValueError:
        return None


def calendar() -> QCalendar:
    return QCalendar(QCalendar.System.Jalali) if _persian() else QCalendar()


def clock(moment: datetime) -> str:
    """14:35, or 2:35 PM."""
    locale = QLocale()
    pattern = re.sub(r"[:.]ss?", "", locale.timeFormat(QLocale.FormatType.ShortFormat))
    return locale.toString(QTime(moment.hour, moment.minute), pattern)


def day(when: date, today: date | None = None) -> str:
    """March 5, with the year when it is not this one."""
    system = calendar()
    this_year = _qdate(when).year(system) == _qdate(today or date.today()).year(system)
    return _written(when, with_year=not this_year)


def days(first: date, last: date) -> str:
    """March 1 – March 31, 2024, or the one day."""
    if first == last:
        return _written(last, with_year=True)
    same_year = _qdate(first).year(calendar()) == _qdate(last).year(calendar())
    return f"{_written(first, with_year=not same_year)} – {_written(last, with_year=True)}"


def full(moment: datetime) -> str:
    """March 5, 2023, 14:35."""
    return _written(moment, with_year=True) + ("، " if _persian() else ", ") + clock(moment)


def brief(moment: datetime, now: datetime | None = None) -> str:
    """For the chat list: the time if recent, the weekday within a week, else a short date."""
    now = now or datetime.now()
    locale = QLocale()
    if moment.date() == now.date() or abs(now - moment) < timedelta(hours=20):
        return clock(moment)
    if 0 < (now.date() - moment.date()).days < 7:
        return locale.dayName(moment.isoweekday(), QLocale.FormatType.ShortFormat)
    return _formatted(moment, locale.dateFormat(QLocale.FormatType.ShortFormat))


def duration(seconds: float) -> str:
    """0:07, or 1:02:03."""
    minutes, rest = divmod(max(0, round(seconds)), 60)
    hours, minutes = divmod(minutes, 60)
    written = f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"
    locale = QLocale()
    return "".join(locale.toString(int(each)) if each.isdigit() else each for each in written)


def number(value: int) -> str:
    return QLocale().toString(value)


def _persian() -> bool:
    return QLocale().language() == QLocale.Language.Persian


def _qdate(when: date) -> QDate:
    return QDate(when.year, when.month, when.day)


def _written(when: date, with_year: bool) -> str:
    locale = QLocale()
    # The C locale has no order of its own.
    long = "MMMM d, yyyy" if locale.language() == QLocale.Language.C else locale.dateFormat()
    pattern = _QUOTED_OR_WEEKDAY.sub(lambda found: found[1] or "", long)
    if not with_year:
        pattern = _YEAR.sub("", pattern)
    return _formatted(when, pattern.strip())


def _formatted(when: date, pattern: str) -> str:
    return calendar().dateTimeToString(pattern, QDateTime(), _qdate(when), QTime(), QLocale())
