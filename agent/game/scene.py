"""A game's scene: its hierarchy of any depth, folded into world, sector, arena and objects."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import assets
from agent.game import fields
from agent.game.fields import Position
from ingest.common.encoding import decode_text
from ingest.common.errors import UserError
from ingest.common.files import naming
from ingest.common.resources import table_in

KINDS = WORLD, SECTOR, ARENA, OBJECT = "world", "sector", "arena", "object"
MOST_OBJECTS = 5000
SAMPLE = assets.FOLDER / "unity" / "unity_info.json"


@dataclass(frozen=True)
class Spot:
    path: tuple[str, ...]  # from the world's name to its own
    kind: str
    position: Position | None


@dataclass(frozen=True)
class Scene:
    name: str
    spots: tuple[Spot, ...]  # the world first, and each parent before its children


def sample() -> dict[str, Any]:
    """The data of a SceneMessage, and under `start` where the user and the persona first stand."""
    return table_in(SAMPLE)


def read_scene_file(path: Path) -> Scene:
    try:
        with naming(path):
            return read_scene(json.loads(decode_text(path.read_bytes())))
    except (ValueError, RecursionError):
        raise UserError("{path} is not JSON in UTF-8; compare it with the sample scene.", path=path) from None


def read_scene(data: Any) -> Scene:
    """The top two levels that hold something are sectors and arenas. Everything else is an object."""
    data = fields.record(data, "data")
    world = _name(data.get("scene"), "scene")
    objects = [fields.record(each, "objects") for each in fields.items(data.get("objects"), "objects", MOST_OBJECTS)]
    names = [_name(each.get("name"), "name") for each in objects]
    parents = _parents(names, [each.get("parent") for each in objects])
    holders = set(parents)
    spots: dict[tuple[str, ...], Spot] = {(world,): Spot((world,), WORLD, None)}
    for index, each in enumerate(objects):
        above = [names[ancestor] for ancestor in _ancestors(index, parents)]
        path = (world, *above[:2], names[index])
        kind = KINDS[len(above) + 1] if index in holders and len(above) < 2 else OBJECT
        at = None if each.get("position") is None else fields.position(each["position"])
        if path not in spots or (spots[path].kind == OBJECT and kind != OBJECT):
            spots[path] = Spot(path, kind, at)
    return Scene(world, tuple(sorted(spots.values(), key=lambda spot: len(spot.path))))


def _name(value: Any, field: str) -> str:
    return fields.text(fields.label(fields.text(value, field)), field)


def _parents(names: list[str], given: list[Any]) -> list[int | None]:
    """A parent is named by its path or its name. Of namesakes the latest before counts, else the first after."""
    first = {name: index for index, name in reversed(list(enumerate(names)))}
    seen: dict[str, int] = {}
    parents: list[int | None] = []
    for index, (name, parent) in enumerate(zip(names, given, strict=True)):
        wanted = "/".join(map(fields.label, fields.text(parent, "parent").split("/"))) if parent else ""
        parents.append(seen.get(wanted, first.get(wanted)))
        seen[name] = seen[f"{wanted}/{name}"] = index
    # A loop is cut where it closes, so that every chain ends at the top.
    settled: set[int] = set()
    for start in range(len(parents)):
        walked: set[int] = set()
        at: int | None = start
        while at is not None and at not in settled:
            walked.add(at)
            if parents[at] in walked:
                parents[at] = None
            at = parents[at]
        settled |= walked
    return parents


def _ancestors(index: int, parents: list[int | None]) -> list[int]:
    """From the top down."""
    chain = []
    while (parent := parents[index]) is not None:
        chain.append(index := parent)
    return chain[::-1]
