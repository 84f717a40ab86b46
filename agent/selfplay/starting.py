"""Sets up a new self-play. Quick enough for the window's thread."""

from collections.abc import Sequence
from pathlib import Path

from agent.persona.persona import Persona
from agent.persona.user_profile import load_user
from agent.selfplay.plan import Plan, Side
from agent.selfplay.play import SelfPlay
from agent.selfplay.plays import SelfPlays
from agent.selfplay.templates import Template
from agent.storage.personas import Personas
from ingest.common.errors import UserError

LONGEST_TOPIC = 500  # characters


def start(
    plays: SelfPlays,
    personas: Sequence[Persona],
    topic: str,
    turns: int,
    template: Template | None = None,
    providers: Sequence[str] = (),
    auto_end: bool = True,
) -> SelfPlay:
    """One persona talks with itself. One provider serves both sides, and none follows Settings."""
    topic = " ".join(topic.encode("utf-8", "replace").decode().split())
    if not 1 <= len(personas) <= 2 or len(providers) > 2:
        raise UserError("A self-play has two sides; name one or two personas, and at most two providers.")
    if not topic or len(topic) > LONGEST_TOPIC:
        raise UserError("A self-play needs a topic; write one of up to {limit} characters.", limit=LONGEST_TOPIC)
    first, second = personas[0], personas[-1]
    providers, fields = providers or [""], template.fields if template else {}
    second_name = second.store.name + " (2)" * (second.store.name == first.store.name)

    def side(persona: Persona, name: str, provider: str, part: str) -> Side:
        return Side(persona.id, name, provider, fields.get(f"{part}.role", ""), fields.get(f"{part}.instructions", ""))

    sides = side(first, first.store.name, providers[0], "first"), side(second, second_name, providers[-1], "second")
    title, scene, opening = (fields.get(name, "") for name in ("title", "scene", "opening"))
    plan = Plan(sides, topic, checked_turns(turns), auto_end, title, scene, opening)
    return plays.create(plan, (first.baseline, second.baseline))


def user_name_in(play: SelfPlay, personas: Personas, folder: Path) -> str:
    """What the user is called when they join in."""
    known = (personas.get(side.persona).state.get("user_name") for side in play.plan.sides)
    return load_user(folder).name or next(filter(None, known), "Me")


def checked_turns(turns: int) -> int:
    if not isinstance(turns, int) or turns < 1:
        raise UserError("A self-play needs at least one turn; give a whole number above zero.")
    return turns
