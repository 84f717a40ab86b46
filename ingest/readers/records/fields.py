"""Reads the app's own records back, trusting none of their values."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ingest.chat import ACCOUNT, ME, Chat, Member, sender_key_of
from ingest.message import FILE_KEYS, TYPES, Entity, Entry, Message, PollOption, Reaction, entity
from ingest.parsing.content import poll_option, reaction
from ingest.parsing.ids import Ids
from ingest.parsing.values import items, number, objects, present, string, wall_clock
from ingest.sides import named, settle
from ingest.sources.files import safe_path

_KINDS = ("personal", "bot", "saved", "group", "channel")
_SPAN = ("start", "length")


def _flag(value: Any) -> bool | None:
    return True if value in (True, "true") else None


def _options(value: Any) -> list[PollOption]:
    return [poll_option(string(item.get("text")), item.get("voters")) for item in objects(value)]


def _entities(value: Any) -> list[Entity]:
    return [
        entity(item["type"], item["start"], item["length"], string(item.get("href")), safe_path(item.get("path")))
        for item in objects(value)
        if string(item.get("type")) and all(type(item.get(k)) is int and 0 <= item[k] < 2**31 for k in _SPAN)
    ]


def _reactions(value: Any) -> list[Reaction]:
    return [
        reaction(item["emoji"], item.get("count"), map(string, items(item.get("by"))))
        for item in objects(value)
        if string(item.get("emoji"))
    ]


_TEXTS = ("file", "emoji", "title", "performer", "address", "phone", "action", "transcript")
_LINKS = ("reply_to", "forwarded_from", "via_bot", "quote")
NUMBERS = ("size", "width", "height", "duration", "latitude", "longitude")
FLAGS = ("round", "edited", "simulated", "generated")
LISTS = {"options": _options, "entities": _entities, "reactions": _reactions}
EXTRAS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(_TEXTS + _LINKS, string),
    **dict.fromkeys(FILE_KEYS, safe_path),
    **dict.fromkeys(NUMBERS, number),
    **dict.fromkeys(FLAGS, _flag),
    **LISTS,
}


class RecordParser:
    """Reads one chat's records in order."""

    def __init__(self) -> None:
        self.seen = False
        self._ids = Ids("text")

    def message(self, record: Entry) -> Message | None:
        self.seen = True
        text, kind = record.get("text"), record.get("type") or "text"
        if not isinstance(text, str | None) or string(kind) not in TYPES or (text is None and kind == "text"):
            return None
        mine = record.get("mine") if isinstance(record.get("mine"), bool) else None
        extra = present(**{key: EXTRAS[key](value) for key, value in record.items() if key in EXTRAS})
        sender = string(record.get("sender"))
        # The user is one person under every name they had, and may share a name with the partner.
        key = {True: "me", False: "them:" + sender, None: sender_key_of(sender)}[mine]
        message = Message("", sender, mine, text or "", wall_clock(record.get("timestamp")), kind, extra, key)
        own = record.get("id")
        message.id = f"msg_{own}" if type(own) is int else string(own)[:100] or self._ids.next(message)
        return message


def settle_records(chat: Chat, header: Entry) -> None:
    """Settles the sides from the records' `mine`, and from the header where there is one."""
    me = next((member for member in chat.members if member.key == "me"), None)
    theirs = [member for member in chat.members if member.key.startswith("them:")]
    others = [member for member in chat.speakers if member != me]
    name = string(header.get("partner"))
    found = named(theirs or others, name) if name else []
    partner = found[0] if found else theirs[0] if len(theirs) == 1 else None
    if not partner and not others and name:
        partner = Member("them:" + name, name, 0)
    chat.kind = (
        header["kind"] if header.get("kind") in _KINDS else "group" if len(others) > 1 + (not me) else "personal"
    )
    if partner and chat.kind == "personal" and not me and theirs:
        me = Member("me", string(header.get("me")) or ME, 0)
    if partner:
        # In a persona's history, every line marked as not mine is theirs, whatever they were called then.
        aliases = theirs if found or chat.kind == "personal" else []
        partner = _unite(chat, partner, aliases, string(header.get("partner_id")))
    settle(chat, me, partner)


def _unite(chat: Chat, partner: Member, aliases: list[Member], account: str) -> Member:
    keys = {partner.key, *(alias.key for alias in aliases)}
    count = sum(member.messages for member in chat.members if member.key in keys)
    united = replace(partner, key=ACCOUNT + account if account else partner.key, messages=count)
    if keys != {united.key}:
        chat.messages = _Rekeyed(chat, keys, united.key)
        chat.members = [united, *(member for member in chat.members if member.key not in keys)]
    return united


class _Rekeyed:
    """A chat's messages with several sender keys turned into one."""

    def __init__(self, chat: Chat, old: set[str], new: str) -> None:
        self._messages = chat.messages
        self._old = old
        self._new = new

    def __iter__(self) -> Iterator[Message]:
        for message in self._messages:
            if message.sender_key in self._old:
                message.sender_key = self._new
            yield message

    def __len__(self) -> int:
        return len(self._messages)
