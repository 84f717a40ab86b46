"""Keeps the keyword index: each message's normalised words in FTS5, under the message's key."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import orjson

from agent.storage.database import Table
from ingest.message import Message

# The words arrive normalised and split, so the tokenizer only has to cut at spaces. Our ranking needs no sizes.
SCHEMA = ("CREATE VIRTUAL TABLE keywords USING fts5 (words, tokenize = 'ascii', columnsize = 0)",)

_WIPING = "INSERT INTO keywords (keywords, rank) VALUES ('secure-delete', ?)"
_GATHERED_BYTES = 16 << 20
_SEARCHED = ("title", "performer", "emoji", "file", "transcript", "address")


class Wanted(NamedTuple):
    """A query for any of the phrases, or for a token that starts with any of the prefixes."""

    phrases: Iterable[str]
    prefixes: Iterable[str]


def searched_text(message: Message) -> str:
    """Returns all the text by which a message can be found."""
    if not message.extra:
        return message.text
    return " ".join([message.text, *(str(message.extra[name]) for name in _SEARCHED if name in message.extra)]).strip()


class KeywordTable(Table):
    def add(self, messages: Iterable[tuple[int, Message]]) -> None:
        from agent.language.words import index_text  # the window opens without it

        rows = [(key, index_text(searched_text(message))) for key, message in messages]
        self._database.run_many("INSERT INTO keywords (rowid, words) VALUES (?, ?)", rows)

    def expect_many(self) -> None:
        """Gathers more before each write, which saves most of the merging."""
        self._database.run("INSERT INTO keywords (keywords, rank) VALUES ('hashsize', ?)", (_GATHERED_BYTES,))

    def remove(self, keys: Iterable[int], wipe: bool) -> None:
        """Removes entries. Without `wipe`, which is too slow for a whole import, the words stay until a purge."""
        with self._database.transaction():
            if wipe:
                self._database.run(_WIPING, (1,))
            self._database.run_many("DELETE FROM keywords WHERE rowid = ?", [(key,) for key in keys])
            if wipe:
                self._database.run(_WIPING, (0,))

    def holding(self, phrases: Iterable[str] = (), prefixes: Iterable[str] = (), from_key: int = 0) -> list[int]:
        """Returns the keys of the messages that hold one of the phrases, or a token with one of the prefixes."""
        if not (query := _any_of(Wanted(phrases, prefixes))):
            return []
        # One JSON value crosses into Python several times faster than thousands of rows.
        sql = "SELECT json_group_array(rowid) FROM keywords WHERE keywords MATCH ? AND rowid >= ?"
        return orjson.loads(self._database.value(sql, (query, from_key)))

    def holding_each(self, wanted: Sequence[Wanted], starts: Sequence[str] = (), limit: int = -1) -> list[int]:
        """Returns the keys of the messages that match every query; with a limit, of those that were stored last.

        `starts` are further prefixes, which are not looked up but checked in each message that is found.
        """
        checks = "".join(" AND instr(' ' || words, ' ' || ?)" for _ in starts)
        found = f"SELECT rowid AS key FROM keywords WHERE keywords MATCH ?{checks} ORDER BY rowid DESC LIMIT ?"
        values = (" AND ".join(f"({_any_of(each)})" for each in wanted), *starts, limit)
        return orjson.loads(self._database.value(f"SELECT json_group_array(key) FROM ({found})", values))


def _any_of(wanted: Wanted) -> str:
    return " OR ".join(dict.fromkeys([*map(_quoted, wanted.phrases), *(_quoted(p) + "*" for p in wanted.prefixes)]))


def _quoted(tokens: str) -> str:
    """Quotes the tokens, so that nothing in them is read as FTS syntax."""
    return '"' + tokens.replace('"', '""') + '"'
