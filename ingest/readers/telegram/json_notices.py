"""Reads the calls and service entries of a Telegram JSON export, which names an action but gives no sentence."""

from ingest.chat import DELETED
from ingest.message import Entry, Message
from ingest.parsing.content import file_at
from ingest.parsing.values import items, number, present, string
from ingest.readers.telegram.json_content import exported_path

# In English for every user, as in Telegram's own HTML export: they are stored, and compared when exports are merged.
_SENTENCES = {
    "clear_history": "{actor} cleared the history",
    "create_channel": "The channel “{title}” was created",
    "create_group": "{actor} created the group “{title}”",
    "delete_group_photo": "{actor} removed the group's photo",
    "edit_chat_theme": "{actor} changed the theme",
    "edit_group_photo": "{actor} changed the group's photo",
    "edit_group_title": "{actor} renamed the group to “{title}”",
    "group_call": "{actor} started a group call",
    "invite_members": "{actor} added {members}",
    "join_group_by_link": "{actor} joined by a link",
    "joined_telegram": "{actor} joined Telegram",
    "migrate_from_group": "The group became a supergroup",
    "migrate_to_supergroup": "The group became a supergroup",
    "pin_message": "{actor} pinned a message",
    "remove_members": "{actor} removed {members}",
    "send_premium_gift": "{actor} sent a gift",
    "send_star_gift": "{actor} sent a gift",
    "set_chat_wallpaper": "{actor} changed the wallpaper",
    "set_messages_ttl": "{actor} changed the auto-delete timer",
    "suggest_profile_photo": "{actor} suggested a profile photo",
    "take_screenshot": "{actor} took a screenshot",
    "topic_created": "{actor} created the topic “{title}”",
}


def notice(message: Message, entry: Entry) -> None:
    action = string(entry.get("action"))
    if action in ("phone_call", "conference_call"):
        message.type = "call"
        message.extra |= present(
            action=string(entry.get("discard_reason")), duration=number(entry.get("duration_seconds"))
        )
        return
    message.type = "service"
    message.extra |= present(action=action) | file_at(exported_path(entry.get("photo")))
    names = [string(name) or DELETED for name in items(entry.get("members"))]
    sentence = _SENTENCES.get(action, "{words}").format(
        actor=message.sender,
        title=string(entry.get("title")),
        members=", ".join(names),
        words=action.replace("_", " ").capitalize(),
    )
    message.text = message.text or string(entry.get("information_text")) or sentence.strip()
