"""Stores the places that a persona knows, as one tree, and the events that it saw there."""

from collections.abc import Iterable
from typing import NamedTuple

from agent.storage.database import Table, encoded

_KEPT_EVENTS = 500


class PlaceRow(NamedTuple):
    key: int
    parent: int  # 0 for a world
    kind: str
    name: str
    scene_name: str | None  # what the game calls it; None where it was added by name alone
    position: tuple[float, float, float] | None


class EventRow(NamedTuple):
    at: str
    place: str
    text: str


class PlaceTable(Table):
    def all(self) -> list[PlaceRow]:
        """Returns the places, each parent before its children."""
        rows = self._database.rows("SELECT key, parent, kind, name, scene_name, position FROM places ORDER BY key")
        return [PlaceRow._make((*row, tuple(self._database.decoded(at)) if at else None)) for *row, at in rows]

    def count(self) -> int:
        return int(self._database.value("SELECT count(*) FROM places"))

    def save(self, row: PlaceRow) -> int:
        """Saves a place and returns its key. Key 0 adds one."""
        sql = "INSERT OR REPLACE INTO places (key, parent, kind, name, scene_name, position) VALUES (?, ?, ?, ?, ?, ?)"
        position = encoded(row.position) if row.position else None
        return self._database.run(sql, (row.key or None, *row[1:5], position))

    def remove(self, keys: Iterable[int]) -> None:
        self._database.run_many("DELETE FROM places WHERE key = ?", [(key,) for key in keys])


class EventTable(Table):
    def latest(self, limit: int = _KEPT_EVENTS) -> list[EventRow]:
        """Returns the latest events, oldest first."""
        rows = self._database.rows("SELECT at, place, text FROM events ORDER BY key DESC LIMIT ?", (limit,))
        return [EventRow(*row) for row in reversed(rows)]

    def add(self, event: EventRow) -> None:
        with self._database.transaction():
            key = self._database.run("INSERT INTO events (at, place, text) VALUES (?, ?, ?)", event)
            self._database.run("DELETE FROM events WHERE key <= ?", (key - _KEPT_EVENTS,))

    def clear(self) -> None:
        self._database.run("DELETE FROM events")
