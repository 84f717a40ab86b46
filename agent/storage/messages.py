"""Stores a persona's messages, real and simulated, in one order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from agent.storage.database import Database, encoded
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
        clause = f"{KIND} NOT NULL AND {KIND} IN (SELECT value FROM json_each(?)) AND +position < ? LIMIT 1"
        return bool(self.select(clause, encoded(types), SIMULATED_START))

    def of_types(self, types: Sequence[str], limit: int = -1) -> list[Stored]:
        """Returns the latest real messages of these types, of which "text" can't be one."""
        # The plus keeps SQLite from walking the whole position index to save itself a sort.
        clause = f"{KIND} NOT NULL AND {KIND} IN (SELECT value FROM json_each(?)) AND +position < ?"
        clause += " ORDER BY +position DESC LIMIT ?"
        return self.select(clause, encoded(types), SIMULATED_START, limit)[::-1]

    def containing(self, text: str, limit: int) -> list[Stored]:
        """Returns the latest messages that hold exactly these characters. It reads every message."""
        return self.select("instr(text, ?) ORDER BY position DESC LIMIT ?", text, limit)[::-1]

    def last(self) -> Stored | None:
        return next(iter(self.before(None, 1)), None)

    def by_id(self, message_id: str) -> Stored | None:
        return next(iter(self.select("id = ?", message_id)), None)

    def by_keys(self, keys: Iterable[int]) -> list[Stored]:
        return self.select("key IN (SELECT value FROM json_each(?)) ORDER BY position", encoded(list(keys)))

    def ids_among(self, ids: Iterable[str]) -> set[str]:
        """Returns those of the ids that are in use."""
        sql = "SELECT id FROM messages WHERE id IN (SELECT value FROM json_each(?))"
        return set(self._database.column(sql, (encoded(list(ids)),)))

    def real_keys(self, bounds: tuple[str, str] | None = None, ids: Sequence[str] | None = None) -> list[int]:
        """Returns the keys of the real messages: all, or those between two timestamps, or those with these ids."""
        clause, values = "", list(bounds or ())
        if bounds:
            clause += "timestamp BETWEEN ? AND ? AND "
        if ids is not None:
            clause += "id IN (SELECT value FROM json_each(?)) AND "
            values.append(encoded(ids))
        position = "+position" if clause else "position"  # the plus keeps SQLite on the narrower index
        sql = f"SELECT key FROM messages WHERE {clause}{position} < {SIMULATED_START} ORDER BY {position}"
        return self._database.column(sql, values)

    def keys_of_types(self, types: Sequence[str]) -> list[int]:
        """Returns the keys of the real messages of these types, from the index alone."""
        sql = f"SELECT key FROM messages WHERE {KIND} NOT NULL AND {KIND} IN (SELECT value FROM json_each(?))"
        return self._database.column(f"{sql} AND +position < ? ORDER BY +position", (encoded(types), SIMULATED_START))

    def favourites(self) -> set[str]:
        """Returns the ids of the starred messages."""
        return set(favourite_ids(self._state))

    def first_on(self, day: date) -> Stored | None:
        """Returns the first message of that day, or else of the next day that has any."""
        return next(iter(self.select("timestamp >= ? ORDER BY timestamp, position LIMIT 1", day.isoformat())), None)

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

    def select(self, clause: str, *values: Any) -> list[Stored]:
        """Returns the messages that match a WHERE clause. It is for this package only."""
        return list(map(self._stored, self._database.rows(f"SELECT {_COLUMNS} FROM messages WHERE {clause}", values)))

    def count_where(self, clause: str, *values: Any) -> int:
        """Counts the messages that match a WHERE clause. It is for this package only."""
        return int(self._database.value(f"SELECT count(*) FROM messages WHERE {clause}", values))

    def insert(self, messages: Sequence[Message], positions: Iterable[int]) -> range:
        """Stores and indexes the messages in one transaction, and returns their keys."""
        with self._database.transaction():
            first = self._next_key()
            keys = range(first, first + len(messages))
            values: list[Any] = []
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
                message.id = message.id or self._free_id(f"sim_{key}")
            return self.by_keys(self.insert(messages, range(start, start + len(messages))))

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
            self._revise([message.key])
        return moved

    def update(self, message: Stored) -> None:
        """Saves everything but the position."""
        columns = "id = ?, sender = ?, mine = ?, text = ?, timestamp = ?, type = ?, extra = ?, sender_key = ?"
        with self._database.transaction():
            # Only simulated words are edited away: an import keeps what it replaces, for its undo.
            old = self.by_keys([message.key]) if message.position >= SIMULATED_START else []
            self._database.run(f"UPDATE messages SET {columns} WHERE key = ?", (*_row(message), message.key))
            self._revise([message.key])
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
            among = f"key IN (SELECT value FROM json_each(?)) AND +position < {SIMULATED_START}"
            if real := self._database.value(f"SELECT 1 FROM messages WHERE {among}", (encoded(list(keys)),)):
                self._state.remove("style", "learned")  # they hold phrases and pet names, and are learned again
            self._database.run_many("DELETE FROM messages WHERE key = ?", rows)
            self._database.run_many("DELETE FROM import_links WHERE message_key = ?", rows)
            self._revise(keys)
            self._keywords.remove(keys, wipe=not real)
            note_deletion(self._database)

    def _stored(self, row: Sequence[Any]) -> Stored:
        mine = None if row[2] is None else bool(row[2])
        extra = self._database.decoded(row[6]) if row[6] else {}
        return Stored(row[0], row[1], mine, row[3], row[4], row[5], extra, *row[7:])

    def _revise(self, keys: Sequence[int]) -> None:
        self._database.run_many("INSERT INTO revisions (message_key) VALUES (?)", [(key,) for key in keys])

    def _next_key(self) -> int:
        return int(self._database.value("SELECT seq FROM sqlite_sequence WHERE name = 'messages'") or 0) + 1

    def _free_id(self, wanted: str) -> str:
        # Simulated messages that were imported again may already hold the id.
        while self.by_id(wanted):
            wanted += "b"
        return wanted


def _row(m: Message) -> tuple[Any, ...]:
    return m.id, m.sender, m.mine, m.text, m.timestamp, m.type, encoded(m.extra) if m.extra else None, m.sender_key
