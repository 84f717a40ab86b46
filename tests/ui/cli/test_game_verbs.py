import json
import subprocess
import sys
from contextlib import closing

from agent.game.scene import SAMPLE
from ingest.common.folders import PROJECT
from tests.agent.game.client import Client

# The same seam as in conftest.py, which does not reach into a child process.
WITHOUT_DOWNLOADS = "import main, agent.session as s; s.Session.ready_checks = lambda *_: []; exit(main.main())"


def test_places_are_added_renamed_and_removed(shell):
    shell.json("create", "Bram", "--prompt", "A ferryman.")
    shell.json("places", "Bram", "--add", "Town", "Quay", "--objects", "Rope", "Bell")
    shell.json("places", "Bram", "--rename", "town", "quay", "--to", "Пристань")
    shell.json("places", "Bram", "--remove", "Town", "Пристань", "Rope")
    assert shell.call("places", "Bram")[1] == "Town\n  Пристань\n    Bell\n"
    assert [each["name"] for each in shell.json("places", "Bram", "--scene", SAMPLE)["places"]] == [
        "Town",
        "Willow Bay",
    ]
    assert "no place" in shell.failure("places", "Bram", "--remove", "Mars")
    assert "--to" in shell.failure("places", "Bram", "--rename", "Town")
    assert "not JSON" in shell.failure("places", "Bram", "--scene", __file__)


def test_serve_prints_one_line_and_answers(demo):
    persona = demo.json("personas")[0]["name"]
    command = [sys.executable, "-c", WITHOUT_DOWNLOADS, "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE) as server:
        try:
            address = json.loads(server.stdout.readline())
            with closing(Client(address["port"])) as game:
                game.ask("Hello", {"token": address["token"]})
                reply = game.ask("PromptMessage", {"persona_name": persona, "user_name": "Me", "message": "hello"})
        finally:
            server.terminate()
        assert (address["host"], server.stdout.read()) == ("127.0.0.1", b"")
    assert reply["utt"].splitlines()[0] in [each["text"] for each in demo.json("history", persona)[-4:]]
