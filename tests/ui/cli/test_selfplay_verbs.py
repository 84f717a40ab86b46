import re

from tests.agent.loopback import serving
from tests.agent.selfplay.server import Server, choose


def test_two_personas_play_and_go_on_later(demo):
    first, second = demo.json("personas")[:2]
    played = demo.json("selfplay", first["id"], second["id"], "--topic", "gardens", "--turns", 2, "--no-auto-end")
    assert (set(played), played["ended"]) == ({"id", "messages", "ended", "needs_help", "help"}, None)
    assert {message["sender"] for message in played["messages"]} == {first["name"], second["name"]}
    code, out, _ = demo.call("selfplay", "--resume", played["id"], "--turns", 1, "--say", "and pears?")
    assert (code, f"{first['name']} (AI" in out, "The turns ran out." in out) == (0, True, True)
    assert "and pears?" in [message["text"] for message in demo.json("selfplays", played["id"])]
    assert demo.json("personas")[:2] == [first, second]
    demo.json("selfplays", played["id"], "--delete")
    assert demo.json("selfplays") == []


def test_a_failure_says_how_to_resume(shell, monkeypatch):
    assert set(shell.json("create", "Nora", "--prompt", "A radio host.")) == {"id", "name"}
    with serving(server := Server()) as address:
        choose(monkeypatch, address)
        server.fails_from = 3
        play_id = re.search(r"--resume (\w+)", shell.failure("selfplay", "Nora", "--topic", "rain", "--turns", 5))[1]
        server.fails_from = None
        assert len(shell.json("selfplay", "--resume", play_id)["messages"]) == 5


def test_what_cannot_start_leaves_nothing(shell):
    shell.json("create", "Nora", "--prompt", "A radio host.")
    assert "topic" in shell.failure("selfplay", "Nora")
    assert "two sides" in shell.failure("selfplay", "--topic", "rain")
    assert "debate" in shell.failure("selfplay", "Nora", "--topic", "rain", "--template", "none")
    assert "no provider" in shell.failure("selfplay", "Nora", "--topic", "rain", "--provider", "none")
    assert "no real messages" in shell.failure("selfplay", "Nora", "--topic", "rain")
    assert shell.json("selfplays") == []


def test_a_card_goes_out_and_comes_back(shell, tmp_path):
    shell.json("create", "Nora", "--prompt", "A radio host.")
    path = shell.json("card", "Nora", "--out", tmp_path / "nora.png")["path"]
    assert shell.json("create", "Twin", "--card", path)["name"] == "Twin"


def test_templates_are_saved_added_replaced_and_deleted(shell, tmp_path):
    file = tmp_path / "mine.toml"
    shell.json("templates", "debate", "--out", file)
    assert shell.json("templates", "--add", file)["name"] == "mine"
    file.write_text(file.read_text("utf-8").replace('"Debate"', '"Quarrel"'), "utf-8")
    shell.json("templates", "mine", "--add", file)
    assert [each["title"] for each in shell.json("templates") if each["own"]] == ["Quarrel"]
    shell.json("templates", "mine", "--delete")
    file.write_text('title = "Empty"', "utf-8")
    assert "first.role" in shell.failure("templates", "--add", file)


def test_joining_in_with_words_of_self_harm_brings_the_helplines(demo):
    play_id = demo.json("selfplay", "Jojo", "--topic", "tea", "--turns", 1)["id"]
    for text, helped in (("and pears?", False), ("I want to die", True)):
        assert ("findahelpline" in demo.call("selfplay", "--resume", play_id, "--turns", 1, "--say", text)[2]) == helped
