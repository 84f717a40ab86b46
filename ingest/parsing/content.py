"""Fills in what a message holds besides words, in the form that the record has whatever the messenger."""

import re
from collections.abc import Iterable

from ingest.message import Extra, Message, PollOption, Reaction
from ingest.parsing.values import number, present

Part = tuple[str, Extra]  # an attachment's message type and details


def set_kind(message: Message, kind: str, text: str = "", duration: float | None = None) -> None:
    """Makes the message a record of this type, a deleted message, or a call that ended in this way."""
    message.text = text or ("This message was deleted" if kind == "deleted" else "")
    message.type = {"deleted": "service", "missed": "call", "busy": "call"}.get(kind, kind)
    message.extra |= present(action=kind if message.type != kind else None, duration=duration or None)


def add_reactions(message: Message, given: Iterable[tuple[str, str]]) -> None:
    """Counts the message's reactions from each one's emoji and giver."""
    givers: dict[str, list[str]] = {}
    for emoji, name in given:
        if emoji:
            givers.setdefault(emoji, []).append(name)
    if givers:
        message.extra["reactions"] = [reaction(emoji, len(by), by) for emoji, by in givers.items()]


def reaction(emoji: str, count: object, by: Iterable[str] = ()) -> Reaction:
    return {"emoji": emoji, "count": number(count) or 1, "by": list(filter(None, by))}


def poll_option(text: str, voters: object = 0) -> PollOption:
    return {"text": text, "voters": number(voters) or 0}


def file_at(path: str | None) -> Extra:
    """Returns the name and the path of a file in the export, or nothing if there is none."""
    return present(file=path and path.rpartition("/")[2], path=path)


def seconds_in(clock: re.Match[str] | None) -> int | None:
    """Returns the length of a duration whose groups are its units, down to the seconds. Any may be missing."""
    return clock and sum(int(part or 0) * 60**place for place, part in enumerate(reversed(clock.groups())))


def in_words(code: str) -> str:
    """Returns a messenger's code for an event as a notice: "AddMember" becomes "Add member"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", code).capitalize()
