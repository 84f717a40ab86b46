"""Reads what a Telegram JSON export says about each chat as a whole: its kind, and who is who."""

from collections import Counter
from typing import Any

from ingest.chat import ACCOUNT, DELETED, ME, Chat, Member, sender_key_of
from ingest.message import Entry
from ingest.parsing.values import mapping, number, objects, string
from ingest.readers.telegram.json_content import full_name
from ingest.readers.telegram.json_entries import OLD_ID_SPAN
from ingest.sides import TWO_SIDED, named, settle

_KINDS = {
    "personal_chat": "personal",
    "bot_chat": "bot",
    "verification_codes": "bot",
    "saved_messages": "saved",
    "replies": "group",
    "private_group": "group",
    "private_supergroup": "group",
    "public_supergroup": "group",
    "private_channel": "channel",
    "public_channel": "channel",
}
_NAMELESS = {"saved_messages": "Saved Messages", "replies": "Replies", "verification_codes": "Verification Codes"}


def chat_headers(export: Entry) -> list[Entry]:
    """Returns the chats of an account export, or the one chat."""
    lists = (objects(mapping(export.get(section)).get("list")) for section in ("chats", "left_chats"))
    return [header for headers in lists for header in headers] or [export]


def describe(chats: list[tuple[Entry, Chat]], export: Entry, string_ids: bool) -> None:
    """Names each chat and settles its sides, from the header that it came under."""

    def key(peer: Any) -> str | None:
        bare = number(peer.removeprefix("user") if isinstance(peer, str) else peer)
        return None if bare is None else f"{ACCOUNT}{int(bare) if string_ids else int(bare) % OLD_ID_SPAN}"

    for header, chat in chats:
        kind = string(header.get("type"))
        chat.kind = _KINDS.get(kind) or ("group" if len(chat.speakers) > 2 else "personal")
        chat.name = string(header.get("name")) or _NAMELESS.get(kind, DELETED if "name" in header else "")
    owner = mapping(export.get("personal_information"))
    saved = (key(header.get("id")) for header, chat in chats if chat.kind == "saved")
    my_key = key(owner.get("user_id")) or next(saved, None) or _in_every_chat([chat for _, chat in chats])
    for header, chat in chats:
        by_key = {member.key: member for member in chat.members}
        me = by_key.get(my_key or "")
        if not me and not any(member.account for member in chat.members) and full_name(owner):
            me = by_key.get(sender_key_of(full_name(owner)))
        partner = _partner(chat, me, key(header.get("id"))) if chat.kind in TWO_SIDED else None
        if not me and my_key and partner and len(chat.members) == 1 and partner in chat.members:
            me = Member(my_key, full_name(owner) or ME, 0)
        if chat.kind == "channel" and len(chat.members) == 1:
            me = None
        settle(chat, me, partner)
        chat.exporter = my_key or (chat.me.key if chat.me and not chat.sides_guessed else "")
        # Each member of a small group sees it under the same id, but with numbers of their own.
        if chat.exporter or header.get("type") != "private_group":
            chat.origin = key(header.get("id")) or ""


def _partner(chat: Chat, me: Member | None, chat_key: str | None) -> Member | None:
    others = [member for member in chat.members if member != me]
    by_id = [member for member in others if member.key == chat_key]
    found = by_id or (others if me else named(others, chat.name))
    if len(found) == 1:
        return found[0]
    if not others or (len(others) == 1 and not me and chat.name and (chat_key or not others[0].account)):
        # Only the user wrote, so the partner appears in no message.
        return Member(chat_key or "name:" + chat.name, chat.name or DELETED, 0)
    return None


def _in_every_chat(chats: list[Chat]) -> str | None:
    """Returns the owner's key, since nobody else can be in several private chats of one account."""
    seen = Counter(m.key for chat in chats if chat.kind in TWO_SIDED for m in chat.members if m.account)
    top = seen.most_common(2)
    return top[0][0] if len(top) == 2 and top[0][1] > top[1][1] else None
