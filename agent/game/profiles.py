"""Reading, making and editing personas for a game."""

import time
from typing import Any

from agent.game import fields
from agent.game.answers import USER
from agent.game.surroundings import Surroundings
from agent.persona.avatar.expression import FACTORS, express
from agent.persona.look import OPTIONS, Look
from agent.persona.persona import Persona
from agent.profile.personality import personality_of, set_factor
from agent.selfplay.characters import LONGEST_NAME, make_persona
from agent.storage.personas import Personas
from ingest.common.errors import UserError

_EVENTS_SHOWN = 20
_LONGEST_BACKGROUND = 20_000


def profile_of(persona: Persona, around: Surroundings) -> dict[str, Any]:
    profile, personality = persona.profile, dict(personality_of(persona).scores)
    return profile.to_json() | {
        "id": persona.id,
        # Features that nobody picked are chance, and a game would take them for the person's own.
        "look": profile.look.features if profile.look.drawn else dict.fromkeys(OPTIONS),
        "avatar": _avatar(profile.look),
        "initials": profile.look.initials,
        "real_person": profile.look.real,
        "personality": personality,
        "emotion": profile.mood.emotion,
        "trust_level": round(profile.mood.trust, 2),
        "blendshapes": express(profile.mood.intensities, personality),
        "location": around.location or profile.place,
        "places": [world.to_json() for world in around.worlds],
        "events": [event._asdict() for event in around.events[-_EVENTS_SHOWN:]],
    }


def add_persona(personas: Personas, data: dict[str, Any]) -> Persona:
    name = _free_name(personas, data.get("name"), "name")
    edits = _checked(data)
    persona = make_persona(personas, name, edits.get("background", f"{name} is a character in a game."))
    _apply(persona, edits)
    return persona


def update_persona(personas: Personas, persona: Persona, data: dict[str, Any]) -> None:
    """All of it or none."""
    edits = _checked(data)
    with persona.store.database.transaction():
        if data.get("new_name") is not None:
            persona.rename(_free_name(personas, data["new_name"], "new_name", persona.id))
        _apply(persona, edits)


def _avatar(look: Look) -> str:
    return "photo" if look.files else "drawn" if look.drawn else "initials"


def _free_name(personas: Personas, value: Any, field: str, own_id: str = "") -> str:
    """Requests find a persona by name, and a game that starts again would otherwise add a twin each time."""
    name = " ".join(fields.text(value, field).split())[:LONGEST_NAME]
    taken = {USER, *(store.name.casefold() for store in personas.all() if store.id != own_id)}
    if name.casefold() in taken:
        raise UserError("The name “{name}” is taken; choose another, or update that persona.", name=name)
    return name


def _checked(data: dict[str, Any]) -> dict[str, Any]:
    edits: dict[str, Any] = {}
    if (background := data.get("background") or data.get("description")) is not None:
        edits["background"] = fields.text(background, "background")[:_LONGEST_BACKGROUND]
    if (place := data.get("place")) is not None:
        edits["place"] = place if place == "" else fields.label(fields.text(place, "place"), fields.LONGEST_SENTENCE)
    edits |= {name: fields.record(data[name], name) for name in ("look", "mood", "personality") if data.get(name)}
    if data.get("trust_level") is not None:
        edits["mood"] = edits.get("mood", {}) | {"trust": data["trust_level"]}
    for factor, score in edits.get("personality", {}).items():
        if factor not in FACTORS or type(score) not in (int, float) or not 0 <= score <= 1:
            raise UserError("Name one of {factors}, with a number from 0 to 1.", factors=", ".join(FACTORS))
    return edits


def _apply(persona: Persona, edits: dict[str, Any]) -> None:
    if "background" in edits:
        persona.set_background(edits["background"])
    if "place" in edits:
        persona.place = edits["place"]
    if "look" in edits:  # drawn features only: a game may name no file
        picked = {name: edits["look"][name] for name, values in OPTIONS.items() if edits["look"].get(name) in values}
        if picked:  # a profile that is sent back as it came picks no face
            persona.look = persona.look.updated(picked | {"drawn": True})
    if "mood" in edits:
        persona.mood = persona.mood.updated(edits["mood"] | {"moved_at": time.time()})
    for factor, score in edits.get("personality", {}).items():
        set_factor(persona, factor, score)
