import itertools
import random

import pytest

from agent.persona.expression import BLENDSHAPES, FACTORS, express, shown_emotion
from agent.persona.mood import EMOTIONS, STANDS_OUT


def test_any_mood_gives_every_blendshape_in_range():
    dice = random.Random(1)
    for _ in range(100):
        face = express({name: dice.uniform(-1, 2) for name in EMOTIONS}, {name: dice.random() for name in FACTORS})
        assert tuple(face) == BLENDSHAPES
        assert all(0 <= weight <= 1 for weight in face.values())


@pytest.mark.parametrize("level", [STANDS_OUT, 1.0])
def test_the_face_shows_the_emotion_that_stands_out(level):
    for emotion, other in itertools.permutations(EMOTIONS, 2):
        assert shown_emotion(express({emotion: level, other: level * 0.6})) == emotion


def test_no_temperament_looks_like_an_emotion():
    for emotion, factors in itertools.product(EMOTIONS, itertools.product((0, 1), repeat=5)):
        assert shown_emotion(express({emotion: 0.28}, dict(zip(FACTORS, factors, strict=True)))) == "neutral"


def test_two_strong_feelings_blend():
    face = express({"joy": 0.7, "surprise": 0.7})
    assert face["mouthSmileLeft"] > 0.3
    assert face["eyeWideLeft"] > 0.3


def test_personality_sets_the_resting_face_only():
    warm, cold = {"extraversion": 1, "agreeableness": 1}, {"extraversion": 0, "agreeableness": 0}
    assert express({}, warm)["mouthSmileLeft"] > express({}, cold)["mouthSmileLeft"] + 0.3
    assert express({"sadness": 1}, warm) == express({"sadness": 1}, cold)
