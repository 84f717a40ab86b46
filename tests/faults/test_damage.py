"""FAULT_DAMAGES=all tries every kind of damage on every file of the index."""

import os
import shutil
from contextlib import closing
from itertools import product
from random import Random

import pytest
import sqlcipher3

from agent.memory.index.hnsw_check import is_sound
from agent.memory.index.vectors import FOLDER, VectorIndex
from tests.agent.memory.helpers import FakeEmbedder, add, new_store, small_talk
from tests.faults.apart import apart
from tests.faults.folders import HER, IRINA, ORRIN, PLAY, content, long_export, traces
from tests.faults.scenes import Indexing, erase, start


def flipped(data):
    data, rng = bytearray(data), Random(1)
    for _ in range(max(9, len(data) // 500)):
        data[rng.randrange(len(data))] ^= 0xFF
    return data


DAMAGES = {
    "emptied": lambda data: b"",
    "halved": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "noise": lambda data: Random(1).randbytes(len(data)),
    "end zeroed": lambda data: data[: len(data) // 2].ljust(len(data), b"\0"),
    "end noise": lambda data: data[: len(data) // 2] + Random(1).randbytes(len(data) - len(data) // 2),
    "flipped": flipped,
}
GRAPH = ("data_level0.bin", "header.bin", "link_lists.bin")
CASES = [("data_level0.bin", "end noise"), ("chroma.sqlite3", "noise"), ("graph", "gone")]
if os.environ.get("FAULT_DAMAGES"):
    CASES[:2] = product((*GRAPH, "index_metadata.pickle", "length.bin", "chroma.sqlite3"), (*DAMAGES, "gone"))


def indexed(scratch):
    scene = Indexing(scratch)
    scene.work(scene.before)
    return scene


def graph_in(folder):
    return next((folder / "personas" / IRINA / FOLDER).glob("*/index_metadata.pickle")).parent


def test_a_damaged_index_is_built_again_with_no_crash(tmp_path):
    scene = apart(indexed, tmp_path)
    # Chroma's native code crashes on many of these, or quietly finds the wrong messages.
    assert all(is_sound(header.parent) for header in scene.before.rglob("header.bin"))
    for name, kind in product(GRAPH, DAMAGES):
        graph = shutil.copytree(graph_in(scene.before), tmp_path / name / kind)
        (graph / name).write_bytes(DAMAGES[kind]((graph / name).read_bytes()))
        assert not is_sound(graph), (name, kind)
    for name, kind in CASES:
        folder = shutil.copytree(scene.before, tmp_path / "tries" / name / kind)
        graph = graph_in(folder)
        if name == "graph":
            shutil.rmtree(graph)
        else:
            path = (graph.parent if name == "chroma.sqlite3" else graph) / name
            path.unlink() if kind == "gone" else path.write_bytes(DAMAGES[kind](path.read_bytes()))
        assert apart(scene.check, folder) is None, (name, kind)


def test_a_file_in_place_of_the_index_gives_way_and_no_memory_is_left_in_it(tmp_path):
    with new_store(tmp_path / "ann") as store:
        add(store, *small_talk(3))
        (store.folder / FOLDER).write_text("in the way")
        for _ in range(2):
            with closing(VectorIndex(store, FakeEmbedder(), "")) as index:
                index.catch_up()
                assert index.has_vectors(simulated=False)
            unsaved = [*store.folder.rglob("data_level0.bin"), *store.folder.rglob("length.bin")]
            assert unsaved and not any(any(path.read_bytes()) for path in unsaved)


def spoil_table(path, name):
    with closing(sqlcipher3.connect(path)) as database:
        [(page, size)] = database.execute(
            "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?", [name]
        )
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * 64)


def garble(path, change):
    with closing(sqlcipher3.connect(path, isolation_level=None)) as database:
        database.execute(f"UPDATE {change}")


HARMS = {
    "emptied": lambda path: path.write_bytes(b""),
    "halved": lambda path: path.write_bytes(DAMAGES["halved"](path.read_bytes())),
    "noise": lambda path: path.write_bytes(DAMAGES["noise"](path.read_bytes())),
    "not text": lambda path: path.write_bytes(path.read_bytes().replace(b"Biscuit", b"\xff" * 7)),
    "schema": lambda path: path.write_bytes(
        path.read_bytes().replace(b"CREATE TABLE facts", b"CREATE \xff\xfeBLE facts")
    ),
    "messages": lambda path: spoil_table(path, "messages"),
    "imports": lambda path: spoil_table(path, "imports"),
    "garbled name": lambda path: garble(path, "state SET value = '{' WHERE name = 'name'"),
    "garbled import": lambda path: garble(path, "imports SET details = '{'"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_database_says_what_to_do_and_that_works(folder, shell, tmp_path, harm):
    start(folder)
    path = folder / "personas" / IRINA / "chat.db"
    HARMS[harm](path)
    damaged = path.read_bytes()
    code, _, said = shell.call("history", HER[0])
    assert (code, said) == (1, f"{path} is damaged; restore it from a backup, or import the chat again.\n")
    assert ORRIN in [persona["id"] for persona in shell.json("personas")]
    [again] = shell.json("import", long_export(tmp_path / "export", count=4), "--no-index")
    assert (again["id"] != IRINA, again["messages"], path.read_bytes()) == (True, 5, damaged)
    assert said.strip() in again["warnings"]
    erase(folder, IRINA)
    assert [len(records) for records, _ in content(folder).values()] in ([0, 5], [5, 0])
    assert traces(folder, ["Marrowby", "walnut"]) == []


def test_a_damaged_self_play_hides_no_other_chat(folder, shell):
    (folder / "selfplays" / PLAY / "chat.db").write_bytes(b"")
    code, out, said = shell.call("selfplays", "--json")
    assert (code, out.strip(), f"{PLAY}{os.sep}chat.db is damaged" in said) == (0, "[]", True)
    assert shell.json("say", IRINA, "hello")["messages"]
