import pytest

from agent.language.sentences import whole_sentences
from agent.profile.style import Style, learn_style
from agent.replies.corpus import StyleCorpus
from agent.replies.write.styling import bubbles, restyle
from tests.agent.memory.helpers import said
from tests.agent.replies.stage import CHAT, Scripted


def corpus(*texts):
    messages = [said(text) for text in texts * 3]
    return StyleCorpus(learn_style(messages, "Tom"), messages)


CASUAL = corpus("u there", "i dont think ur right n im sad 😂", "thats it")
FORMAL = corpus("I am well, and I do not mind.", "It is raining.", "How nice!")
RUSSIAN = corpus("щас приду", "ну чё там")


@pytest.mark.parametrize(
    ("text", "person", "expected"),
    [
        ("Oh! I'm in. NASA called.", CASUAL, "oh. im in. NASA called"),
        ("You and your dog don't care.", CASUAL, "u n ur dog dont care"),
        ("See you at band-and-you.example/you", CASUAL, "see u at band-and-you.example/you"),
        ("Sure 🌟✨", CASUAL, "sure"),
        ("Really?! sorry ;_;", CASUAL, "really?! sorry ;_;"),
        ("!!!", CASUAL, "!!!"),
        ("I'm sure it's fine", FORMAL, "I am sure it is fine."),
        ("It's been a while.", FORMAL, "It's been a while."),
        ("You like it, don't you?", FORMAL, "You like it, don't you?"),
        ("👍", FORMAL, "👍"),
        ("Что ты сейчас делаешь?", RUSSIAN, "чё ты щас делаешь?"),
        ("Что-то не так.", RUSSIAN, "что-то не так"),
        ("好的。", corpus("好的", "明天见"), "好的"),
    ],
)
def test_the_surface_is_theirs(text, person, expected):
    assert restyle(text, person, lambda emoji: True) == expected


def test_an_emoji_that_does_not_suit_is_left_out():
    assert restyle("oh no 😂", CASUAL, lambda emoji: False) == "oh no"


def test_sentences_are_sent_apart_only_by_those_who_did_so():
    said = ["Oh.", "That is a long way to go.", "Take a coat."]
    assert list(bubbles(said, Style(burst=1))) == [" ".join(said)]
    assert list(bubbles(said, Style(burst=2, typical_length=40))) == ["Oh. That is a long way to go.", "Take a coat."]
    assert list(bubbles(said, Style(burst=2, endings={"bare": 1}))) == said
    assert list(bubbles(["好的。", "明天见。"], Style())) == ["好的。明天见。"]


def test_an_unfinished_sentence_goes():
    assert whole_sentences("It was Dr. Lee. And then we") == "It was Dr. Lee."


FOND = "> I am off\n< Mind the step, my darling. Love, Nora x\n" * 4


def test_their_name_for_the_user_comes_once(stage_of):
    assert stage_of(FOND).heard("I got the prize!", Scripted("Well done. You earned it, my darling.")) == (
        "Well done, my darling. You earned it"
    )


def test_they_sign_a_fond_reply_as_they_used_to_but_not_each_time(stage_of):
    stage = stage_of(FOND)
    assert stage.heard("love you", Scripted("I love you too.")).endswith("Love, Nora x")
    assert "Nora" not in stage.heard("good night", Scripted("Sleep well."))
    assert "Nora" not in stage_of(CHAT).heard("love you", Scripted("I love you too."))
