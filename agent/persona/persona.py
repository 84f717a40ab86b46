"""What is stored about one persona, as typed values. Quick enough for the window's thread."""

import time
from datetime import date

from agent.persona.appearance import look_of
from agent.persona.care import Care
from agent.persona.look import Look
from agent.persona.mood import Mood, settle, subdued
from agent.persona.profile import Profile
from agent.persona.risk import at_risk
from agent.storage.messages import Stored
from agent.storage.put_away import STATE as PUT_AWAY
from agent.storage.put_away import PutAway
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError


class Persona:
    def __init__(self, store: PersonaStore) -> None:
        self.store = store
        self.id = store.id
        self._state = store.state

    @property
    def profile(self) -> Profile:
        return Profile(self.store.name, self.look, self._state.get("background", ""), self.mood, self.place)

    def rename(self, name: str) -> None:
        if not name.strip():
            raise UserError("A persona needs a name; type one and try again.")
        self._state.set("name", " ".join(name.split()))

    def set_background(self, background: str) -> None:
        self._state.set("background", background.strip())

    @property
    def place(self) -> str:
        return str(self._state.get("place", ""))

    @place.setter
    def place(self, place: str) -> None:
        self._state.set("place", place.strip())

    @property
    def look(self) -> Look:
        return look_of(self.store)

    @look.setter
    def look(self, look: Look) -> None:
        self._state.set("look", look.to_json())

    @property
    def baseline(self) -> Mood:
        """Where their mood rests, learned from the real chat."""
        return Mood.from_json(self._state.get("baseline"))

    @baseline.setter
    def baseline(self, mood: Mood) -> None:
        self._state.set("baseline", mood.to_json())

    @property
    def mood(self) -> Mood:
        """As of now: it settles with time."""
        course = self.mood_course(1)
        mood = settle(course[0], self.baseline, time.time()) if course else self.baseline
        return subdued(mood) if at_risk(self.store) else mood

    @mood.setter
    def mood(self, mood: Mood) -> None:
        self.store.moods.add(mood.to_json())

    def mood_course(self, limit: int) -> list[Mood]:
        return [Mood.from_json(mood) for mood in self.store.moods.latest(limit)]

    @property
    def care(self) -> Care:
        return Care.from_json(self._state.get("care", {}))

    @care.setter
    def care(self, care: Care) -> None:
        self._state.set("care", care.to_json())

    @property
    def as_of(self) -> date | None:
        """The last day of the real chat that memory and style may use."""
        day = self._state.get("as_of")
        return date.fromisoformat(day) if day else None

    @as_of.setter
    def as_of(self, day: date | None) -> None:
        self._state.set("as_of", day.isoformat() if day else None)

    @property
    def until(self) -> str | None:
        """`as_of` as a timestamp."""
        day = self.as_of
        return f"{day.isoformat()} 23:59:59" if day else None

    @property
    def put_away(self) -> PutAway:
        """The days of the real chat that nothing may draw on."""
        return self.store.visible.put_away

    @put_away.setter
    def put_away(self, put_away: PutAway) -> None:
        self._state.set(PUT_AWAY, put_away.to_json() or None)

    def known_messages(self, limit: int) -> list[Stored]:
        """The latest real messages that they may know of: up to the cut-off, and not put away."""
        return self.store.visible.real(limit, self.until)
