"""Records what a step did to the rows that no import brings, and reverts or replays that change."""

import heapq
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any, NamedTuple, Self

import msgspec
import orjson

from agent.storage.database import encoded
from agent.storage.keys import PURGED
from agent.storage.schema import SIMULATED_START
from agent.storage.store import PersonaStore

MESSAGES, FACTS, STATE = "messages", "facts", "state"
# A table stands after those that it points at.
_TABLES = (MESSAGES, FACTS, "corrections", "moods", "places", "events", STATE)
_SIMULATED = f"position >= {SIMULATED_START}"

_Place = tuple[str, int | str]  # a row's table and key


class Row(NamedTuple):
    """One row of a table. Its first column is the table's key."""

    table: str
    columns: tuple[str, ...]
    values: tuple[Any, ...]

    @property
    def place(self) -> _Place:
        return self.table, self.values[0]

    @property
    def fields(self) -> dict[str, Any]:
        return dict(zip(self.columns, self.values, strict=True))

    @property
    def digest(self) -> str:
        return blake2b(orjson.dumps([self.table, self.values]), digest_size=8).hexdigest()


class Change(NamedTuple):
    """The difference between two sets of rows. A row that was edited is in both lists."""

    removed: list[Row]
    added: list[Row]

    @classmethod
    def between(cls, before: Sequence[Row], after: Sequence[Row]) -> Self:
        same = set(before).intersection(after)
        return cls([row for row in before if row not in same], [row for row in after if row not in same])

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)


def read_change(written: bytes, store: PersonaStore) -> Change:
    """Parses what `Change.to_json` wrote. Raises ValueError or TypeError unless the rows fit the store's tables."""
    change = msgspec.json.decode(written, type=Change)
    columns = {table: set(_columns(store, table)) for table in _TABLES}
    for row in {*change.removed, *change.added}:
        if not row.fields or not row.fields.keys() <= columns.get(row.table, set()):
            raise ValueError(row.table)
    return change


def own_rows(store: PersonaStore) -> list[Row]:
    """Returns the rows that no import brings: the simulated chat, facts, moods, places, events and state."""
    rows = []
    for table in _TABLES:
        columns = _columns(store, table)
        clause = f"WHERE {_SIMULATED} ORDER BY position" if table == MESSAGES else "ORDER BY 1"
        rows += [Row(table, columns, values) for values in store.database.rows(f"SELECT * FROM {table} {clause}")]
    return [row for row in rows if row.place != (STATE, PURGED.name)]


def revert(store: PersonaStore, change: Change) -> None:
    """Puts back what a change removed. Whatever was written since stays, and wins where only one can."""
    with store.database.transaction():
        _remove(store, change.added)
        _add(store, change.removed, None)


def replay(store: PersonaStore, change: Change) -> None:
    """Applies a change that was made to another version of the chat. What it added comes last, and wins."""
    with store.database.transaction():
        _add(store, change.added, _remove(store, change.removed))


def _columns(store: PersonaStore, table: str) -> tuple[str, ...]:
    return tuple(store.database.column("SELECT name FROM pragma_table_info(?)", (table,)))


def _remove(store: PersonaStore, rows: Sequence[Row]) -> set[_Place]:
    """Removes the rows that have not changed since, and returns their places."""
    found = set(own_rows(store)).intersection(rows)
    if messages := [row.values[0] for row in found if row.table == MESSAGES]:
        store.messages.delete(messages)
    for row in found:
        store.database.run(f"DELETE FROM {row.table} WHERE {row.columns[0]} = ?", row.values[:1])
    return {row.place for row in found}


def _add(store: PersonaStore, rows: Sequence[Row], freed: set[_Place] | None) -> None:
    """Inserts the rows. With `freed`, only a row in one of those places keeps its key: the rest are another chat's."""
    database, here = store.database, own_rows(store)
    present = set(map(_identity, here))
    keys: dict[_Place, int] = {}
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
    """Returns what identifies a row. A message is the same one wherever it has moved to."""
    if row.table == MESSAGES:
        return tuple(map(row.fields.get, ("id", "timestamp", "text")))
    return row


def _remap_references(
    store: PersonaStore, table: str, fields: dict[str, Any], keys: dict[_Place, int], ids: dict[str, str]
) -> None:
    """Points the fields at the rows that were given a new key or id."""
    if table == MESSAGES:
        wanted, extra = fields["id"], orjson.loads(fields["extra"] or "{}")
        if (free := store.messages.free_id(wanted)) != wanted:
            ids[wanted] = fields["id"] = free
        if extra.get("reply_to") in ids:
            fields["extra"] = encoded(extra | {"reply_to": ids[extra["reply_to"]]})
    elif table == FACTS:
        fields["sources"] = encoded([keys.get((MESSAGES, key), key) for key in orjson.loads(fields["sources"])])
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
    store.messages.move(moves)
    added = store.messages.by_keys(key for key, _ in (*placed, *last))
    store.keywords.add((message.key, message) for message in added)
    store.messages.revise(message.key for message in added)
    database.run(
        """INSERT OR IGNORE INTO fact_sources SELECT value, facts.key FROM facts, json_each(sources)
        WHERE value IN (SELECT key FROM messages)"""
    )
    # A place whose parent is gone becomes a world.
    database.run(
        """UPDATE places SET parent = 0, kind = 'world'
        WHERE parent AND (parent >= key OR parent NOT IN (SELECT key FROM places))"""
    )
