"""Vectors under a passcode."""

import tempfile
from contextlib import closing

import numpy as np
import pytest

from agent.memory.index import sealed
from agent.memory.index.chroma import IndexUnavailable, MemoryChroma
from agent.memory.index.moving import convert_vectors
from agent.memory.index.vectors import VectorIndex
from agent.storage.database import Unwritable
from agent.storage.vectors import VectorTable
from ingest.common.errors import Cancelled
from tests.agent.loopback import dead_address
from tests.agent.memory.helpers import FakeEmbedder, add, nearest, new_store, small_talk
from tests.locking import lock_empty


def filled(folder):
    store = new_store(folder / "personas" / "p1")
    add(store, "the pear tree", *small_talk(40), "a blue bicycle")
    return store


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr(sealed, "_BLOCK", 8)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    lock_empty(tmp_path / "home")
    with filled(tmp_path / "home") as store:
        with closing(VectorIndex(store, FakeEmbedder())) as index:
            index.catch_up()
        yield store


def test_search_finds_the_same_before_during_and_after_the_filling(store, tmp_path):
    embedder, answers = FakeEmbedder(), []
    with closing(VectorIndex(store, embedder)) as index:

        def ask(*_):
            answers.append((nearest(index, "pear tree"), nearest(index, "bicycle"), len(nearest(index, "x", 99))))

        ask()
        index.catch_up(ask)
        assert len(answers) > 5 and all(each == ([1], [42], 42) for each in answers)
        assert not embedder.seen and not index._sealed.waiting()
        row = FakeEmbedder().encode(["pear tree"])[0]
        disk = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
        assert not any(form.tobytes()[:16] in disk for form in (row, row.astype(np.float16)))
        assert not [*tmp_path.rglob("*.sqlite3"), *tmp_path.rglob("*.bin")]


def test_edits_reach_vectors_that_wait_and_those_in_chroma(store):
    def stop(stage, done, total):
        if done:
            raise Cancelled

    with closing(VectorIndex(store, FakeEmbedder())) as index:
        index.has_vectors(False)
        with pytest.raises(Cancelled):
            index.catch_up(stop)
        store.messages.delete([1, 42])
        [new] = add(store, "a red kite")
        index.catch_up()
        assert set(nearest(index, "x", 99)) == {*range(2, 42), new.key}


def test_an_index_that_nobody_searches_needs_no_chroma_and_no_server(store, monkeypatch):
    monkeypatch.setattr(MemoryChroma, "part", lambda *_: pytest.fail("Chroma was started"))
    [new] = add(store, "a red kite")
    with dead_address() as url, closing(VectorIndex(store, FakeEmbedder(), url)) as index:
        index.catch_up()
        assert nearest(index, "red kite") == [new.key]


def test_two_personas_in_memory_stay_apart():
    with closing(MemoryChroma()) as one, closing(MemoryChroma()) as other:
        first, second = one.part(False), other.part(False)
        first.add({1: np.ones(4, np.float32)})
        assert second.is_empty() and not first.is_empty()


def test_a_changed_byte_means_building_again_and_a_full_disk_does_not(store, monkeypatch):
    content = bytearray((path := store.folder / sealed.FILE).read_bytes())
    content[-100] ^= 1
    path.write_bytes(content)
    embedder = FakeEmbedder()
    with closing(VectorIndex(store, embedder)) as index:
        assert nearest(index, "pear tree") == []
        index.catch_up()
        assert len(embedder.seen) >= 42

        def full(*_):
            raise Unwritable("full")

        add(store, "a red kite")
        monkeypatch.setattr(VectorTable, "put", full)
        with pytest.raises(IndexUnavailable):
            index.catch_up()
        assert nearest(index, "pear tree") == [1]


def test_removing_and_setting_a_passcode_embeds_nothing(store, tmp_path):
    lock_empty(tmp_path / "locked again")
    source = store.folder
    for name in ("plain", "locked again"):
        embedder = FakeEmbedder()
        with filled(tmp_path / name) as target:
            convert_vectors(source, source := target.folder)
            with closing(VectorIndex(target, embedder)) as index:
                index.catch_up()
                assert (nearest(index, "bicycle"), len(nearest(index, "x", 99)), embedder.seen) == ([42], 42, [])
    assert not (source / "vectors").exists()


def test_no_passcode_is_set_while_the_server_that_holds_the_vectors_is_down(store, tmp_path):
    with filled(tmp_path / "plain") as plain, dead_address() as url, pytest.raises(IndexUnavailable):
        convert_vectors(plain.folder, store.folder, url)
