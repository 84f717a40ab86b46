"""Keeps a sliding window of messages, which it fetches by position, a page at a time."""

from agent.storage.messages import SIMULATED_START, MessageTable, Stored

_PAGE = 50
_KEPT = 400
_COUNTED = 50_000  # real messages; counting more at each step would be felt


class MessagePager:
    """Finds messages by their index in the chat, as it stood at the last `open_at`. In a very long chat the
    indexes are estimates, which is all that the scrollbar needs.
    """

    def __init__(self, table: MessageTable, counts: dict[object, int]) -> None:
        """Keeps a very long chat's length in `counts`, from one opening to the next."""
        self.total = 0
        self._table = table
        self._messages: list[Stored] = []
        self._first = 0
        self._real = 0
        self._counts = counts
        self._has_start = self._has_end = True

    def open_at(self, position: int | None) -> int:
        """Forgets all it holds. Returns the index of the first message from that position on, or of the last."""
        self._count()
        later = [] if position is None else self._table.after(position - 1, _PAGE)
        self._messages = later or self._table.before(None, _PAGE)
        self._has_start, self._has_end = not self._messages, not later
        if later:
            self._first = self._index_at(later[0].position)
            return self._first
        self._first = self.total - len(self._messages)
        return self.total - 1

    def holds(self, index: int) -> bool:
        return 0 <= index - self._first < len(self._messages)

    def index_of(self, key: int) -> int | None:
        return next((index for index, each in enumerate(self._messages, self._first) if each.key == key), None)

    def at(self, index: int) -> Stored | None:
        """Returns the message at this index, or None beyond either end of the chat."""
        while index < self._first and not self._has_start:
            page = self._table.before(self._messages[0].position, _PAGE)
            self._has_start = len(page) < _PAGE
            self._has_end &= len(page) + len(self._messages) <= _KEPT
            self._messages = (page + self._messages)[:_KEPT]
            self._first -= len(page)
        while index >= self._first + len(self._messages) and not self._has_end:
            page = self._table.after(self._messages[-1].position, _PAGE)
            self._has_end = len(page) < _PAGE
            dropped = max(0, len(self._messages) + len(page) - _KEPT)
            self._has_start &= not dropped
            self._messages = (self._messages + page)[dropped:]
            self._first += dropped
        return self._messages[index - self._first] if self.holds(index) else None

    def position_near(self, index: int) -> int:
        """Estimates a position for a long drag of the scrollbar, as if positions were evenly spread."""
        if index >= self._real or not (ends := self._ends()):
            return SIMULATED_START + index - self._real
        return ends[0] + (ends[-1] - ends[0]) * index // max(1, self._real - 1)

    def _count(self) -> None:
        simulated, version = self._table.count_after(SIMULATED_START - 1), self._table.real_version()
        self._real = self._counts.get(version) or self._table.count() - simulated
        self._counts.clear()
        if self._real > _COUNTED:
            self._counts[version] = self._real
        self.total = self._real + simulated

    def _index_at(self, position: int) -> int:
        if self._real <= _COUNTED or position >= SIMULATED_START or not (ends := self._ends()):
            return self.total - self._table.count_after(position) - 1
        return (self._real - 1) * (position - ends[0]) // max(1, ends[-1] - ends[0])

    def _ends(self) -> list[int]:
        """Returns the positions of the first and the last real message, if there are any."""
        last = self._table.before(SIMULATED_START, 1)
        return [message.position for message in self._table.after(None, 1) + last] if last else []
