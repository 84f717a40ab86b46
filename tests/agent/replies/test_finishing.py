import pytest

from agent.persona.style import Style
from agent.replies.finishing import finish, into_bubbles, whole_sentences
from agent.replies.shape import Shape

CASUAL = Style(messages=100, lower_case=0.95, endings={"bare": 0.9}, apostrophe="’", emoji=["😂"])
FORMAL = Style(messages=100, endings={"stop": 0.8, "exclamation": 0.1})


@pytest.mark.parametrize(
    ("text", "shape", "style", "expected"),
    [
        ("Oh! I'm in. NASA called.", Shape(9, True, "bare"), CASUAL, "oh. i’m in. NASA called"),
        ("Привет, как ты?", Shape(9, True, "bare"), CASUAL, "привет, как ты?"),
        ("Sure 🌟✨", Shape(9, True, "bare", "😂"), CASUAL, "sure 😂"),
        ("see you then", Shape(9, False, "stop"), FORMAL, "See you then."),
        ("We shall see.", Shape(9, False, "ellipsis"), FORMAL, "We shall see..."),
        ("好的。", Shape(2, None, "bare"), Style(messages=9, script="Han"), "好的"),
        ("!!!", Shape(3, None, "bare"), CASUAL, "!!!"),
        ("Really?! sorry ;_;", Shape(9, True, "bare"), CASUAL, "really?! sorry ;_;"),
        ("👍", Shape(2, None, "stop"), FORMAL, "👍"),
    ],
)
def test_the_surface_is_theirs(text, shape, style, expected):
    assert finish(text, shape, style, lambda emoji: True) == expected


def test_an_emoji_that_does_not_suit_is_left_out():
    assert finish("oh no", Shape(9, True, "bare", "😂"), CASUAL, lambda emoji: False) == "oh no"


def test_lines_are_split_or_joined_to_the_burst():
    assert into_bubbles(["One. Two. Three."], [Shape(9)] * 2, 50) == ["One.", "Two. Three."]
    assert into_bubbles(["One.", "Two."], [Shape(9)], 50) == ["One. Two."]
    assert into_bubbles(["好的。明天见。"], [Shape(3)] * 2, 50) == ["好的。", "明天见。"]


def test_an_essay_is_cut_at_a_sentence():
    assert into_bubbles(["Short one. " + "A very long sentence follows here. " * 9], [Shape(10)], 20) == ["Short one."]


def test_an_unfinished_sentence_goes():
    assert whole_sentences("It was Dr. Lee. And then we") == "It was Dr. Lee."
