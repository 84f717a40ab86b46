"""Describes a message in words, for previews, reply quotes, the clipboard and screen readers."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QCoreApplication

from agent.storage.views import Fold, Hidden
from ingest.message import Message
from ui.window.look import dates
from ui.window.messages.extras import get_dicts, get_number, get_str


def kind(message: Message) -> str:
    """Returns "Photo", "Sticker" and so on, or nothing for text."""
    if message.type == "call":
        return _call(message)
    if message.extra.get("round"):
        return QCoreApplication.translate("Messages", "Video message")
    return {
        "image": QCoreApplication.translate("Messages", "Photo"),
        "sticker": QCoreApplication.translate("Messages", "Sticker"),
        "gif": QCoreApplication.translate("Messages", "GIF"),
        "voice": QCoreApplication.translate("Messages", "Voice message"),
        "music": QCoreApplication.translate("Messages", "Music"),
        "video": QCoreApplication.translate("Messages", "Video"),
        "file": QCoreApplication.translate("Messages", "File"),
        "contact": QCoreApplication.translate("Messages", "Contact"),
        "location": QCoreApplication.translate("Messages", "Location"),
        "poll": QCoreApplication.translate("Messages", "Poll"),
    }.get(message.type, "")


def preview(message: Message) -> str:
    """Returns one short line, with spoilers covered."""
    if message.type == "service":
        return " ".join(notice(message).split())
    return " ".join(", ".join(filter(None, [_attachment(message), masked_text(message)])).split())


def masked_text(message: Message) -> str:
    """Returns the start of the text, with dots in place of spoilers."""
    text = message.text[:300]
    for entity in get_dicts(message.extra, "entities"):
        if entity.get("type") == "spoiler":
            start = max(0, int(get_number(entity, "start")))
            end = start + max(0, int(get_number(entity, "length")))
            text = text[:start] + "•" * len(text[start:end]) + text[end:]
    return text


def notice(message: Message) -> str:
    """Returns what a service message reports. Its stored text is English, so the common ones are translated."""
    if isinstance(message, Hidden):
        return QCoreApplication.translate("Messages", "A hidden message")
    if isinstance(message, Fold) and message.simulated:
        return QCoreApplication.translate("Messages", "A quote from a time that is put away")
    if isinstance(message, Fold):
        return put_away(message.days)
    action = get_str(message.extra, "action")
    known = {
        "pin_message": QCoreApplication.translate("Messages", "{name} pinned a message"),
        "clear_history": QCoreApplication.translate("Messages", "History was cleared"),
        "joined_telegram": QCoreApplication.translate("Messages", "{name} joined"),
        "join_group_by_link": QCoreApplication.translate("Messages", "{name} joined"),
        "edit_group_photo": QCoreApplication.translate("Messages", "{name} changed the group's photo"),
        "edit_chat_theme": QCoreApplication.translate("Messages", "{name} changed the chat's theme"),
        "set_chat_wallpaper": QCoreApplication.translate("Messages", "{name} changed the wallpaper"),
        "set_messages_ttl": QCoreApplication.translate("Messages", "{name} changed the auto-delete timer"),
        "take_screenshot": QCoreApplication.translate("Messages", "{name} took a screenshot"),
    }
    if action in known:
        return known[action].format(name=message.sender).strip()
    unnamed = QCoreApplication.translate("Messages", "Notice")
    return message.text or action.replace("_", " ").capitalize() or unnamed


def put_away(days: tuple[date, date]) -> str:
    return QCoreApplication.translate("Messages", "Put away: {days}").format(days=dates.days(*days))


def body(message: Message) -> str:
    """Returns all that the message says, with its attachment named in brackets."""
    if message.type == "service":
        return notice(message)
    attachment = _attachment(message)
    lines = [f"[{attachment}]" if attachment else "", message.text, get_str(message.extra, "transcript")]
    lines += [get_str(message.extra, key) for key in ("address", "phone")]
    lines += ["- " + get_str(option, "text") for option in get_dicts(message.extra, "options")]
    return "\n".join(filter(None, lines))


def transcript(messages: Sequence[Message]) -> str:
    """Formats messages for the clipboard. Generated ones are marked, so that they can't pass for the person's words."""
    blocks = []
    for message in messages:
        moment = dates.parse(message.timestamp)
        heading = _author(message) + (f", [{dates.full(moment)}]" if moment else "")
        blocks.append(f"{heading}\n{body(message)}")
    return "\n\n".join(blocks)


def accessible_name(message: Message) -> str:
    if isinstance(message, Fold | Hidden):
        return notice(message)
    moment = dates.parse(message.timestamp)
    reactions = " ".join(get_str(each, "emoji") for each in get_dicts(message.extra, "reactions"))
    parts = [f"{_author(message)}: {body(message)}", origin(message), reactions, dates.full(moment) if moment else ""]
    return ". ".join(filter(None, parts))


def origin(message: Message) -> str:
    """Returns whose words these are, if they are not the sender's."""
    if name := get_str(message.extra, "forwarded_from"):
        return QCoreApplication.translate("Messages", "Forwarded from {name}").format(name=name)
    if "forwarded_from" in message.extra:
        return QCoreApplication.translate("Messages", "Forwarded message")
    if name := get_str(message.extra, "via_bot"):
        return QCoreApplication.translate("Messages", "via {name}").format(name=name)
    return ""


def _author(message: Message) -> str:
    if message.generated:
        return QCoreApplication.translate("Messages", "{name} (AI)").format(name=message.sender)
    return message.sender


def _attachment(message: Message) -> str:
    extra = message.extra
    if message.type == "sticker":
        return f"{get_str(extra, 'emoji')} {kind(message)}".strip()
    title = " – ".join(filter(None, [get_str(extra, "performer"), get_str(extra, "title")]))
    if message.type in ("music", "file"):
        return title or get_str(extra, "file") or kind(message)
    return ", ".join(filter(None, [kind(message), title]))


def _call(message: Message) -> str:
    action = get_str(message.extra, "action")
    if action == "busy":
        return QCoreApplication.translate("Messages", "Declined call")
    if action == "missed" and message.mine:
        return QCoreApplication.translate("Messages", "Cancelled call")
    if action == "missed":
        return QCoreApplication.translate("Messages", "Missed call")
    if message.mine:
        return QCoreApplication.translate("Messages", "Outgoing call")
    return QCoreApplication.translate("Messages", "Incoming call")
