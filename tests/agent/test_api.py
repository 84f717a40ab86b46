import inspect
import json
import re
import shutil
import subprocess
import sys

import pytest

import agent
import assets
from agent.operations.chat import HideMessage
from agent.operations.importing import DEMO
from agent.operations.training import ForgetVoice
from ingest.common.folders import PROJECT
from ingest.common.locking import Lock
from tests.agent.loopback import serving
from tests.agent.selfplay.server import Server, choose, without_models
from tests.ui.window.desk import export_of

MANUAL = (PROJECT / "docs/reference/api.md").read_text("utf-8")
NANA = "Nana Rose (fiction)"


@pytest.fixture
def server(monkeypatch, tmp_path):
    without_models(monkeypatch, tmp_path)
    with serving(server := Server()) as address:
        choose(monkeypatch, address)
        yield server


def test_the_manuals_examples_run(server, tmp_path, monkeypatch, capsys):
    shutil.copytree(assets.FOLDER / "demo", tmp_path / "work")
    monkeypatch.chdir(tmp_path / "work")
    examples = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    for example in examples:
        exec(example, {})
    printed = capsys.readouterr().out
    assert len(examples) >= 3 and "pear" in printed and "There is no persona “Nobody”" in printed
    assert "What grows best there?" in (tmp_path / "work" / "interview.html").read_text("utf-8")


def test_the_manual_gives_every_signature():
    for name, method in vars(agent.Data).items():
        if not name.startswith("_"):
            parameters = [p.replace(annotation=p.empty) for p in inspect.signature(method).parameters.values()]
            assert f"`{name}{inspect.Signature(parameters[1:])}`" in MANUAL


def test_every_failure_is_the_one_error(server, tmp_path):
    with agent.open_data() as data:
        for failing in (agent.open_data, data.import_chat, lambda: data.import_card(tmp_path / "none.png")):
            with pytest.raises(agent.Error):
                failing()
        with pytest.raises(agent.Error, match="not a day"):
            data.book("Nora", tmp_path / "book.pdf", days="March")
    with pytest.raises(agent.Error, match="closed"):
        data.personas()
    agent.open_data().close()


def test_a_self_play_that_fails_is_found_and_resumed(server):
    server.fails_from = 2
    with agent.open_data() as data:
        data.create("Nora", "A radio host.")
        with pytest.raises(agent.Error, match="kept"):
            data.selfplay("Nora", topic="rain", turns=4)
        [listed] = data.selfplays()
        assert (listed["turns"], listed["finished"]) == (2, False)
        server.fails_from = None
        played = data.resume(listed["id"])
        assert json.loads(json.dumps(played))["messages"] == data.history(listed["id"])
        assert [message["mine"] for message in played["messages"]] == [False, True, False, True]


@pytest.fixture
def data(monkeypatch, tmp_path):
    """The demo's persona, who replies with quotes."""
    without_models(monkeypatch, tmp_path)
    monkeypatch.setenv("IMISSYOU_PROVIDER", "quotes")
    with agent.open_data(tmp_path / "data") as data:
        data.import_chat(DEMO, partner=NANA, index=False)
        yield data


def test_a_made_persona_is_joined_and_parted_again(data):
    [real] = data.personas()
    made = data.create("Someone", "She keeps bees.")
    before, done = data.personas(), data.merge("Someone", into=real["name"], index=False)
    assert (done["id"], done["merged"], data.personas()) == (real["id"], made["id"], [real])
    data.restore(done["backup"])
    assert data.personas() == before


def test_an_import_is_undone_and_its_safety_copy_brings_it_back(data):
    [before] = data.personas()
    undone = json.loads(json.dumps(data.undo(before["name"])))
    assert (undone["id"], undone["removed"], undone["messages"]) == (before["id"], before["messages"], 0)
    with pytest.raises(agent.Error):
        data.undo(before["id"])
    data.restore(undone["backup"])
    assert data.personas() == [before]


@pytest.mark.parametrize("delete_exports", [False, True])
def test_erasing_leaves_no_name_and_takes_the_exports_only_if_told(data, tmp_path, delete_exports):
    export = tmp_path / "data" / "raw" / "export" / "result.json"
    export.parent.mkdir(parents=True)
    export.write_text(json.dumps(export_of("Ilse Brandt")))
    [person] = data.import_chat(export, index=False)
    data.say(person["id"], "good morning")
    erased = data.erase(person["name"], delete_exports=delete_exports)
    assert erased["raw"]["deleted" if delete_exports else "kept"] == [str(export)]
    assert ([each["name"] for each in data.personas()], export.exists()) == ([NANA], not delete_exports)
    others = [path for path in (tmp_path / "data").rglob("*") if path.is_file() and path != export]
    assert not [path for path in others if path.stat().st_size and person["name"].encode() in path.read_bytes()]
    with pytest.raises(agent.Error, match="no persona"):
        data.erase(person["id"])


def test_care_changes_only_what_is_given_and_all_or_nothing(data):
    person = data.personas()[0]["id"]
    assert data.care(person) == {
        "relation": "",
        "status": "",
        "avoid": [],
        "real_words": False,
        "real_media": True,
        "put_away": [],
    }
    data.care(person, relation=" my gran ", status="died", avoid=["hospital", " ", "hospital"])
    told = data.care(person, real_words=True, put_away="2021-03-01..2021-03-31")
    assert told == {
        "relation": "my gran",
        "status": "died",
        "avoid": ["hospital"],
        "real_words": True,
        "real_media": True,
        "put_away": [["2021-03-01", "2021-03-31"]],
    }
    for mistake in ({"status": "asleep"}, {"put_away": ["March"]}):
        with pytest.raises(agent.Error):
            data.care(person, relation="nobody", **mistake)
    assert data.care(person) == told
    assert data.care(person, avoid="pears", put_away=[]) == told | {"avoid": ["pears"], "put_away": []}
    with pytest.raises(agent.Error, match="no real words"):
        data.care(data.create("Nora", "A radio host.")["id"], real_words=True)


def test_care_stores_no_half_of_a_surrogate_pair(data):
    data.care(NANA, relation="gran\udcff", avoid=["\ud83dhospital"])
    told = data.care(NANA)
    assert (told["relation"], told["avoid"]) == ("gran?", ["?hospital"])


def test_an_attachment_is_found_under_the_home_folder(data, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "recipe.txt").write_text("six ounces each")
    data.say(NANA, attach="~/recipe.txt")
    assert [message["file"] for message in data.history(NANA) if message["type"] == "file"][-1:] == ["recipe.txt"]


def test_days_that_are_put_away_are_not_recalled(data):
    person = data.personas()[0]["id"]
    day = data.search(person, "pear tree")[0]["timestamp"][:10]
    data.care(person, put_away=[day])
    assert day not in [message["timestamp"][:10] for message in data.search(person, "pear tree", 50)]


def test_search_finds_nothing_that_a_reply_may_not_recall(data):
    first, *others = data.search(NANA, "pear tree", 3)
    data._run(HideMessage(person := data._id(NANA), data._workspace.personas.get(person).messages.by_id(first["id"])))
    found = data.search(NANA, "pear tree", 3)
    assert (found[:2], len(found)) == (others, 3) and first not in found
    assert data.care(NANA, avoid="pear, money")["avoid"] == ["pear", "money"]
    assert not any("pear" in message["text"].lower() for message in data.search(NANA, "pear tree"))


def test_a_voice_is_not_forgotten_during_a_training(data):
    with Lock(data._workspace.home.folder / "training.lock").held(), pytest.raises(agent.Error, match="being learned"):
        data._run(ForgetVoice(data._id(NANA)))


def test_it_loads_only_when_used_and_never_loads_qt():
    code = (
        "import sys, agent.storage.data_dir; assert 'agent.api' not in sys.modules; agent.open_data;"
        "assert not {'PySide6', 'torch', 'chromadb', 'openai'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=PROJECT, check=False).returncode == 0
