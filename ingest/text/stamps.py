"""Reads a date and time as any locale writes them, leaving open which number is the day."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

_COLON_TIME = re.compile(r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?!\d)")
_DOT_TIME = re.compile(r"(?<![\d./-])(\d\d?) ?[.h] ?(\d\d)(?:\.(\d\d))?(?![./-]?\d)")
_ZONE = re.compile(r"(?<=\d\d:\d\d) ?(?:utc|gmt)?(?:[+-]\d\d:?\d\d|z)$")
_WORD = re.compile(r"[^\d\s,/:()\-–،]+")
_MORNING = "am 上午 早上 清晨 凌晨 午前 오전 قظ ص صبح صباحا بامداد قبلازظهر дп утра öö πμ sa fm de dop vorm vormittags "
_MORNING += "morgens morning mañana manhã madrugada पूर्वाह्न सुबह matin ранку pg pagi to ap priešpiet priekšp тң "
_MORNING += "претпл önce pd بن غم ጥዋት පෙව နံနက်"
_EVENING = "pm 下午 中午 傍晚 晚上 午後 오후 بظ م عصر مساء ظهر بعدازظهر пп дня вечера ös μμ ch em du odp nachm "
_EVENING += "nachmittags mittags abends afternoon evening tarde अपराह्न दोपहर शाम вечора midi soir pomeriggio sera "
_EVENING += "middags avonds południu wieczorem öğleden akşam بعدازچاشت الظهر ערב הצהריים צהריים ptg petang sore tk ip "
_EVENING += "popiet pēcp тк попл md دن غو ከሰዓት පව ညနေ 夕方 저녁 chiều tối"
_NIGHT = "night ночи ночі nachts noche noite notte nocy gece malam شب نیمهشب المساء לילה रात 夜 밤 đêm"
_HALVES = dict.fromkeys(_MORNING.split(), "am") | dict.fromkeys(_EVENING.split(), "pm")
_HALVES |= dict.fromkeys(_NIGHT.split(), "night")
_ALSO_WORDS = ("de", "du", "em", "sa", "to")  # markers only at the very end
_ENGLISH = "january february march april may june july august september october november december"
_SOLAR = "فروردین اردیبهشت خرداد تیر مرداد شهریور مهر آبان آذر دی بهمن اسفند"
_MONTHS = {name: month for names in (_ENGLISH, _SOLAR) for month, name in enumerate(names.split(), 1)}
_MONTHS |= {name[:3]: month for month, name in enumerate(_ENGLISH.split(), 1)} | {"sept": 9}
_LOCALES = "ru uk be de fr es pt it nl pl cs sk tr fa ar ar_SY he el hu ro bg sr sr_Latn sv da nb id ms hi th uz kk az "
_LOCALES += "hy ka ca hr sl lt lv et fi bn ur tg ky"
_MAX_WORDS = 6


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


@lru_cache(maxsize=4096)
def _date(text: str) -> tuple[tuple[int, ...], str | None, str, str] | None:
    digits = re.findall(r"\d+", text)
    joined = re.sub(r"\b([apقب])\.? ?([mظ])\b", r"\1\2", text).replace(" از ", "از")
    words = [word for found in _WORD.findall(joined) if (word := found.replace(".", "").lstrip("年月日"))]
    if len(digits) > 3 or len(words) > _MAX_WORDS or any(len(part) > 4 for part in digits):
        return None
    halves = [_HALVES[w] for w in words if w in _HALVES and (w not in _ALSO_WORDS or w == words[-1])]
    half = halves[-1] if halves else ""
    others = [word for word in words if word not in _HALVES]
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


def _ascii_digits(text: str) -> str:
    if text.isascii():
        return text
    visible = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf" and c != "\u064b")
    return "".join(str(unicodedata.decimal(c, c)) for c in visible)


def _month(word: str) -> int | None:
    return _MONTHS.get(word) or _foreign_months().get(word)


@cache
def _foreign_months() -> dict[str, int]:
    from babel.dates import get_month_names

    months: dict[str, int] = {}
    for locale in _LOCALES.split():
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                for month, name in get_month_names(width, context, locale).items():
                    months.setdefault(_ascii_digits(name).casefold().replace(".", "").removeprefix("de "), month)
    return months
