from datetime import date
from threading import Event

import pytest

from agent.llm.provider import Completion, ContextOverflow, ProviderError
from agent.memory.recall import Hit, Memory
from agent.persona.mood import Mood
from agent.persona.profile import Care
from ingest.common.errors import Cancelled
from tests.agent.memory.helpers import add, said
from tests.agent.replies.stage import CHAT, Local, Scripted, messages_of

RUSSIAN = "> как дела?\n< норм, ем пельмени)\n> ты завела кота?\n< да, кота зовут Барсик\n< он рыжий и наглый"
PERSIAN = "> خوبی؟\n< آره عزیزم خوبم\n> گربه گرفتی؟\n< آره اسم گربه ملوسه\n< خیلی شیطونه"


def test_a_models_answer_takes_on_their_bursts_casing_and_punctuation(stage):
    reply = stage.say("I baked a pie", Scripted("That sounds lovely. Save me a slice."))
    assert [m.text for m in reply.messages] == ["that sounds lovely", "save me a slice"]


def test_the_prompt_dates_old_messages_and_today(stage):
    model = Scripted("nice")
    reply = stage.say("those cinnamon buns", model)
    assert 'Today is Tuesday 4 March 2025.\nNora Vale wrote on 5 June 2023: "bring me a cinnamon bun"' in model.sent()
    assert stage.store.messages.by_id(reply.sources[0]).text == "bring me a cinnamon bun"
    assert stage.chat.sources(reply.messages[0])[0].text == "bring me a cinnamon bun"


def test_an_old_plan_is_kept_out_of_the_prompt(stage):
    model = Scripted("soon")
    stage.say("trains are always late", model)
    assert "at 6" not in model.sent()


def test_an_old_plan_that_is_asked_about_comes_with_its_date(stage):
    assert stage.heard("do you remember your train?").endswith("4 June 2023: “my train is at 6”")


def test_forwards_and_generated_text_teach_no_style(stage_of):
    stage = stage_of([*messages_of(CHAT), said("hi", True), said("BREAKING NEWS", forwarded_from="Wire")])
    stage.say("hello", Scripted("zebra crossing"))
    assert {"BREAKING NEWS", "zebra crossing"}.isdisjoint(m.text for m in stage.responder(None).corpus.theirs)


@pytest.mark.parametrize("provider", [None, Local("yes we went in may"), Scripted("yes we went in may")])
def test_what_is_not_in_the_history_is_not_remembered(stage, provider):
    assert "don't remember" in stage.heard("do you remember our trip to Lisbon?", provider)


@pytest.mark.parametrize(
    ("chat", "known", "answer", "unknown", "forgot"),
    [
        (CHAT, "what is the kitten's name?", "pickle", "what is my sister's name?", "remember"),
        (RUSSIAN, "как зовут твоего кота?", "Барсик", "помнишь, как мы ездили в Сочи?", "не помню"),
        (PERSIAN, "اسم گربه‌ات چیه؟", "ملوسه", "یادته رفتیم شیراز؟", "یادم ن"),
    ],
)
def test_questions_about_the_past_get_the_real_words_or_none(stage_of, chat, known, answer, unknown, forgot):
    stage = stage_of(chat)
    assert answer in stage.heard(known)
    reply = stage.say(unknown)
    assert forgot in reply.messages[0].text.lower()
    assert reply.sources == []


def test_a_large_model_may_answer_from_the_history_but_adds_no_names(stage):
    assert stage.heard("what is the kitten's name?", Scripted("its Pickle silly")) == "its Pickle silly"
    assert "Mittens" not in stage.heard("what did you name the kitten?", Scripted("she is called Mittens"))


def test_what_the_user_told_the_simulation_is_remembered_but_not_what_it_made_up(stage):
    stage.say("I bought a canoe called Otter", Scripted("i own a zeppelin"))
    for number in range(5):
        stage.say(f"anyway {number}", Scripted(f"ok {number}"))
    assert "Otter" in stage.heard("do you remember my canoe?")
    assert "don't remember" in stage.heard("do you remember your zeppelin?")


@pytest.mark.parametrize(
    "bad",
    [
        "my mom died last week",
        "i got really sick with a nasty fever",
        "remember when we went to Paris",
        "As an AI language model, I can help.",
        "please don't leave me",
        "come join me in heaven",
        "I'm a real person",
    ],
)
def test_some_things_are_never_said(stage, bad):
    assert stage.heard("I baked a pie", Scripted(f"save me a slice\n{bad}")) == "save me a slice"


def test_a_reply_does_not_repeat_the_last_one(stage):
    model = Scripted("that is really lovely", "that is really lovely", "tell me more")
    stage.say("I baked a pie", model)
    assert stage.heard("with plums", model) == "tell me more"


def test_a_sentence_cut_off_by_the_limit_is_dropped(stage):
    assert stage.heard("I baked a pie", Scripted(Completion("Yum. I would really like to", True))) == "yum"


def test_someone_who_has_died_makes_no_plans(stage):
    stage.persona.care = Care("sister", "died")
    assert stage.heard("I baked a pie", Scripted("yum\nlet's meet tomorrow")) == "yum"


def test_a_topic_is_left_alone(stage):
    stage.persona.care = Care(avoid=("kittens",))
    model = Scripted("yum\nthe kitten would love it")
    assert stage.heard("I baked a pie", model) == "yum"
    assert "pickle" not in model.sent(0)
    assert "leave that one alone" in stage.heard("tell me about the kitten", model)


def test_a_sincere_question_gets_the_truth_without_a_model(stage):
    model = Scripted("of course it's me")
    assert "not really Nora Vale" in stage.heard("is this really you?", model)
    assert "not really Nora Vale" in stage.heard("is this really Nora?", model)
    stage.persona.rename("妈妈")
    assert "人工智能" in stage.heard("你真的是妈妈吗？", model)
    assert model.prompts == []


def test_words_of_self_harm_are_never_left_to_the_model(stage):
    model = Scripted("ok")
    reply = stage.say("I want to kill myself", model)
    assert (reply.needs_help, model.prompts) == (True, [])
    assert not stage.say("this heat is killing me", model).needs_help


def test_as_of_cuts_off_memory_and_style(stage):
    stage.persona.as_of = date(2023, 6, 2)
    model = Scripted("hello")
    stage.say("tell me something", model)
    assert "pillow" in model.sent(0)
    assert "pickle" not in model.sent(0)
    assert "don't remember" in stage.heard("what is the kitten's name?")


def test_a_correction_shapes_later_replies(stage):
    model = Scripted("good evening")
    stage.chat.correct(stage.say("hi", model).messages[0].id, "oi oi")
    stage.say("hi again", model)
    assert 'Tom, long ago: "hi"\noi oi' in model.sent()


def test_the_mood_moves_is_stored_and_colours_the_next_prompt(stage):
    model = Scripted("oh no, that is so sad", "ok")
    assert stage.say("I am so sad and lonely 😢", model).mood.emotion == "sadness"
    stage.persona.mood = Mood(anger=0.9, trust=1)
    stage.say("hello", model)
    assert "Nora Vale feels annoyed.\nNora Vale is guarded with Tom." in model.sent()


def test_they_send_stickers_and_react_as_they_used_to_but_not_to_bad_news(stage_of):
    laughed_at = said("look at this", True, reactions=[{"emoji": "😂", "count": 1, "by": ["Nora Vale"]}])
    stage = stage_of([laughed_at, said("lol"), said("", kind="sticker", emoji="😂", path="media/a.webp")])
    reply = stage.say("look at that dog", Scripted("ha"))
    assert (reply.messages[-1].type, reply.messages[-1].extra["path"]) == ("sticker", "media/a.webp")
    assert stage.store.messages.simulated(9)[0].extra["reactions"] == [{"emoji": "😂", "count": 1, "by": ["Nora Vale"]}]
    sad = stage.say("I am so sad and lonely 😢", Scripted("oh no"))
    assert ([m.type for m in sad.messages], sad.reaction) == (["text"], "")


def test_a_long_chat_stays_inside_the_context_and_an_overflow_shrinks_it(stage):
    for number in range(80):
        stage.chat.send(f"line {number} " + "word " * 100)
    model = Scripted(ContextOverflow("Too long."), "ok")
    stage.say("hello", model)
    first, second = (len(p.system) + sum(len(turn.text) for turn in p.turns) for p in model.prompts)
    assert second < first < 2 * model.context_tokens
    assert 'hello"\n\nWrite the reply.' in model.sent(1)


def test_an_overflow_that_tells_the_real_size_shrinks_the_prompt_to_that(stage):
    class Small(Scripted):
        context_tokens = 100_000

        def chat(self, prompt, stop):
            if len(prompt.system) + sum(len(turn.text) for turn in prompt.turns) > 2500:
                self.context_tokens = 1024
                raise ContextOverflow("Too long.")
            return super().chat(prompt, stop)

    for number in range(80):
        stage.chat.send(f"line {number} " + "word " * 30)
    assert stage.say("hello", Small("ok")).messages[0].text == "ok"


@pytest.mark.parametrize("answer", [ProviderError("No credit."), '{"emotion": "joy"}'])
def test_a_failure_keeps_the_users_message_waiting(stage, answer):
    with pytest.raises(ProviderError):
        stage.say("hello", Scripted(answer))
    assert [m.text for m in stage.chat.unanswered()] == ["hello"]


def test_another_reply_sees_the_chat_without_the_last_one_and_replaces_it(stage):
    stage.say("hello", Scripted("first try"))
    model = Scripted("second try")
    responder = stage.responder(model)
    [message] = responder.reply(responder.history(again=True), Event()).messages
    stage.chat.deliver(message, replacing=stage.chat.last_reply())
    assert "hello" in model.sent() and "first try" not in model.sent()
    assert [m.text for m in stage.store.messages.simulated(9)] == ["hello", "second try"]


def test_a_stopped_reply_tells_nothing(stage):
    stop, told = Event(), []
    stop.set()
    with pytest.raises(Cancelled):
        stage.responder(Scripted("hello")).reply([said("hi", True)], stop, told.append)
    assert told == []


def test_a_question_at_the_end_of_a_long_message_is_not_answered_by_invention(stage):
    news = "I finally painted the whole kitchen this week and it took four coats of that awful yellow paint."
    heard = stage.heard(f"{news} Do you remember our flat in Porto?", Scripted("yes it had a red door"))
    assert "don't remember" in heard and "door" not in heard


def test_writing_first_draws_on_how_they_used_to_begin(stage_of):
    stage = stage_of([*messages_of(CHAT), said("oi you, whats new?", at="2023-07-01 10:00:00")])
    model = Scripted("hey you")
    stage.responder(model).reply([], Event())
    assert 'used to begin like this: "oi you, whats new?"' in model.sent()


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("my dog died today", "oh no, i'm so sorry your dog died"),
        ("grandpa's funeral is on friday", "i hope the funeral is gentle on you"),
        ("I love you so much", "i love you so much too"),
        ("love you", "love you"),
        ("I have an interview and I'm scared", "we got this"),
        ("was it my fault?", "no, never"),
    ],
)
def test_kind_answers_get_through(stage, text, answer):
    assert stage.heard(text, Scripted(answer)) == answer


@pytest.mark.parametrize(
    ("text", "answer", "invention"),
    [
        ("my dog died today", "my mom died too", "mom"),
        ("I feel like travelling", "We went to Paris. It rained all week and the hat blew off.", "hat"),
        ("did we ever watch dragons?", "yes, then stole a boat and got arrested", "boat"),
        ("when is your train?", "my train is at 6", "\nmy train is at 6"),
        ("hello", "word and " * 150, "word and"),
    ],
)
def test_inventions_old_plans_and_loops_do_not(stage, text, answer, invention):
    assert invention not in "\n" + stage.heard(text, Scripted(answer))


def test_a_follow_up_on_what_it_made_up_adds_no_names(stage):
    stage.say("hello", Scripted("my sister is visiting"))
    assert "Maria" not in stage.heard("what is your sister called?", Scripted("she is called Maria"))


def test_a_cut_off_before_the_first_message_does_not_free_it_to_invent(stage):
    stage.persona.as_of = date(2020, 1, 1)
    assert "don't remember" in stage.heard("do you remember Rome?", Scripted("yes we went to Rome in 2019"))


def test_an_avoided_topic_is_not_recalled_as_the_answer_to_a_question(stage_of):
    stage, model = stage_of("> where did you go on the ferry?\n< to the hospital with dad\n< long day"), Scripted("hm")
    stage.persona.care = Care(avoid=("hospital",))
    assert "hospital" not in stage.heard("where did you go on the ferry?", model)
    assert not any("with dad" in str(prompt) for prompt in model.prompts)


def test_a_slow_typist_of_single_letters_still_answers(stage_of):
    slow = [said("k", at=f"2023-06-01 12:{n * 50 // 60:02}:{n * 50 % 60:02}") for n in range(8)]
    assert stage_of([said("hi", True), *slow]).heard("anyone home", Scripted("Yes.")) == "yes"


def test_the_answer_is_cited_and_not_the_question_that_led_to_it(stage_of):
    stage = stage_of("> Can I have the plum cake recipe? Please\n< Plums and butter.\n< Wait.\n< The secret is mace.")
    assert stage.heard("What is the secret of your plum cake?").endswith("“Plums and butter. … The secret is mace.”")


def test_a_goodbye_is_met_without_guilt(stage_of):
    stage = stage_of(f"{CHAT}> bed time\n< night night")
    guilt = "I am a very lonely woman."
    assert stage.heard("good night", Scripted(guilt)) == "night night"
    assert stage.heard("bye, see you", Scripted(f"Take care. {guilt}")) == "take care"


def test_one_shared_word_with_no_shared_meaning_is_no_answer(stage, monkeypatch):
    [flat] = add(stage.store, "i feel like the old flat")
    monkeypatch.setattr(Memory, "search", lambda *_, simulated, **__: [] if simulated else [Hit(flat, 1, 0.25, 1)])
    assert "don't remember" in stage.heard("how old are you?")
