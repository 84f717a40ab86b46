"""Keeps the places that a persona knows: worlds, their sectors, their arenas, and the objects in them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from agent.game.messages import Position, label
from agent.game.scene import KINDS, OBJECT, Scene
from agent.storage.places import PlaceRow, PlaceTable
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError

_COPY_MARK = re.compile(r"\s*\((?:\d+|Clone)\)")
_WORD_BREAK = re.compile(r"[_.]\d+$|_|(?<=[a-z])(?=[A-Z])")


@dataclass
class Place:
    row: PlaceRow
    path: tuple[str, ...]  # from its world's name to its own
    children: list["Place"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.row.name

    @property
    def position(self) -> Position | None:
        return self.row.position

    @property
    def is_object(self) -> bool:
        return self.row.kind == OBJECT

    def walk(self) -> Iterator["Place"]:
        """Yields itself, then all that it holds."""
        yield self
        for child in self.children:
            yield from child.walk()

    def to_json(self) -> dict[str, object]:
        children = [child.to_json() for child in self.children]
        return {"name": self.name, "kind": self.row.kind, "position": self.position, "children": children}


def spoken(name: str) -> str:
    """Returns a name like "CoffeeCup_01 (Clone)" as a person would say it."""
    return " ".join(_WORD_BREAK.sub(" ", _COPY_MARK.sub("", name)).split()) or name


class Places:
    """A path is a list of names from the world down, in any case. A renamed place also answers to its game's name."""

    def __init__(self, store: PersonaStore) -> None:
        self._database = store.database
        self._table = PlaceTable(store.database)

    def worlds(self) -> list[Place]:
        top = Place(PlaceRow(0, 0, "", "", None, None), ())
        known = {0: top}
        for row in self._table.all():
            parent = known[row.parent]
            known[row.key] = Place(row, (*parent.path, row.name))
            parent.children.append(known[row.key])
        return top.children

    def count(self) -> int:
        return self._table.count()

    def add(self, path: Sequence[str], objects: Sequence[str] = ()) -> None:
        """Makes whichever of these are missing."""
        if not 1 <= len(path) <= 3:
            raise UserError("A path is a world, then a sector and an arena if you like; give one to three names.")
        with self._database.transaction():
            parent, siblings = 0, self.worlds()
            for kind, name in zip(KINDS, path, strict=False):
                place = self._ensure(parent, siblings, kind, name)
                parent, siblings = place.row.key, place.children
            for name in objects:
                self._ensure(parent, siblings, OBJECT, name)

    def adopt(self, places: Sequence[Place], under: Place | None = None) -> None:
        """Adds another persona's places, with all that they hold, where none here has their name."""
        siblings = under.children if under else self.worlds()
        for place in places:
            row = place.row._replace(key=0, parent=under.row.key if under else 0)
            own = _named(siblings, place.name) or Place(row._replace(key=self._table.save(row)), ())
            self.adopt(place.children, own)

    def rename(self, path: Sequence[str], name: str) -> None:
        name = _checked_name(name)
        with self._database.transaction():
            place, siblings = self._find(path)
            if _named(siblings, name) not in (None, place):
                raise UserError("There is already a “{name}” there; choose another name.", name=name)
            self._table.save(place.row._replace(name=name))

    def remove(self, path: Sequence[str]) -> None:
        """Removes the place with all that it holds."""
        with self._database.transaction():
            self._table.remove(each.row.key for each in self._find(path)[0].walk())

    def learn(self, scene: Scene) -> None:
        """Brings one world up to date. What the user added or renamed stays."""
        with self._database.transaction():
            worlds = self.worlds()
            places = [place for world in worlds for place in world.walk()]
            # The game's own names come last, and so win over a namesake that was added by hand.
            places.sort(key=lambda place: place.row.scene_name is not None)
            known = {(place.row.parent, (place.row.scene_name or place.name).casefold()): place.row for place in places}
            keys: dict[tuple[str, ...], int] = {(): 0}
            for spot in scene.spots:
                parent, name = keys[spot.path[:-1]], spot.path[-1]
                old = known.get((parent, name.casefold()))
                row = PlaceRow(old.key if old else 0, parent, spot.kind, old.name if old else name, name, spot.position)
                keys[spot.path] = row.key if row == old else self._table.save(row)
                known[parent, name.casefold()] = row._replace(key=keys[spot.path])
            present = set(keys.values())
            inside = [place for world in worlds if world.row.key in present for place in world.walk()]
            gone = (p for p in inside if all(each.row.scene_name and each.row.key not in present for each in p.walk()))
            self._table.remove(place.row.key for place in gone)

    def _ensure(self, parent: int, siblings: list[Place], kind: str, name: str) -> Place:
        name = _checked_name(name)
        if (place := _named(siblings, name)) is None:
            row = PlaceRow(0, parent, kind, name, None, None)
            siblings.append(place := Place(row._replace(key=self._table.save(row)), ()))
        elif place.is_object and kind != OBJECT:  # an empty room of the scene looked like an object
            self._table.save(place.row._replace(kind=kind))
        return place

    def _find(self, path: Sequence[str]) -> tuple[Place, list[Place]]:
        siblings = self.worlds()
        for depth, name in enumerate(path, 1):
            if (place := _named(siblings, label(name))) is None:
                break
            if depth == len(path):
                return place, siblings
            siblings = place.children
        raise UserError("There is no place “{path}”; check its names, from the world down.", path=" / ".join(path))


def _named(places: Sequence[Place], name: str) -> Place | None:
    wanted = name.casefold()
    by_name = (place for place in places if place.name.casefold() == wanted)
    by_game = (place for place in places if (place.row.scene_name or "").casefold() == wanted)
    return next(by_name, None) or next(by_game, None)


def _checked_name(name: str) -> str:
    if not (name := label(name)):
        raise UserError("A place needs a name; type one and try again.")
    return name
