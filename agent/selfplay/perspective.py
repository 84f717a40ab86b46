"""Decides what one side is told and may remember, when the one across from it is not the user."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from agent.language.quoting import as_name, quoted
from agent.memory.recall import Memory
from agent.persona.persona import Persona
from agent.replies.context import Situation
from agent.replies.read.reader import Reading
from agent.replies.recall.recaller import Recaller, RecallResult
from agent.selfplay.plan import Plan
from agent.selfplay.templates import filled
from ingest.common.languages import required_tables
from ingest.message import Message


class OwnRecaller(Recaller):
    """Recalls the persona's own words and facts. What the user wrote to them is not theirs to pass on."""

    def __init__(self, persona: Persona, memory: Memory, topic: str) -> None:
        super().__init__(persona, memory)
        self._topic = topic

    def recall(self, reading: Reading, history: Sequence[Message], today: date, with_user: bool) -> RecallResult:
        # With the topic in every search, what comes to mind leads back to it.
        reading = replace(reading, point=f"{self._topic} {reading.point}".strip(), past=None)
        found = super().recall(reading, history, today, with_user=False)
        return RecallResult(
            [m for m in found.messages if m.mine is False and m.own_words],
            [fact for fact in found.facts if not fact.mine],
        )


@dataclass(frozen=True)
class Wording:
    """Holds one language's selfplay.toml. The English file explains the fields."""

    joins_in: str
    twin_name: str
    twins: str
    topic: str
    roles: str
    opening: str
    writes_first: str
    answers_user: str
    answers_other: str


def wording_in(language: str) -> Wording:
    tables = required_tables("selfplay.toml", Wording)
    return tables.get(language, tables["en"])


def as_seen_by(side: int, messages: Sequence[Message], wording: Wording) -> list[Message]:
    """Returns the messages with `mine` on everything that this side did not write, as a reply expects."""
    return [
        replace(m, mine=True, text=filled(wording.joins_in, user=as_name(m.sender), text=m.text))
        if m.mine is None
        else replace(m, mine=m.mine is not bool(side))
        for m in messages
    ]


def situation(plan: Plan, side: int, name: str, messages: Sequence[Message], wording: Wording) -> Situation:
    """Returns what one side is told. `name` is what the prompt calls it, and `messages` are as stored."""
    own, across = plan.sides[side], plan.sides[1 - side]
    twins = own.persona == across.persona
    namesakes = twins or name == across.name.removesuffix(" (2)")
    other = as_name(filled(wording.twin_name, name=name) if namesakes else across.name)
    fill = partial(filled, topic=plan.topic, name=as_name(name), other=other)
    setting = [fill(wording.twins)] if twins else []
    setting.append(fill(wording.topic) + "." * plan.topic[-1].isalnum())
    if own.role:
        setting.append(fill(wording.roles, role=own.role, other_role=across.role))
    setting += [fill(plan.scene), fill(own.instructions)]
    if not messages:
        aim = fill(f"{wording.writes_first} {plan.opening or wording.opening}")
    elif messages[-1].mine is None:
        aim = fill(wording.answers_user, user=as_name(messages[-1].sender))
    else:
        aim = fill(wording.answers_other, topic=quoted(plan.topic))
    return Situation(other, setting, aim=aim)
