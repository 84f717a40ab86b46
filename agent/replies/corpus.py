"""Holds the real messages that replies learn from, with the style that was measured in them."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from agent.language.detection import languages_of
from agent.language.words import content_words
from agent.persona.persona import Persona
from agent.persona.turns import Exchange, exchanges, unbroken
from agent.profile.style import Style, learn_style
from agent.storage.corrections import Correction
from agent.storage.messages import Stored
from agent.storage.put_away import PutAway

SAMPLE = 4000  # the latest messages: people change, and the last way of writing is the one that is missed
_KEPT = 4  # personas


@dataclass(eq=False)
class StyleCorpus:
    style: Style
    messages: Sequence[Stored]  # both sides
    corrections: Sequence[Correction] = ()
    put_away: PutAway = field(default_factory=PutAway)
    theirs: list[Stored] = field(init=False)
    exchanges: list[Exchange[Stored]] = field(init=False)

    def __post_init__(self) -> None:
        self.theirs = [m for m in self.messages if m.mine is False and m.own_words]
        self.exchanges = unbroken(exchanges(self.messages), self.put_away)

    def is_rare(self, stem: str) -> bool:
        """Returns whether a word belongs to one old subject rather than to their everyday talk."""
        return self._messages_with[stem] < len(self.messages) / 100 + 2

    @cached_property
    def _messages_with(self) -> Counter[str]:
        return Counter(word for message in self.messages for word in set(content_words(message.text)))


def corpus_of(persona: Persona, messages: Sequence[Stored]) -> StyleCorpus:
    messages = [message for message in messages if message.type != "service"]
    style = learn_style(messages, persona.store.user_name)
    if not messages:
        style = Style(languages=languages_of([persona.profile.background]))
    return StyleCorpus(style, messages, persona.store.corrections.all(), persona.put_away)


class CorpusCache:
    """Learns a persona's style once, and again when its real chat changes."""

    def __init__(self) -> None:
        self._known: OrderedDict[str, tuple[Hashable, StyleCorpus]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, persona: Persona) -> StyleCorpus:
        store = persona.store
        made_from = (
            store.messages.real_version(),
            persona.until,
            persona.profile.background,
            tuple(store.corrections.all()),
        )
        with self._lock:
            known = self._known.pop(persona.id, None)
            if known is None or known[0] != made_from:
                known = made_from, corpus_of(persona, persona.known_messages(SAMPLE))
            self._known[persona.id] = known
            if len(self._known) > _KEPT:
                self._known.popitem(last=False)
            return known[1]

    def forget(self, persona_id: str) -> None:
        with self._lock:
            self._known.pop(persona_id, None)
