"""Describes a persona to a game."""

from agent.game.surroundings import Surroundings
from agent.persona.avatar import express
from agent.persona.look import OPTIONS
from agent.persona.persona import Persona
from agent.profile.personality import personality_of

_EVENTS_SHOWN = 20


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
