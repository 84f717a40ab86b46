"""Cuts messages down to what is needed to tell whether two of them are the same one."""

import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from agent.storage.imports import Import
from agent.storage.real_messages import Bounds, RealMessages
from agent.storage.store import PersonaStore
from ingest.chat import Chat
from ingest.message import Message
from ingest.messengers import messenger_of
from ingest.sides import TWO_SIDED, named

# How faithfully each format keeps a message. A better source may correct a worse one, never the reverse.
SCREENSHOT_RANK = 0
_TEXT_RANK = 1
TELEGRAM_RANK = 3  # from here on, Telegram's own numbers and exact words
_RANKS = {"screenshots": SCREENSHOT_RANK, "records": 2, "telegram-html": TELEGRAM_RANK, "telegram-json": 4}
_EPOCH = datetime(1970, 1, 1)
NOTICE = "\0service"
DONE = "\0done"  # an earlier chunk of this import brought or matched it, so it matches nothing more
_LOST = "?\ufffd"  # what programs write for a letter that they can't keep
_FOREIGN = re.compile(r"[^\x00-\x7f\ufffd]")
_MISREAD_AS = ("cp1252", "cp1251", "cp1256", "latin-1")


@dataclass(frozen=True, slots=True)
class Source:
    """What is known of the file, or the imports, that a message came from. Times are its wall clock in seconds."""

    rank: int = _TEXT_RANK
    reach: int = 0  # the latest moment that it knows of; of two exports, the later one holds the later edits
    zones: tuple[tuple[int, int], ...] = ()  # from each time on, the seconds ahead of UTC
    edited: frozenset[int | None] = frozenset()  # the times of the messages that it marks as edited
    messengers: frozenset[str] = frozenset()  # in which it was sent, where that is known
    imports: frozenset[int] = frozenset()  # the rest is for stored messages
    same_account: bool = False  # first from an export of the same chat by the same account, so ids are comparable
    same_side: bool = False  # or at least by the same one of the two people, which is all that HTML tells


@dataclass(slots=True)
class Entry:
    id: str
    side: bool | str  # `mine`, or the name of a group's other member
    words: str  # empty for media without a caption, which poorer formats can't tell apart
    time: int | None  # the wall clock in seconds
    source: Source
    key: int = 0  # the rest is for stored messages
    position: int = 0

    @property
    def rank(self) -> int:
        return self.source.rank

    @property
    def number(self) -> int | None:
        """Returns Telegram's number, which rises through an account's messages."""
        digits = self.id.removeprefix("msg_")
        return int(digits) if len(digits) <= 20 and digits.removeprefix("-").isdecimal() else None

    @property
    def zone(self) -> int | None:
        if not (zones := self.source.zones) or self.time is None:
            return None
        return zones[max(0, bisect_right(zones, self.time, key=lambda zone: zone[0]) - 1)][1]


def rank(format: str) -> int:
    return _RANKS.get(format, _TEXT_RANK)


def source_of(chat: Chat, latest: str) -> Source:
    reach = seconds(max(latest, chat.last_edit)) or 0
    edited = frozenset(map(seconds, chat.edited))
    return Source(rank(chat.format), reach, _zones(chat.zones), edited, _messengers([chat.format]))


def exported_by_partner(chat: Chat) -> bool:
    """Tells whether the other person made the export, which is named after the one who did not."""
    if not chat.me or not chat.partner or chat.kind not in TWO_SIDED:
        return False
    if chat.exporter:
        return chat.exporter == chat.partner.key
    return not chat.sides_guessed and named([chat.me, chat.partner], chat.name) == [chat.me]


def incoming(message: Message, source: Source) -> Entry:
    side = message.sender if message.mine is None else message.mine
    return Entry(message.id, side, _words(message.text, message.type), seconds(message.timestamp), source)


def stored(store: PersonaStore, chat: Chat, bounds: Bounds, writing: int) -> Iterator[list[Entry]]:
    """Yields pages of the persona's real messages, oldest first, as seen from this chat, whose import is `writing`."""
    source, sides = sources_in(store, chat), _sides_by_name(chat)
    for page in RealMessages(store.database).linked(bounds):
        entries = []
        for position, key, message_id, sender, mine, text, timestamp, kind, links in page:
            side = sides.get(sender, sender if mine is None else bool(mine))
            origin = source(links)
            message_id, words = ("", DONE) if writing in origin.imports else (message_id, _words(text, kind))
            entries.append(Entry(message_id, side, words, seconds(timestamp), origin, key, position))
        yield entries


def sources_in(store: PersonaStore, chat: Chat) -> Callable[[str | None], Source]:
    """Returns a function from a stored message's import keys, like "1,3", to its source as this chat sees it."""
    part, imports = RealMessages(store.database), {past.key: past for past in store.imports.all()}

    @cache
    def reach(key: int) -> int:
        return imports[key].details.get("reach") or seconds(part.latest(key)) or 0

    @cache
    def source(links: str | None) -> Source:
        if not links:
            return Source()
        keys = sorted(map(int, links.split(",")))
        first, dating = imports[keys[0]], max((imports[key] for key in keys), key=lambda past: rank(past.format))
        best = rank(dating.format)
        private = chat.kind in TWO_SIDED and min(rank(chat.format), rank(first.format)) >= TELEGRAM_RANK
        return Source(
            best,
            max(reach(key) for key in keys if rank(imports[key].format) >= min(best, TELEGRAM_RANK)),
            _zones(dating.details.get("zones", [])),
            frozenset(seconds(time) for key in keys for time in imports[key].details.get("edited", ())),
            _messengers(imports[key].format for key in keys),
            frozenset(keys),
            _same_numbering(chat, first),
            private and first.by_partner == exported_by_partner(chat),
        )

    return source


def _messengers(formats: Iterable[str]) -> frozenset[str]:
    return frozenset(filter(None, map(messenger_of, formats)))


def _sides_by_name(chat: Chat) -> dict[str, bool | str]:
    """Returns a group's sides by name, since an earlier import may have been told otherwise who is who."""
    names = [] if chat.kind in TWO_SIDED else [member.name for member in chat.members]
    sides = {side.name: mine for side, mine in ((chat.me, True), (chat.partner, False)) if side}
    return {name: sides.get(name, name) for name, count in Counter(names).items() if count == 1}


def _zones(zones: list[tuple[str, int]]) -> tuple[tuple[int, int], ...]:
    return tuple(sorted((seconds(timestamp) or 0, ahead) for timestamp, ahead in zones))


def _same_numbering(chat: Chat, past: Import) -> bool:
    exporters = {chat.exporter, past.details["exporter"]} - {""}
    return bool(chat.origin) and chat.origin == past.details["origin"] and len(exporters) < 2


def _words(text: str, kind: str) -> str:
    if kind in ("service", "call"):
        return "\0" + kind
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def seconds(timestamp: str | None) -> int | None:
    try:
        return int((datetime.fromisoformat(timestamp) - _EPOCH).total_seconds()) if timestamp else None
    except (ValueError, TypeError):
        return None


def is_garbled(text: str, intact: str) -> bool:
    """Tells whether `text` is no edit of `intact` but a damaged copy: emptied, short of letters, or wrongly decoded."""
    if not text:
        return bool(intact)
    if text == intact or intact.isascii():
        return False
    if any(intact.encode(errors="replace").decode(page, "replace") == text for page in _MISREAD_AS):
        return True
    (rest, kept), (whole, had) = _FOREIGN.subn("", text), _FOREIGN.subn("", intact)
    marks = dict.fromkeys(map(ord, _LOST))
    return kept < had and len(rest) > len(whole) and rest.translate(marks) == whole.translate(marks)
