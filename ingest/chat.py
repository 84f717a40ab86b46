"""Defines a chat as it is read from a file, before it is stored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from ingest.common.phrases import Phrase
from ingest.message import Message
from ingest.sources.files import Files

ACCOUNT = "tg:"  # opens a sender key that is a Telegram id
DELETED = "Deleted Account"
ME, PARTNER = "Me", "Partner"
STAND_INS = ("", ME, PARTNER, DELETED)  # what people are called until a source gives their name
DATE_ORDERS = ("dmy", "mdy", "ymd")
_NAMES_SHOWN = 5


def account_of(sender_key: str) -> str | None:
    """Returns the Telegram id in a sender key, where the export had one."""
    return sender_key.removeprefix(ACCOUNT) if sender_key.startswith(ACCOUNT) else None


def sender_key_of(name: str) -> str:
    """Returns the sender key of someone whom a file knows by name alone. A notice has neither."""
    return name and "name:" + name


def first_few(names: Sequence[str], count: int | None = None) -> str:
    """Returns the first few names as a list for a warning. `count` is how many there are, if not all are given."""
    shown = [name[:60] for name in names[:_NAMES_SHOWN]]
    return ", ".join(shown) + (", …" if (count or len(names)) > len(shown) else "")


class Messages(Protocol):
    """A list, or something that keeps a huge chat on disk. It can be iterated more than once."""

    def __iter__(self) -> Iterator[Message]: ...

    def __len__(self) -> int: ...


@dataclass(frozen=True, slots=True)
class Member:
    key: str  # matches Message.sender_key
    name: str
    messages: int  # calls and notices are not counted

    @property
    def account(self) -> str | None:
        return account_of(self.key)


def silent_member(name: str) -> Member:
    """Returns a member for someone who is known by name alone and wrote nothing."""
    return Member(sender_key_of(name), name, 0)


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
    source: str = ""  # the file's name, or "" for pasted text
    files: Files | None = None  # opens a message's `path` and `thumbnail`
    whole: bool = True  # False if its file was cut off
    prefaced: bool = False  # its file opens with text that is no part of it
    origin: str = ""  # the chat's Telegram id, where that tells how its messages are numbered
    exporter: str = ""  # the key of the account that exported it, if known; unlike `me`, it is never swapped
    sides_guessed: bool = False  # nothing in the file tells who is who, so the user should confirm it
    sides_chosen: bool = False  # the user said who is who, which outweighs what a persona has stored
    zones: list[tuple[str, int]] = field(default_factory=list)  # from each timestamp on, the seconds ahead of UTC
    last_edit: str = ""  # the time of the latest edit, before which it can't have been exported
    edited: list[str] = field(default_factory=list)  # the timestamps of the messages that a text marks as edited
    date_order: str | None = None  # one of DATE_ORDERS, where the dates were written for a locale
    dates_ambiguous: bool = False  # another order fits too: ask, and read again with `Options.date_order`
    missing_recordings: int = 0  # voice and video messages whose files the export does not hold
    needs_review: bool = False  # read from pictures, so the user should correct it first

    @property
    def speakers(self) -> list[Member]:
        """Returns the members who wrote something."""
        return [member for member in self.members if member.messages]

    def member(self, key: str, name: str) -> Member:
        """Returns the member with this key, or a new one for someone who wrote nothing."""
        return next((member for member in self.members if member.key == key), Member(key, name, 0))

    def sided(self) -> Iterator[Message]:
        """Yields the messages, oldest first, with `mine` following `me` and `partner`, which the user may have swapped.

        Once there is a partner, `mine` is False for them alone, and None for a group's other members.
        """
        sides: dict[str, bool | None] = {"": None}
        if self.partner:
            sides[self.partner.key] = False
        if self.me:
            sides[self.me.key] = True
        others = False if self.me and not self.partner else None
        for message in self.messages:
            message.mine = sides.get(message.sender_key, others)
            yield message
