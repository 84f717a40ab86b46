"""Stores every statement of a fact, old and new, and the markers of those that the user deleted."""

from collections.abc import Iterable
from heapq import merge
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from agent.storage.database import AMONG, Database, encoded
from agent.storage.hashing import redact_topic
from agent.storage.schema import SIMULATED_START
from agent.storage.state import Key, StateTable

_MOVES = Key[int]("facts_moved", 0)  # counts changes of topic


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
        """Returns the facts in the order said. Timestamps are wall clocks, which travel and winter time set back.

        So real ones keep the order of the chat, and one that was said or typed here follows all that was here by then.
        """
        rows = self._select("1 ORDER BY key")
        linked = "key IN (SELECT message_key FROM fact_sources) AND +position < ?"
        positions = dict(self._database.rows(f"SELECT key, position FROM messages WHERE {linked}", (SIMULATED_START,)))
        newest = accumulate((max(row.sources, default=0) for row in rows), max)
        arrived = sorted((max(row.sources, default=key), row.key, row) for key, row in zip(newest, rows, strict=True))
        real, here, clock = [], [], ""
        for source, _, row in arrived:
            clock = max(clock, row.timestamp or "")
            if row.sources and source in positions:
                real.append((positions[source], row))
            else:
                here.append((clock, row))
        dated = [(row.timestamp or "", row) for _, row in sorted(real, key=itemgetter(0))]
        return [row for _, row in merge(dated, here, key=itemgetter(0))]

    def from_messages(self, message_keys: Iterable[int]) -> list[FactRow]:
        """Returns the facts and markers that came from these messages."""
        linked = f"SELECT fact_key FROM fact_sources WHERE message_key {AMONG}"
        return self._select(f"key IN ({linked})", encoded(list(message_keys)))

    def markers(self) -> list[FactRow]:
        return self._select("deleted")

    def after_markers(self) -> list[FactRow]:
        """Returns the facts that were stored after a marker of their side and kind."""
        kind = "mine, substr(topic, 1, instr(topic || ':', ':') - 1)"
        later = "key > (SELECT min(key) FROM facts WHERE deleted)"
        return self._select(f"NOT deleted AND {later} AND ({kind}) IN (SELECT {kind} FROM facts WHERE deleted)")

    def hash_deleted_topics(self) -> None:
        """Hashes the words that earlier releases left in the topic of a deleted fact's marker and correction."""
        markers = self.markers()
        topics = {row.topic for row in markers if row.topic != redact_topic(row.topic)}
        for row in markers + self._select("NOT deleted AND sources = '[]'"):
            if row.topic in topics:
                self.move(row.key, redact_topic(row.topic))

    def version(self) -> tuple[int, int, int]:
        """Returns a value that changes whenever a fact comes, goes or moves to another topic."""
        value = self._database.value
        return value("SELECT count(*) FROM facts"), value("SELECT max(key) FROM facts"), self._state[_MOVES]

    def add(self, row: FactRow) -> int:
        sql = "INSERT INTO facts (mine, topic, text, timestamp, sources, origin, deleted) VALUES (?, ?, ?, ?, ?, ?, ?)"
        values = (row.mine, row.topic, row.text, row.timestamp, encoded(row.sources), row.origin)
        with self._database.transaction():
            key = self._database.run(sql, (*values, row.deleted))
            links = [(source, key) for source in row.sources]
            self._database.run_many("INSERT OR IGNORE INTO fact_sources (message_key, fact_key) VALUES (?, ?)", links)
        return key

    def move(self, key: int, topic: str) -> None:
        with self._database.transaction():
            self._database.run("UPDATE facts SET topic = ? WHERE key = ?", (topic, key))
            self._state[_MOVES] += 1

    def remove(self, keys: Iterable[int]) -> None:
        self._database.run_many("DELETE FROM facts WHERE key = ?", [(key,) for key in keys])

    def _select(self, clause: str, *values: str) -> list[FactRow]:
        sql = f"SELECT mine, topic, text, timestamp, sources, origin, deleted, key FROM facts WHERE {clause}"
        return [
            FactRow(bool(mine), topic, text, at, tuple(self._database.decoded(sources)), origin, bool(deleted), key)
            for mine, topic, text, at, sources, origin, deleted, key in self._database.rows(sql, values)
        ]
