"""Decides which look a stored persona has. A real person gets no drawn face that the user did not pick."""

from collections.abc import Mapping
from dataclasses import replace

from agent.persona.avatar.monogram import initials
from agent.persona.look import Look
from agent.storage.store import PersonaStore

# Earlier releases stored these for the demo's people without asking.
_DEMO_FACES = (
    Look("fair", "round", "old", "bun", "white", "blue", glasses="round", clothes_colour="purple", background="peach"),
    Look("tan", hair="shaggy", hair_colour="pink", earrings="hoops", clothes="hoodie", clothes_colour="navy"),
)


def look_of(store: PersonaStore) -> Look:
    stored, chance = store.state.get("look"), Look.default(store.id)
    look = chance.updated(stored)
    decided = isinstance(stored, Mapping) and isinstance(stored.get("drawn"), bool)
    # Only an import names the user, and that name outlasts an undo of every message.
    if not (decided or store.state.get("user_name") or store.messages.real(1)):
        return look
    # Earlier releases stored the face with any edit of the profile, so only a changed one was picked.
    drawn = look.drawn if decided else all(look.features != given.features for given in (chance, *_DEMO_FACES))
    return replace(look, drawn=drawn, initials=initials(store.name))
