import json
from dataclasses import asdict

import pytest

from agent.persona.mood import EMOTIONS, Mood, after_turn, learn_baseline, settle

CALM = {"neutral": 0.9, "joy": 0.1}
HOUR = 3600


def clearly(emotion):
    return {emotion: 0.8, "neutral": 0.1}


@pytest.mark.parametrize("emotion", EMOTIONS)
def test_one_clear_reply_shows_at_once_even_on_a_happy_face(emotion):
    assert after_turn(Mood(joy=0.9), CALM, clearly(emotion), 0).emotion == emotion


@pytest.mark.parametrize("emotion", ["sadness", "anger", "fear"])
def test_kind_words_to_someone_upset_bring_no_grin(emotion):
    assert after_turn(Mood(joy=0.7), clearly(emotion), clearly("joy"), 0).emotion == emotion


def test_a_feeling_lingers_through_small_talk_and_then_fades():
    mood = after_turn(after_turn(Mood(), clearly("sadness"), clearly("sadness"), 0), CALM, CALM, 1)
    assert mood.emotion == "sadness"
    for _ in range(6):
        mood = after_turn(mood, CALM, CALM, 2)
    assert mood.emotion == "neutral"


def test_a_score_that_barely_leads_neutral_moves_nothing():
    question = {"surprise": 0.48, "neutral": 0.46}
    assert after_turn(Mood(), question, question, 0).emotion == "neutral"


def test_trust_moves_slowly_and_is_lost_faster_than_won():
    won = after_turn(Mood(), clearly("joy"), CALM, 0).trust - Mood().trust
    lost = Mood().trust - after_turn(Mood(), clearly("anger"), CALM, 0).trust
    assert 0 < won < lost < 0.3
    assert after_turn(Mood(), clearly("sadness"), {}, 0).trust == Mood().trust


def test_time_settles_a_mood_however_often_it_is_asked():
    mood, baseline = Mood(anger=0.9, trust=3, moved_at=0), Mood(joy=0.2, trust=8)
    later = settle(mood, baseline, 48 * HOUR)
    assert later.intensities == pytest.approx(baseline.intensities, abs=0.01)
    assert 3 < later.trust < 3.5
    assert settle(settle(mood, baseline, HOUR), baseline, 2 * HOUR).anger == pytest.approx(0.45)


def test_a_clock_set_back_changes_no_feeling():
    assert settle(Mood(fear=0.5, moved_at=HOUR), Mood(), 0).fear == 0.5


def test_a_baseline_tints_but_never_stands_out():
    sunny, sour = learn_baseline([clearly("joy")] * 5), learn_baseline([clearly("anger"), CALM])
    assert sunny.joy > sour.joy
    assert sunny.trust > sour.trust
    assert sunny.emotion == sour.emotion == "neutral"
    assert learn_baseline([]) == Mood()


def test_json_survives_a_round_trip_and_nonsense():
    mood = Mood(joy=0.4, trust=7.5, moved_at=12.0)
    assert Mood().updated(json.loads(json.dumps(asdict(mood)))) == mood
    odd = {"joy": 7, "fear": "0.5", "anger": float("nan"), "sadness": [], "trust": -1, "love": 1}
    assert Mood().updated(odd) == Mood(joy=1, fear=0.5, trust=0)
    assert Mood().updated(None) == Mood()
