"""The days that a question names: "on 5 January", "last March", "прошлым летом", "اسفند ۱۴۰۲", "去年三月"."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

import jdatetime

from agent.language.words import normalise, simplified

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


def _numbered(names: str, jalali: bool = False) -> dict[str, _Months]:
    return {name: _Months(month, 1, jalali) for month, name in enumerate(names.split(), 1)}


_NAMES = {
    **_numbered("jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? "
                "oct(?:ober)? nov(?:ember)? dec(?:ember)?"),
    **_numbered("январ[ьяе] феврал[ьяе] март[ае]? апрел[ьяе] ма[йяе] июн[ьяе] июл[ьяе] август[ае]? сентябр[ьяе] "
                "октябр[ьяе] ноябр[ьяе] декабр[ьяе]"),
    **_numbered("ژانویه فوریه مارس اوریل مه ژوین ژوییه|جولای اوت|اگوست سپتامبر اکتبر نوامبر دسامبر"),
    **_numbered("فروردین اردیبهشت خرداد تیر مرداد شهریور مهر ابان اذر دی بهمن اسفند", jalali=True),
    **{f"month{month}": _Months(month) for month in range(1, 13)},
    "spring|весн(?:а|ой|у)": _Months(3, 3),
    "summer|лет(?:о|ом)": _Months(6, 3),
    "autumn|fall|осень?ю?": _Months(9, 3),
    "winter|зим(?:а|ой|у)": _Months(12, 3),
    "بهار": _Months(1, 3, jalali=True),
    "تابست[او]ن": _Months(4, 3, jalali=True),
    "پاییز": _Months(7, 3, jalali=True),
    "زمست[او]ن": _Months(10, 3, jalali=True),
}  # fmt: skip
# Alone, these are more often another word or somebody's name.
_DOUBTFUL = re.compile("[a-z]{3}|march|april|june|august|spring|fall|марта|مه|اوت|تیر|مهر|اذر|دی|بهمن|بهار")

_YEAR = r"(?:19|20|13|14)\d\d"
_LAST = r"last|прошл\w+|گذشته|پیش|قبل"
_LAST_YEAR = r"last year|(?:в )?прошло\w+ году?а?|پارسال|سال (?:گذشته|پیش|قبل)"
_THIS_YEAR = r"this year|(?:в )?это\w+ году?а?|امسال"
_ORDINAL = r"(?:st|nd|rd|th|-?го|-?е|ام|م)?"
_NAMED = re.compile(
    rf"\b(?:(?:in|during|of|в|در|تو|توی|ماه) )?"
    rf"(?:(?:(?P<last>{_LAST})|(?P<this>this|эт(?:им|ой|ом))|(?P<year_before>{_LAST_YEAR})) )?"
    rf"(?:(?P<day>\d\d?){_ORDINAL} ?(?:of )?)?(?P<name>{'|'.join(_NAMES)})(?: ?ماه)?"
    rf"(?: (?:the )?(?P<day_after>\d\d?){_ORDINAL}\b)?"
    rf"(?:,? (?:of |سال )?(?:(?P<year>{_YEAR})(?: года?)?|(?P<last_year>{_LAST_YEAR})|(?P<this_year>{_THIS_YEAR})"
    rf"|(?P<last_after>گذشته|پیش|قبل)))?\b"
)
_YEAR_FIRST = re.compile(rf"\b({_YEAR})[-./](\d\d?)[-./](\d\d?)\b")
_YEAR_LAST = re.compile(rf"\b(\d\d?)([-./])(\d\d?)\2({_YEAR}|\d\d)\b")
_WHOLE_YEAR = re.compile(
    rf"\b(?:(?:in|of|during|в|سال) (?P<year>{_YEAR})(?: году)?|(?P<last>{_LAST_YEAR})|{_THIS_YEAR})\b"
)

_UNITS = {
    r"days?|день|дня|дней|روز": 1,
    r"weeks?|weekend|недел\w+|هفته": 7,
    r"months?|месяц\w*|ماه": 30,
    r"years?|года?|лет|سال": 365,
}
_COUNTS = ["an?|one|один|одну|یک|یه", "two|a couple of|дв[ае]|пару|دو", "three|a few|три|несколько|سه|چند",
           "four|четыре|چهار", "five|пять|پنج", "six|шесть|شش"]  # fmt: skip
_UNIT = f"(?P<unit>{'|'.join(_UNITS)})"
_AGO = re.compile(rf"\b(?:(?P<count>\d{{1,3}}|{'|'.join(_COUNTS)}) )?{_UNIT}ی? (?:ago|назад|پیش|قبل|گذشته)\b")
_PREVIOUS = re.compile(rf"\b(?:last|прошл\w+) {_UNIT}\b")
_DAYS_BACK = {"day before yesterday|позавчера|پریروز|پریشب": 2, "yesterday|last night|вчера|دیروز|دیشب": 1}
_WEEKDAYS = ["monday|понедельник|دو ?شنبه", "tuesday|вторник|سه ?شنبه", "wednesday|среду|چهار ?شنبه",
             "thursday|четверг|پنج ?شنبه", "friday|пятницу|جمعه", "saturday|субботу|شنبه",
             "sunday|воскресенье|یک ?شنبه"]  # fmt: skip
_WEEKDAY = re.compile(rf"\b(?:(?:{_LAST}) ({'|'.join(_WEEKDAYS)})|({'|'.join(_WEEKDAYS)})ی? (?:گذشته|پیش|قبل))\b")

_HAN_NUMBER = r"\d{1,2}|[一二两三四五六七八九十]{1,3}"
_HAN_YEARS = {"去": "last year", "今": "this year"}
_HAN_WORDS = {
    "春天": "in spring", "夏天": "in summer", "秋天": "in autumn", "冬天": "in winter", "昨天": "yesterday",
    "昨晚": "yesterday", "前天": "2 days ago", "上周": "last week", "上个星期": "last week", "上星期": "last week",
    "上个月": "last month", "前年": "2 years ago",
}  # fmt: skip
_HAN_UNITS = {"天": "days", "周": "weeks", "个星期": "weeks", "个月": "months", "年": "years"}
_HAN_DATE = re.compile(
    rf"(?:(?P<year>\d{{4}}|去|今)年的?)?(?:(?P<month>{_HAN_NUMBER})月份?(?:(?P<day>{_HAN_NUMBER})[日号])?"
    rf"|(?P<word>{'|'.join(_HAN_WORDS)}))|(?P<alone>\d{{4}}|去|今)年"
    rf"|(?P<count>{_HAN_NUMBER})(?P<unit>{'|'.join(_HAN_UNITS)})以?前"
)


def read_dates(text: str, today: date, years: range) -> Dated | None:
    """The first date in the text. One with no year stands for that date in each of `years`."""
    plain = " ".join(simplified(normalise(text)).split())
    if han := _HAN_DATE.search(plain):
        found = read_dates(_in_english(han), today, years)
        return found and _dated(found.spans, han)
    readers = (
        (_YEAR_FIRST, lambda found: _days((int(found[1]), int(found[2]), int(found[3])))),
        (_YEAR_LAST, _numeric),
        (_NAMED, lambda found: _named(found, today, years)),
        (_WEEKDAY, lambda found: _last_weekday(found[1] or found[2], today)),
        (_AGO, lambda found: _ago(found, today)),
        (_WHOLE_YEAR, lambda found: _whole_year(found, today)),
        (_PREVIOUS, lambda found: _previous(found["unit"], today)),
    )
    for pattern, read in readers:
        for match in pattern.finditer(plain):
            if spans := read(match):
                return _dated(spans, match)
    for names, back in _DAYS_BACK.items():
        if near := re.search(rf"\b(?:{names})\b", plain):
            return _dated([(today - timedelta(back),) * 2], near)
    return None


def _dated(spans: list[Span], match: re.Match[str]) -> Dated:
    return Dated(spans, match[0], f"{match.string[: match.start()]} {match.string[match.end() :]}")


def _in_english(han: re.Match[str]) -> str:
    if han["unit"]:
        return f"{_han_number(han['count'])} {_HAN_UNITS[han['unit']]} ago"
    if han["alone"]:
        return _HAN_YEARS.get(han["alone"], f"in {han['alone']}")
    year = _HAN_YEARS.get(han["year"], han["year"] or "")
    if han["word"]:
        return f"{_HAN_WORDS[han['word']]} {year}"
    return f"{_han_number(han['day']) if han['day'] else 'in'} month{_han_number(han['month'])} {year}"


def _han_number(text: str) -> int:
    if text.isdigit():
        return int(text)
    tens, ten, ones = text.replace("两", "二").rpartition("十")
    digits = "一二三四五六七八九"
    return (10 * (digits.find(tens) + 1) if ten else 0) + (digits.find(ones[-1]) + 1 if ones else 0)


def _day(year: int, month: int, day: int) -> date:
    """A year before 1500 is a Jalali one."""
    return jdatetime.date(year, month, day).togregorian() if year < 1500 else date(year, month, day)


def _days(*candidates: tuple[int, int, int]) -> list[Span]:
    """Those that exist."""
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


def _named(found: re.Match[str], today: date, years: range) -> list[Span]:
    if _DOUBTFUL.fullmatch(found["name"]) and found[0] == found["name"]:
        return []
    months = next(months for name, months in _NAMES.items() if re.fullmatch(name, found["name"]))
    day = int(found["day"] or found["day_after"] or 0) if months.count == 1 else 0
    now = jdatetime.date.fromgregorian(date=today).year if months.jalali else today.year

    def within(wanted: Iterable[int]) -> list[Span]:
        if day:
            return _days(*((year, months.first, day) for year in wanted))
        return [_months(year, months.first, months.count) for year in wanted]

    if found["year"]:
        year = int(found["year"])
        if months.jalali != (year < 1500):
            year += -621 if months.jalali else 621
        return within([year - 1, year] if months.first + months.count > 13 else [year])  # a winter has two years
    if found["last_year"] or found["year_before"] or found["this_year"]:
        return within([now if found["this_year"] else now - 1])
    if found["last"] or found["last_after"]:
        return [span for span in within(range(now - 2, now + 1)) if span[1] < today][-1:]
    if found["this"]:
        return [span for span in within([now - 1, now]) if span[0] <= today][-1:]
    shift = -621 if months.jalali else 0
    return within(range(years.start + shift - 1, years.stop + shift))


def _whole_year(found: re.Match[str], today: date) -> list[Span]:
    now = jdatetime.date.fromgregorian(date=today).year if "سال" in found[0] else today.year
    return [_months(int(found["year"] or now - bool(found["last"])), 1, 12)]


def _which(patterns: Iterable[str], word: str) -> int:
    return next(number for number, pattern in enumerate(patterns) if re.fullmatch(pattern, word))


def _unit_days(unit: str) -> int:
    return list(_UNITS.values())[_which(_UNITS, unit)]


def _last_weekday(name: str, today: date) -> list[Span]:
    return [(today - timedelta((today.weekday() - _which(_WEEKDAYS, name)) % 7 or 7),) * 2]


def _ago(found: re.Match[str], today: date) -> list[Span]:
    if not found["count"] and not found[0].endswith(("ago", "назад")):  # Persian for "last week"
        return _previous(found["unit"], today) if found["unit"] != "سال" else []
    count = found["count"] or "1"
    unit = _unit_days(found["unit"])
    middle = today - timedelta(unit * (int(count) if count.isdigit() else _which(_COUNTS, count) + 1))
    return [(middle - timedelta(unit // 2), middle + timedelta(unit // 2))]


def _previous(unit: str, today: date) -> list[Span]:
    """Weeks and months start on other days in other calendars, so this covers every reading."""
    days = _unit_days(unit)
    return [(today - timedelta(2 * days - 1), today - timedelta(1))] if days > 1 else []
