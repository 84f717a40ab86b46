"""Chooses the real messages that are fit for a keepsake, such as Memories or a book."""

from collections.abc import Iterator, Sequence

from agent.language.topics import touches
from agent.persona.persona import CARE
from agent.persona.risk import at_risk
from agent.safety import signals
from agent.storage.favourites import favourite_ids
from agent.storage.hurts import hurts_in
from agent.storage.messages import Stored
from agent.storage.put_away import Days
from agent.storage.store import PersonaStore
from ingest.message import Message

_PAGE = 100
_WORDED = ("transcript", "title", "file", "question", "options")  # the keys of `extra` whose words are shown


class Keepsakes:
    """Reads a chat without its simulated part, notices, put-away days, avoided topics and hidden messages.

    While the user is in danger, words of self-harm are left out too.
    """

    def __init__(self, store: PersonaStore) -> None:
        self._store, self._put_away = store, store.visible.put_away
        self._avoid, self._hurts, self._at_risk = store.state[CARE].avoid, hurts_in(store), at_risk(store)

    def fits(self, message: Message) -> bool:
        if message.simulated or message.type == "service" or self._put_away.around(message.timestamp):
            return False
        if any(hurt.is_of(message) for hurt in self._hurts):
            return False
        words = "\n".join([message.text, *(str(message.extra[key]) for key in _WORDED if key in message.extra)])
        return not (touches(words, self._avoid) or (self._at_risk and signals.mentions_self_harm(words)))

    def keys(self, days: Days | None = None, favourites: bool = False) -> list[int]:
        """Returns the candidates' keys, in the chat's order. An undated message lies in no range of days."""
        ids = favourite_ids(self._store.state) if favourites else None
        return self._store.messages.real_keys(days and days.bounds, ids)

    def among(self, keys: Sequence[int]) -> Iterator[Stored]:
        """Yields the messages that fit, in the order of the keys, reading a page at a time."""
        for start in range(0, len(keys), _PAGE):
            page = keys[start : start + _PAGE]
            found = {message.key: message for message in self._store.messages.by_keys(page)}
            yield from filter(self.fits, (found[key] for key in page if key in found))
