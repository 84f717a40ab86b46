"""Finds a day in other years, and a day's month, in the language's own calendar."""

from collections.abc import Iterable
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from ui.window.look import dates


def same_day(day: date, years: Iterable[int]) -> list[date]:
    """Returns the day as it falls in other years, of which `years` are the Gregorian numbers.

    In a year that has no leap day, the day before it stands for both.
    """
    system, wanted = dates.calendar(), QDate(day)
    month, number = wanted.month(system), wanted.day(system)
    numbers = range(number, 32 if number == wanted.daysInMonth(system) else number + 1)
    own = {QDate(year, *end).year(system) for year in years for end in ((1, 1), (12, 31))} - {wanted.year(system)}
    found = (system.dateFromParts(year, month, each) for year in sorted(own) for each in numbers)
    return [date(each.year(), each.month(), each.day()) for each in found if 1 <= each.year() <= date.max.year]


def years_apart(day: date, seen_from: date) -> str:
    """Returns a heading for one of the days of `same_day`."""
    system = dates.calendar()
    years = QDate(seen_from).year(system) - QDate(day).year(system)
    if years == 1:
        return QCoreApplication.translate("Memories", "A year ago")
    if years > 1:
        return QCoreApplication.translate("Memories", "{count} years ago").format(count=dates.number(years))
    return dates.formatted(day, "yyyy")


def month_name(day: date | None) -> str:
    """Returns "March 2023"."""
    if day is None:
        return QCoreApplication.translate("Memories", "Without a date")
    system, when = dates.calendar(), QDate(day)
    name = system.standaloneMonthName(QLocale(), when.month(system), when.year(system))
    return f"{name[:1].upper()}{name[1:]} {dates.formatted(day, 'yyyy')}"
