"""The messages that go into an export."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from agent.storage.messages import SIMULATED_START, MessageTable, Stored
from agent.storage.store import PersonaStore
from ingest.phrase import Phrase
from ingest.progress import Report, silent

_PAGE = 1000


@dataclass
class Selection:
    """One part of a persona's chat or of a self-play, read page by page."""

    store: PersonaStore
    part: str = "all"
    report: Report = silent
    warnings: list[Phrase] = field(default_factory=list)
    whole: bool = False  # with the times that are put away

    @property
    def messages(self) -> MessageTable:
        return self.store.messages if self.whole else self.store.visible

    def __len__(self) -> int:
        simulated = self.messages.count_after(SIMULATED_START - 1)
        if self.part == "simulated":
            return simulated
        return self.messages.count() - (simulated if self.part == "real" else 0)

    def __iter__(self) -> Iterator[Stored]:
        stage, done, total = Phrase("Reading the messages"), 0, len(self)
        position = SIMULATED_START - 1 if self.part == "simulated" else None
        while page := self.messages.after(position, _PAGE):
            self.report(stage, min(done, total), total)
            for message in page:
                if self.part == "real" and message.position >= SIMULATED_START:
                    return
                yield message
            position = page[-1].position
            done += len(page)
