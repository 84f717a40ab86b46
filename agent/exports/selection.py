"""Chooses the messages that go into an export."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse

from agent.storage.hurts import Hurt, hurts_in
from agent.storage.messages import SIMULATED_START, MessageTable, Stored
from agent.storage.store import PersonaStore
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent
from ingest.message import Message

_PAGE = 1000


@dataclass
class Selection:
    """One part of a persona's chat or of a self-play, read page by page."""

    store: PersonaStore
    part: str = "all"
    report: Report = silent
    warnings: list[Phrase] = field(default_factory=list)
    whole: bool = False  # with the times that are put away, and the messages hidden with "That hurt"
    masked: Counter[str] = field(default_factory=Counter)  # what a writer has masked, by kind

    @property
    def messages(self) -> MessageTable:
        return self.store.messages if self.whole else self.store.visible

    def hides(self, message: Message) -> bool:
        """Tells whether it was hidden with "That hurt", or repeats one that was."""
        quoted = message.extra.get("quote")
        return any(hurt.is_of(message) or quoted in (hurt.id, hurt.source) for hurt in self._hurts)

    def __len__(self) -> int:
        return self._stored - self._hidden

    def __iter__(self) -> Iterator[Stored]:
        return filterfalse(self.hides, self._read()) if self._hurts else self._read()

    @cached_property
    def _hurts(self) -> list[Hurt]:
        return [] if self.whole else hurts_in(self.store)

    @cached_property
    def _hidden(self) -> int:
        return sum(map(self.hides, self._read())) if self._hurts else 0

    @property
    def _stored(self) -> int:
        simulated = self.messages.count_after(SIMULATED_START - 1)
        if self.part == "simulated":
            return simulated
        return self.messages.count() - (simulated if self.part == "real" else 0)

    def _read(self) -> Iterator[Stored]:
        stage, done, total = Phrase("Reading the messages"), 0, self._stored
        position = SIMULATED_START - 1 if self.part == "simulated" else None
        while page := self.messages.after(position, _PAGE):
            self.report(stage, min(done, total), total)
            for message in page:
                if self.part == "real" and message.position >= SIMULATED_START:
                    return
                yield message
            position = page[-1].position
            done += len(page)
