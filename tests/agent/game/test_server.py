import socket
import threading

import pytest

from agent.backups import trash
from agent.chat.live_chat import ARCHIVED
from agent.game import listener, server
from agent.game.notifications import GreetingSkipped
from agent.game.places import Places
from agent.game.scene import sample
from agent.operations import Change, Changed
from agent.operations.backups import Restore
from agent.operations.game import answering_locked
from agent.operations.steps import erasing
from agent.persona.avatar import BLENDSHAPES
from ingest.common.errors import UserError
from tests.agent.game.client import BESIDE, FAR, KITCHEN, NAME, PATIENCE, prompt
from tests.agent.operations.running import run
from tests.agent.replies.stage import Scripted


class Slow(Scripted):
    def __init__(self, *answers):
        super().__init__(*answers, capable=False)
        self.started, self.go = threading.Event(), threading.Event()

    def chat(self, prompt, stop):
        self.started.set()
        self.go.wait(PATIENCE)
        return super().chat(prompt, stop)


def names(places):
    return [name for place in places for name in [place["name"], *names(place["children"])]]


def said(link):
    return [message.text for message in link.persona.store.messages.simulated(20)]


def test_a_whole_visit_and_a_restart(link, game):
    game.move("user", FAR)
    game.move("user", BESIDE)
    greeting = game.event()
    assert (greeting["type"], greeting["data"]["persona_name"], "id" in greeting) == ("WantsToTalk", NAME, False)
    reply = game.say("did you get the kitten?")
    assert "pickle" in reply["utt"]
    assert (reply["location"], reply["end"]) == ("Willow Bay / Cottage / Kitchen", False)
    assert (set(reply["blendshapes"]), 0 <= reply["trust_level"] <= 10) == (set(BLENDSHAPES), True)
    assert reply["emotion"] and reply["time"]
    assert said(link)[:2] == [greeting["data"]["utt"], "did you get the kitten?"]
    attic = {"persona_name": NAME, "path": ["Willow Bay", "Cottage", "Attic"], "objects": ["Telescope"]}
    game.ask("AddLocationMessage", attic)

    link.restart()
    assert game.packet() is None
    game = link.connect()
    assert {"Attic", "Telescope", "Cup"} <= set(names(game.ask("GetPersonaMessage", {"name": NAME})["places"]))
    assert "Kitchen" in game.say("where are you?")["utt"]
    game.set_stage()
    assert "Attic, Cottage" in game.say("Where is the telescope?")["utt"]


def test_places_are_renamed_and_removed(game):
    cup = ["Willow Bay", "Cottage", "Kitchen", "Cup"]
    game.ask("RenameLocationMessage", {"persona_name": NAME, "path": cup, "name": "Чашка"})
    game.ask("SceneMessage", sample())
    assert game.say("Посмотри на чашку")["action"] == {"type": "look_at", "target": "Cup", "position": [-2.8, 0.8, 3.6]}
    left = game.ask("RemoveLocationMessage", {"persona_name": NAME, "path": ["willow bay", "garden"]})["places"]
    assert "Boat" not in names(left)
    assert "no place" in game.refused("RemoveLocationMessage", {"persona_name": NAME, "path": []})


def test_the_edge_of_the_range_brings_no_nagging(link, game):
    for step in (2.9, 3.1, 2.9, 4.5, 2.9):
        game.move("user", [KITCHEN[0] + step, 0, KITCHEN[2]])
    game.say("hello")
    assert (len(game.events), GreetingSkipped(link.id) in link.news) == (1, False)
    game.move("user", FAR)
    game.move("user", BESIDE)
    game.say("hello again")
    assert (len(game.events), GreetingSkipped(link.id) in link.news) == (1, True)


@pytest.mark.parametrize("how", ["angry", "archived"])
def test_some_keep_silent(link, game, how):
    if how == "angry":
        game.ask("UpdatePersonaMessage", {"name": NAME, "mood": {"anger": 0.9}})
    else:
        link.persona.store.state[ARCHIVED] = True
    game.move("user", BESIDE)
    game.say("hello")
    assert game.events == []


def test_personas_are_listed_added_and_updated(link):
    game = link.connect()
    bram = {"name": "Bram", "background": "A ferryman.", "look": {"beard": "full", "photo": "../me.png"}}
    assert game.ask("AddPersonaMessage", bram)["look"]["beard"] == "full"
    assert link.session.persona(link.session.personas.find("Bram").id).look.files == set()
    assert "taken" in game.refused("AddPersonaMessage", bram)
    assert "taken" in game.refused("AddPersonaMessage", {"name": "User"})
    assert {each["name"] for each in game.ask("GetPersonasMessage")["personas"]} == {NAME, "Bram"}
    assert "0 to 1" in game.refused("UpdatePersonaMessage", {"name": "Bram", "place": "x", "personality": {"wit": 1}})
    changes = {"name": "Bram", "new_name": "Bram Ferry", "personality": {"extraversion": 0.9}, "trust_level": 8}
    game.ask("UpdatePersonaMessage", changes)
    now = game.ask("GetPersonaMessage", {"name": "Bram Ferry"})
    assert (now["personality"]["extraversion"], now["trust_level"], now["place"]) == (0.9, 8, "")
    # With neither a chat to quote nor a model, he can still greet.
    game.ask("MoveMessage", [{"name": "Bram", "position": KITCHEN}, {"name": "user", "position": BESIDE}])
    assert game.event()["data"]["persona_name"] == "Bram Ferry"


def test_only_those_in_the_scene_learn_it(link):
    game = link.connect()
    game.ask("SceneMessage", sample())
    assert game.ask("GetPersonaMessage", {"name": NAME})["places"] == []


def test_an_erased_persona_takes_its_places_along(link, game):
    erasing.erase(link.session, link.id)
    assert game.move(NAME, KITCHEN) == {"unknown": [NAME]}
    assert not any(b"Bookshelf" in path.read_bytes() for path in link.home.personas.rglob("*") if path.is_file())


def test_split_and_joined_packets(game):
    first, second = game.line("PromptMessage", prompt("где мы?")), game.line("GetPersonasMessage")
    for byte in first[:-1]:
        game.socket.sendall(bytes([byte]))
    game.socket.sendall(b"\r\n\n" + second)
    assert {game.reply()["type"], game.reply()["type"]} == {"PromptResponse", "GetPersonasResponse"}


def test_bad_lines_leave_the_connection_open(game):
    lines = [b"nonsense", b"[1]", b"\xff\xfe", b"[" * 5000, b'{"id": {}, "type": []}', b'{"type": "Dance"}', b"{}"]
    for line in [*lines, b"x" * (server.LONGEST_LINE + 1), b"x" * (2 * server.LONGEST_LINE)]:
        game.socket.sendall(line + b"\n")
        reply = game.reply()
        assert (reply["type"], reply["status"]) == ("ErrorResponse", "Failed")
    assert game.ask("GetPersonasMessage")["personas"]


def test_bad_data_fails_in_words(game):
    for kind, data in [
        ("PromptMessage", None),
        ("PromptMessage", prompt(" ")),
        ("PromptMessage", prompt("hi") | {"persona_name": "Nobody"}),
        ("MoveMessage", {"name": "user"}),
        ("MoveMessage", [{"name": "user", "position": [1, 2]}]),
        ("MoveMessage", [{"name": "user", "position": [1e308, 0, True]}]),
        ("MoveMessage", [{"name": "user", "events": [7]}]),
        ("SceneMessage", {"scene": "\0", "objects": []}),
        ("SceneMessage", {"scene": "Here", "objects": [{"name": "Cup", "parent": 3}]}),
        ("AddLocationMessage", {"persona_name": NAME, "path": "Here"}),
        ("UpdatePersonaMessage", {"name": NAME, "look": "tall"}),
    ]:
        assert "went wrong" not in game.refused(kind, data)


@pytest.mark.parametrize(
    "first",
    [
        b'{"id": 1, "type": "Hello", "data": {"token": "\xd0\xb6"}}\n{"id": 2, "type": "GetPersonasMessage"}\n',
        b'{"id": 1, "type": "Hello"}\n',
        b'{"id": 1, "type": "GetPersonasMessage"}\n',
        b"POST / HTTP/1.1\r\n\r\n",
        b"x" * (listener.LONGEST_HELLO + 1),
    ],
    ids=["wrong token", "no token", "no hello", "web page", "endless"],
)
def test_a_stranger_is_refused_and_closed(link, first):
    stranger = link.connect(hello=False)
    stranger.socket.sendall(first)
    assert (stranger.packet()["status"], stranger.packet()) == ("Failed", None)


def test_a_silent_stranger_hears_nothing_and_is_closed(link, game, monkeypatch):
    monkeypatch.setattr(listener, "HELLO_SECONDS", 0.5)
    stranger = link.connect(hello=False)
    game.move("user", BESIDE)
    assert stranger.packet() is None
    assert link.address.host == "127.0.0.1"


def test_every_client_hears_a_greeting(link, game):
    other = link.connect()
    other.move("user", BESIDE)
    assert game.event() == other.event()


def test_a_slow_reply_holds_up_nothing_and_outlives_its_client(link, game):
    link.model = Slow("the kettle is on")
    game.post("PromptMessage", prompt("tell me something nice"))
    assert link.model.started.wait(PATIENCE)
    game.move("user", FAR)
    game.close()
    again = link.connect()
    again.move("user", FAR)
    link.model.go.set()
    again.say("what time is it?")
    assert said(link)[:2] == ["tell me something nice", "the kettle is on"]


def test_a_client_that_stops_sending_still_gets_its_reply(game):
    game.post("PromptMessage", prompt("where are we?"))
    game.socket.shutdown(socket.SHUT_WR)
    assert (game.reply()["status"], game.packet()) == ("Success", None)


def test_a_port_in_use_is_explained(link):
    for port in (link.address.port, 70000):
        with pytest.raises(UserError, match=str(port)):
            server.Server(link.session, port, print, print)


def test_a_locked_link_says_so_to_whoever_has_the_token_and_hangs_up(link):
    link.stop()
    with answering_locked(link.home.folder, link.address.port):
        stranger, game = link.connect(hello=False), link.connect(hello=False)
        assert "locked" not in stranger.ask("Hello", {"token": "another"}, "Failed")
        answer = game.ask("Hello", {"token": link.address.token}, "Failed")
        assert answer["locked"] is True and "passcode" in answer["error"]
        assert (stranger.packet(), game.packet()) == (None, None)
        stranger.close()
        game.close()
    link.start(link.address.port)
    assert link.connect().ask("GetPersonasMessage")["personas"][0]["name"] == NAME


def test_a_place_that_a_game_removes_can_be_brought_back(link, game):
    game.ask("AddLocationMessage", {"persona_name": NAME, "path": ["Moon"], "objects": []})
    assert "Moon" not in names(game.ask("RemoveLocationMessage", {"persona_name": NAME, "path": ["Moon"]})["places"])
    [copy] = trash.copies(link.home)
    run(Restore(copy.path, existing={}), link.session)
    assert "Moon" in [world.name for world in Places(link.persona.store).worlds()]


def test_an_edit_by_a_game_says_what_it_changed(link, game):
    for update, change in (({"background": "A beekeeper."}, Change.KNOWLEDGE), ({"trust_level": 2}, Change.DETAILS)):
        game.ask("UpdatePersonaMessage", {"name": NAME, **update})
        assert link.news[-1] == Changed(change, (link.id,))
