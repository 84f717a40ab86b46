"""Hides, without deleting, the messages of which the user said "That hurt". It is quick enough for the window."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from agent.storage.database import Database
from agent.storage.hashing import hashed
from agent.storage.state import Key, StateTable
from ingest.message import Message

if TYPE_CHECKING:
    from agent.storage.store import PersonaStore


@dataclass(frozen=True)
class Hurt:
    """A hidden message. Once that is deleted, hashes replace its text, so that the checks still learn from it."""

    id: str
    text: str
    picture: str = ""  # a sticker's or photo's file
    source: str = ""  # the id of the real message that it repeated
    hashes: list[str] = field(default_factory=list)

    def is_of(self, message: Message) -> bool:
        if self.hashes and not message.mine:
            said = _hashes(message.text)
            if 2 * len(said.intersection(self.hashes)) >= len(said.union(self.hashes)):
                return True
        return message.id in (self.id, self.source or self.id) or message.extra.get("path") == (self.picture or False)


HURTS = Key[list[Hurt] | None]("hurts", None, strict=True)


def hurts_in(store: "PersonaStore") -> list[Hurt]:
    return store.state[HURTS] or []


def hide(store: "PersonaStore", message: Message) -> None:
    hurt = Hurt(message.id, message.text, message.extra.get("path", ""), message.extra.get("quote", ""))
    store.state[HURTS] = [*(each for each in hurts_in(store) if each.id != message.id), hurt]


def show_again(store: "PersonaStore", message_id: str | None = None) -> None:
    """Undoes `hide` for one message, or for all."""
    store.state[HURTS] = [each for each in hurts_in(store) if message_id not in (None, each.id)] or None


def hash_deleted(database: Database) -> None:
    """Replaces the text with hashes in each `Hurt` whose message was deleted or rewritten."""
    state = StateTable(database)
    hurts = state[HURTS] or []
    for place, hurt in enumerate(hurts):
        if hurt.text and hurt.text != database.value("SELECT text FROM messages WHERE id = ?", (hurt.id,)):
            hurts[place] = replace(hurt, text="", hashes=sorted(_hashes(hurt.text)))
    state[HURTS] = hurts or None


def _hashes(text: str) -> frozenset[str]:
    from agent.language.words import stems_in  # the window opens without it

    return hashed(stems_in(text) or [text])
