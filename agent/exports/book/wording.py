"""Gives the book its own words, dates and numbers, in its language."""

from dataclasses import dataclass
from datetime import date, datetime

from babel.dates import format_date, format_time

from ingest.common.languages import languages, required_tables
from ingest.message import Message

_SIGNS = {"image": "📷", "video": "🎬", "gif": "🎬", "voice": "🎤", "music": "🎵", "file": "📎", "call": "📞"}
_SIGNS |= {"contact": "👤", "location": "📍", "poll": "📊"}
_DETAILS = ("emoji", "performer", "title", "address", "phone")


@dataclass(frozen=True)
class _Words:
    """A book.toml. The English one explains the fields."""

    names: str
    contents: str
    favourites: str
    undated: str
    forwarded: str
    kinds: dict[str, str]
    month: str = "LLLL y"
    digits: str = "0123456789"
    jalali_months: tuple[str, ...] = ()


def book_languages() -> dict[str, _Words]:
    return required_tables("book.toml", _Words)


def moment_of(message: Message) -> datetime | None:
    try:
        return datetime.fromisoformat(message.timestamp or "")
    except ValueError:
        return None


class Wording:
    def __init__(self, language: str) -> None:
        self.language, self.words = language, book_languages()[language]
        self.right_to_left = languages()[language].right_to_left
        self._digits = str.maketrans("0123456789", self.words.digits)

    def number(self, value: object) -> str:
        return str(value).translate(self._digits)

    def month(self, day: date) -> str:
        if self.words.jalali_months:
            return self._jalali(day).partition(" ")[2]
        return format_date(day, self.words.month, self.language).capitalize()

    def day(self, day: date) -> str:
        return self._jalali(day) if self.words.jalali_months else format_date(day, "long", self.language)

    def span(self, first: date, last: date) -> str:
        return " – ".join(dict.fromkeys([self.day(first), self.day(last)]))

    def clock(self, moment: datetime) -> str:
        return self.number(format_time(moment.time(), "short", locale=self.language))

    def label(self, message: Message) -> str:
        """Returns what stands for a message's media, such as "🎤 Voice message · 0:19"."""
        extra = message.extra
        kind = "round" if extra.get("round") else "missed" if extra.get("action") == "missed" else message.type
        if kind not in self.words.kinds:
            return ""
        parts = [f"{_SIGNS.get(message.type, '')} {self.words.kinds[kind]}".strip()]
        parts += [str(extra[key]) for key in (("file",) if kind == "file" else _DETAILS) if key in extra]
        if seconds := round(extra.get("duration", 0)):
            parts.append(self.number(f"{seconds // 60}:{seconds % 60:02}"))
        return " · ".join(parts)

    def _jalali(self, day: date) -> str:
        import jdatetime

        try:
            there = jdatetime.date.fromgregorian(date=day)
        except ValueError:  # before that calendar began
            return format_date(day, "long", self.language)
        return self.number(f"{there.day} {self.words.jalali_months[there.month - 1]} {there.year}")
