"""Works out what a persona can tell about where it stands, and words that for a prompt."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from agent.game.messages import Position
from agent.game.places import Place, Places, spoken
from agent.language.topics import touches
from agent.language.words import content_words
from agent.persona.persona import Persona
from agent.storage.places import EventRow, EventTable
from agent.storage.state import Key

LISTED = 6  # names in one sentence
_FRESH = timedelta(minutes=30)


@dataclass(frozen=True)
class Whereabouts:
    """Says where a game last put the persona. The place in its profile is the user's own, and stays."""

    world: str = ""
    position: Position | None = None


WHEREABOUTS = Key[Whereabouts]("whereabouts", Whereabouts())


@dataclass(frozen=True)
class Surroundings:
    worlds: list[Place]
    world: Place | None  # the one it is in
    position: Position | None
    sight: float  # metres
    events: list[EventRow]  # oldest first

    @classmethod
    def of(cls, persona: Persona, sight: float, scene: str = "", position: Position | None = None) -> Self:
        """Reads what the persona knows. `scene` and `position` stand in for the stored ones."""
        stored = persona.store.state[WHEREABOUTS]
        worlds = Places(persona.store).worlds()
        name = (scene or stored.world).casefold()
        world = next((each for each in worlds if name and (each.row.scene_name or "").casefold() == name), None)
        avoid = persona.care.avoid
        events = [event for event in EventTable(persona.store.database).latest() if not touches(event.text, avoid)]
        return cls(worlds, world, position or stored.position, sight, events)

    @property
    def here(self) -> tuple[str, ...]:
        """Returns the path of the place with the nearest object, since rooms have no walls and often sit at 0, 0, 0."""
        if self.world is None:
            return ()
        placed = [place for place in self.world.walk() if self._distance(place) < math.inf]
        nearest = min(placed, key=lambda place: (not place.is_object, self._distance(place)), default=self.world)
        return nearest.path[:-1] if nearest.is_object else nearest.path

    @property
    def location(self) -> str:
        return " / ".join(self.here)

    @property
    def near(self) -> list[Place]:
        """Returns the objects in sight, nearest first. What was added by name counts as near in its own room."""
        here = self.here
        objects = [place for place in self.world.walk() if place.is_object] if self.world else []
        if self.position is not None:
            objects = [p for p in objects if (self._distance(p) <= self.sight if p.position else p.path[:-1] == here)]
        return sorted(objects, key=self._distance)[:LISTED]

    def named_in(self, text: str) -> Place | None:
        """Returns the place that the text names. A whole name beats its last word, and the nearest namesake wins."""
        said = set(content_words(text))
        at_hand = {place.row.key for place in self.world.walk()} if self.world else set()

        def fit(place: Place) -> int:
            names = [content_words(spoken(name)) for name in (place.name, place.row.scene_name or "")]
            return max((2 * len(n) if said.issuperset(n) else n[-1] in said for n in names if n), default=0)

        found = [(score, place) for world in self.worlds for place in world.walk() if (score := fit(place))]
        found.sort(key=lambda pair: (-pair[0], pair[1].row.key not in at_hand, self._distance(pair[1])))
        return found[0][1] if found else None

    def within_reach(self, place: Place) -> bool:
        """Tells whether the place is in the world that the persona is in, or the persona is in none."""
        return self.world is None or place.path[0] == self.world.name

    def events_about(self, text: str) -> list[EventRow]:
        """Returns the events that hold at least half of the text's words."""
        wanted = set(content_words(text))
        return [e for e in self.events if 2 * len(wanted.intersection(content_words(e.text))) >= len(wanted) > 0]

    def sentences(self, name: str, asked: str, now: datetime) -> Iterator[str]:
        """Describes the surroundings for a prompt. All that a game wrote stands in quotes."""
        if here := self.here:
            yield f"{name} is in a game, in this place: {_quoted(reversed(here))}."
        yield f"The time is {now:%H:%M}."
        if near := self.near:
            yield f"Near {name}: {_quoted(place.name for place in near)}."
        if (place := self.named_in(asked)) and place not in near:
            yield f"{name} knows this place or thing: {_quoted(reversed(place.path))}."
            if place.children:
                yield f"It holds: {_quoted(child.name for child in place.children[:LISTED])}."
        fresh = [event for event in self.events[-3:] if now - datetime.fromisoformat(event.at) <= _FRESH]
        for event in sorted({*self.events_about(asked)[-2:], *fresh}):
            yield f'{name} {"just saw" if event in fresh else "once saw"} this happen: "{event.text}".'

    def _distance(self, place: Place) -> float:
        return math.dist(self.position, place.position) if self.position and place.position else math.inf


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(f'"{spoken(name)}"' for name in names)
