"""Messages cut down to what is needed to tell whether two of them are the same one."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from agent.storage.imports import Import, ImportTable
from agent.storage.real_part import Bounds, RealPart
from agent.storage.store import PersonaStore
from ingest.chat import Chat
from ingest.message import Message

# How faithfully each format keeps a message. A better source may correct a worse one, never the reverse.
PICTURED = 0
_TEXT = 1
_RANKS = {"screenshots": PICTURED, "records": 2, "telegram-html": 3, "telegram-json": 4}
_EPOCH = datetime(1970, 1, 1)
_KEPT_CHARS = 400
NOTICE = "\0service"
DONE = "\0done"  # an earlier stretch of this import brought or matched it, so it matches nothing more


@dataclass(slots=True)
class Entry:
    id: str
    side: bool | str  # `mine`, or the name of a group's other member
    words: str  # empty for media without a caption, which poorer formats can't tell apart
    time: int | None  # the wall clock in seconds
    rank: int
    key: int = 0  # the rest is for stored messages
    position: int = 0
    kin: bool = False  # it first came from an export of the same chat by the same account, so ids are comparable


def rank(format: str) -> int:
    return _RANKS.get(format, _TEXT)


def incoming(message: Message, format_rank: int) -> Entry:
    side = message.sender if message.mine is None else message.mine
    return Entry(message.id, side, _words(message.text, message.type), seconds(message.timestamp), format_rank)


def stored(store: PersonaStore, chat: Chat, bounds: Bounds, writing: int) -> Iterator[list[Entry]]:
    """Pages of the persona's real messages, oldest first, as seen from this chat, whose import is `writing`."""
    imports = {str(past.key): past for past in ImportTable(store).all()}
    traits: dict[str | None, tuple[int, bool, bool]] = {None: (_TEXT, False, False)}
    for page in RealPart(store.database).linked(bounds):
        entries = []
        for position, key, message_id, sender, mine, text, timestamp, kind, links in page:
            if links not in traits:
                sources = [imports[link] for link in links.split(",")]
                kin = _same_numbering(chat, min(sources, key=lambda past: past.key))
                traits[links] = max(rank(past.format) for past in sources), kin, imports.get(str(writing)) in sources
            best, kin, done = traits[links]
            side = sender if mine is None else bool(mine)
            message_id, words = ("", DONE) if done else (message_id, _words(text, kind))
            entries.append(Entry(message_id, side, words, seconds(timestamp), best, key, position, kin))
        yield entries


def reach(store: PersonaStore, format_rank: int) -> int:
    """The time of the last message whose best source is of this rank, or 0."""
    ranks = {past.key: rank(past.format) for past in ImportTable(store).all() if past.finished}
    equal = [key for key in ranks if ranks[key] == format_rank]
    better = [key for key in ranks if ranks[key] > format_rank]
    return seconds(RealPart(store.database).latest(equal, better)) or 0


def _same_numbering(chat: Chat, past: Import) -> bool:
    exporters = {chat.exporter, past.details["exporter"]} - {""}
    return bool(chat.origin) and chat.origin == past.details["origin"] and len(exporters) < 2


def _words(text: str, kind: str) -> str:
    if kind in ("service", "call"):
        return "\0" + kind
    return " ".join(text[: 2 * _KEPT_CHARS].casefold().split())[:_KEPT_CHARS]


def seconds(timestamp: str | None) -> int | None:
    try:
        return int((datetime.fromisoformat(timestamp) - _EPOCH).total_seconds()) if timestamp else None
    except (ValueError, TypeError):
        return None
