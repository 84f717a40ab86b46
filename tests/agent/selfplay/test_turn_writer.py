from contextlib import closing
from dataclasses import replace
from itertools import count
from threading import Event
from types import SimpleNamespace

import pytest

from agent.chat.live_chat import LiveChat
from agent.llm.builtin import BuiltinProvider
from agent.llm.provider import Completion, Prompt, ProviderError, Turn
from agent.operations.steps import erasing
from agent.selfplay.characters import make_persona
from agent.selfplay.plays import SelfPlays
from agent.selfplay.providers import ready_providers, settings_of
from agent.selfplay.starting import start
from agent.selfplay.templates import Templates
from agent.selfplay.turn_writer import TurnWriter
from agent.session import Session
from agent.settings import SettingsStore
from agent.storage.data_dir import DataDir
from ingest.message import Message
from tests.agent.loopback import serving
from tests.agent.memory.helpers import add
from tests.agent.replies.stage import CHAT, Scripted, messages_of
from tests.agent.selfplay.server import Server, choose, fresh_line, without_models


class Talkative(Scripted):
    """It never repeats itself. A side question gets a summary."""

    def __init__(self):
        super().__init__()
        self.numbers, self.summaries = count(), 0

    def chat(self, prompt, stop):
        if prompt.system.startswith("You keep the running summary"):
            self.summaries += 1
            return Completion("Ann spoke of the harbour and the lantern.")
        self.prompts.append(prompt)
        return Completion(fresh_line(next(self.numbers)))


class Theatre:
    def __init__(self, session, plays):
        self.session, self.plays = session, plays
        self.ann = self._imported("Ann")
        self.bo = make_persona(session.personas, "Bo", "A keeper of lighthouses.")

    def _imported(self, name):
        with self.session.personas.creating(name, "Tom") as store:
            add(store, *messages_of(CHAT))
        return self.session.persona(store.id)

    def start(self, turns, *personas, **options):
        return start(self.plays, personas or [self.ann, self.bo], "the sea", turns, **options)

    def run(self, play, provider=None):
        if provider:
            self.session.models.provider = lambda language, lora: provider
        while not play.finished:
            play.add(TurnWriter(self.session, play).write(Event()))
        return list(play.store.messages.all())


@pytest.fixture
def theatre(monkeypatch, tmp_path):
    without_models(monkeypatch, tmp_path)
    home = DataDir()
    home.own()
    with closing(Session.open(home, owner=True)) as session, closing(SelfPlays(home)) as plays:
        yield Theatre(session, plays)
    home.release()


def test_sides_alternate_and_leave_their_own_chats_alone(theatre):
    before = theatre.ann.store.messages.count(), theatre.ann.mood, theatre.bo.mood
    play = theatre.start(4)
    messages = theatre.run(play, Scripted("I am so happy, this is wonderful!", *map(fresh_line, range(3))))
    assert list(dict.fromkeys((m.sender, m.mine) for m in messages)) == [("Ann", False), ("Bo", True)]
    assert all(m.generated for m in messages)
    assert (play.turns, play.ended, play.finished) == (4, None, True)
    assert play.moods[0].joy > 0
    assert (theatre.ann.store.messages.count(), theatre.ann.mood, theatre.bo.mood) == before
    assert theatre.bo.store.messages.count() == 0


def test_each_side_is_told_only_its_own_part(theatre):
    model = Talkative()
    theatre.run(theatre.start(2, template=Templates(theatre.session.home.folder).find("negotiation")), model)
    first, second = map(model.sent, (0, 1))
    assert "Ann starts with an ambitious offer" in first and "tight limit" not in first
    assert "Bo has a tight limit" in second and "lighthouses" in second and "pickle" not in second
    assert "negotiating over the sea" in first


def test_every_turn_is_led_back_to_the_topic(theatre):
    model = Talkative()
    theatre.run(theatre.start(6), model)
    assert all("the sea" in prompt.turns[-1].text.splitlines()[-1] for prompt in model.prompts)


def test_a_self_chat_tells_the_two_apart(theatre):
    assert {m.sender for m in theatre.run(theatre.start(2, theatre.ann), Talkative())} == {"Ann", "Ann (2)"}


def test_a_question_about_the_past_is_neither_forgotten_nor_answered_from_the_users_words(theatre):
    LiveChat(theatre.ann.store).send("my secret bakery is closing")
    model = Scripted("Do you remember the bakery on Mill Lane?", "not my street, tell me more", capable=False)
    messages = theatre.run(theatre.start(2, theatre.bo, theatre.ann), model)
    assert "not my street" in messages[1].text
    assert "Tom wrote" not in model.sent(1) and "secret" not in model.sent(1)


def test_a_failure_loses_no_turn_and_the_run_resumes(theatre):
    play = theatre.start(5)
    with pytest.raises(ProviderError):
        theatre.run(play, Scripted(*map(fresh_line, range(50, 53)), ProviderError("Down.")))
    kept = [m.record() for m in play.store.messages.all()]
    assert (play.turns, play.finished) == (3, False)
    theatre.plays.release(play.id)
    again = theatre.plays.get(play.id)
    messages = theatre.run(again, Talkative())
    assert [m.record() for m in messages[: len(kept)]] == kept
    assert (messages[len(kept)].sender, again.turns) == ("Bo", 5)


def test_a_turn_is_stored_once(theatre):
    play = theatre.start(3)
    theatre.session.models.provider = lambda language, lora: Talkative()
    turn = TurnWriter(theatre.session, play).write(Event())
    assert play.add(turn) and not play.add(turn)


def test_a_goodbye_is_answered_and_ends_it_until_the_user_goes_on(theatre):
    play = theatre.start(20)
    theatre.run(play, Scripted(fresh_line(90), "I have to go, goodbye", "bye, good night"))
    assert (play.turns, play.ended) == (3, "goodbye")
    play.extend(3)
    play.interject("wait, what about whales?", "Tom")
    model = Talkative()
    mine = next(m for m in theatre.run(play, model) if not m.generated)
    assert (play.turns, play.ended) == (6, None)
    assert (mine.sender, mine.mine, mine.extra["interjection"]) == ("Tom", None, True)
    assert '(Tom joins in) wait, what about whales?"' in model.prompts[0].turns[-1].text


@pytest.mark.parametrize("who", ["ann", "bo"])
@pytest.mark.parametrize(("auto_end", "ended"), [(True, "loop"), (False, None)])
def test_a_model_that_repeats_itself_ends_it_unless_that_is_off(theatre, who, auto_end, ended):
    play = theatre.start(14, getattr(theatre, who), auto_end=auto_end)
    theatre.run(play, Scripted("The tide comes in and the tide goes out."))
    assert (play.ended, play.turns < 14) == (ended, auto_end)


def test_two_hundred_turns_stay_inside_the_context(theatre):
    model, play = Talkative(), theatre.start(200, auto_end=False)
    theatre.run(play, model)
    sizes = [len(p.system.encode()) + sum(len(t.text.encode()) for t in p.turns) for p in model.prompts]
    assert play.turns == 200
    assert max(sizes) < 2 * model.context_tokens
    assert max(sizes[150:]) < 1.2 * max(sizes[50:100])
    assert 1 < model.summaries < 20
    assert "Ann spoke of the harbour and the lantern." in model.sent()


def test_each_side_has_its_own_provider_and_the_chosen_key_stays_at_home(theatre, monkeypatch):
    chosen, other, store = Server(), Server(), SettingsStore(theatre.session.home.folder)
    with serving(chosen) as first, serving(other) as second:
        store.save(replace(store.load("lmstudio"), base_url=second, model="local"))
        choose(monkeypatch, first)
        monkeypatch.setenv("IMISSYOU_API_KEY", "sk-chosen")
        theatre.run(theatre.start(4, providers=["", "lmstudio"]))
    assert ({r["model"] for r in chosen.requests}, {r["model"] for r in other.requests}) == ({"any"}, {"local"})
    assert "sk-chosen" in chosen.keys[0] and "sk-chosen" not in "".join(other.keys)


def test_a_remote_side_needs_consent_even_when_the_environment_chose_another(theatre, monkeypatch):
    folder, server = theatre.session.home.folder, Server()
    with serving(server) as address:
        store = SettingsStore(folder)
        store.save(replace(store.load("openai"), base_url=address))
        monkeypatch.setenv("IMISSYOU_PROVIDER", "quotes")
        assert not settings_of(folder, "openai").consented
        assert ready_providers(folder) == ["builtin", "quotes"]
        with pytest.raises(ProviderError, match="agree"):
            theatre.run(theatre.start(2, providers=["", "openai"]))
    assert not server.requests


def test_the_built_in_model_gives_each_side_a_slot():
    def generate(tokens, slot, options, stop, adapter=None):
        slots.append(slot)
        yield Completion("")

    slots, model, prompt = (
        [],
        BuiltinProvider(SimpleNamespace(address=None, prompts=None), "any", False),
        Prompt("", [Turn("user", "")]),
    )
    model.engine.generate, model.engine.render = generate, lambda prompt: ([1], [range(1)])
    for each in (model, model.with_slot(0), model.with_slot(1)):
        each.read(prompt, Event())
        each.chat(prompt, Event())
    assert slots == [0, 1, 0, 0, 1, 1]


def test_erasing_a_persona_takes_its_self_plays_even_a_damaged_one(theatre):
    home = theatre.session.home
    together, damaged, alone = theatre.start(1), theatre.start(1), theatre.start(1, theatre.bo)
    theatre.run(together, Talkative())
    theatre.plays.close()
    database = home.selfplays / damaged.id / "chat.db"
    database.write_bytes(b"torn" + database.read_bytes()[4:])
    erasing.erase(theatre.session, theatre.ann.id)
    assert [path.name for path in home.selfplays.iterdir()] == [alone.id]


def test_a_side_is_told_the_situation_in_the_language_of_its_chat(theatre):
    lines = ["hola cariño, ¿cómo estás? hoy he estado toda la mañana en el jardín", "muy bien, mañana voy a verte"] * 4
    with theatre.session.personas.creating("Rosa", "Tom") as store:
        add(store, *(Message("", ("Rosa", "Tom")[n % 2], bool(n % 2), text) for n, text in enumerate(lines)))
    play, model = theatre.start(2, theatre.session.persona(store.id), theatre.ann), Talkative()
    play.interject("¿y el {topic}?", "Tom")
    theatre.run(play, model)
    rosa, ann = ("".join(str(p) for p in model.prompts if f"{name}'s replies" in p.system) for name in ("Rosa", "Ann"))
    assert "Están hablando de esto: the sea." in rosa and "(Tom se une a la conversación) ¿y el {topic}?" in rosa
    assert "They are talking about: the sea." in ann and "Están hablando" not in ann
