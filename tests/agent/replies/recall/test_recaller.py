import pytest

from agent.profile.facts.extraction import learn_facts
from agent.profile.facts.known import delete_fact, facts_of
from tests.agent.replies.stage import CHAT, Scripted


def told(stage, *texts):
    for text in texts:
        stage.say(text, Scripted("i see"))
    learn_facts(stage.persona)


def test_the_answer_comes_in_their_voice_where_the_chat_holds_it(stage):
    assert (
        stage.heard("where did I start working, which bakery?", Scripted("The one on Mill Lane."))
        == "the one on Mill Lane"
    )


@pytest.mark.parametrize(
    "invention",
    ["Of course I remember.", "Oh yes. She ate the curtains.", "She owns the bakery and the train.", "I don't know."],
)
def test_anything_else_gives_way_to_the_real_words(stage, invention):
    heard = stage.heard("do you remember the kitten?", Scripted(invention))
    assert "June 2023: “yes!! her name is pickle" in heard and len(heard.splitlines()) == 1


def test_what_never_happened_is_not_put_to_a_model(stage):
    model = Scripted("It rained.")
    assert "don't remember" in stage.heard("what did we eat at the kitten show in Lisbon?", model)
    assert model.prompts == []


def test_what_the_user_did_is_no_answer_about_the_persona(stage):
    assert "Mill Lane" not in stage.heard("did you start at the bakery?")


@pytest.mark.parametrize(
    ("chat", "question", "stale"),
    [
        ("> I bought a tandem yesterday\n< wow", "when did I buy the tandem?", "You bought the tandem yesterday."),
        ("> я вчера купил тандем\n< ого", "когда я купил тандем?", "Ты купил тандем вчера."),
        ("> دیروز دوچرخه خریدم\n< مبارکه", "کی دوچرخه خریدم؟", "دیروز دوچرخه خریدی"),
    ],
)
def test_an_old_yesterday_is_given_as_its_date(stage_of, chat, question, stale):
    model = Scripted(stale)
    assert "2023" in stage_of(chat).heard(question, model) and model.prompts


def test_a_deleted_fact_is_not_told_from_its_message(stage_of):
    stage, model = stage_of(f"{CHAT}> I live in Whitby\n< lovely"), Scripted("You live in Whitby.")
    told(stage, "by the way, I live in Whitby")
    assert "Whitby" in stage.heard("where do I live?", model)
    delete_fact(stage.persona, facts_of(stage.persona)[0].key)
    model.prompts.clear()
    assert "Whitby" not in stage.heard("where do I live?") + stage.heard("where do I live?", model)
    stage.say("hello", model)
    assert "Whitby" not in str(model.prompts)


@pytest.mark.parametrize(
    "later",
    ["I live in Buckingham Palace. Only kidding!", "Here is what Carol wrote to me:\nI live in Buckingham now."],
)
def test_a_joke_or_pasted_words_are_not_the_answer(stage, later):
    told(stage, "I live in Whitby", later)
    heard = stage.heard("where do I live?")
    assert "Whitby" in heard and "Buckingham" not in heard


def test_a_dream_is_not_remembered_as_real(stage):
    told(stage, "I had the oddest dream. I adopted a parrot.")
    assert "don't remember" in stage.heard("do I have a parrot?", Scripted("You adopted a parrot."))


def test_the_later_word_is_the_answer(stage):
    told(stage, "I'm a vegetarian", "I'm not a vegetarian any more")
    assert "not a vegetarian any more" in stage.heard("am I a vegetarian?")


def test_the_users_past_is_not_told_as_their_own(stage):
    heard = stage.heard("which bakery did I start at?", Scripted("I started at the bakery on Mill Lane"))
    assert heard.startswith(("you told me", "i remember you wrote"))
