"""Writes a conversation in the shape of Telegram Desktop's JSON export."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from hashlib import blake2b
from typing import TextIO

from agent.exports.records import partner_account, stream_json
from agent.exports.selection import Selection
from agent.storage.messages import Stored
from agent.storage.store import PersonaStore
from ingest.chat import account_of
from ingest.parsing.values import present

# Other programs ignore our flags but show `via_bot`, so the mark is there too.
_BOT = "I Miss You (AI)"
_NO_FILE = "(File not included. Change data exporting settings to download.)"
_NUMBERED = re.compile(r"msg_(-?\d{1,9})")
_OWN_NUMBERS = 10**9  # messages that Telegram never numbered count from here
_OWN_ACCOUNTS = 1 << 52  # and people with no Telegram id from here, above any real one
_MEDIA_TYPES = {
    "sticker": "sticker",
    "gif": "animation",
    "video": "video_file",
    "voice": "voice_message",
    "music": "audio_file",
}


def write_telegram(selection: Selection, out: TextIO) -> None:
    store = selection.store
    account = partner_account(store) or ""
    partner = int(account) if account.isdecimal() and len(account) < 19 else _made_up_account(store, "partner")
    peers: dict[bool | str, int | str] = {False: partner}

    def entry(message: Stored) -> dict[str, object]:
        who = message.sender if message.mine is None else message.mine
        if who not in peers:
            peers[who] = account_of(message.sender_key) or _made_up_account(store, str(who))
        return _entry(store, message, f"user{peers[who]}")

    stream_json({"name": store.name, "type": "personal_chat", "id": partner}, map(entry, selection), out)


def _made_up_account(store: PersonaStore, who: str) -> int:
    return _OWN_ACCOUNTS + int.from_bytes(blake2b(f"{store.id}\n{who}".encode(), digest_size=5).digest())


def _number(message: Stored) -> int:
    found = _NUMBERED.fullmatch(message.id)
    return int(found[1]) if found else _OWN_NUMBERS + message.key


def _entry(store: PersonaStore, message: Stored, peer: str) -> dict[str, object]:
    extra, notice = message.extra, message.type in ("service", "call")
    entry: dict[str, object] = {"id": _number(message), "type": "service" if notice else "message"}
    if message.timestamp:
        # The zone is unknown, so the Unix time reads the wall clock as UTC.
        moment = datetime.fromisoformat(message.timestamp)
        entry |= {"date": moment.isoformat(), "date_unixtime": str(int(moment.replace(tzinfo=UTC).timestamp()))}
    if message.sender or not notice:
        side = "actor" if notice else "from"
        entry |= {side: message.sender, f"{side}_id": peer}
    answered = store.messages.by_id(extra["reply_to"]) if "reply_to" in extra else None
    entry |= present(
        reply_to_message_id=_number(answered) if answered else None,
        forwarded_from=extra.get("forwarded_from"),
        via_bot=_BOT if message.generated else extra.get("via_bot"),
        simulated=message.simulated or None,
        generated=message.generated or None,
        reactions=[
            {"type": "emoji", "count": each["count"], "emoji": each["emoji"]}
            | present(recent=[{"from": name} for name in each.get("by", ())])
            for each in extra.get("reactions", ())
        ],
        **_content(message),
    )
    pieces = [] if message.type == "poll" else list(_pieces(message))
    mixed = [piece["text"] if piece["type"] == "plain" else piece for piece in pieces]
    plain = all(piece["type"] == "plain" for piece in pieces)
    return entry | {"text": "".join(piece["text"] for piece in pieces) if plain else mixed, "text_entities": pieces}


def _pieces(message: Stored) -> Iterator[dict[str, str]]:
    """Yields the text as Telegram's pieces. They can't nest, so of two overlapping formats the first stays."""
    text, at = message.text, 0
    for entity in sorted(message.extra.get("entities", ()), key=lambda entity: entity["start"]):
        start, end = entity["start"], entity["start"] + entity["length"]
        if start >= at and text[start:end]:
            if start > at:
                yield {"type": "plain", "text": text[at:start]}
            yield present(type=entity["type"], text=text[start:end], href=entity.get("href"))
            at = end
    if text[at:]:
        yield {"type": "plain", "text": text[at:]}


def _content(message: Stored) -> dict[str, object]:
    get = message.extra.get
    match message.type:
        case "text":
            return {}
        case "service":
            return {"action": get("action", "custom_action")}
        case "call":
            return {"action": "phone_call", "discard_reason": get("action"), "duration_seconds": get("duration")}
        case "contact":
            person = {"first_name": get("title", ""), "last_name": "", "phone_number": get("phone", "")}
            return {"contact_information": person}
        case "location":
            place = present(latitude=get("latitude"), longitude=get("longitude"))
            return {"location_information": place, "place_name": get("title"), "address": get("address")}
        case "poll":
            return {"poll": {"question": message.text, "answers": get("options", [])}}
        case "image":
            return {"photo": _NO_FILE, "photo_file_size": get("size"), "width": get("width"), "height": get("height")}
    return {
        "file": _NO_FILE,
        "file_name": get("file"),
        "file_size": get("size"),
        "media_type": "video_message" if get("round") else _MEDIA_TYPES.get(message.type),
        "sticker_emoji": get("emoji"),
        "duration_seconds": get("duration"),
        **{key: get(key) for key in ("title", "performer", "width", "height")},
    }
