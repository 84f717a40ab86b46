import itertools
import math
import random

import pytest

from agent.persona.avatar import BLENDSHAPES, FACTORS, express
from agent.persona.mood import EMOTIONS, STANDS_OUT


def test_any_mood_gives_every_blendshape_in_range():
    rng = random.Random(1)
    for _ in range(100):
        face = express({name: rng.uniform(-1, 2) for name in EMOTIONS}, {name: rng.random() for name in FACTORS})
        assert tuple(face) == BLENDSHAPES
        assert all(0 <= weight <= 1 for weight in face.values())


@pytest.mark.parametrize("level", [0, 0.1, STANDS_OUT, 1.0])
def test_without_joy_no_temperament_smiles(level):
    for emotion, factors in itertools.product(EMOTIONS[1:], itertools.product((0, 1), repeat=5)):
        face = express({emotion: level}, dict(zip(FACTORS, factors, strict=True)))
        assert not any(weight for name, weight in face.items() if name.startswith(("mouthSmile", "cheekSquint")))


@pytest.mark.parametrize("level", [STANDS_OUT, 1.0])
def test_the_face_shows_the_emotion_that_stands_out(level):
    for emotion, other in itertools.permutations(EMOTIONS, 2):
        face = list(express({emotion: level, other: level * 0.6}).values())
        assert min(EMOTIONS, key=lambda name: math.dist(face, list(express({name: level}).values()))) == emotion


def test_two_strong_feelings_blend():
    face = express({"joy": 0.7, "surprise": 0.7})
    assert face["mouthSmileLeft"] > 0.3
    assert face["eyeWideLeft"] > 0.3


def test_personality_sets_the_resting_face_only():
    warm, cold = {"extraversion": 1, "agreeableness": 1}, {"extraversion": 0, "agreeableness": 0}
    assert express({"joy": 0.15}, warm)["mouthSmileLeft"] > express({"joy": 0.15}, cold)["mouthSmileLeft"] + 0.3
    assert express({"sadness": 1}, warm) == express({"sadness": 1}, cold)
