"""A chat as read from a file, before it is stored."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from ingest.message import Message
from ingest.phrase import Phrase


class Messages(Protocol):
    """A list, or something that keeps a huge chat on disk. It can be iterated more than once."""

    def __iter__(self) -> Iterator[Message]: ...

    def __len__(self) -> int: ...


@dataclass(frozen=True, slots=True)
class Member:
    key: str  # matches Message.sender_key
    name: str
    messages: int


@dataclass
class Chat:
    name: str
    messages: Messages
    members: list[Member]
    me: Member | None = None
    partner: Member | None = None  # None in a group until one is picked
    kind: str = "personal"  # personal, bot, saved, group or channel
    format: str = ""  # the reader that made it
    warnings: list[Phrase] = field(default_factory=list)

    def sided(self) -> Iterator[Message]:
        """The messages, oldest first, with `mine` following `me`, which the user may have swapped."""
        for message in self.messages:
            message.mine = message.sender_key == self.me.key if self.me and message.sender_key else None
            yield message
