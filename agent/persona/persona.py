"""Reads and writes what is stored about one persona, as typed values. It is quick enough for the window's thread."""

import time
from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from agent.language.excerpts import excerpt
from agent.language.quoting import one_line
from agent.persona.avatar import initials
from agent.persona.look import Look
from agent.persona.mood import Mood, settle, subdued
from agent.persona.profile import Care, Profile
from agent.persona.risk import at_risk
from agent.storage.keys import NAME, PUT_AWAY, USER_NAME
from agent.storage.messages import Stored
from agent.storage.put_away import PutAway
from agent.storage.state import Key, StateProperty
from agent.storage.store import PersonaStore
from ingest.common.encoding import storable
from ingest.common.errors import UserError

LONGEST_NAME = 100
BACKGROUND = Key[str]("background", "")
PLACE = Key[str]("place", "")
CARE = Key[Care]("care", Care(), strict=True)
AS_OF = Key[date | None]("as_of", None, strict=True)
# These two are read field by field, by `updated`, so that one unknown value loses nothing else.
LOOK = Key[object]("look", None)
BASELINE = Key[object]("baseline", None)

# Earlier releases stored these for the demo's people without asking.
_DEMO_FACES = (
    Look("fair", "round", "old", "bun", "white", "blue", glasses="round", clothes_colour="purple", background="peach"),
    Look("tan", hair="shaggy", hair_colour="pink", earrings="hoops", clothes="hoodie", clothes_colour="navy"),
)


class Persona:
    care = StateProperty(CARE)
    as_of = StateProperty(AS_OF)  # the last day of the real chat that memory and style may use

    def __init__(self, store: PersonaStore) -> None:
        self.store = store
        self.id = store.id
        self.state = store.state

    @property
    def profile(self) -> Profile:
        return Profile(self.store.name, self.look, self.state[BACKGROUND], self.mood, self.place)

    def rename(self, name: str) -> None:
        if name != self.store.name:  # an imported name may be of any length
            self.state[NAME] = checked_name(name)

    def set_background(self, background: str) -> None:
        self.state[BACKGROUND] = background.strip()

    @property
    def place(self) -> str:
        return self.state[PLACE]

    @place.setter
    def place(self, place: str) -> None:
        self.state[PLACE] = place.strip()

    @property
    def look(self) -> Look:
        return look_of(self.store)

    @look.setter
    def look(self, look: Look) -> None:
        self.state[LOOK] = look.to_json()

    @property
    def baseline(self) -> Mood:
        """Returns where their mood rests, as learned from the real chat."""
        return Mood().updated(self.state[BASELINE])

    @baseline.setter
    def baseline(self, mood: Mood) -> None:
        self.state[BASELINE] = mood

    @property
    def mood(self) -> Mood:
        """Returns the mood as of now, since it settles with time."""
        course = self.mood_course(1)
        mood = settle(course[0], self.baseline, time.time()) if course else self.baseline
        return subdued(mood) if at_risk(self.store) else mood

    @mood.setter
    def mood(self, mood: Mood) -> None:
        self.store.moods.add(mood)

    def mood_course(self, limit: int) -> list[Mood]:
        return [Mood().updated(mood) for mood in self.store.moods.latest(limit)]

    @property
    def until(self) -> str | None:
        """Returns `as_of` as a timestamp."""
        day = self.as_of
        return f"{day.isoformat()} 23:59:59" if day else None

    @property
    def put_away(self) -> PutAway:
        """Returns the days of the real chat that nothing may draw on."""
        return self.store.visible.put_away

    @put_away.setter
    def put_away(self, put_away: PutAway) -> None:
        if put_away:
            self.state[PUT_AWAY] = put_away.ranges
        else:
            del self.state[PUT_AWAY]

    def known_messages(self, limit: int) -> list[Stored]:
        """Returns the latest real messages that they may know of: up to the cut-off, and not put away.

        A very long one is cut, since a pasted document would slow every reply and pass for their way of writing.
        """
        return [*map(excerpt, self.store.visible.real(limit, self.until))]


def checked_name(name: str) -> str:
    """Returns the name as it is stored, or raises UserError."""
    name = one_line(storable(name))
    if not name:
        raise UserError("A persona needs a name; type one and try again.")
    if len(name) > LONGEST_NAME:
        raise UserError("The name is longer than {limit} characters; shorten it.", limit=LONGEST_NAME)
    return name


def look_of(store: PersonaStore) -> Look:
    """Returns a stored persona's look. A real person gets no drawn face that the user did not pick."""
    stored, chance = store.state[LOOK], Look.default(store.id)
    look = chance.updated(stored)
    decided = isinstance(stored, Mapping) and isinstance(stored.get("drawn"), bool)
    # Only an import names the user, and that name outlasts an undo of every message.
    if not (decided or store.state[USER_NAME] or store.messages.real(1)):
        return look
    # Earlier releases stored the face with any edit of the profile, so only a changed one was picked.
    drawn = look.drawn if decided else all(look.features != given.features for given in (chance, *_DEMO_FACES))
    return replace(look, drawn=drawn, initials=initials(store.name))
