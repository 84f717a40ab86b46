"""The keyword index: each message's normalised words in FTS5, under the message's key."""

from collections.abc import Iterable

from agent.memory.words import index_text
from agent.storage.database import Database
from ingest.message import Message

# The words arrive normalised and split, so the tokenizer only has to cut at spaces.
SCHEMA = ("CREATE VIRTUAL TABLE keywords USING fts5 (words, tokenize = 'ascii')",)

_SEARCHED = ("title", "performer", "emoji", "file", "transcript", "address")


def searched_text(message: Message) -> str:
    """Everything by which a message can be found."""
    if not message.extra:
        return message.text
    return " ".join([message.text, *(str(message.extra[name]) for name in _SEARCHED if name in message.extra)]).strip()


class KeywordTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, messages: Iterable[tuple[int, Message]]) -> None:
        rows = [(key, index_text(searched_text(message))) for key, message in messages]
        self._database.run_many("INSERT INTO keywords (rowid, words) VALUES (?, ?)", rows)

    def remove(self, keys: Iterable[int]) -> None:
        self._database.run_many("DELETE FROM keywords WHERE rowid = ?", [(key,) for key in keys])
