"""The C# client against the real server. Unity itself is not here: its API is stubbed."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from agent.game.scene import SAMPLE
from agent.operations.game import answering_locked
from agent.persona.mood import Mood

OURS, CLIENT = Path(__file__).parent / "csharp", SAMPLE.parent

pytestmark = pytest.mark.skipif(
    not (shutil.which("mcs") and shutil.which("mono")) and not os.environ.get("CI"),
    reason="Mono is not installed (Debian: mono-mcs)",
)


def started(link, sources, *arguments):
    program = link.home.folder.parent / "program.exe"
    command = [shutil.which("mcs") or "mcs", "-warnaserror", "-codepage:utf8", f"-out:{program}", OURS / "Frames.cs"]
    built = subprocess.run([*command, *sources], capture_output=True, text=True, check=False)
    assert built.returncode == 0, built.stdout + built.stderr
    command = ["mono", program, str(link.address.port), link.address.token, *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")


def test_the_networking_needs_no_unity_and_waits_out_a_lock(link):
    told, locked = {}, ExitStack()
    with started(link, [CLIENT / "LinkJson.cs", CLIENT / "LinkClient.cs", OURS / "Plain.cs"], SAMPLE) as program:
        for what, value in map(json.loads, program.stdout):
            told[what] = value
            if what == "failed":
                link.stop()
                locked.enter_context(answering_locked(link.home.folder, link.address.port))
            elif what == "locked":
                locked.close()
                link.start(link.address.port)
    assert program.returncode == 0
    assert "token is wrong" in told["refused"]
    assert told["greeted"]["action"] == {"type": "look_at", "target": "user", "position": [-2.25, 0, 2]}
    sent, answer = link.persona.store.messages.simulated(2)
    assert (sent.text, answer.text) == ('"Эй" \\ 🙂\nгде мы?', told["answered"]["utt"])
    assert "Kitchen" in answer.text
    assert "“Nobody”" in told["failed"]
    assert told["locked"] is False  # it was not connected
    assert told["again"]["location"] == "Willow Bay / Cottage / Kitchen"


def test_the_drop_in_scripts_speak_walk_and_smile(link):
    link.persona.baseline = Mood(joy=0.9)
    with started(link, [*CLIENT.glob("*.cs"), OURS / "UnityStubs.cs", OURS / "Game.cs"]) as program:
        told = dict(map(json.loads, program.stdout))
    assert program.returncode == 0
    assert told["line 1"]
    assert "drops a coin" in told["line 2"]
    assert (told["walks"], told["reply"]["location"]) == (2.5, "Harbour / Inn / Hall")
    smile = told["reply"]["blendshapes"]["mouthSmileLeft"]
    assert smile > 0
    assert told["face"] == pytest.approx([0, 100 * smile], abs=0.01)
