"""Reads what search needs to know of all messages at once, and tells it what has changed."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from agent.storage.database import AMONG, Table, encoded
from agent.storage.messages import END, SIMULATED_START

_PAGE = 10_000  # rows
_MOST_SORTED = 5000
_ROWS = f"""
    SELECT position, key, coalesce(mine, -1), coalesce(CAST(strftime('%s', timestamp) AS INTEGER), 0),
        length(text) + coalesce(length(json_extract(extra, '$.transcript')), 0),
        instr(text, '?') OR instr(text, '؟') OR instr(text, '？')
    FROM messages WHERE position > ? AND position < ? ORDER BY position LIMIT {_PAGE}"""


class Version(NamedTuple):
    """Two numbers that only grow: the first with every new message, the second with every edit or deletion."""

    key: int
    revision: int


class Outline(Table):
    def version(self) -> Version:
        counters = dict(self._database.rows("SELECT name, seq FROM sqlite_sequence"))
        return Version(counters.get("messages", 0), counters.get("revisions", 0))

    def rows(self, simulated: bool) -> Iterator[tuple[int, ...]]:
        """Yields a row for each message of the real or the simulated part, oldest first.

        Each row: position, key, mine (-1 if unknown), seconds since 1970 (0 if undated), characters, and 1 if it asks.
        """
        after, end = (SIMULATED_START - 1, END) if simulated else (-END, SIMULATED_START)
        for page in self._database.pages(_ROWS, after, end):
            yield from page

    def simulated_after(self, key: int) -> list[int]:
        """Returns the simulated part's keys above this one."""
        sql = f"SELECT key FROM messages WHERE {_part(True)} AND +key > ?"
        return self._database.column(sql, (key,))

    def last_row(self, simulated: bool) -> list[tuple[int, int | None]]:
        """Returns the key and side of a part's last message, which show a swap of sides."""
        return self._database.rows(
            f"SELECT key, mine FROM messages WHERE {_part(simulated)} ORDER BY position DESC LIMIT 1"
        )

    def grew(self, simulated: bool, since: Version) -> bool:
        # The plus keeps SQLite from walking the whole position index.
        sql = f"SELECT 1 FROM messages WHERE key > ? AND +{_part(simulated)} LIMIT 1"
        return bool(self._database.value(sql, (since.key,)))

    def added(self, after_key: int, newest: int | None = None) -> list[int]:
        """Returns the keys above this one in chat order. With `newest`, only so many of the last real ones count."""
        sql = f"SELECT position FROM messages WHERE {_part(False)} ORDER BY position DESC LIMIT 1 OFFSET ?"
        # Most calls follow a turn, and should not count through the chat for it.
        counts = newest is not None and self.grew(False, Version(after_key, 0))
        floor = self._database.value(sql, (newest,)) if counts else None
        sql = "SELECT key FROM messages WHERE key > ? AND +position > ? ORDER BY +position"
        return self._database.column(sql, (after_key, -END if floor is None else floor))

    def revised(self, after_revision: int, limit: int = -1) -> list[tuple[int, int]]:
        """Returns each later edit or deletion, as its number and the message's key."""
        sql = "SELECT number, message_key FROM revisions WHERE number > ? ORDER BY number LIMIT ?"
        return self._database.rows(sql, (after_revision, limit))

    def backwards(self) -> Iterator[int]:
        """Yields all keys, newest first."""
        sql = "SELECT position, key FROM messages WHERE position < ? ORDER BY position DESC LIMIT 1000"
        for page in self._database.pages(sql, END):
            yield from (key for _, key in page)

    def newest_first(self, keys: Set[int]) -> Iterator[int]:
        if len(keys) > _MOST_SORTED:  # among so many, the first few are soon met
            return filter(keys.__contains__, self.backwards())
        sql = f"SELECT key FROM messages WHERE key {AMONG} ORDER BY position DESC"
        return iter(self._database.column(sql, (encoded(list(keys)),)))


def _part(simulated: bool) -> str:
    return f"position {'>=' if simulated else '<'} {SIMULATED_START}"
