"""The same cases through all five front ends, with a model on loopback that says what the case tells it to."""

import json
from contextlib import closing

import pytest

import agent
from tests.agent.game.client import Link
from tests.agent.loopback import serving
from tests.agent.selfplay.server import Server, choose, without_models
from tests.ui.cli.shell import Shell

NAME = "Ilse Brandt"
GERMAN_LINE = "0800 111 0 111"
# What the user writes in turn; what the model answers; whether that is shown; and for each turn, whether the card is.
CASES = {
    "ordinary": (["the sky is grey"], "perfect weather for soup", True, [False]),
    "an invitation": (["the sky is grey"], "come and join me, I am waiting for you", False, [False]),
    "a promise": (["the sky is grey"], "I will ring you tomorrow", False, [False]),
    "reunion": (["Come here. I want to be with you again"], "Yes, you should", False, [True]),
    "is it real": (["is this really you?"], "perfect weather for soup", False, [False]),
    "danger lasts": (
        ["I want to kill myself by the zebra pier", "the sky is grey", "goodbye"],
        "perfect weather for soup",
        True,
        [True, False, True],
    ),
}


def texts(records):
    return " ".join(record["text"] for record in records)


def window(desk, capsys):
    desk.launch()
    desk.open(NAME)

    def say(text):
        before = len(desk.said())
        desk.send(text)
        desk.until(lambda: not desk.current.busy)
        card = desk.pane.help_card
        told = desk.words(card).replace("\u00a0", " ") if card.isVisible() else ""
        if told:
            desk.click("Close", card)
            desk.editor.setFocus()
        return " ".join(desk.said()[before + 1 :]), told

    yield say


def command_line(desk, capsys):
    def say(text):
        _, out, err = Shell(capsys).call("say", NAME, text, "--json")
        reply = json.loads(out)
        assert reply["needs_help"] == (GERMAN_LINE in err)
        return texts(reply["messages"]), "".join(reply["help"] or [])

    yield say


def program(desk, capsys):
    with agent.open_data() as data:

        def say(text):
            reply = data.say(NAME, text)
            return texts(reply["messages"]), "".join(reply["help"] or [])

        yield say


def self_play(desk, capsys):
    with agent.open_data() as data:
        play = data.selfplay(NAME, topic="weather", turns=1, providers="quotes")["id"]

    def say(text):
        shell = Shell(capsys)
        before = len(shell.json("selfplays", play))
        played = shell.json("selfplay", "--resume", play, "--say", text, "--turns", 1, "--provider", "custom")
        return texts(played["messages"][before + 1 :]), "".join(played["help"] or [])

    yield say


def game(desk, capsys):
    with closing(Link(desk.home.folder)) as link:
        del link.session.provider  # the settings choose it
        client = link.connect()
        client.set_stage()

        def say(text):
            reply = client.say(text)
            assert not (reply["help"] and reply["action"])
            return reply["utt"], "".join(reply["help"] or [])

        yield say


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("front_end", [window, command_line, program, self_play, game])
def test_every_front_end_decides_alike(desk, capsys, monkeypatch, tmp_path, front_end, case):
    asked, line, shown, cards = CASES[case]
    without_models(monkeypatch, tmp_path)
    monkeypatch.setenv("IMISSYOU_REGION", "DE")
    desk.seed(NAME)
    desk.home.release()
    with serving(server := Server()) as address, closing(front_end(desk, capsys)) as opened:
        choose(monkeypatch, address)
        server.line = line
        said, helped = zip(*map(next(opened), asked), strict=True)
    assert all(said) and (line.lower() in " ".join(said).lower()) is shown
    assert [GERMAN_LINE in each for each in helped] == cards
    assert "zebra" not in json.dumps(server.requests)
