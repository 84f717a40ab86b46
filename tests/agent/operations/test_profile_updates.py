import json
from contextlib import closing
from datetime import date, datetime, timedelta
from random import Random
from threading import Event
from types import SimpleNamespace

import pytest

from agent.chat.live_chat import LiveChat
from agent.llm.provider import ProviderError
from agent.operations.steps.likeness import rounds
from agent.operations.steps.profile_updates import reflect, update_profile
from agent.persona.avatar import FACTORS
from agent.profile.facts.known import facts_of
from agent.profile.personality import DRIFT, personality_of
from agent.profile.style import STYLE
from agent.session import Session
from agent.settings import Settings
from agent.storage.data_dir import DataDir
from ingest.common.errors import Cancelled, UserError
from tests.agent.profile.people import START, Scripted, add_real, add_talk, lines, new_persona

TALK = ["> I moved to Hull", "Oh, how lovely!", "> it rains all day", "Take a coat", "> good night", "Sleep well"]
ANSWERS = {
    "has just ended": '{"joy": 0.1, "sadness": 0.8, "trust": 0, "moved_at": 1}',
    "five factors": json.dumps(dict.fromkeys(FACTORS, 0.9)),
}
LATER = timedelta(hours=5)


@pytest.fixture
def world(tmp_path, monkeypatch):
    world = SimpleNamespace(model=None, settings=Settings())
    home = DataDir(tmp_path / "home")
    new_persona(home.personas / "ann").store.close()
    monkeypatch.setattr(Session, "embedder", lambda self: None)
    models = SimpleNamespace(provider=lambda language, lora: world.model, close=lambda: None)
    with closing(Session(home, True, lambda: world.settings, None, models)) as world.session:
        world.persona = world.session.persona("ann")
        world.reflect = lambda **how: reflect(world.session, "ann", Event(), **how)
        world.files = lambda: sorted((home.dialogues / "ann").glob("*"))
        add_real(world.persona, lines(*["> hello", "So happy to see you! 😊"] * 5, "I live in Leeds"))
        yield world


def test_learning_happens_once_for_each_change(world):
    assert update_profile(world.session, "ann") and not update_profile(world.session, "ann")
    persona = world.persona
    assert persona.baseline.joy > 0.1 and persona.store.state[STYLE].messages == 6
    assert personality_of(persona).method == "habits" and len(facts_of(persona)) == 1
    persona.as_of = date(2020, 1, 1)
    assert update_profile(world.session, "ann")
    assert (persona.baseline.joy, persona.store.state[STYLE].messages, facts_of(persona)) == (0, 0, [])


@pytest.mark.parametrize(("remote", "questions"), [(False, 1), (True, 0)])
def test_an_import_asks_a_local_model_once_and_sends_nothing_away(world, remote, questions):
    world.model = Scripted(ANSWERS, remote=remote)
    update_profile(world.session, "ann")
    assert (personality_of(world.persona).method, len(world.model.prompts)) == ("habits", questions)
    add_talk(world.persona, *TALK)
    world.reflect(ended=True)
    assert personality_of(world.persona).method == "model"


def test_the_models_reading_can_wait(world):
    world.model = Scripted(ANSWERS)
    assert update_profile(world.session, "ann", with_model=False) and not world.model.prompts
    assert update_profile(world.session, "ann") and world.model.prompts
    assert not update_profile(world.session, "ann", with_model=False)


def test_an_ordinary_turn_asks_nothing_and_learns_facts(world):
    world.model = Scripted(ANSWERS)
    add_talk(world.persona, *TALK[:4])
    assert not world.reflect()
    assert not world.model.prompts and not world.files()
    assert facts_of(world.persona)[0].text == "I moved to Hull"


def test_an_end_is_saved_and_felt_once(world):
    world.model = Scripted(ANSWERS)
    add_talk(world.persona, *TALK)
    assert world.reflect(ended=True)
    asked = len(world.model.prompts)
    assert not world.reflect(ended=True)
    (file,) = world.files()
    assert [record.get("generated", False) for record in json.loads(file.read_bytes())["messages"]] == [False, True] * 3
    mood = world.persona.mood
    assert (mood.emotion, round(mood.trust), len(world.model.prompts)) == ("sadness", 5, asked)


def test_a_long_silence_ends_it_too_and_leaves_a_newer_mood_alone(world):
    world.model = Scripted(ANSWERS)
    add_talk(world.persona, *TALK, start=datetime.now() - LATER)
    add_talk(world.persona, "> morning", "Morning!")
    assert world.reflect()
    assert len(world.files()) == 1 and (world.persona.mood.sadness, world.persona.mood.trust) == (0, 5)


def test_a_remote_model_waits_for_the_next_turn(world):
    world.model = Scripted(ANSWERS, remote=True)
    add_talk(world.persona, *TALK)
    world.reflect(after_turn=False, now=datetime.now() + LATER)
    assert len(world.files()) == 1 and not world.model.prompts
    assert world.reflect() and 0 < len(world.model.prompts) <= 4


def test_work_that_was_cut_off_is_finished_later(world):
    world.settings = Settings(evolve_personality=True)
    world.model = Scripted({"has just ended": Cancelled()})
    add_talk(world.persona, *TALK)
    with pytest.raises(Cancelled):
        world.reflect(ended=True)
    world.model = Scripted(ANSWERS)
    assert world.reflect(after_turn=False)
    assert len(world.files()) == len(world.persona.mood_course(9)) == 1
    assert world.persona.store.state[DRIFT]


def test_a_failing_model_loses_nothing(world):
    world.model = Scripted({"": ProviderError("No.")})
    add_talk(world.persona, *TALK)
    assert world.reflect(ended=True) and len(world.files()) == 1
    assert not world.persona.mood_course(1) and not world.persona.store.state[DRIFT]


def test_edited_and_deleted_messages_leave_the_files(world):
    first, second, *rest = add_talk(world.persona, *TALK)
    world.reflect(ended=True)
    chat = LiveChat(world.persona.store)
    chat.edit(first.id, "I moved to Ely")
    chat.delete(second.id)
    world.reflect(after_turn=False)
    saved = world.files()[0].read_text(encoding="utf-8")
    assert "Ely" in saved and "Hull" not in saved and "lovely" not in saved
    for message in (first, *rest):
        chat.delete(message.id)
    world.reflect(after_turn=False)
    assert not world.files()


def test_the_likeness_game_hides_the_real_answers_and_stores_nothing(world):
    said = [text for n in range(45) for text in (f"> tell me about plant {n}", f"it is called zorbel{n}x")]
    add_real(world.persona, lines(*said, start=START + LATER))
    add_talk(world.persona, "> a secret plant of the simulation", "hush")
    world.model = Scripted({"": "a green one"})
    count = world.persona.store.messages.count()
    game = list(rounds(world.session, "ann", Event(), Random(1)))
    shown = world.model.sent() + "".join(prompt.system for prompt in world.model.prompts)
    assert len(game) == game[0].total == 6 and {each.real for each in game} == {0, 1}
    for each in game:
        (real,) = each.replies[each.real]
        assert real == f"it is called zorbel{each.asked[0].split()[-1]}x" and real not in shown
        assert "green" in each.replies[1 - each.real][0]
    assert "secret" not in shown and world.persona.store.messages.count() == count


def test_the_game_needs_enough_chat(world):
    with pytest.raises(UserError, match="longer chat"):
        list(rounds(world.session, "ann", Event()))
