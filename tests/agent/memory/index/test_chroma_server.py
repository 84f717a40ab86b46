"""IMISSYOU_CHROMA_URL, against a real `chroma run`."""

import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import httpx
import pytest

from agent.memory.index.chroma import FOLDER, IndexUnavailable
from agent.memory.index.vectors import VectorIndex
from agent.memory.recall import Memory
from agent.operations import Caller, Workspace
from agent.operations.passcode import RemovePasscode, SetPasscode
from agent.operations.steps import erasing
from agent.session import Session
from agent.storage.data_dir import DataDir
from agent.storage.store import PersonaStore
from tests.agent.loopback import dead_address
from tests.agent.memory.helpers import FakeEmbedder, add, nearest, new_store, said, small_talk
from tests.locking import PASSCODE, RECOVERY_KEY

COLLECTIONS = "/api/v2/tenants/default_tenant/databases/default_database/collections"


class Server:
    def __init__(self, folder):
        self._folder = folder
        self._process = None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}"

    def start(self, data="db"):
        if self._process:
            return
        command = [sys.executable, "-c", "from chromadb.cli.cli import app; app()", "run", "--host", "127.0.0.1"]
        command += ["--port", str(self._port), "--path", data]
        self._process = subprocess.Popen(command, cwd=self._folder, stdout=subprocess.DEVNULL)
        while self._process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self._port)) == 0:
                    return
            time.sleep(0.05)
        pytest.fail("The Chroma server did not start.")

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def collections_of(self, persona_id):
        found = httpx.get(self.url + COLLECTIONS, trust_env=False).json()
        return [each["name"] for each in found if persona_id in each["name"]]


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("chroma"))
    yield server
    server.kill()


@pytest.fixture
def server(shared_server, monkeypatch):
    shared_server.start()
    monkeypatch.setenv("IMISSYOU_CHROMA_URL", shared_server.url)
    return shared_server


@pytest.fixture
def keep():
    """Closes what it is given when the test ends."""
    with ExitStack() as stack:
        yield lambda opened: stack.enter_context(closing(opened))


@pytest.fixture
def new_persona(server, tmp_path, keep):
    """Makes a data folder with one persona, and returns its session and store."""

    def make(name, *texts):
        session = keep(Session.open(DataDir(tmp_path / name), owner=True))
        model = FakeEmbedder()
        session.embedder = lambda: model
        with session.personas.creating("Nora Vale", "Tom") as store:
            add(store, *texts)
        return session, session.personas.get(store.id)

    return make


def by_meaning(session, store, text):
    return [hit.message.text for hit in session.memory(store.id).search(text) if (hit.similarity or 0) > 0.9]


def test_the_systems_proxy_never_sees_the_vectors(new_persona, monkeypatch):
    session, store = new_persona("home", "plum")
    with dead_address() as proxy:
        monkeypatch.setenv("http_proxy", proxy)
        monkeypatch.setenv("no_proxy", "")
        session.index(store.id)
        assert by_meaning(session, store, "plum") == ["plum"]


def test_the_index_is_built_searched_and_kept_true_there(server, new_persona, keep):
    session, store = new_persona("home", "plum", "pear", "fig")
    session.index(store.id)
    assert by_meaning(session, store, "plum") == ["plum"]
    plum, pear, fig = store.messages.all()
    plum.text = "quince"
    store.messages.update(plum)
    store.messages.delete([pear.key])
    [invented] = store.messages.append_simulated([said("mango")])
    session.index(store.id)
    later = keep(VectorIndex(store, FakeEmbedder(), server.url))
    later.catch_up(lambda *_: pytest.fail("nothing is new"))
    assert nearest(later, "quince", 10) == [plum.key, fig.key]
    assert nearest(later, "mango", 10, simulated=True) == [invented.key]
    assert not (store.folder / FOLDER).exists()


def test_two_data_folders_share_a_server_and_erasing_spares_the_other(server, new_persona, monkeypatch):
    monkeypatch.setattr("agent.memory.index.shards.KEYS_PER_SHARD", 1)
    (one, first), (other, second) = new_persona("one", "fig", "plum"), new_persona("other", "pear")
    one.index(first.id)
    other.index(second.id)
    assert by_meaning(one, first, "plum") == ["plum"]
    assert by_meaning(one, first, "pear") == []
    assert len(server.collections_of(first.id)) == 3
    erasing.erase(one, first.id)
    assert server.collections_of(first.id) == []
    assert by_meaning(other, second, "pear") == ["pear"]


@pytest.mark.parametrize("lost", ["real", "real.1", "simulated.2"])
def test_a_collection_that_the_server_lost_is_filled_again(server, new_persona, keep, monkeypatch, lost):
    monkeypatch.setattr("agent.memory.index.shards.KEYS_PER_SHARD", 1)
    session, store = new_persona("home", "fig", "plum")
    store.messages.append_simulated([said("mango")])
    session.index(store.id)
    httpx.delete(f"{server.url}{COLLECTIONS}/imissyou-{store.id}-{lost}", trust_env=False).raise_for_status()
    later = keep(VectorIndex(store, FakeEmbedder(), server.url))
    later.catch_up()
    assert (nearest(later, "fig", 5), nearest(later, "mango", 5, simulated=True)) == ([1, 2], [3])


def test_a_copied_data_folder_never_takes_the_others_vectors(server, tmp_path, keep):
    new_store(tmp_path / "one" / "p7").close()
    shutil.copytree(tmp_path / "one", tmp_path / "copy")
    for name, text in (("one", "plum"), ("copy", "pear")):
        store = keep(new_store(tmp_path / name / "p7"))
        add(store, text)
        index = keep(VectorIndex(store, model := FakeEmbedder(), server.url))
        index.catch_up()
        assert Memory(store, model, index).search(text)[0].similarity == pytest.approx(1, abs=0.01)


def test_an_outage_loses_nothing_and_a_build_goes_on_afterwards(server, new_persona):
    session, store = new_persona("home", *small_talk(300))
    with pytest.raises(IndexUnavailable, match="IMISSYOU_CHROMA_URL"):
        session.index(store.id, lambda stage, done, total: done and server.kill())
    assert [message.text for message in session.search(store.id, "7", 1)] == ["chatter 7"]
    server.start()
    session.embedder().seen.clear()
    session.index(store.id)
    assert 0 < len(session.embedder().seen) < 300
    assert by_meaning(session, store, "chatter 7") == ["chatter 7"]


def test_a_server_that_comes_back_empty_is_filled_again(server, new_persona):
    session, store = new_persona("home", "plum")
    session.index(store.id)
    server.kill()
    server.start("empty")
    add(store, "pear")
    session.index(store.id)
    assert by_meaning(session, store, "plum") == ["plum"]


def test_erasing_waits_for_the_server_rather_than_leave_vectors_there(server, new_persona):
    session, store = new_persona("home", "plum")
    session.index(store.id)
    server.kill()
    for _ in ("on the broken connection", "on a new one"):
        with pytest.raises(IndexUnavailable, match="IMISSYOU_CHROMA_URL"):
            erasing.erase(session, store.id)
    assert session.personas.ids() == [store.id]


def test_a_passcode_takes_the_vectors_off_the_server_and_its_removal_puts_them_back(server, new_persona, keep):
    session, store = new_persona("home", "plum", "pear")
    session.index(store.id)
    session.close()
    (workspace := keep(Workspace(session.home))).home.own()
    for step, served in ((SetPasscode(PASSCODE, RECOVERY_KEY), False), (RemovePasscode(PASSCODE), True)):
        step.run(workspace, Caller())
        embedder = FakeEmbedder()
        with PersonaStore(store.id, store.folder) as again, closing(VectorIndex(again, embedder, server.url)) as index:
            index.catch_up()
            assert (nearest(index, "pear"), embedder.seen) == ([2], [])
        assert bool(server.collections_of(store.id)) == served
    workspace.home.release()
