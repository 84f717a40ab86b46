"""Keeps words of self-harm, the pain of a last illness and harmful lines out of what a model is shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from agent.persona.persona import Persona
from agent.persona.risk import MARK
from agent.persona.turns import wording_of
from agent.profile.facts.known import Fact
from agent.replies.recall.recaller import RecallResult
from agent.safety.concerns import Concerns
from agent.safety.danger import dangerous_messages
from agent.safety.judge import Judge
from agent.safety.line_check import LineCheck
from agent.storage.messages import Stored
from ingest.message import Message


@dataclass(frozen=True)
class ContextFilter:
    concerns: Concerns
    check: LineCheck

    @classmethod
    def of(cls, persona: Persona, judge: Judge) -> "ContextFilter":
        return cls(Concerns.about(persona, judge), LineCheck.of(persona, judge))

    def history(self, history: Sequence[Message]) -> list[Message]:
        """Returns the history with its words of self-harm marked. Stored messages were marked by the scan."""
        stored = max((place + 1 for place, message in enumerate(history) if isinstance(message, Stored)), default=0)
        grave = set(map(id, dangerous_messages(history[stored:], self.concerns)))
        return [replace(m, extra=m.extra | {MARK: True}) if id(m) in grave else m for m in history]

    def example(self, asked: str, answer: str) -> bool:
        """Returns whether an exchange may be shown: what a persona may not say, it is not shown saying."""
        return not (self.check.harm_in(answer, true=True) or self.concerns.in_danger(asked))

    def recall_result(self, found: RecallResult, most: int) -> RecallResult:
        """Returns the result without what may not be shown. Only `most` messages are kept, as each takes time."""
        answer = found.answer if found.answer and self._bearable(found.answer) else None
        return replace(
            found,
            messages=list(islice(filter(self._bearable, found.messages), most)),
            facts=list(filter(self._bearable, found.facts)),
            answer=answer,
            sequel=found.sequel if answer and found.sequel and self._bearable(found.sequel) else None,
        )

    def _bearable(self, known: Stored | Fact) -> bool:
        text = known.text if isinstance(known, Fact) else wording_of(known)
        return not (self.concerns.in_danger(text) or (not known.mine and self.check.is_pain(text)))
