"""The rows of a chat that no import brings: what a step did to them, and doing that to a chat, or its reverse."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, NamedTuple, Self

import orjson

from agent.storage.keys import PURGED
from agent.storage.schema import SIMULATED_START
from agent.storage.store import PersonaStore

MESSAGES, FACTS, STATE = "messages", "facts", "state"
# A table stands after those that it points at.
_TABLES = (MESSAGES, FACTS, "corrections", "moods", "places", "events", STATE)
_SIMULATED = f"position >= {SIMULATED_START}"


class Row(NamedTuple):
    """Its first column is its table's key."""

    table: str
    columns: tuple[str, ...]
    values: tuple[Any, ...]

    @property
    def place(self) -> tuple[str, Any]:
        return self.table, self.values[0]

    @property
    def fields(self) -> dict[str, Any]:
        return dict(zip(self.columns, self.values, strict=True))

    @property
    def digest(self) -> str:
        return blake2b(orjson.dumps([self.table, self.values]), digest_size=8).hexdigest()


@dataclass(frozen=True)
class Change:
    """A row that was edited is in both lists."""

    removed: list[Row]
    added: list[Row]

    @classmethod
    def between(cls, before: Sequence[Row], after: Sequence[Row]) -> Self:
        same = set(before).intersection(after)
        return cls([row for row in before if row not in same], [row for row in after if row not in same])

    @classmethod
    def from_json(cls, written: bytes, store: PersonaStore) -> Self:
        """Raises ValueError or TypeError unless the rows fit the store's tables."""
        removed, added = ([Row(t, tuple(c), tuple(v)) for t, c, v in rows] for rows in orjson.loads(written))
        columns = {table: set(_columns(store, table)) for table in _TABLES}
        for row in {*removed, *added}:
            if not row.fields or not row.fields.keys() <= columns.get(row.table, set()):
                raise ValueError(row.table)
        return cls(removed, added)

    def to_json(self) -> bytes:
        return orjson.dumps([self.removed, self.added], default=tuple)


def own_rows(store: PersonaStore) -> list[Row]:
    rows = []
    for table in _TABLES:
        columns = _columns(store, table)
        clause = f"WHERE {_SIMULATED} ORDER BY position" if table == MESSAGES else "ORDER BY 1"
        rows += [Row(table, columns, values) for values in store.database.rows(f"SELECT * FROM {table} {clause}")]
    return [row for row in rows if row.place != (STATE, PURGED.name)]


def revert(store: PersonaStore, change: Change) -> None:
    """What was removed returns to its place. Whatever was written since stays, and wins where only one can."""
    with store.database.transaction():
        _remove(store, change.added)
        _add(store, change.removed, None)


def replay(store: PersonaStore, change: Change) -> None:
    """For a change that was made to another version of the chat. What it added comes last, and wins."""
    with store.database.transaction():
        _add(store, change.added, _remove(store, change.removed))


def _columns(store: PersonaStore, table: str) -> tuple[str, ...]:
    return tuple(name for (name,) in store.database.rows("SELECT name FROM pragma_table_info(?)", (table,)))


def _remove(store: PersonaStore, rows: Sequence[Row]) -> set[tuple[str, Any]]:
    """Removes those that still are as given, and returns their places."""
    found = set(own_rows(store)).intersection(rows)
    if messages := [row.values[0] for row in found if row.table == MESSAGES]:
        store.messages.delete(messages)
    for row in found:
        store.database.run(f"DELETE FROM {row.table} WHERE {row.columns[0]} = ?", row.values[:1])
    return {row.place for row in found}


def _add(store: PersonaStore, rows: Sequence[Row], freed: set[tuple[str, Any]] | None) -> None:
    """With `freed`, only a row in one of those places keeps its key: the others' keys are of another chat."""
    database, here = store.database, own_rows(store)
    present = set(map(_identity, here))
    keys: dict[tuple[str, Any], int] = {}
    ids: dict[str, str] = {}
    placed, last = list[tuple[int, int]](), list[tuple[int, int]]()
    for row in (row for row in rows if _identity(row) not in present):
        fields, key = row.fields, row.values[0]
        if row.table == STATE:
            conflict = "IGNORE" if freed is None else "REPLACE"
            database.run(f"INSERT OR {conflict} INTO state (name, value) VALUES (?, ?)", row.values)
            continue
        taken = database.value(f"SELECT 1 FROM {row.table} WHERE key = ?", (key,))
        if taken or (freed is not None and row.place not in freed):
            fields["key"] = None
        _remap_references(store, row.table, fields, keys, ids)
        marks = ", ".join("?" * len(fields))
        new = database.run(f"INSERT INTO {row.table} ({', '.join(fields)}) VALUES ({marks})", [*fields.values()])
        keys[row.place] = new
        if row.table == MESSAGES:
            (placed if fields["key"] else last).append((new, fields["position"]))
    _order_and_index(
        store, [(row.values[0], row.fields["position"]) for row in here if row.table == MESSAGES], placed, last
    )


def _identity(row: Row) -> object:
    """A message is the same one wherever it has moved to."""
    if row.table == MESSAGES:
        return tuple(map(row.fields.get, ("id", "timestamp", "text")))
    return row


def _remap_references(
    store: PersonaStore, table: str, fields: dict[str, Any], keys: dict[tuple[str, Any], int], ids: dict[str, str]
) -> None:
    """Points the fields at the rows that were given a new key or id."""
    if table == MESSAGES:
        wanted, extra = fields["id"], orjson.loads(fields["extra"] or "{}")
        while store.messages.by_id(fields["id"]):
            ids[wanted] = fields["id"] = fields["id"] + "b"
        if extra.get("reply_to") in ids:
            fields["extra"] = orjson.dumps(extra | {"reply_to": ids[extra["reply_to"]]}).decode()
    elif table == FACTS:
        fields["sources"] = orjson.dumps([keys.get((MESSAGES, k), k) for k in orjson.loads(fields["sources"])]).decode()
    elif "parent" in fields:
        fields["parent"] = keys.get((table, fields["parent"]), fields["parent"])


def _order_and_index(
    store: PersonaStore, there: list[tuple[int, int]], placed: list[tuple[int, int]], last: list[tuple[int, int]]
) -> None:
    """Orders, links and indexes what was added. The lists hold messages' keys and positions."""
    database, moves, free = store.database, [], SIMULATED_START
    # A deleted message's position is used again, and its key is not.
    for key, position in (*heapq.merge(there, placed), *last):
        if position < free:
            moves.append((free, key))
        free = max(position, free) + 1
    database.run_many("UPDATE messages SET position = ? WHERE key = ?", moves)
    added = store.messages.by_keys(key for key, _ in (*placed, *last))
    store.keywords.add((message.key, message) for message in added)
    database.run_many("INSERT INTO revisions (message_key) VALUES (?)", [(message.key,) for message in added])
    database.run(
        """INSERT OR IGNORE INTO fact_sources SELECT value, facts.key FROM facts, json_each(sources)
        WHERE value IN (SELECT key FROM messages)"""
    )
    # A place whose parent is gone becomes a world.
    database.run(
        """UPDATE places SET parent = 0, kind = 'world'
        WHERE parent AND (parent >= key OR parent NOT IN (SELECT key FROM places))"""
    )
