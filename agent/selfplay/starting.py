"""Sets up a new self-play. It is quick enough for the window's thread."""

from collections.abc import Sequence
from pathlib import Path

from agent.language.quoting import one_line
from agent.persona.persona import Persona
from agent.persona.profile import load_user
from agent.selfplay.plan import Plan, Side
from agent.selfplay.play import SelfPlay
from agent.selfplay.plays import SelfPlays
from agent.selfplay.templates import Template
from agent.storage.keys import USER_NAME
from agent.storage.personas import Personas
from ingest.common.encoding import storable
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
    """Stores a new self-play. A single persona or provider serves both sides, and no provider follows Settings."""
    topic = one_line(storable(topic))
    if not 1 <= len(personas) <= 2 or len(providers) > 2:
        raise UserError("A self-play has two sides; name one or two personas, and at most two providers.")
    if not topic or len(topic) > LONGEST_TOPIC:
        raise UserError("A self-play needs a topic; write one of up to {limit} characters.", limit=LONGEST_TOPIC)
    first, second = personas[0], personas[-1]
    providers, roles = providers or [""], template or Template()
    second_name = second.store.name + " (2)" * (second.store.name == first.store.name)
    sides = (
        Side(first.id, first.store.name, providers[0], roles.first_role, roles.first_instructions),
        Side(second.id, second_name, providers[-1], roles.second_role, roles.second_instructions),
    )
    plan = Plan(sides, topic, checked_turns(turns), auto_end, roles.title, roles.scene, roles.opening)
    return plays.create(plan, (first.baseline, second.baseline))


def user_name_in(play: SelfPlay, personas: Personas, folder: Path) -> str:
    """Returns what the user is called when they join in."""
    known = (personas.get(side.persona).state[USER_NAME] for side in play.plan.sides)
    return load_user(folder).name or next(filter(None, known), "Me")


def checked_turns(turns: int) -> int:
    if not isinstance(turns, int) or turns < 1:
        raise UserError("A self-play needs at least one turn; give a whole number above zero.")
    return turns
