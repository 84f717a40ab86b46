"""Defines a message, and its public form, the record."""

from dataclasses import dataclass, field
from typing import Any, NotRequired, TypedDict

TYPES = frozenset(
    [
        "text",
        "sticker",
        "gif",
        "voice",
        "music",
        "image",
        "video",
        "file",
        "contact",
        "location",
        "poll",
        "call",
        "service",
    ]
)
FILE_KEYS = ("path", "thumbnail")  # those of `extra` that name a file

Entry = dict[str, Any]  # as a file has it, so no value's type is to be trusted
Record = dict[str, Any]
Extra = dict[str, Any]  # the keys of a record that only some messages have


class Entity(TypedDict):
    """A formatted stretch of the text, counted in code points."""

    type: str
    start: int
    length: int
    href: NotRequired[str]
    path: NotRequired[str]  # of a custom emoji's picture


def entity(kind: str, start: int, length: int, href: str = "", path: str | None = None) -> Entity:
    found = Entity(type=kind, start=start, length=length)
    if href:
        found["href"] = href
    if path:
        found["path"] = path
    return found


class Reaction(TypedDict):
    emoji: str
    count: float
    by: list[str]


class PollOption(TypedDict):
    text: str
    voters: float


@dataclass(slots=True)
class Message:
    """One message. docs/reference/record.md lists the keys of `extra`; each is present only when it has a value."""

    id: str
    sender: str
    mine: bool | None
    text: str
    timestamp: str | None = None  # the wall clock as exported: "2023-05-12 14:35:00"
    type: str = "text"
    extra: Extra = field(default_factory=dict)
    sender_key: str = ""  # tells senders apart within one chat, where names may be equal or missing

    @property
    def generated(self) -> bool:
        """Tells whether a model wrote it."""
        return bool(self.extra.get("generated"))

    @property
    def simulated(self) -> bool:
        """Tells whether it belongs to the simulated part of a chat, whichever side wrote it."""
        return self.generated or bool(self.extra.get("simulated"))

    @property
    def own_words(self) -> bool:
        """Tells whether the sender really wrote this text in the real chat, so that it may teach their style."""
        borrowed = "forwarded_from" in self.extra or "via_bot" in self.extra
        spoken = self.type not in ("service", "call", "poll", "contact", "location")
        return bool(self.text) and spoken and not borrowed and not self.simulated

    @property
    def media_label(self) -> str:
        """Returns a label such as "sticker 🙂", for where only words can be shown. Empty for plain text."""
        details = (self.extra.get(name) for name in ("emoji", "performer", "title", "transcript"))
        return "" if self.type == "text" else " ".join([self.type, *(str(detail) for detail in details if detail)])

    def files(self) -> list[str]:
        """Returns the paths of its media, and of the custom emoji in its text."""
        own = [self.extra[key] for key in FILE_KEYS if key in self.extra]
        return own + [entity["path"] for entity in self.extra.get("entities", ()) if "path" in entity]

    def record(self) -> Record:
        return {
            "id": self.id,
            "sender": self.sender,
            "mine": self.mine,
            "text": self.text,
            "timestamp": self.timestamp,
            "type": self.type,
            **self.extra,
        }
