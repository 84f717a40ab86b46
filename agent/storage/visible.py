"""Reads the messages without those that are put away. Whatever shows messages or draws on them reads through this."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise

from agent.storage.database import Database
from agent.storage.keys import PUT_AWAY
from agent.storage.keywords import KeywordTable
from agent.storage.messages import END, SIMULATED_START, MessageTable, Stored
from agent.storage.put_away import Days, PutAway
from ingest.message import Message

_STRIDE = 2000  # messages that are tested one by one before a leap is tried
_MOST_GAPS = 32  # in one range, which messages without a date or out of order may break up
# The plus keeps SQLite on the index of times.
_REAL_WITHIN = f"timestamp BETWEEN ? AND ? AND +position < {SIMULATED_START}"
# The id of what a generated message repeats: a quotation, the message that it cites, or a sticker.
_REPEATED = """coalesce(json_extract(messages.extra, '$.quote'), CASE WHEN json_extract(messages.extra, '$.generated')
    THEN CASE WHEN messages.type = 'text' THEN json_extract(messages.extra, '$.reply_to')
    ELSE json_extract(messages.extra, '$.sources[0]') END END)"""
_WRITTEN = "json_extract(messages.extra, '$.written')"  # a quotation's date, which outlasts the original

Gap = tuple[int, int]  # two positions with nothing to show between them


class VisibleMessages(MessageTable):
    """Leaves out the real messages of the days that are put away, and the simulated ones that repeat them.

    The ranges are read at each call, since another process may change them.
    """

    def __init__(self, database: Database, keywords: KeywordTable) -> None:
        super().__init__(database, keywords)
        self._whole = MessageTable(database, keywords)
        self._gaps_in = lru_cache(256)(self._find_gaps)

    @property
    def put_away(self) -> PutAway:
        return PutAway(self._state[PUT_AWAY])

    def hides(self, message: Message, put_away: PutAway) -> Days | None:
        """Returns the range that keeps out a message which came from elsewhere."""
        if not (put_away and message.simulated):
            return put_away.around(message.timestamp)
        repeated = _repeated(message)
        quoted = self._whole.by_id(str(repeated)) if repeated else None
        if not quoted:  # its import may have been undone
            return put_away.around(str(message.extra.get("written", "")))
        return None if quoted.simulated else put_away.around(quoted.timestamp)

    def citing(self, message: Message) -> list[Stored]:
        """Returns the replies that repeat a message word for word, but for those that the user has rewritten."""
        clause = f"position >= ? AND {_REPEATED} = ? AND json_extract(extra, '$.edited') IS NULL"
        return self._whole.select(clause, SIMULATED_START, message.id)

    def first_within(self, start: str, end: str) -> Stored | None:
        """Returns the earliest real message between two timestamps, put away or not."""
        return self._whole.first(f"{_REAL_WITHIN} ORDER BY timestamp, key", start, end)

    def before(self, position: int | None, limit: int) -> list[Stored]:
        if not self.put_away:
            return super().before(position, limit)
        return self._walk(END if position is None else position, limit, backwards=True)[::-1]

    def after(self, position: int | None, limit: int) -> list[Stored]:
        if not self.put_away:
            return super().after(position, limit)
        return self._walk(-END if position is None else position, limit, backwards=False)

    def real(self, limit: int, until: str | None = None) -> list[Stored]:
        if not self.put_away:
            return self._whole.real(limit, until)
        return self._walk(SIMULATED_START, limit, backwards=True, until=until or "~")[::-1]

    def count(self) -> int:
        if not (put_away := self.put_away):
            return self._whole.count()
        # Only indexes are counted through, but for the simulated part.
        timed = "SELECT count(*) FROM messages WHERE timestamp BETWEEN ? AND ?"
        simulated = f"SELECT count(*) FROM messages WHERE +timestamp BETWEEN ? AND ? AND position >= {SIMULATED_START}"
        value = self._database.value
        hidden = sum(value(timed, days.bounds) - value(simulated, days.bounds) for days in put_away)
        real = self._whole.count() - self._whole.count_after(SIMULATED_START - 1)
        return int(real - hidden + self.count_after(SIMULATED_START - 1))

    def count_after(self, position: int) -> int:
        count = 0
        for low, high in sorted(self._gaps(position, END)):
            count += self.count_where("position > ? AND position <= ?", position, low)
            position = max(position, high - 1)
        return count + self.count_where("position > ?", position)

    def real_version(self) -> tuple[object, ...]:
        return self._whole.real_version()

    def select(self, clause: str, *values: object) -> list[Stored]:
        return super().select(f"{self._condition()} AND {clause}", *values)

    def count_where(self, clause: str, *values: object) -> int:
        return super().count_where(f"{self._condition()} AND {clause}", *values)

    def _condition(self) -> str:
        if not (put_away := self.put_away):
            return "1"
        quoted = f"""SELECT quoted.position >= {SIMULATED_START} OR {outside(put_away, "quoted.timestamp")}
            FROM messages AS quoted WHERE quoted.id = {_REPEATED}"""
        shown = f"coalesce(({quoted}), {outside(put_away, _WRITTEN)})"
        return f"CASE WHEN position < {SIMULATED_START} THEN {outside(put_away)} ELSE {shown} END"

    def _walk(self, edge: int, limit: int, backwards: bool, until: str | None = None) -> list[Stored]:
        """Reads from a position on, leaping over the ranges, so that their length hardly counts."""
        beyond, within, order = ("<", ">=", "DESC") if backwards else (">", "<=", "ASC")
        ahead = f"SELECT position FROM messages WHERE position {beyond} ? ORDER BY position {order} LIMIT 1 OFFSET ?"
        in_time = "coalesce(timestamp, '') <= coalesce(?, '~')"
        clause = f"position {beyond} ? AND position {within} ? AND {in_time} ORDER BY position {order} LIMIT ?"
        found: list[Stored] = []
        while True:
            stop = self._database.value(ahead, (edge, _STRIDE))
            end = (-END if backwards else END) if stop is None else stop
            found += self.select(clause, edge, end, until, limit - len(found))
            if stop is None or len(found) == limit:
                return found
            leaps = (low + 1 if backwards else high - 1 for low, high in self._gaps(stop, stop) if low < stop < high)
            edge = next(leaps, stop)

    def _gaps(self, start: int, end: int) -> Iterator[Gap]:
        """Yields the gaps of the ranges that reach between two positions. A range's first message is never in one."""
        latest = f"SELECT position FROM messages WHERE {_REAL_WITHIN} ORDER BY timestamp DESC, key DESC LIMIT 1"
        for days in self.put_away if start < SIMULATED_START else ():
            first, last = self.first_within(*days.bounds), self._database.value(latest, days.bounds)
            if first and last is not None and first.position < end and start <= last:
                yield from self._gaps_in(days, first.position, last, self._whole.real_version())

    def _find_gaps(self, days: Days, first: int, last: int, version: object) -> list[Gap]:
        others = """SELECT position FROM messages WHERE position > ? AND position <= ?
            AND coalesce(timestamp, '') NOT BETWEEN ? AND ? ORDER BY position"""
        edges = [first, *self._database.column(others, (first, last, *days.bounds))]
        return nlargest(_MOST_GAPS, pairwise([*edges, max(first, last) + 1]), key=lambda gap: gap[1] - gap[0])


def _repeated(message: Message) -> object:
    """Returns the id of what a message repeats, as `_REPEATED` does in SQL."""
    extra = message.extra
    if "quote" in extra or not message.generated:
        return extra.get("quote")
    return extra.get("reply_to") if message.type == "text" else next(iter(extra.get("sources") or ()), None)


def outside(put_away: PutAway, column: str = "timestamp") -> str:
    """Returns SQL for "in no range". The bounds are written from dates, so they are safe; a CASE has no depth limit."""
    tests = " ".join("WHEN {} BETWEEN '{}' AND '{}' THEN 0".format(column, *days.bounds) for days in put_away)
    return f"CASE {tests} ELSE 1 END"
