"""Stores a persona's messages, real and simulated, in one order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from agent.storage.database import AMONG, Database, encoded
from agent.storage.favourites import favourite_ids
from agent.storage.keys import PUT_AWAY, SWAPS
from agent.storage.keywords import KeywordTable, searched_text
from agent.storage.purging import note_deletion
from agent.storage.schema import KIND, SIMULATED_START
from agent.storage.state import StateTable
from ingest.message import Message
from ingest.messengers import messenger_of

END = 1 << 62
_PAGE = 2000
_COLUMNS = "id, sender, mine, text, timestamp, type, extra, sender_key, key, position"
# Many rows to a statement, and no None or bool to bind, halve an import's time here. With FAIL, SQLite keeps no
# journal for the statement, for which the keyword index would write out all that it has gathered.
_INSERT = f"INSERT OR FAIL INTO messages ({_COLUMNS}) VALUES "
_VALUES = "(?, ?, nullif(?, -1), ?, ?, ?, nullif(?, ''), ?, ?, ?)"
_ROWS = 50
# The plus keeps SQLite from walking the whole position index to save itself a sort.
_REAL_OF_TYPES = f"{KIND} NOT NULL AND {KIND} {AMONG} AND +position < {SIMULATED_START}"


@dataclass(slots=True)
class Stored(Message):
    key: int = 0  # never changes, never reused
    position: int = 0  # the sort order; it has gaps, and a merge may change it


class MessageTable:
    """Reads and writes all messages, those that are put away too. Every list comes oldest first."""

    def __init__(self, database: Database, keywords: KeywordTable) -> None:
        self._database = database
        self._keywords = keywords
        self._state = StateTable(database)

    def before(self, position: int | None, limit: int) -> list[Stored]:
        """Returns the messages just before a position; None is the end of the chat."""
        end = END if position is None else position
        return self.select("position < ? ORDER BY position DESC LIMIT ?", end, limit)[::-1]

    def after(self, position: int | None, limit: int) -> list[Stored]:
        """Returns the messages just after a position; None is the start of the chat."""
        start = -END if position is None else position
        return self.select("position > ? ORDER BY position LIMIT ?", start, limit)

    def all(self) -> Iterator[Stored]:
        position = None
        while page := self.after(position, _PAGE):
            position = page[-1].position
            yield from page

    def real(self, limit: int, until: str | None = None) -> list[Stored]:
        """Returns the latest real messages, up to a timestamp if one is given. Undated ones always count."""
        if until is None:
            return self.before(SIMULATED_START, limit)
        clause = "position < ? AND coalesce(timestamp, '') <= ? ORDER BY position DESC LIMIT ?"
        return self.select(clause, SIMULATED_START, until, limit)[::-1]

    def simulated(self, limit: int) -> list[Stored]:
        """Returns the latest simulated messages."""
        return self.select("position >= ? ORDER BY position DESC LIMIT ?", SIMULATED_START, limit)[::-1]

    def has_types(self, types: Sequence[str]) -> bool:
        """Tells whether any real message is of these types."""
        return bool(self.first(_REAL_OF_TYPES, encoded(types)))

    def of_types(self, types: Sequence[str], limit: int = -1) -> list[Stored]:
        """Returns the latest real messages of these types, of which "text" can't be one."""
        return self.select(f"{_REAL_OF_TYPES} ORDER BY +position DESC LIMIT ?", encoded(types), limit)[::-1]

    def containing(self, text: str, limit: int) -> list[Stored]:
        """Returns the latest messages that hold exactly these characters. It reads every message."""
        return self.select("instr(text, ?) ORDER BY position DESC LIMIT ?", text, limit)[::-1]

    def last(self) -> Stored | None:
        return next(iter(self.before(None, 1)), None)

    def last_real(self, mine: bool) -> Stored | None:
        """Returns one side's latest real message."""
        return self.first("mine = ? AND position < ? ORDER BY position DESC", mine, SIMULATED_START)

    def by_id(self, message_id: str) -> Stored | None:
        return self.first("id = ?", message_id)

    def by_keys(self, keys: Iterable[int]) -> list[Stored]:
        return self.select(f"key {AMONG} ORDER BY position", encoded(list(keys)))

    def ids_among(self, ids: Iterable[str]) -> set[str]:
        """Returns those of the ids that are in use."""
        return set(self._database.column(f"SELECT id FROM messages WHERE id {AMONG}", (encoded(list(ids)),)))

    def free_id(self, wanted: str) -> str:
        """Returns the id, with a suffix if it is taken, as it may be by simulated messages that were imported."""
        while self.by_id(wanted):
            wanted += "b"
        return wanted

    def free_position(self, wanted: int, key: int) -> int:
        """Returns the first position from `wanted` on that no other message has."""
        while self._database.value("SELECT 1 FROM messages WHERE position = ? AND key != ?", (wanted, key)):
            wanted += 1
        return wanted

    def media_in_use(self) -> set[str]:
        """Returns the names of the files that any message points at."""
        rows = self._database.rows(
            """SELECT json_extract(extra, '$.path'), json_extract(extra, '$.thumbnail') FROM messages
            WHERE extra LIKE '%"path"%' OR extra LIKE '%"thumbnail"%'
            UNION ALL SELECT json_extract(value, '$.path'), NULL FROM messages, json_each(extra, '$.entities')
            WHERE extra LIKE '%"custom_emoji"%'"""
        )
        return {path for row in rows for path in row if path}

    def real_keys(self, bounds: tuple[str, str] | None = None, ids: Sequence[str] | None = None) -> list[int]:
        """Returns the keys of the real messages: all, or those between two timestamps, or those with these ids."""
        clause, values = "", list(bounds or ())
        if bounds:
            clause += "timestamp BETWEEN ? AND ? AND "
        if ids is not None:
            clause += f"id {AMONG} AND "
            values.append(encoded(ids))
        position = "+position" if clause else "position"  # the plus keeps SQLite on the narrower index
        sql = f"SELECT key FROM messages WHERE {clause}{position} < {SIMULATED_START} ORDER BY {position}"
        return self._database.column(sql, values)

    def keys_of_types(self, types: Sequence[str]) -> list[int]:
        """Returns the keys of the real messages of these types, from the index alone."""
        sql = f"SELECT key FROM messages WHERE {_REAL_OF_TYPES} ORDER BY +position"
        return self._database.column(sql, (encoded(types),))

    def favourites(self) -> set[str]:
        """Returns the ids of the starred messages."""
        return set(favourite_ids(self._state))

    def first_on(self, day: date) -> Stored | None:
        """Returns the first message of that day, or else of the next day that has any."""
        return self.first("timestamp >= ? ORDER BY timestamp, position", day.isoformat())

    def count(self) -> int:
        return int(self._database.value("SELECT count(*) FROM messages"))

    def count_after(self, position: int) -> int:
        return self.count_where("position > ?", position)

    def messengers(self) -> set[str]:
        """Returns the names of the messengers that the real messages came from, as far as their files tell."""
        return set(filter(None, map(messenger_of, self._database.column("SELECT format FROM imports WHERE finished"))))

    def messenger_of(self, message: Stored) -> str:
        """Returns the name of the messenger that a real message was sent in, or "" where no import tells it."""
        sql = "SELECT format FROM import_links JOIN imports ON key = import_key WHERE message_key = ? ORDER BY key"
        formats = [] if message.simulated else self._database.column(sql, (message.key,))
        return next(filter(None, map(messenger_of, formats)), "")

    def real_version(self) -> tuple[object, ...]:
        """Returns a value that changes with each import, undo or swap, and as a time is put away or brought back."""
        changing = "finished AND json_extract(details, '$.idle') IS NULL"
        imports = self._database.rows(f"SELECT key FROM imports WHERE {changing}")
        swaps = [("swaps", count)] if (count := self._state[SWAPS]) else []
        put_away = [(str(first), str(last)) for first, last in self._state[PUT_AWAY]]
        return *imports, *swaps, *(message.key for message in self.real(1)), *put_away

    def select(self, clause: str, *values: object) -> list[Stored]:
        """Returns the messages that match a WHERE clause. It is for this package only."""
        return list(map(self._stored, self._database.rows(f"SELECT {_COLUMNS} FROM messages WHERE {clause}", values)))

    def first(self, clause: str, *values: object) -> Stored | None:
        """Returns the first message that matches a WHERE clause. It is for this package only."""
        return next(iter(self.select(f"{clause} LIMIT 1", *values)), None)

    def count_where(self, clause: str, *values: object) -> int:
        """Counts the messages that match a WHERE clause. It is for this package only."""
        return int(self._database.value(f"SELECT count(*) FROM messages WHERE {clause}", values))

    def insert(self, messages: Sequence[Message], positions: Iterable[int]) -> range:
        """Stores and indexes the messages in one transaction, and returns their keys."""
        with self._database.transaction():
            first = self._next_key()
            keys = range(first, first + len(messages))
            values: list[object] = []
            for m, key, position in zip(messages, keys, positions, strict=False):
                mine, extra = -1 if m.mine is None else int(m.mine), encoded(m.extra) if m.extra else ""
                values += m.id, m.sender, mine, m.text, m.timestamp, m.type, extra, m.sender_key, key, position
            width = _VALUES.count("?")
            for start in range(0, len(values), _ROWS * width):
                part = values[start : start + _ROWS * width]
                self._database.run(_INSERT + ", ".join([_VALUES] * (len(part) // width)), part)
            self._keywords.add(zip(keys, messages, strict=True))
        return keys

    def append_simulated(self, messages: Sequence[Message]) -> list[Stored]:
        """Adds to the end of the simulated part, marking each message and giving it an id if it has none."""
        with self._database.transaction():
            last = self._database.value("SELECT max(position) FROM messages") or 0
            start = max(last + 1, SIMULATED_START)
            for key, message in enumerate(messages, self._next_key()):
                message.extra["simulated"] = True
                message.id = message.id or self.free_id(f"sim_{key}")
            return self.by_keys(self.insert(messages, range(start, start + len(messages))))

    def move(self, positions: Iterable[tuple[int, int]]) -> None:
        """Moves messages, given as (position, key) pairs."""
        self._database.run_many("UPDATE messages SET position = ? WHERE key = ?", positions)

    def move_to_end(self, message: Stored) -> Stored:
        """Gives a simulated message the next key and position, and takes its facts and its import along."""
        run = self._database.run
        with self._database.transaction():
            run("UPDATE messages SET id = id || '~' || key WHERE key = ?", (message.key,))
            (moved,) = self.append_simulated([message])
            keys = moved.key, message.key
            run(
                """UPDATE facts
                SET sources = (SELECT json_group_array(iif(value = ?2, ?1, value)) FROM json_each(sources))
                WHERE key IN (SELECT fact_key FROM fact_sources WHERE message_key = ?2)""",
                keys,
            )
            for table in ("fact_sources", "import_links"):
                run(f"UPDATE {table} SET message_key = ? WHERE message_key = ?", keys)
            run("DELETE FROM messages WHERE key = ?", (message.key,))
            self._keywords.remove([message.key], wipe=True)
            self.revise([message.key])
        return moved

    def update(self, message: Stored) -> None:
        """Saves everything but the position."""
        columns = "id = ?, sender = ?, mine = ?, text = ?, timestamp = ?, type = ?, extra = ?, sender_key = ?"
        m, extra = message, encoded(message.extra) if message.extra else None
        row = m.id, m.sender, m.mine, m.text, m.timestamp, m.type, extra, m.sender_key, m.key
        with self._database.transaction():
            # Only simulated words are edited away: an import keeps what it replaces, for its undo.
            old = self.by_keys([message.key]) if message.position >= SIMULATED_START else []
            self._database.run(f"UPDATE messages SET {columns} WHERE key = ?", row)
            self.revise([message.key])
            if old and searched_text(old[0]) == searched_text(message):
                return
            self._keywords.remove([message.key], wipe=bool(old))
            self._keywords.add([(message.key, message)])
            if old:
                note_deletion(self._database)

    def delete(self, keys: Sequence[int]) -> None:
        """Deletes the messages, with every copy of their words that the database holds."""
        rows = [(key,) for key in keys]
        with self._database.transaction():
            among = f"key {AMONG} AND +position < {SIMULATED_START}"
            if real := self._database.value(f"SELECT 1 FROM messages WHERE {among}", (encoded(list(keys)),)):
                self._state.remove("style", "learned")  # they hold phrases and pet names, and are learned again
            self._database.run_many("DELETE FROM messages WHERE key = ?", rows)
            self._database.run_many("DELETE FROM import_links WHERE message_key = ?", rows)
            self.revise(keys)
            self._keywords.remove(keys, wipe=not real)
            note_deletion(self._database)

    def revise(self, keys: Iterable[int]) -> None:
        """Logs that these messages have changed, for whatever follows the chat. It is for this package only."""
        self._database.run_many("INSERT INTO revisions (message_key) VALUES (?)", [(key,) for key in keys])

    def _stored(self, row: Sequence[Any]) -> Stored:
        mine = None if row[2] is None else bool(row[2])
        extra = self._database.decoded(row[6]) if row[6] else {}
        return Stored(row[0], row[1], mine, row[3], row[4], row[5], extra, *row[7:])

    def _next_key(self) -> int:
        return int(self._database.value("SELECT seq FROM sqlite_sequence WHERE name = 'messages'") or 0) + 1
