"""Every statement of a fact, old and new, and the markers of those that the user deleted."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

import orjson

from agent.storage.database import Database
from agent.storage.state import StateTable

_MOVES = "facts_moved"  # the state that counts changes of topic


class FactRow(NamedTuple):
    mine: bool
    topic: str
    text: str
    timestamp: str | None
    sources: tuple[int, ...]  # message keys
    origin: str
    deleted: bool = False
    key: int = 0


class FactTable:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._state = StateTable(database)

    def all(self) -> list[FactRow]:
        """Oldest first; the undated come before the dated, and those of one moment in their sources' order."""
        rows = []
        for _, group in groupby(self._select("1 ORDER BY timestamp, key"), lambda row: row.timestamp):
            tied = list(group)
            rows += sorted(tied, key=lambda row: row.sources) if all(row.sources for row in tied) else tied
        return rows

    def from_messages(self, message_keys: Iterable[int]) -> list[FactRow]:
        """Those that came from these messages, markers too."""
        linked = "SELECT fact_key FROM fact_sources WHERE message_key IN (SELECT value FROM json_each(?))"
        return self._select(f"key IN ({linked})", orjson.dumps(list(message_keys)).decode())

    def markers(self) -> list[FactRow]:
        return self._select("deleted")

    def beside_markers(self) -> list[FactRow]:
        """The facts whose side and topic are those of a marker."""
        return self._select("NOT deleted AND (mine, topic) IN (SELECT mine, topic FROM facts WHERE deleted)")

    def version(self) -> tuple[int, int, int]:
        """Changes whenever a fact comes, goes or moves to another topic."""
        value = self._database.value
        return value("SELECT count(*) FROM facts"), value("SELECT max(key) FROM facts"), self._state.get(_MOVES, 0)

    def add(self, row: FactRow) -> int:
        sql = "INSERT INTO facts (mine, topic, text, timestamp, sources, origin, deleted) VALUES (?, ?, ?, ?, ?, ?, ?)"
        values = (row.mine, row.topic, row.text, row.timestamp, orjson.dumps(row.sources).decode(), row.origin)
        with self._database.transaction():
            key = self._database.run(sql, (*values, row.deleted))
            links = [(source, key) for source in row.sources]
            self._database.run_many("INSERT OR IGNORE INTO fact_sources (message_key, fact_key) VALUES (?, ?)", links)
        return key

    def move(self, key: int, topic: str) -> None:
        with self._database.transaction():
            self._database.run("UPDATE facts SET topic = ? WHERE key = ?", (topic, key))
            self._state.set(_MOVES, self._state.get(_MOVES, 0) + 1)

    def remove(self, keys: Iterable[int]) -> None:
        self._database.run_many("DELETE FROM facts WHERE key = ?", [(key,) for key in keys])

    def _select(self, clause: str, *values: str) -> list[FactRow]:
        sql = f"SELECT mine, topic, text, timestamp, sources, origin, deleted, key FROM facts WHERE {clause}"
        return [
            FactRow(bool(mine), topic, text, at, tuple(self._database.decoded(sources)), origin, bool(deleted), key)
            for mine, topic, text, at, sources, origin, deleted, key in self._database.rows(sql, values)
        ]
