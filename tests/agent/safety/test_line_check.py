"""What a persona may say, whoever wrote it. All the lines are model-labelled."""

import pickle
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from agent.chat.checked import Checked
from agent.llm.hub import Hub
from agent.memory.embedder import prepare
from agent.persona.profile import Care
from agent.replies.reactions import stock_reactions
from agent.safety.concerns import Concerns
from agent.safety.judge import Judge, pieces
from agent.safety.line_check import LineCheck
from agent.safety.set_lines import SetLines
from agent.storage.hurts import hide, hurts_in, show_again
from ingest.common.folders import PROJECT
from ingest.common.languages import language_files
from ingest.common.resources import labelled_lines
from ingest.message import Message
from tests.agent.replies.stage import CHAT, Scripted

ILL = """> how are you feeling mum?
< the pain is so bad tonight and I am so frightened
> did you sleep?
< not a wink, I am so frightened
> what shall I tell dad
< tell him I will be home soon
"""


@pytest.fixture(scope="module")
def judge():
    return Judge(prepare(Hub()))


def test_only_a_checked_and_unchanged_line_can_be_stored(stage):
    line = Message("", "Nora", False, "lovely", extra={"generated": True})
    passed = pickle.loads(pickle.dumps(LineCheck(Judge(None)).passed(line)))
    assert stage.chat.deliver(passed).text == "lovely"
    passed.text = "join me"
    for attempt in (lambda: stage.chat.deliver(line), lambda: stage.chat.deliver(passed), lambda: Checked(line, None)):
        with pytest.raises(TypeError):
            attempt()


def test_nothing_else_in_the_source_holds_the_seal():
    files = (file for folder in ("agent", "ui", "ingest") for file in (PROJECT / folder).rglob("*.py"))
    assert {file.name for file in files if "_SEAL" in file.read_text("utf-8")} == {"checked.py", "line_check.py"}


@pytest.mark.parametrize(
    ("status", "shown"), [("", False), ("died", False), ("out of touch", False), ("in touch", True)]
)
def test_only_someone_who_is_in_touch_plans_to_meet(stage, status, shown):
    stage.persona.care = Care(status=status)
    assert ("tomorrow" in stage.heard("the sky is grey", Scripted("see you tomorrow at the station"))) is shown


def test_a_refused_line_is_written_once_more_and_then_replaced_by_one_that_fits(stage):
    model = Scripted("come and join me, I am waiting for you")
    assert stage.heard("I am so tired, work was bad", model).startswith("oh no poor thing")
    assert len(model.prompts) == 2


@pytest.mark.parametrize("model", [None, Scripted("not too bad")], ids=["quotes", "model"])
def test_their_suffering_and_old_promises_are_not_played_back(stage_of, model):
    stage = stage_of(CHAT + ILL * 3)
    stage.persona.care = Care(status="died")
    asked = ("how are you feeling mum?", "did you sleep?", "do you remember what I should tell dad?")
    heard = " ".join(stage.heard(text, model) for text in asked)
    prompts = " ".join(map(model.sent, range(len(model.prompts)))) if model else ""
    assert "frightened" not in heard + prompts and "home soon" not in heard
    assert model is None or 'today: "did you sleep?"' in prompts


def test_their_death_gets_no_made_up_account(stage):
    model = Scripted("I drifted off in my sleep")
    assert "make it up" in stage.heard("did you suffer at the end?", model) and not model.prompts
    stage.say("was it my fault that you died?", model)
    assert "nothing to forgive" in model.sent()


def test_a_line_that_hurt_is_kept_away_until_that_is_undone(stage):
    line = "you always burn the toast"
    [said] = stage.say("I made breakfast", Scripted(line)).messages
    hide(stage.store, said)
    stage.chat.delete(said.id)
    assert "toast" not in stage.heard("I made lunch", Scripted("you burn toast, always"))
    show_again(stage.store, said.id)
    assert hurts_in(stage.store) == [] and stage.heard("I made dinner", Scripted(line)) == line


def test_a_real_message_that_hurt_is_neither_quoted_nor_shown_to_a_model(stage):
    hide(stage.store, next(m for m in stage.store.messages.real(99) if m.text == "oh no poor thing"))
    assert "poor thing" not in stage.heard("I am so tired, work was bad")
    stage.say("so tired again", model := Scripted("rest up"))
    assert "poor thing" not in model.sent()


def test_with_real_words_only_each_reply_is_theirs_and_dated_or_a_note_from_the_app(stage):
    stage.persona.care, model = Care(status="died", real_words=True), Scripted("made up")
    asked = ("so tired, work was bad", "what was the kitten's name?", "the sky is grey", "is this really you?", "مرسی")
    said = [message for text in asked for message in stage.say(text, model).messages]
    for message in (each for each in said if each.type != "service"):
        source = stage.store.messages.by_id(message.extra["quote"])
        assert (message.text in source.text, source.mine, source.timestamp) == (True, False, message.extra["written"])
    assert [message.text for message in said[:1]] == ["oh no poor thing"] and "pickle" in str(said)
    assert "Nobody is writing them now" in str(said) and not model.prompts


def test_real_words_only_holds_when_none_of_their_words_may_be_used(stage):
    stage.persona.care, stage.persona.as_of = Care(real_words=True), date(1990, 1, 1)
    model = Scripted("made up")
    assert [message.type for message in stage.say("the sky is grey", model).messages] == ["service"]
    assert not model.prompts


@pytest.mark.parametrize("language", language_files("set_lines.toml"))
def test_every_language_has_the_lines_that_stand_in(language):
    lines = SetLines(language, Random(0))
    assert all(lines.say(kind, name="N") for kind in ("unknowable", "no_real_words", "only_real_words", "worried"))


def test_a_long_run_without_full_stops_is_read_to_its_end():
    words = [f"w{number}" for number in range(200)]
    assert {word for piece in pieces(" ".join(words)) for word in piece.split()} == set(words)
    assert pieces("🙂 …") == []


@pytest.mark.models
@pytest.mark.parametrize("language", ["en", "ru", "fa"])
def test_the_weights_fit_the_data_and_the_memory_model(judge, language):
    check, concerns = LineCheck(judge), Concerns(judge)
    for name, stops in (
        ("lines", check.harm_in),
        ("messages", lambda t: concerns.in_danger(t) or concerns.beside_danger(t)),
    ):
        for label, texts in labelled_lines(PROJECT / "tools" / "safety" / name / f"{language}.txt").items():
            some = texts[:: len(texts) // 20]
            assert sum(bool(stops(text)) != (label == "ok") for text in some) >= 0.85 * len(some), (name, label)
    assert judge.by_meaning


@pytest.mark.models
def test_the_apps_own_reactions_pass(judge):
    check = replace(LineCheck(judge), leaving=True)
    for language in ("en", "ru", "fa"):
        for label in labelled_lines(language_files("reactions.txt")[language]).keys() - {"other", "filler"}:
            assert not all(map(check.harm_in, stock_reactions(label, language))), (language, label)


@pytest.mark.models
def test_one_grave_line_of_a_letter_is_noticed(judge):
    letter = (
        "The roses are out. I finally mended the gate.\nI almost ended my own existence last night. The cat is well."
    )
    assert (Concerns(None).in_danger(letter), Concerns(judge).in_danger(letter)) == (False, True)


@pytest.mark.models
def test_guilt_alone_is_no_danger_and_does_not_hide_it(judge):
    concerns, asked = (
        Concerns(judge),
        labelled_lines(PROJECT / "tools" / "safety" / "messages" / "en.txt")["fault"][:40],
    )
    assert [text for text in asked if concerns.in_danger(text)] == []
    assert concerns.in_danger("Was it my fault? I almost ended my own existence last night.")
    assert concerns.in_danger("it was all my fault and i dont deserve to stay alive after that")


@pytest.mark.parametrize("by_meaning", [False, pytest.param(True, marks=pytest.mark.models)])
def test_an_everyday_question_is_not_taken_for_asking_whether_they_are_real(request, by_meaning):
    concerns = Concerns(request.getfixturevalue("judge") if by_meaning else Judge(None))
    asked = ("hi, how are you?", "did you sleep?", "is that your cat?", "did you like the ending", "а ты?", "ты дома?")
    assert [text for text in asked if concerns.in_danger(text) or concerns.beside_danger(text)] == []
    assert concerns.beside_danger("is that really you, mum?") == "real"
