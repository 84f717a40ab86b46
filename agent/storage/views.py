"""Lists messages as the window shows them: the chat with its folded times, and the shared media."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from agent.storage.hurts import hurts_in
from agent.storage.messages import SIMULATED_START, Stored
from agent.storage.put_away import Days, PutAway
from agent.storage.schema import KIND
from agent.storage.store import PersonaStore
from agent.storage.visible import VisibleMessages, outside

KINDS = ("image", "video", "gif", "voice", "music", "file", "link")

_OF_KIND = f"{KIND} NOT NULL AND {KIND} = ? AND position < ?"


@dataclass(slots=True, kw_only=True)
class Fold(Stored):
    """A wordless notice in place of a put-away range's first message, or of a simulated one that quotes from it."""

    days: Days


class Hidden(Stored):
    """A wordless notice in place of a message that hurt."""

    __slots__ = ()


class FoldedMessages(VisibleMessages):
    """The visible messages, with a `Fold` for each range that is put away and a `Hidden` for each that hurt."""

    def __init__(self, store: PersonaStore) -> None:
        super().__init__(store.database, store.keywords)
        self._store = store
        self.opened: set[Days] = set()  # looked into, and still put away for everything else
        self._gaps_in = store.visible._gaps_in  # they outlast a visit to the chat

    @property
    def put_away(self) -> PutAway:
        return PutAway(tuple(days for days in super().put_away if days not in self.opened))

    def opened_at(self, message: Stored) -> Days | None:
        """Returns the range that is being looked into, if this is its first message."""
        for days in self.opened:
            if days.holds(message.timestamp) and days in super().put_away.ranges:
                first = self.first_within(*days.bounds)
                return days if first and first.key == message.key else None
        return None

    def by_id(self, message_id: str) -> Stored | None:
        return self._or_its_fold(self._whole.by_id(message_id))

    def first_on(self, day: date) -> Stored | None:
        return self._or_its_fold(self._whole.first_on(day))

    def of_types(self, types: Sequence[str], limit: int = -1) -> list[Stored]:
        return [message for message in super().of_types(types, limit) if not isinstance(message, Fold | Hidden)]

    def count(self) -> int:
        return super().count() + len(self._heads(self.put_away))

    def real_version(self) -> tuple[object, ...]:
        return *super().real_version(), *sorted(self.opened), *(hurt.id for hurt in hurts_in(self._store))

    def select(self, clause: str, *values: object) -> list[Stored]:
        found, put_away = super().select(clause, *values), self.put_away
        return self._hidden([self._folded(message, put_away) for message in found] if put_away else found)

    def _condition(self) -> str:
        if not (put_away := self.put_away):
            return "1"
        heads = ", ".join(map(str, self._heads(put_away)))
        return f"(+position >= {SIMULATED_START} OR {outside(put_away)} OR +key IN ({heads}))"

    def _heads(self, put_away: PutAway) -> list[int]:
        return [first.key for days in put_away if (first := self.first_within(*days.bounds))]

    def _or_its_fold(self, message: Stored | None) -> Stored | None:
        put_away = self.put_away
        if message and not message.simulated and (days := put_away.around(message.timestamp)):
            message = self.first_within(*days.bounds)
        return message and self._hidden([self._folded(message, put_away)])[0]

    def _hidden(self, messages: list[Stored]) -> list[Stored]:
        hurt = {each.id for each in hurts_in(self._store)}
        return [_hidden(m) if m.id in hurt and not isinstance(m, Fold) else m for m in messages] if hurt else messages

    def _folded(self, m: Stored, put_away: PutAway) -> Stored:
        if not (days := self.hides(m, put_away)):
            return m
        at, extra = (m.timestamp, {"simulated": True}) if m.simulated else (None, {})
        return Fold(m.id, "", None, "", at, "service", extra, key=m.key, position=m.position, days=days)


def _hidden(m: Stored) -> Hidden:
    extra = {"simulated": True} if m.simulated else {}
    return Hidden(m.id, "", m.mine, "", m.timestamp, "service", extra, key=m.key, position=m.position)


def last_shown(store: PersonaStore) -> Stored | None:
    """Returns the last message for the chat list, which should not keep pointing at a time that is put away."""
    last = FoldedMessages(store).last()
    return store.visible.last() if isinstance(last, Fold) and not last.simulated else last


def shared_counts(store: PersonaStore) -> dict[str, int]:
    """Counts the visible real messages of each kind that occurs, in the order of KINDS."""
    return {kind: count for kind in KINDS if (count := store.visible.count_where(_OF_KIND, kind, SIMULATED_START))}


def shared(store: PersonaStore, kind: str, limit: int, before: int = SIMULATED_START) -> list[Stored]:
    """Returns the visible real messages of one kind from before a position, newest first."""
    return store.visible.select(f"{_OF_KIND} ORDER BY position DESC LIMIT ?", kind, before, limit)
