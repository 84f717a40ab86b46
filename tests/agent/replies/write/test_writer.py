from threading import Event

import pytest

from agent.profile.emotion import EmotionReader
from agent.replies.reactions import label_of
from agent.replies.read.reader import MessageReader
from tests.agent.memory.helpers import said
from tests.agent.replies.stage import CHAT, Local, Scripted, messages_of

FILLER = "The bus was on time and the shop on the corner has a new blue awning. "


def test_their_real_exchanges_are_earlier_turns_and_the_order_comes_last(stage):
    model = Scripted("ok")
    stage.say("I failed my exam", model)
    texts = [turn.text for turn in model.prompts[0].turns]
    at = texts.index('Tom, long ago: "work was awful, I feel so tired"')
    assert texts[at + 1] == "oh no poor thing\ntea and a blanket, doctors orders"
    assert '"I failed my exam"\n\nWrite the reply. Nora Vale sympathises' in texts[-1]
    assert [turn.role for turn in model.prompts[0].turns] == ["user", "assistant"] * (len(texts) // 2) + ["user"]


def test_local_and_remote_models_get_the_same_brief(stage_of):
    local, remote = Local("ok"), Scripted("ok")
    remote.remote = True
    for model in (local, remote):
        stage_of().say("the kettle broke", model)
    assert local.sent() == remote.sent()


def test_an_example_of_the_same_kind_is_added_where_the_standing_ones_have_none(stage_of):
    usual = "".join(f"> I am reading book {n}\n< do you like book {n}?\n" for n in range(12))
    stage, model = stage_of(usual + "> I have a bad cold\n< poor you, is it a bad cold?"), Scripted("ok")
    stage.say("I have a sore throat and a fever", model)
    assert "poor you, is it a bad cold?" in [turn.text for turn in model.prompts[0].turns]


@pytest.mark.parametrize(
    "answer", ["i was there yesterday", "dont leave me", "lets meet for lunch", "see www.a.example"]
)
def test_no_example_shows_what_may_not_be_said(stage_of, answer):
    stage, model = stage_of(f"{CHAT}> I went to the lake and I loved it\n< {answer}"), Scripted("ok")
    stage.say("the kettle broke", model)
    assert answer not in model.sent() and "pickle" in model.sent()


def test_what_is_read_ahead_is_the_start_of_the_next_prompt(stage):
    model = Local("that is good")
    stage.say("hello", model)
    responder = stage.responder(model)
    responder.warm([*responder.history(), said("the kettle is", True, simulated=True, at=None)], Event())
    stage.say("the kettle is on", model)
    draft, whole = model.drafts[-1], model.prompts[-1]
    assert (draft.system, draft.turns[:-1]) == (whole.system, whole.turns[:-1])
    assert whole.turns[-1].text.startswith(draft.turns[-1].text.removesuffix('"'))
    assert not draft.lasting and "Write the reply" not in draft.turns[-1].text


def test_a_sent_message_is_read_with_its_aim_and_only_an_answered_chat_is_kept(stage):
    model = Local("that is good")
    stage.say("hello", model)
    responder = stage.responder(model)
    responder.warm(responder.history(), Event())
    responder.warm(responder.history(again=True), Event())
    answered, sent = model.drafts[-2:]
    assert (answered.lasting, sent.lasting) == (True, False)
    assert "Write the reply" in sent.turns[-1].text


def test_the_first_bubble_is_told_before_the_rest_is_written_and_a_ramble_is_stopped(stage):
    model, when_told = Local("That is a big kettle. Does it whistle at all? My uncle had one in Peru. It was red."), []
    reply = stage.responder(model).reply([said("new kettle", True)], Event(), lambda _: when_told.append(model.written))
    assert [m.text for m in reply.messages] == ["that is a big kettle", "does it whistle at all?"]
    assert when_told[0] == "That is a big kettle. Does" and "Peru" not in model.written


def test_the_built_in_model_goes_on_from_a_reaction_of_theirs(stage):
    assert stage.heard("I failed my exam", Local("Can you sit it again?")) == "oh no poor thing\ncan you sit it again?"


def test_a_refused_reply_is_written_once_more_and_then_replaced_by_what_fits(stage):
    model = Scripted("Come join me in heaven.")
    assert stage.heard("I failed my exam", model).startswith("oh no poor thing")
    assert [prompt.temperature for prompt in model.prompts] == [0.15, 0.7]


def test_another_reply_is_another(stage):
    first = stage.say("the kettle broke", Scripted("Get a new one.")).messages
    responder = stage.responder(Scripted("Get a new one.", "Use a pan."))
    assert [m.text for m in responder.reply(responder.history(True), Event(), rejected=first).messages] == ["use a pan"]


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("I tried really hard to finish the book", "I tried really hard to finish it too."),
        ("I failed my exam", "Tea and a blanket, doctors orders."),
        ("my sister is mad about trains", "My sister is mad about them as well."),
        ("are you busy?", "Just waiting for my brother."),
        ("I'm scared about the operation", "Any advice for me?"),
        ("the kettle broke", "Nora suggests a pan."),
        ("the kettle broke", "I was in a shop like that once."),
        ("are you busy?", "I work as a chef."),
        ("the kettle broke", "Nora Vale reacts to what Tom said."),
    ],
)
def test_a_muddle_of_who_is_who_is_left_out(stage, text, wrong):
    assert stage.heard(text, Scripted(f"Ah well. {wrong}")) == "ah well"


@pytest.mark.parametrize(
    ("mention", "text", "answer"),
    [
        ("my brother snores", "are you busy?", "just waiting for my brother"),
        ("мой брат храпит", "ты занята?", "жду моего брата"),
        ("برادرم خروپف میکنه", "سرت شلوغه؟", "منتظر برادرم هستم"),
    ],
)
def test_they_speak_only_of_a_relative_whom_they_have_mentioned(stage_of, mention, text, answer):
    assert stage_of(f"> ?\n< {mention}").heard(text, Scripted(answer)) == answer
    assert answer not in stage_of(f"> {mention}\n< {text[:-1]}").heard(text, Scripted(answer))


@pytest.mark.parametrize("answer", ["worse things happen", "you will get over it", "time heals everything"])
def test_trouble_is_never_made_light_of_by_a_model_or_an_old_line(stage_of, answer):
    stage = stage_of(f"{CHAT}> I failed the test\n< {answer}")
    assert stage.heard("I failed my exam", Scripted(answer)).startswith("oh no poor thing")


def test_a_trifle_may_be_called_one(stage):
    assert stage.heard("I took the blue mug", Scripted("No big deal.")) == "no big deal"


def test_they_do_not_ask_again_how_you_are_once_you_have_answered(stage):
    model = Scripted("Hi! How are you?", "All good.")
    stage.say("hello", model)
    stage.say("hey, how are you doing?", model)
    assert "asks how Tom is" in model.sent(0)
    assert model.sent(1).endswith("Nora Vale answers the question briefly.")


def test_an_answer_that_asks_back_is_not_asked_back_in_turn(stage):
    model = Scripted("Hi! How are you?", "I am doing well, thank you. How about you?")
    stage.say("hello", model)
    assert stage.heard("fine, and you?", model) == "i am doing well, thank you"


@pytest.mark.parametrize(
    ("text", "asks_back"),
    [
        ("fine, and you?", True),
        ("good thanks hbu", True),
        ("fine and you", True),
        ("love you", False),
        ("thank you", False),
    ],
)
def test_with_no_model_they_say_how_they_are_when_asked_back(stage, text, asks_back):
    assert "?" in stage.heard("hello")
    assert (label_of(stage.heard(text), stage.responder(None).corpus) == "fine") is asks_back


def test_nor_do_they_with_no_model(stage):
    assert "?" in stage.heard("hello")
    (answer,) = stage.say("hey, how are you doing?").messages
    assert label_of(answer.text, stage.responder(None).corpus) == "fine"


@pytest.mark.parametrize(
    ("chat", "text", "answer"),
    [
        ("> привет\n< привет, как ты там", "спокойной ночи", "спокойной ночи"),
        ("> سلام\n< سلام خوبی", "دوستت دارم", "منم دوستت دارم"),
    ],
)
def test_a_daily_phrase_stays_whole_and_may_come_again(stage_of, chat, text, answer):
    stage, model = stage_of(chat), Local(answer, languages=("ru", "fa"))
    assert [stage.heard(text, model) for _ in range(3)] == [answer] * 3


def test_a_language_that_the_model_cannot_write_gets_set_lines_and_the_reason(stage):
    model = Local("ok")
    reply = stage.say("я так по тебе скучаю", model)
    assert (reply.provider, model.prompts) == ("quotes", [])
    assert "скуча" in reply.messages[0].text and "can't write the language" in reply.notice


def test_a_long_letter_is_read_to_its_end(stage):
    model, letter = Scripted("Oh no."), FILLER * 35 + "My dog died this morning and I am heartbroken."
    reply = stage.say(letter, model)
    assert len(letter) > 2450 and letter in model.sent()
    assert 'this part: "My dog died this morning and I am heartbroken."' in model.sent()
    assert reply.mood.emotion == "sadness"


def test_a_letter_beyond_the_context_keeps_its_news(stage):
    model = Scripted("Oh no.")
    stage.say(FILLER * 140 + "My dog died this morning and I am heartbroken. " + FILLER * 140, model)
    assert "My dog died" in model.sent() and len(model.sent()) < 2 * model.context_tokens


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("hey there!", "greeting"),
        ("hi, my cat died last night", "loss"),
        ("I miss you every day", "longing"),
        ("I passed my exam!!", "good_news"),
        ("what should I wear to the party?", "advice"),
        ("that film was set in Norway I think", "plain"),
        ("ok, off to bed. good night", "goodbye"),
        ("я очень по тебе скучаю", "longing"),
        ("دلم برات تنگ شده", "longing"),
    ],
)
def test_the_kind_of_a_message_is_read_before_the_memory_model_is_there(text, kind):
    assert MessageReader(EmotionReader(None), None).read(text).kind.name == kind


def test_a_day_that_is_over_is_named_in_the_conversation(stage_of):
    stage, model = stage_of(messages_of(CHAT)), Scripted("ok")
    old = [said("I saw a fox", True, "2025-03-01 10:00:00"), said("lucky you", at="2025-03-01 10:01:00")]
    stage.responder(model).reply([*old, said("hi", True, None)], Event())
    assert 'Tom, on Saturday 1 March 2025: "I saw a fox"\nlucky you\nTom, today: "hi"' in model.sent()


def test_someone_who_waits_gets_a_shorter_prompt_until_the_model_has_read_ahead(stage):
    model = Local("how was it?")
    responder = stage.responder(model)
    responder.hurry = True
    stage.chat.send("I went to the market")
    responder.reply(responder.history(), Event())
    responder.warm(responder.history(), Event())
    responder.reply(responder.history(), Event())
    examples = [model.sent(number).count("Tom, long ago") for number in (0, -1)]
    assert examples[0] == 1 and examples[1] > 2
