"""Reads the text, media and reactions of an entry in a Telegram JSON export."""

from typing import Any

from ingest import limits
from ingest.message import Entity, Entry, Message, Reaction, entity
from ingest.parsing.content import file_at, poll_option, reaction
from ingest.parsing.values import mapping, number, objects, present, string
from ingest.sources.files import safe_path

_MEDIA_TYPES = {
    "sticker": "sticker",
    "animation": "gif",
    "video_file": "video",
    "video_message": "video",
    "voice_message": "voice",
    "audio_file": "music",
}
_UNFORMATTED = ("", "plain", "custom_emoji", "unknown")
_RICH_PARTS = ("title", "text", "blocks", "items", "rows", "cells", "caption")


def formatted(value: Any) -> tuple[str, list[Entity]]:
    """Returns the text of a string or of a list of pieces, and its formatting."""
    if not isinstance(value, list):
        return (str(value) if type(value) in (int, float) else string(value)), []
    text = ""
    entities = []
    for piece in value:
        if isinstance(piece, dict):
            words, kind = string(piece.get("text")), string(piece.get("type"))
            if words and kind not in _UNFORMATTED:
                entities.append(entity(kind, len(text), len(words), string(piece.get("href"))))
            elif words and kind == "custom_emoji" and "/" in (path := exported_path(piece.get("document_id")) or ""):
                entities.append(entity(kind, len(text), len(words), path=path))
            text += words
        else:
            text += string(piece)
    return text, entities


def rich_text(node: Any, joint: str = "", depth: int = 0) -> str:
    """Returns the words of a `rich_message`: a line for each block, item or row."""
    if depth > limits.NESTING:
        return ""
    if isinstance(node, list):
        inner = " | " if joint == "\n" else joint
        return joint.join(filter(None, (rich_text(item, inner, depth + 1) for item in node)))
    if not isinstance(node, dict):
        return string(node)
    cells = node.get("cells")
    joints = {"text": "", "cells": "\n" if isinstance(cells, list) and not objects(cells) else " | "}
    parts = (rich_text(node[key], joints.get(key, "\n"), depth + 1) for key in _RICH_PARTS if key in node)
    return "\n".join(filter(None, parts))


def exported_path(value: Any) -> str | None:
    """Returns a media path, or None for the notes that stand in for files which were not downloaded."""
    return None if string(value).startswith(("(File ", "(Photo ")) else safe_path(value)


def media(message: Message, entry: Entry) -> None:
    """Sets the message's type and details, if the entry holds more than text."""
    extra = message.extra
    kind = string(entry.get("media_type"))
    if "photo" in entry or "file" in entry or kind:
        message.type = "image" if "photo" in entry and not kind else _MEDIA_TYPES.get(kind, "file")
        path = exported_path(entry.get("photo") or entry.get("file"))
        extra |= present(
            file=string(entry.get("file_name")) or (path and path.rpartition("/")[2]),
            path=path,
            thumbnail=exported_path(entry.get("thumbnail")),
            size=number(entry.get("file_size", entry.get("photo_file_size"))),
            width=number(entry.get("width")),
            height=number(entry.get("height")),
            duration=number(entry.get("duration_seconds")),
            emoji=string(entry.get("sticker_emoji")),
            title=string(entry.get("title")),
            performer=string(entry.get("performer")),
            round=kind == "video_message" or None,
            transcript=string(entry.get("transcript")),  # Telegram writes none, but the demo does
        )
    elif "contact_information" in entry:
        contact = mapping(entry["contact_information"])
        message.type = "contact"
        extra |= present(title=full_name(contact), phone=string(contact.get("phone_number")))
        extra |= file_at(exported_path(entry.get("contact_vcard")))
    elif "location_information" in entry or "place_name" in entry:
        place = mapping(entry.get("location_information"))
        message.type = "location"
        extra |= present(
            latitude=number(place.get("latitude")),
            longitude=number(place.get("longitude")),
            title=string(entry.get("place_name")),
            address=string(entry.get("address")),
        )
    elif "poll" in entry or "todo_list" in entry:
        poll = mapping(entry.get("poll") or entry.get("todo_list"))
        message.type = "poll"
        message.text = formatted(poll.get("question", poll.get("title")))[0] or message.text
        extra.pop("entities", None)
        answers = objects(poll.get("answers"))
        extra |= present(options=[poll_option(formatted(one.get("text"))[0], one.get("voters")) for one in answers])
    elif title := string(entry.get("game_title")) or string(mapping(entry.get("invoice_information")).get("title")):
        message.type = "file"
        extra["title"] = title


def reactions(value: Any) -> list[Reaction]:
    """Returns the reactions but for custom emoji, of which the export holds only a file."""
    return [
        reaction(emoji, one.get("count"), (string(recent.get("from")) for recent in objects(one.get("recent"))))
        for one in objects(value)
        if (emoji := "⭐" if one.get("type") == "paid" else string(one.get("emoji")))
    ]


def full_name(person: Entry) -> str:
    return f"{string(person.get('first_name'))} {string(person.get('last_name'))}".strip()
