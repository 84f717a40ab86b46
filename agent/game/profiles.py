"""Describes, makes and edits personas for a game."""

import time

from agent.game.answers import USER
from agent.game.messages import LONGEST_SENTENCE, NewPersona, PersonaUpdate, label
from agent.game.surroundings import Surroundings
from agent.persona.avatar import FACTORS, express
from agent.persona.look import OPTIONS
from agent.persona.persona import Persona
from agent.profile.personality import personality_of, set_factor
from agent.selfplay.characters import LONGEST_NAME, make_persona
from agent.storage.personas import Personas
from ingest.common.errors import UserError

_EVENTS_SHOWN = 20
_LONGEST_BACKGROUND = 20_000


def profile_of(persona: Persona, around: Surroundings) -> dict[str, object]:
    profile, personality = persona.profile, dict(personality_of(persona).scores)
    look, mood = profile.look, profile.mood
    return {
        "name": profile.name,
        # Features that nobody picked are chance, and a game would take them for the person's own.
        "look": look.features if look.drawn else dict.fromkeys(OPTIONS),
        "background": profile.background,
        "mood": mood,
        "place": profile.place,
        "id": persona.id,
        "avatar": "photo" if look.files else "drawn" if look.drawn else "initials",
        "initials": look.initials,
        "real_person": look.real,
        "personality": personality,
        "emotion": mood.emotion,
        "trust_level": round(mood.trust, 2),
        "blendshapes": express(mood.intensities, personality),
        "location": around.location or profile.place,
        "places": [world.to_json() for world in around.worlds],
        "events": [event._asdict() for event in around.events[-_EVENTS_SHOWN:]],
    }


def add_persona(personas: Personas, new: NewPersona) -> Persona:
    name = _free_name(personas, new.name)
    _check_personality(new)
    background = (new.background or f"{name} is a character in a game.")[:_LONGEST_BACKGROUND]
    persona = make_persona(personas, name, background)
    _apply(persona, new)
    return persona


def update_persona(personas: Personas, persona: Persona, update: PersonaUpdate) -> None:
    """Applies all of the update or none of it."""
    _check_personality(update)
    with persona.store.database.transaction():
        if update.new_name:
            persona.rename(_free_name(personas, update.new_name, persona.id))
        _apply(persona, update)


def _free_name(personas: Personas, name: str, own_id: str = "") -> str:
    """Refuses a name that is taken, since a game that starts again would otherwise add a twin each time."""
    name = " ".join(name.split())[:LONGEST_NAME]
    taken = {USER, *(store.name.casefold() for store in personas.all() if store.id != own_id)}
    if name.casefold() in taken:
        raise UserError("The name “{name}” is taken; choose another, or update that persona.", name=name)
    return name


def _check_personality(edits: NewPersona) -> None:
    for factor, score in edits.personality.items():
        if factor not in FACTORS or type(score) not in (int, float) or not 0 <= score <= 1:
            raise UserError("Name one of {factors}, with a number from 0 to 1.", factors=", ".join(FACTORS))


def _apply(persona: Persona, edits: NewPersona) -> None:
    if edits.background:
        persona.set_background(edits.background[:_LONGEST_BACKGROUND])
    if edits.place is not None:
        persona.place = label(edits.place, LONGEST_SENTENCE)
    # Only drawn features count, so a game can name no file, and a profile sent back as it came picks no face.
    if picked := {name: edits.look[name] for name, values in OPTIONS.items() if edits.look.get(name) in values}:
        persona.look = persona.look.updated(picked | {"drawn": True})
    if mood := edits.mood | ({} if edits.trust_level is None else {"trust": edits.trust_level}):
        persona.mood = persona.mood.updated(mood | {"moved_at": time.time()})
    for factor, score in edits.personality.items():
        set_factor(persona, factor, score)
