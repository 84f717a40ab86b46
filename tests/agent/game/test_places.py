import pytest

from agent.game.places import Places, spoken
from agent.game.scene import read_scene, sample
from ingest.common.errors import UserError
from tests.agent.memory.helpers import new_store


@pytest.fixture
def places(tmp_path):
    with new_store(tmp_path / "persona") as store:
        yield Places(store)


def scene_of(*pairs):
    return read_scene({"scene": "W", "objects": [{"name": name, "parent": parent} for name, parent in pairs]})


def tree(places):
    return {"/".join(place.path): place.row.kind for world in places.worlds() for place in world.walk()}


def test_a_hierarchy_of_any_depth_folds_into_four_levels(places):
    places.learn(scene_of(("Cup", "Table"), ("Table", "Hall"), ("Hall", "Inn"), ("Inn", None), ("Sun", "Missing")))
    assert tree(places) == {
        "W": "world",
        "W/Inn": "sector",
        "W/Inn/Hall": "arena",
        "W/Inn/Hall/Cup": "object",
        "W/Inn/Hall/Table": "object",
        "W/Sun": "object",
    }


def test_namesakes_and_loops(places):
    rooms = [
        ("A", None),
        ("Hall", "A"),
        ("B", None),
        ("Hall", "B"),
        ("Bed", "A/Hall"),
        ("Bed", "Hall"),
        ("bed", "Hall"),
    ]
    places.learn(scene_of(*rooms, ("X", "Y"), ("Y", "X"), ("Z", "Z")))
    found = {path.casefold() for path in tree(places)}
    assert ({"w/a/hall/bed", "w/b/hall/bed", "w/y/x", "w/z"} <= found, len(tree(places))) == (True, 10)


def test_a_changed_scene_keeps_what_the_user_did(places):
    places.learn(read_scene(sample()))
    places.add(["Willow Bay", "Garden", "Orchard"], ["Ladder"])
    places.rename(["Willow Bay", "Cottage"], "Дом")
    places.add(["Elsewhere"])
    places.learn(read_scene(sample() | {"objects": sample()["objects"][:3]}))
    assert [path.removeprefix("Willow Bay/") for path in tree(places)] == [
        *("Willow Bay", "Дом", "Дом/Kitchen", "Дом/Kitchen/Table"),
        *("Garden", "Garden/Orchard", "Garden/Orchard/Ladder", "Elsewhere"),
    ]


def test_a_refused_change_leaves_nothing_behind(places):
    places.add(["Town", "Inn"], ["Cup", "cup", "Jug"])
    before = tree(places)
    for change in (
        lambda: places.add(["Town", "Mill"], [" "]),
        lambda: places.add(["a", "b", "c", "d"]),
        lambda: places.rename(["Town", "Inn", "Jug"], "CUP"),
        lambda: places.remove(["Town", "Mill"]),
    ):
        with pytest.raises(UserError):
            change()
    assert (tree(places), len(before)) == (before, 4)


def test_engine_names_are_said_plainly():
    names = ["CoffeeCup_01 (Clone)", "oak_barrel (2)", "Room 12", "(1)"]
    assert [*map(spoken, names)] == ["Coffee Cup", "oak barrel", "Room 12", "(1)"]
