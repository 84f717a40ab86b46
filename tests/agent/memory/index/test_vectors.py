import shutil
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from agent.memory.index.chroma import FOLDER, Chroma, IndexUnavailable
from agent.memory.index.vectors import VectorIndex
from agent.memory.recall import Memory
from ingest.common.errors import Cancelled
from ingest.common.folders import PROJECT
from tests.agent.memory.helpers import FakeEmbedder, add, nearest, new_store, said, small_talk


@pytest.fixture
def opened(store):
    """Opens the store's index afresh, as a new start of the app would."""
    indexes = []

    def reopen(model=None):
        if indexes:
            indexes[-1].close()
        indexes.append(VectorIndex(store, model or FakeEmbedder(), url=""))
        return indexes[-1]

    yield reopen
    indexes[-1].close()


def test_a_build_goes_newest_first_and_resumes(store, opened):
    messages = add(store, *small_talk(600))
    model = FakeEmbedder()

    def stop(stage, done, total):
        assert total == 600
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        opened(model).catch_up(stop)
    assert "chatter 599" in model.seen
    assert "chatter 0" not in model.seen
    opened(model).catch_up()
    index = opened(model)
    index.catch_up(lambda *_: pytest.fail("nothing is new"))
    assert sorted(model.seen) == sorted(message.text for message in messages)
    assert nearest(index, "chatter 7") == [messages[7].key]


def test_edits_deletions_merges_and_the_simulated_part_are_followed(store, opened):
    edited, deleted, emptied = add(store, "plum", "pear", "fig")
    index = opened()
    index.catch_up()
    edited.text, emptied.text = "quince", "it is"
    store.messages.update(edited)
    store.messages.update(emptied)
    store.messages.delete([deleted.key])
    [merged] = add(store, said("mango", at="2020-01-01 10:00:00"), position=-1)
    [invented] = store.messages.append_simulated([said("quince")])
    index.catch_up()
    assert nearest(index, "quince", 10) == [edited.key, merged.key]
    assert nearest(index, "quince", 10, simulated=True) == [invented.key]


@pytest.mark.parametrize("size", [3, 8], ids=["long", "within one shard"])
def test_an_index_that_does_not_name_its_shards_is_rebuilt_once(store, opened, monkeypatch, size):
    messages, index = add(store, *small_talk(8)), opened()
    index.catch_up()
    old = index._chroma.read_metadata()
    del old["shard"]
    index._chroma.write_metadata(old)
    monkeypatch.setattr("agent.memory.index.shards.KEYS_PER_SHARD", size)
    index = opened(model := FakeEmbedder())
    assert not index.has_vectors(simulated=False)
    index.catch_up()
    opened(model).catch_up()
    assert len(model.seen) == 8
    assert sorted(nearest(opened(), "chatter 4", 20)) == [message.key for message in messages]


def test_a_long_chat_is_spread_over_collections_and_searched_as_one(store, opened, monkeypatch):
    monkeypatch.setattr("agent.memory.index.shards.KEYS_PER_SHARD", 3)
    messages, model = add(store, *small_talk(8)), FakeEmbedder()
    opened(model).catch_up()
    messages += add(store, "plum", "pear")
    messages[4].text = "quince"
    store.messages.update(messages[4])
    store.messages.delete([messages.pop(7).key])
    opened(model).catch_up()
    index, keys = opened(model), [message.key for message in messages]
    assert len(model.seen) == 11
    assert [nearest(index, message.text) for message in messages] == [[key] for key in keys]
    assert sorted(nearest(index, "chatter 4", 20)) == keys
    cosines = index.similarities(model.encode(["quince"])[0], [*keys, 999], simulated=False)
    assert (sorted(cosines), cosines[messages[4].key]) == (keys, pytest.approx(1, abs=0.01))


def test_many_collections_stay_loaded_under_the_file_limit_of_windows(store, opened, monkeypatch):
    if sys.platform != "win32":
        monkeypatch.setattr("resource.getrlimit", lambda _: (512, 512))
    monkeypatch.setattr("agent.memory.index.shards.KEYS_PER_SHARD", 1)
    messages, index = add(store, *small_talk(30)), opened()
    index.catch_up()
    assert sorted(nearest(index, "chatter 7", 30)) == [message.key for message in messages]


def test_collections_that_an_undo_emptied_take_no_share_of_the_answer(store, opened, monkeypatch):
    monkeypatch.setattr("agent.memory.index.shards.KEYS_PER_SHARD", 30)
    monkeypatch.setattr("agent.memory.index.shards._MIN_RESULTS", 1)
    keys, index = [message.key for message in add(store, *small_talk(180))], opened()
    index.catch_up()
    store.messages.delete(keys[30:])
    index.catch_up()
    assert sorted(nearest(index, "chatter 7", 30)) == keys[:30]


def test_searches_and_new_messages_get_through_while_a_build_is_held(store, opened):
    add(store, *small_talk(300))
    model = FakeEmbedder()
    index = opened(model)
    held, go_on = threading.Event(), threading.Event()

    def hold(stage, done, total):
        if done:
            held.set()
            go_on.wait(30)

    builder = threading.Thread(target=index.catch_up, args=(hold,))
    builder.start()
    assert held.wait(30)
    [new] = store.messages.append_simulated([said("trombone")])
    index.catch_up()
    hits = Memory(store, model, index).search("chatter 299")
    go_on.set()
    builder.join()
    assert hits[0].similarity == pytest.approx(1, abs=0.01)
    assert nearest(index, "trombone", simulated=True) == [new.key]


def test_another_models_index_is_rebuilt(store, opened):
    add(store, "plum")
    opened().catch_up()
    other = FakeEmbedder("other")
    index = opened(other)
    assert not index.has_vectors(simulated=False)
    index.catch_up()
    assert other.seen == ["plum"]


def test_a_torn_or_missing_index_is_rebuilt(store, opened):
    messages = add(store, *small_talk(1100))  # Chroma writes its graph only past a thousand vectors
    folder = store.folder / FOLDER
    opened().catch_up()
    for pattern in ("*/index_metadata.pickle", "*/data_level0.bin", "chroma.sqlite3", None):
        index = opened()
        if pattern:
            torn = max(folder.glob(pattern), key=lambda path: path.stat().st_size)
            torn.write_bytes(torn.read_bytes()[:100])
        else:
            shutil.rmtree(folder)
        assert nearest(index, "chatter 7") == [], pattern
        index.catch_up()
        assert nearest(index, "chatter 7") == [messages[7].key], pattern


def test_an_index_that_keeps_killing_the_process_is_rebuilt(store, opened):
    add(store, "plum")
    opened().catch_up()
    for crashes, kept in (("x", True), ("xx", False)):
        index = opened()
        (store.folder / FOLDER / "opening").write_text(crashes)
        assert index.has_vectors(simulated=False) == kept


def test_an_index_ahead_of_its_database_is_rebuilt(store, opened, tmp_path):
    add(store, "plum", "pear")
    index = opened()
    index.catch_up()
    index.close()
    with new_store(tmp_path / "restored") as restored:
        add(restored, "fig")
        shutil.copytree(store.folder / FOLDER, restored.folder / FOLDER)
        index = VectorIndex(restored, FakeEmbedder())
        assert not index.has_vectors(simulated=False)
        index.close()


def test_a_second_opener_is_refused_and_harms_nothing(store, opened):
    [plum] = add(store, "plum")
    index = opened()
    index.catch_up()
    second = VectorIndex(store, FakeEmbedder())
    with pytest.raises(IndexUnavailable, match="Another copy"):
        second.catch_up()
    assert nearest(second, "plum") == []
    assert nearest(index, "plum") == [plum.key]


def test_a_fault_in_the_embedder_does_not_cost_the_index(store, opened):
    [plum] = add(store, "plum")
    model = FakeEmbedder()
    index = opened(model)
    index.catch_up()
    add(store, "pear")
    model.seen = None
    with pytest.raises(TypeError):
        index.catch_up()
    assert nearest(index, "plum") == [plum.key]


def test_the_index_holds_no_text_and_erasing_leaves_nothing(store, opened):
    add(store, "xylophone")
    index = opened()
    index.catch_up()
    assert not any(b"xylophone" in path.read_bytes() for path in (store.folder / FOLDER).rglob("*.*"))
    index.close()
    Chroma(store.folder).erase()
    assert nearest(index, "xylophone") == []
    with pytest.raises(Cancelled):
        index.catch_up()
    assert not (store.folder / FOLDER).exists()


def test_a_killed_build_resumes_and_a_stray_env_file_is_not_read(store, opened, tmp_path):
    add(store, *small_talk(600))
    (tmp_path / ".env").write_text("CHROMA_API_IMPL=nonsense", "utf-16")
    script = """
import os, sys
from contextlib import closing
from pathlib import Path
sys.path.insert(0, sys.argv[1])
from agent.memory.index.vectors import VectorIndex
from agent.memory.recall import Memory
from tests.agent.memory.helpers import FakeEmbedder, new_store
store, model = new_store(Path(sys.argv[2])), FakeEmbedder()
index = VectorIndex(store, model)
assert Memory(store, model, index).search("chatter") and "chromadb" not in sys.modules
index.catch_up(lambda stage, done, total: done and os._exit(9))
"""
    assert subprocess.run([sys.executable, "-c", script, PROJECT, store.folder], cwd=tmp_path).returncode == 9
    model = FakeEmbedder()
    opened(model).catch_up()
    assert 0 < len(model.seen) < 600


def test_only_as_many_messages_as_fit_in_memory_get_vectors(store, opened, monkeypatch):
    monkeypatch.setattr("agent.memory.index.vectors._max_vectors", lambda: 2)
    add(store, "plum", "pear", "fig")
    model = FakeEmbedder()
    index = opened(model)
    index.catch_up()
    add(store, "older", position=-1)
    store.messages.append_simulated([said("quince")])
    index.catch_up()
    assert sorted(model.seen) == ["fig", "pear", "quince"]
    assert "plum" in [hit.message.text for hit in Memory(store, model, index).search("plum", 1)]


def test_a_server_that_fails_while_erasing_is_named(tmp_path):
    def list_collections():
        raise RuntimeError("internal error")

    chroma = Chroma(tmp_path, "localhost:8000")
    chroma._client = SimpleNamespace(list_collections=list_collections, close=lambda: None)
    with pytest.raises(IndexUnavailable, match="IMISSYOU_CHROMA_URL"):
        chroma.erase()


@pytest.mark.parametrize("url", ["http://[::1", "ann:secret@[nas", "ann:secret@nas:port", "http://ann:secret@"])
def test_a_mistyped_servers_address_is_named_without_its_password_and_search_goes_by_words(store, url):
    add(store, "plum")
    with closing(VectorIndex(store, model := FakeEmbedder(), url)) as index:
        assert [hit.message.text for hit in Memory(store, model, index).search("plum")] == ["plum"]
        with pytest.raises(IndexUnavailable, match="IMISSYOU_CHROMA_URL") as raised:
            index.catch_up()
    assert "secret" not in str(raised.value)
