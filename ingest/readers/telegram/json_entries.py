"""Turns one entry of a Telegram JSON export, of any era, into a Message."""

from datetime import datetime, timedelta
from typing import Any

from ingest.chat import ACCOUNT, DELETED
from ingest.message import Entry, Message
from ingest.parsing.ids import Ids
from ingest.parsing.values import number, string, wall_clock
from ingest.readers.telegram.json_content import formatted, media, reactions, rich_text
from ingest.readers.telegram.json_notices import notice

OLD_ID_SPAN = 2**32  # until April 2021 the kind of peer was added above this
_EPOCH = datetime(1970, 1, 1)
_TEXT_ONLY = frozenset(
    ["id", "type", "date", "date_unixtime", "edited", "edited_unixtime", "from", "from_id", "text", "text_entities"]
)
_ANNOTATED = _TEXT_ONLY | {"reply_to_message_id", "reactions", "forwarded_from", "forwarded_from_id", "via_bot"}


class EntryParser:
    """Reads one chat's entries in order."""

    def __init__(self) -> None:
        self.string_ids = False  # seen "user123", so the chat's own id is a bare one
        self.zones: list[tuple[str, int]] = []
        self.last_edit = ""
        self._hour = ""
        self._keys: dict[str | int, str] = {}
        self._ids = Ids("msg")
        self._last_dated: Entry | None = None
        self._topics: set[str] = set()
        self._awaiting_zone: list[tuple[Message, datetime]] = []

    def message(self, entry: Entry) -> Message | None:
        """Returns the entry as a message, or None if it is not one that can be read."""
        kind = entry.get("type")
        if kind == "unsupported":
            return None
        side = "actor" if kind == "service" and ("actor" in entry or "actor_id" in entry) else "from"
        name, peer = entry.get(side), entry.get(side + "_id")
        if type(name) is not str or not name:
            if kind != "service" and peer is None and side not in entry:
                return None
            name = DELETED if peer is not None or side in entry else ""
        if type(peer) is str or type(peer) is int:
            key = self._keys.get(peer) or self._key(peer)
        else:
            key = "name:" + name if name else ""
        text = entry.get("text")
        message = Message("", name, None, "", None, "text", {}, key)
        if type(text) is str and text and kind == "message" and entry.keys() <= _TEXT_ONLY:
            message.text = text
        elif not _fill(message, entry):
            return None
        message.timestamp = wall_clock(entry.get("date"))
        if message.timestamp and not self._awaiting_zone and "date_unixtime" in entry:
            self._last_dated = entry
        else:
            self._date(message, entry)
        if message.timestamp and entry is self._last_dated and not message.timestamp.startswith(self._hour or "-"):
            self._note_zone(message.timestamp)
        if "edited" in entry:
            self.last_edit = max(self.last_edit, wall_clock(entry["edited"]) or "")
        own = entry.get("id")
        own = own if type(own) is int else number(own)
        message.id = f"msg_{int(own)}" if own is not None else self._ids.next(message)
        if message.extra:
            # In a forum, whatever answers no message points at the notice that opened its topic.
            if message.extra.get("action") == "topic_created":
                self._topics.add(message.id)
            elif message.extra.get("reply_to") in self._topics:
                del message.extra["reply_to"]
        return message

    def _key(self, peer: str | int) -> str:
        if isinstance(peer, int):
            bare = str(peer % OLD_ID_SPAN)
        else:
            self.string_ids = True
            bare = peer.removeprefix("user").removeprefix("channel").removeprefix("chat")
        self._keys[peer] = ACCOUNT + bare
        return ACCOUNT + bare

    def _date(self, message: Message, entry: Entry) -> None:
        """Dates an entry without `date` by its Unix time, in the zone that the nearest full entry shows."""
        if message.timestamp:
            if "date_unixtime" in entry:
                self._last_dated = entry
                while self._awaiting_zone:
                    earlier, moment = self._awaiting_zone.pop()
                    earlier.timestamp = (moment + self._zone()).isoformat(" ")
        elif moment_utc := _utc(entry.get("date_unixtime", entry.get("date"))):
            message.timestamp = (moment_utc + self._zone()).isoformat(" ")
            if not self._last_dated and len(self._awaiting_zone) < 10_000:
                self._awaiting_zone.append((message, moment_utc))

    def _note_zone(self, timestamp: str) -> None:
        self._hour, ahead = timestamp[:13], int(self._zone().total_seconds())
        if ahead % 900 == 0 and (not self.zones or self.zones[-1][1] != ahead):
            self.zones.append((timestamp, ahead))

    def _zone(self) -> timedelta:
        entry = self._last_dated or {}
        local, utc = wall_clock(entry.get("date")), _utc(entry.get("date_unixtime"))
        offset = datetime.fromisoformat(local) - utc if local and utc else timedelta()
        return offset if abs(offset) <= timedelta(hours=14) else timedelta()


def _utc(value: Any) -> datetime | None:
    seconds = number(value)
    return _EPOCH + timedelta(seconds=int(seconds)) if seconds and 0 < seconds < 1e10 else None


def _fill(message: Message, entry: Entry) -> bool:
    """Fills in everything beyond plain text. Returns whether the entry has any content."""
    extra = message.extra
    text = entry.get("text")
    if text is None or text == "":
        text = entry.get("text_entities") or text
    if isinstance(entry.get("rich_message"), dict) and not text:
        text = rich_text(entry["rich_message"])
    if isinstance(text, dict | bool):
        return False
    message.text, entities = formatted(text)
    if entities:
        extra["entities"] = entities
    # The app's own exports add these flags.
    extra |= {flag: True for flag in ("simulated", "generated") if entry.get(flag) is True}
    if entry.get("type") == "service":
        notice(message, entry)
        return True
    if not entry.keys() <= _ANNOTATED:
        media(message, entry)
    if message.type == "text" and not message.text:
        if text is None:
            return False
        message.type = "file"  # dice, stories and the like leave only an empty entry
    target = number(entry.get("reply_to_message_id"))
    if target is not None and "reply_to_peer_id" not in entry:
        extra["reply_to"] = f"msg_{int(target)}"
    if "forwarded_from" in entry:
        extra["forwarded_from"] = string(entry["forwarded_from"]) or DELETED
    if (bot := string(entry.get("via_bot"))) and not message.generated:
        extra["via_bot"] = bot
    if "reactions" in entry and (found := reactions(entry["reactions"])):
        extra["reactions"] = found
    return True
