"""What one side is told and may remember, when the one across from it is not the user."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from agent.language.quoting import as_name, quoted
from agent.memory.recall import Memory
from agent.persona.persona import Persona
from agent.replies.context import Situation
from agent.replies.read.reader import Reading
from agent.replies.recall.recaller import Recaller, RecallResult
from agent.selfplay.plan import Plan
from agent.selfplay.templates import filled
from ingest.message import Message


class OwnRecaller(Recaller):
    """Recalls the persona's own words and facts. What the user wrote to them is not theirs to pass on."""

    def __init__(self, persona: Persona, memory: Memory, topic: str) -> None:
        super().__init__(persona, memory)
        self._topic = topic

    def recall(self, reading: Reading, history: Sequence[Message], today: date, with_user: bool) -> RecallResult:
        # With the topic in every search, what comes to mind leads back to it.
        reading = replace(reading, point=f"{self._topic} {reading.point}".strip(), past=None)
        found = super().recollect(reading, history, today, with_user=False)
        return RecallResult(
            [m for m in found.messages if m.mine is False and m.own_words],
            [fact for fact in found.facts if not fact.mine],
        )


def as_seen_by(side: int, messages: Sequence[Message]) -> list[Message]:
    """With `mine` on everything that this side did not write, as a reply expects."""
    return [
        replace(m, mine=True, text=f"({as_name(m.sender)} joins in) {m.text}")
        if m.mine is None
        else replace(m, mine=m.mine is not bool(side))
        for m in messages
    ]


def situation(plan: Plan, side: int, name: str, messages: Sequence[Message], summary: str) -> Situation:
    """`name` is what the prompt calls this side, and `messages` are as stored."""
    own, across = plan.sides[side], plan.sides[1 - side]
    twins = own.persona == across.persona
    other = f"Other {name}" if name == across.name.removesuffix(" (2)") or twins else across.name
    name, other = as_name(name), as_name(other)
    setting = [f"{name} is talking with a second self, called {other}."] if twins else []
    setting.append(f"They are talking about: {plan.topic}" + "." * plan.topic[-1].isalnum())
    if own.role:
        setting.append(f"In this conversation {name} is the {own.role}, and {other} is the {across.role}.")
    setting += [filled(text, topic=plan.topic, name=name, other=other) for text in (plan.scene, own.instructions)]
    topic = quoted(plan.topic)
    if not messages:
        aim = filled(plan.opening or "{name} brings up {topic}.", topic=plan.topic, name=name, other=other)
        aim = f"{name} writes first. {aim}"
    elif messages[-1].mine is None:
        aim = f"{as_name(messages[-1].sender)}, who has been reading along, wrote the last message. {name} answers it."
    else:
        aim = f"{name} answers {other} briefly, then adds one new point about {topic}."
    return Situation(other, setting, summary=summary, aim=aim)
