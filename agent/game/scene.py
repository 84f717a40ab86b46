"""Folds a game's hierarchy of any depth into world, sector, arena and objects."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import assets
from agent.game.messages import Position, SceneData, SceneObject, label, parse
from ingest.common.encoding import decode_text
from ingest.common.errors import UserError
from ingest.common.files import naming
from ingest.common.resources import table_in

KINDS = WORLD, SECTOR, ARENA, OBJECT = "world", "sector", "arena", "object"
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
    """Returns the data of a SceneMessage, with `start` for where the user and the persona first stand."""
    return table_in(SAMPLE)


def read_scene_file(path: Path) -> Scene:
    try:
        with naming(path):
            return read_scene(json.loads(decode_text(path.read_bytes())))
    except (ValueError, RecursionError):
        raise UserError("{path} is not JSON; compare it with the sample scene.", path=path) from None


def read_scene(data: object) -> Scene:
    """Reads a SceneMessage's data. The top two levels that hold something are sectors and arenas, the rest objects."""
    scene = parse(data, SceneData)
    world, objects, parents = scene.scene, scene.objects, _parents(scene.objects)
    holders = set(parents)
    spots: dict[tuple[str, ...], Spot] = {(world,): Spot((world,), WORLD, None)}
    for index, each in enumerate(objects):
        above = [objects[ancestor].name for ancestor in _ancestors(index, parents)]
        path = (world, *above[:2], each.name)
        kind = KINDS[len(above) + 1] if index in holders and len(above) < 2 else OBJECT
        if path not in spots or (spots[path].kind == OBJECT and kind != OBJECT):
            spots[path] = Spot(path, kind, each.position)
    return Scene(world, tuple(sorted(spots.values(), key=lambda spot: len(spot.path))))


def _parents(objects: list[SceneObject]) -> list[int | None]:
    """Returns the index of each one's parent. Of namesakes the latest before counts, else the first after."""
    first = {each.name: index for index, each in reversed(list(enumerate(objects)))}
    seen: dict[str, int] = {}
    parents: list[int | None] = []
    for index, each in enumerate(objects):
        wanted = "/".join(map(label, (each.parent or "").split("/")))
        parents.append(seen.get(wanted, first.get(wanted)))
        seen[each.name] = seen[f"{wanted}/{each.name}"] = index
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
    """Returns their indexes from the top down."""
    chain = []
    while (parent := parents[index]) is not None:
        chain.append(index := parent)
    return chain[::-1]
