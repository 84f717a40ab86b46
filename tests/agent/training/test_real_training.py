"""From the command line to a reply, with the smallest real model."""

import json
import os
import subprocess
import sys
import time

import psutil
import pytest

from agent.llm.catalogue import SMOL_135M
from agent.storage.data_dir import DataDir
from ingest.common.folders import PROJECT
from tests.agent.training.school import made_up_export
from tests.ui.cli.shell import Shell


@pytest.mark.models
@pytest.mark.slow
def test_a_training_survives_a_kill_and_then_writes_the_reply(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("IMISSYOU_MODEL", SMOL_135M.name)
    if "PYTEST_XDIST_WORKER" in os.environ:  # a second thread would wait for the other tests' core at every layer
        monkeypatch.setenv("IMISSYOU_THREADS", "1")
    shell, export = Shell(capsys), tmp_path / "result.json"
    export.write_text(json.dumps(made_up_export()))
    persona = shell.json("import", export, "--no-index")[0]["id"]
    checkpoint = DataDir().personas / persona / "training" / "checkpoint.pt"

    command = [sys.executable, PROJECT / "main.py", "train", persona, "--steps", "14"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as first:
        while not (
            checkpoint.exists() and json.loads(checkpoint.with_name("plan.json").read_text())["plan"]["progress"]
        ):
            assert first.poll() is None, first.stderr.read()
            time.sleep(0.1)
        with monkeypatch.context() as meanwhile:
            meanwhile.setenv("IMISSYOU_PROVIDER", "quotes")
            assert shell.json("say", persona, "Did you see the boat?")["messages"]
        children = psutil.Process(first.pid).children(recursive=True)
        first.kill()
        assert any("for about" in line for line in first.stderr)  # a slow computer shows progress before the plan
    assert children
    assert all(map(has_ended, children))

    code, out, err = shell.call("train", persona, "--json")
    assert code == 0, err
    assert "goes on from where it stopped" in err
    result = json.loads(out)
    assert (result["adopted"], result["steps"]) == (True, 14)
    assert result["loss_after"] < result["loss_before"]
    assert result["disagreement"] < 0.1
    assert all(sample["real"] and sample["asked"] for sample in result["samples"])

    reply = shell.json("say", persona, "I was thinking about the piano.")
    assert (reply["model"], reply["learned_voice"]) == (SMOL_135M.name, True)
    assert reply["messages"][0]["text"]


def has_ended(process):
    """An orphan stays a zombie where nothing reaps it, as in some containers."""
    for _ in range(1200):
        try:
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.1)
    return False
