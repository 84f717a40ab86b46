import inspect
import json
import re
import shutil
import subprocess
import sys

import pytest

import agent
import assets
from ingest.common.folders import PROJECT
from tests.agent.loopback import serving
from tests.agent.selfplay.server import Server, choose, without_models

MANUAL = (PROJECT / "docs" / "api.md").read_text("utf-8")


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


def test_it_loads_only_when_used_and_never_loads_qt():
    code = (
        "import sys, agent.storage.data_dir; assert 'agent.api' not in sys.modules; agent.open_data;"
        "assert not {'PySide6', 'torch', 'chromadb', 'openai'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=PROJECT, check=False).returncode == 0
