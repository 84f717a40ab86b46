"""Reads the real messages in bulk, as an import compares them and as `processed/` holds them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from agent.storage.database import Table
from agent.storage.messages import SIMULATED_START

_PAGE = 5000
_BETWEEN = f"FROM messages WHERE position > ? AND position < ? ORDER BY position LIMIT {_PAGE}"
_RECORDS = f"SELECT position, id, sender, mine, text, timestamp, type, extra {_BETWEEN}"
_LINKED = f"""
    SELECT position, key, id, sender, mine, text, timestamp, type,
        (SELECT group_concat(import_key) FROM import_links WHERE message_key = messages.key) {_BETWEEN}"""
# The plus keeps SQLite on the index of times.
_REAL = f"+position < {SIMULATED_START}"


class Bounds(NamedTuple):
    """Two positions, neither of which is included."""

    after: int
    before: int


WHOLE = Bounds(-1, SIMULATED_START)


class RealMessages(Table):
    def count(self) -> int:
        return int(self._database.value("SELECT count(*) FROM messages WHERE position < ?", (SIMULATED_START,)))

    def has_undated(self) -> bool:
        """Tells whether a message lacks a date. Notices don't count, since some formats never date them."""
        sql = f"SELECT 1 FROM messages WHERE timestamp IS NULL AND type != 'service' AND {_REAL} LIMIT 1"
        return bool(self._database.value(sql))

    def around(self, earliest: str, latest: str, seconds: int, margin: int) -> Bounds:
        """Returns the bounds of that time's messages, widened by `seconds` and by `margin` messages on either side."""
        ((first, last),) = self._database.rows(
            f"""SELECT min(position), max(position) FROM messages WHERE {_REAL} AND timestamp
            BETWEEN coalesce(datetime(?1, -?3 || ' seconds'), '') AND coalesce(datetime(?2, ?3 || ' seconds'), '~')""",
            (earliest, latest, seconds),
        )
        if first is None:
            sql = f"SELECT position FROM messages WHERE timestamp < ? AND {_REAL} ORDER BY timestamp DESC LIMIT 1"
            first = last = self._database.value(sql, (earliest,)) or WHOLE.after
        sql = "SELECT position FROM messages WHERE position > ? AND position < ? ORDER BY position {} LIMIT 1 OFFSET ?"
        after = self._database.value(sql.format("DESC"), (WHOLE.after, first, margin))
        before = self._database.value(sql.format("ASC"), (last, WHOLE.before, margin))
        return Bounds(WHOLE.after if after is None else after, WHOLE.before if before is None else before)

    def latest(self, import_key: int) -> str:
        """Returns the last timestamp of the messages that an import holds, or "" if none has one."""
        linked = "EXISTS (SELECT 1 FROM import_links WHERE message_key = messages.key AND import_key = ?)"
        sql = f"SELECT timestamp FROM messages WHERE {_REAL} AND {linked} ORDER BY 1 DESC LIMIT 1"
        return self._database.value(sql, (import_key,)) or ""

    def appended(self, last: int, newest: int) -> Bounds | None:
        """Returns where the keys above `newest` lie, if they all follow the message whose key is `last`."""
        position = self._database.value("SELECT position FROM messages WHERE key = ?", (last,))
        sql = "SELECT 1 FROM messages WHERE key > ? AND +position < ? LIMIT 1"
        if position is None or self._database.value(sql, (newest, position)):
            return None
        return Bounds(position, WHOLE.before)

    def linked(self, bounds: Bounds) -> Iterator[list[Any]]:
        """Yields pages of rows: position, key, id, sender, mine, text, timestamp, type, and "1,3" for their imports."""
        return self._database.pages(_LINKED, *bounds)

    def records(self, bounds: Bounds = WHOLE) -> Iterator[dict[str, Any]]:
        """Yields the public records, oldest first. It skips the step through Message, for speed."""
        for page in self._database.pages(_RECORDS, *bounds):
            for _, message_id, sender, mine, text, timestamp, kind, extra in page:
                record = {
                    "id": message_id,
                    "sender": sender,
                    "mine": None if mine is None else mine == 1,
                    "text": text,
                    "timestamp": timestamp,
                    "type": kind,
                }
                yield record | self._database.decoded(extra) if extra else record
