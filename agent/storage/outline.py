"""What search needs to know of all messages at once, and how it learns that they changed."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson

from agent.storage.database import Database
from agent.storage.messages import SIMULATED_START


class Version(NamedTuple):
    """Both numbers only grow: the first with every new message, the second with every edit or deletion."""

    key: int
    revision: int


class Outline:
    def __init__(self, database: Database) -> None:
        self._database = database

    def version(self) -> Version:
        counters = dict(self._database.rows("SELECT name, seq FROM sqlite_sequence"))
        return Version(counters.get("messages", 0), counters.get("revisions", 0))

    def rows(self, simulated: bool) -> list[tuple[int, ...]]:
        """One part, oldest first.

        Each row holds the key, mine (-1 if unknown), seconds since 1970 (0 if undated), characters, and 1 if it asks.
        """
        return self._database.rows(
            "SELECT key, coalesce(mine, -1), coalesce(CAST(strftime('%s', timestamp) AS INTEGER), 0),"
            " length(text) + coalesce(length(json_extract(extra, '$.transcript')), 0),"
            " instr(text, '?') OR instr(text, '؟') OR instr(text, '？')"
            f" FROM messages WHERE {_part(simulated)} ORDER BY position"
        )

    def last_row(self, simulated: bool) -> list[tuple[int, int | None]]:
        """The key and side of a part's last message, which show a swap of sides."""
        return self._database.rows(
            f"SELECT key, mine FROM messages WHERE {_part(simulated)} ORDER BY position DESC LIMIT 1"
        )

    def grew(self, simulated: bool, since: Version) -> bool:
        # The plus keeps SQLite from walking the whole position index.
        sql = f"SELECT 1 FROM messages WHERE key > ? AND +{_part(simulated)} LIMIT 1"
        return bool(self._database.value(sql, (since.key,)))

    def added(self, after_key: int) -> list[int]:
        """The keys above this one, in the order of the chat."""
        rows = self._database.rows("SELECT key FROM messages WHERE key > ? ORDER BY +position", (after_key,))
        return [key for (key,) in rows]

    def revised(self, after_revision: int, limit: int = -1) -> list[tuple[int, int]]:
        """Each later edit or deletion, as its number and the message's key."""
        sql = "SELECT number, message_key FROM revisions WHERE number > ? ORDER BY number LIMIT ?"
        return self._database.rows(sql, (after_revision, limit))

    def newest_first(self, keys: Sequence[int]) -> list[int]:
        sql = "SELECT key FROM messages WHERE key IN (SELECT value FROM json_each(?)) ORDER BY position DESC"
        return [key for (key,) in self._database.rows(sql, (orjson.dumps(keys).decode(),))]

    def containing(self, text: str, limit: int) -> list[int]:
        """The keys of the newest messages with exactly these characters. It reads every message."""
        sql = "SELECT key FROM messages WHERE instr(text, ?) ORDER BY position DESC LIMIT ?"
        return [key for (key,) in self._database.rows(sql, (text, limit))]


def _part(simulated: bool) -> str:
    return f"position {'>=' if simulated else '<'} {SIMULATED_START}"
