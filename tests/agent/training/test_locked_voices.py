"""Learned voices under a passcode."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from threading import Event

import pytest

from agent.llm.adapters.loading import loadable
from agent.llm.provider import ProviderError
from agent.training import pipeline
from agent.training.process import run_trainer
from ingest.common import vault
from ingest.common.errors import Cancelled
from ingest.common.processes import ChildProcess
from tests.agent.training.test_pipeline import cancel_after, short_evaluation  # noqa: F401
from tests.locking import lock_empty

HOLDER = """
import json, sys, time
from pathlib import Path
from agent.llm.adapters.loading import watched_copy
from ingest.common import vault
vault.adopt_keys(json.loads(sys.stdin.readline()))
with watched_copy(Path(sys.argv[1])) as copy:
    print(copy, flush=True)
    time.sleep(60)
"""


def plain_files(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path.name for path in files if any(word in path.read_bytes() for word in (b"GGUF", b"PK\3\4", b"loss"))]


@pytest.fixture
def voice(tmp_path):
    lock_empty(tmp_path / "home")
    (path := tmp_path / "home/personas/p1/voice/a.gguf").parent.mkdir(parents=True)
    vault.write_bytes(path, b"GGUF weights")
    return path


def test_a_voice_is_learned_resumed_and_used_with_no_plain_file(school, monkeypatch):
    lock_empty(school.home.folder)
    school.install()
    persona, found = school.enrol(), []
    with pytest.raises(Cancelled):
        school.train(persona, on_losses=cancel_after(3), steps=12)
    curves = []
    if os.environ.get("REAL_TRAINER"):  # in a process of its own, which takes long to start
        monkeypatch.setattr(pipeline, "run_trainer", run_trainer)
    outcome = school.train(persona, lambda *_: found.extend(plain_files(persona.store.folder)), curves.append)
    assert outcome.adopted and len(curves[0]) == 3
    model = school.session.provider(persona.id)
    assert model.adapter and model.likely_next(model.engine.tokenize("och"), Event())
    assert not found + plain_files(school.home.folder)


def test_a_child_reads_the_adapter_from_a_file_that_is_gone_afterwards(voice, tmp_path):
    with loadable([voice]) as ready:
        command = [sys.executable, "-c", "import sys; print(open(sys.argv[1]).read(), end='')", *ready.paths]
        assert subprocess.check_output(command, pass_fds=ready.descriptors) == b"GGUF weights"
    assert not Path(ready.paths[0]).exists() and not plain_files(tmp_path)


def test_a_changed_adapter_is_reported(voice):
    voice.write_bytes(voice.read_bytes()[:-1])
    with pytest.raises(ProviderError, match="can't be loaded"), loadable([voice]):
        pass


def test_the_named_copy_for_windows_goes_when_the_app_is_killed(voice):
    app = ChildProcess.python("-c", HOLDER, voice, env={})
    try:
        app.send(json.dumps(vault.held_keys()).encode() + b"\n")
        copy = Path(app.output.readline().decode().strip())
        assert copy.read_bytes() == b"GGUF weights"
    finally:
        app.close()
    deadline = time.monotonic() + 30
    while copy.parent.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not copy.parent.exists()
