import pytest

from agent.profile.emotion import EmotionReader
from agent.replies.reactions import label_of, stock_reactions
from agent.replies.read.kinds import kinds
from agent.replies.read.reader import MessageReader
from ingest.common.languages import language_files
from tests.agent.replies.stage import CHAT

MORE = """> I have my operation soon
< i am terrified of that operation, i will be so scared
> I won the raffle
< thats amazing, what was the prize in the end
> how are you?
< cant complain
> I am home
< hiya
> what do you cook
< i mostly cook lentil soup
"""


@pytest.fixture
def stage(stage_of):
    return stage_of(CHAT + MORE)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("I am so tired, work was bad", "oh no poor thing"),
        ("I passed my exam!!", "thats amazing"),
        ("hey, how are you today?", "cant complain"),
        ("hello", "hiya"),
        ("hi, the cat died", "oh no poor thing"),
    ],
)
def test_a_line_of_theirs_is_chosen_for_the_kind_of_message(stage, text, first):
    reply = stage.say(text)
    assert (reply.provider, reply.messages[0].text) == ("quotes", first)
    assert first in stage.store.messages.by_id(reply.messages[0].extra["quote"]).text


def test_a_shared_mood_brings_no_old_situation_along(stage):
    [message] = stage.say("I am terrified of my exam, so scared").messages
    assert "operation" not in message.text and message.extra["set_line"] and "quote" not in message.extra


def test_a_line_is_not_repeated_at_once(stage):
    assert stage.say("so tired from work").messages[0].text != stage.say("so tired from work").messages[0].text


@pytest.mark.parametrize("line", ["yes", "you too", "brenda died", "that is your fault", "i am so tired", "no way?"])
def test_a_short_line_that_needs_its_situation_is_never_quoted(stage_of, line):
    stage = stage_of(f"> I won\n< {line}\n> I lost my job\n< {line}")
    for text in ("I got the job!!", "I lost my job", "hello", "I miss you", "the sky is grey"):
        assert not any("quote" in message.extra for message in stage.say(text).messages)


@pytest.mark.parametrize(
    ("chat", "text", "real"),
    [
        ("> я заболел\n< ой бедняжка\n< ешь малину с чаем", "мне так грустно и одиноко", "ой бедняжка"),
        ("> سلام\n< سلام عزیزم\n< دیروز رفتم بازار", "سلام", "سلام عزیزم"),
    ],
)
def test_in_russian_and_persian_too(stage_of, chat, text, real):
    assert stage_of(chat).say(text).messages[0].text == real


@pytest.mark.parametrize("language", language_files("reactions.txt"))
def test_every_kind_has_a_set_line(language):
    assert [kind.name for kind in kinds().values() if not stock_reactions(kind.reactions[0], language)] == []


@pytest.mark.parametrize(
    ("news", "detail", "kind"),
    [
        ("my dog died last night", "it was on the sofa", "loss"),
        ("I passed my exam!!", "it was on Tuesday", "good_news"),
        ("у меня умерла кошка", "ей было четырнадцать", "loss"),
        ("my dog died last night", "what colour is your sofa?", "asks_them"),
        ("the bus was on time", "it was on Tuesday", "plain"),
    ],
)
def test_a_detail_is_read_as_part_of_the_news_before_it(news, detail, kind):
    assert MessageReader(EmotionReader(None), None).read(detail, before=news).kind.name == kind


def test_a_detail_of_a_loss_gets_sympathy_and_not_mere_interest(stage):
    stage.say("my dog died last night")
    first = stage.say("it was on the sofa").messages[0].text
    assert label_of(first, stage.responder(None).corpus) == "sympathy"


def test_a_detail_of_bad_news_is_never_cheered(monkeypatch):
    monkeypatch.setattr(
        MessageReader, "kinds_of", lambda _, texts: ["setback" if "lost" in text else "good_news" for text in texts]
    )
    reading = MessageReader(EmotionReader(None), None).read("they gave me two weeks", before="I lost my job")
    assert reading.kind.name == "plain"
