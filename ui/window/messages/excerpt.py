"""Lets the message view show a few chosen messages in place of a whole chat."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence

from agent.storage.messages import END, MessageTable, Stored
from agent.storage.store import PersonaStore
from agent.storage.views import Hidden


class Excerpt(MessageTable):
    """Holds real messages in the chat's order. `headings` has a title for some of them, by their keys."""

    def __init__(
        self,
        store: PersonaStore,
        messages: Iterable[Stored],
        headings: Mapping[int, str],
        fits: Callable[[Stored], bool],
    ) -> None:
        super().__init__(store.database, store.keywords)
        self.listed = sorted(messages, key=lambda message: message.position)
        self.headings = headings
        self._positions = [message.position for message in self.listed]
        self._fits = fits

    def before(self, position: int | None, limit: int) -> list[Stored]:
        end = bisect_left(self._positions, END if position is None else position)
        return self.listed[max(0, end - limit) : end]

    def after(self, position: int | None, limit: int) -> list[Stored]:
        start = bisect_right(self._positions, -END if position is None else position)
        return self.listed[start : start + limit]

    def simulated(self, limit: int) -> list[Stored]:
        return []

    def of_types(self, types: Sequence[str], limit: int = -1) -> list[Stored]:
        return [message for message in self.listed if message.type in types][-limit if limit > 0 else 0 :]

    def by_id(self, message_id: str) -> Stored | None:
        """Looks in the whole chat, for what a message answers. One that does not fit comes without its words."""
        found = super().by_id(message_id)
        if found is None or self._fits(found):
            return found
        return Hidden(found.id, "", found.mine, "", None, "service", key=found.key, position=found.position)

    def count(self) -> int:
        return len(self.listed)

    def count_after(self, position: int) -> int:
        return len(self.listed) - bisect_right(self._positions, position)
