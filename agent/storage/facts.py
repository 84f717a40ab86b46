"""Every statement of a fact, old and new, and the markers of those that the user deleted."""

from collections.abc import Iterable
from typing import NamedTuple

import orjson

from agent.storage.database import Database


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

    def all(self) -> list[FactRow]:
        """Oldest first; the undated come before the dated."""
        return self._select("1 ORDER BY timestamp, key")

    def from_messages(self, message_keys: Iterable[int]) -> list[FactRow]:
        """Those that came from these messages, markers too."""
        linked = "SELECT fact_key FROM fact_sources WHERE message_key IN (SELECT value FROM json_each(?))"
        return self._select(f"key IN ({linked})", orjson.dumps(list(message_keys)).decode())

    def markers(self) -> list[FactRow]:
        return self._select("deleted")

    def beside_markers(self) -> list[FactRow]:
        """The facts whose side and topic are those of a marker."""
        return self._select("NOT deleted AND (mine, topic) IN (SELECT mine, topic FROM facts WHERE deleted)")

    def version(self) -> tuple[int, int]:
        """Changes whenever a fact comes or goes. A row itself never changes."""
        return self._database.value("SELECT count(*) FROM facts"), self._database.value("SELECT max(key) FROM facts")

    def add(self, row: FactRow) -> int:
        sql = "INSERT INTO facts (mine, topic, text, timestamp, sources, origin, deleted) VALUES (?, ?, ?, ?, ?, ?, ?)"
        values = (row.mine, row.topic, row.text, row.timestamp, orjson.dumps(row.sources).decode(), row.origin)
        with self._database.transaction():
            key = self._database.run(sql, (*values, row.deleted))
            links = [(source, key) for source in row.sources]
            self._database.run_many("INSERT OR IGNORE INTO fact_sources (message_key, fact_key) VALUES (?, ?)", links)
        return key

    def remove(self, keys: Iterable[int]) -> None:
        self._database.run_many("DELETE FROM facts WHERE key = ?", [(key,) for key in keys])

    def _select(self, clause: str, *values: str) -> list[FactRow]:
        sql = f"SELECT mine, topic, text, timestamp, sources, origin, deleted, key FROM facts WHERE {clause}"
        return [
            FactRow(bool(mine), topic, text, at, tuple(self._database.decoded(sources)), origin, bool(deleted), key)
            for mine, topic, text, at, sources, origin, deleted, key in self._database.rows(sql, values)
        ]
