import json
from datetime import date, timedelta
from threading import Event

import pytest

from agent.persona.avatar import FACTORS
from agent.profile.personality import drift_after, personality_of, revise_personality, set_drift, set_factor
from ingest.common.errors import UserError
from tests.agent.profile.people import START, Scripted, add_real, lines

WARM = ["Thank you darling, take care", "Спасибо, родная, обнимаю", "مرسی عزیزم"] * 10
UNEASY = ["so worried, I can't sleep"] * 30
JUDGED = json.dumps({factor: {"score": 0.9, "lines": [1, 999]} for factor in FACTORS})


def revised(persona, provider=None):
    revise_personality(persona, provider, Event())
    return personality_of(persona)


def test_nothing_is_claimed_without_messages(persona):
    personality = revised(persona)
    assert (set(personality.scores.values()), personality.method, personality.sentence("Ann")) == ({0.5}, "", "")


def test_habits_judge_where_the_model_is_small(persona):
    add_real(persona, lines(*WARM, *(f"> {text}" for text in UNEASY)))
    model = Scripted({"five factors": JUDGED}, capable=False)
    personality = revised(persona, model)
    assert personality.method == "habits" and not model.prompts
    assert personality.scores["agreeableness"] > 0.7 > personality.scores["neuroticism"]
    assert {persona.store.messages.by_id(each).text for each in personality.evidence["agreeableness"]} == set(WARM)
    assert personality.sentence("Ann").startswith("Ann is warm")


def test_it_is_revised_with_the_chat_and_the_cut_off_but_edits_win(persona):
    add_real(persona, lines(*WARM))
    calm = revised(persona).scores["neuroticism"]
    set_factor(persona, "openness", 0.1)
    add_real(persona, lines(*UNEASY, start=START + timedelta(days=99)))
    assert revised(persona).scores["neuroticism"] > 0.7
    persona.as_of = date(2022, 4, 1)
    assert (revised(persona).scores["neuroticism"], revised(persona).scores["openness"]) == (calm, 0.1)
    set_factor(persona, "openness", None)
    assert not personality_of(persona).edited
    with pytest.raises(UserError):
        set_factor(persona, "openness", 7)


def test_a_capable_model_is_asked_once(persona):
    messages = add_real(persona, lines(*WARM))
    model = Scripted({"five factors": f"```json\n{JUDGED}\n```"})
    revised(persona), revised(persona, model)
    personality = revised(persona, model)
    assert (personality.method, personality.scores["openness"], len(model.prompts)) == ("model", 0.9, 1)
    assert set(personality.evidence["openness"]) < {message.id for message in messages}


@pytest.mark.parametrize("answer", ["I'd rather not.", '{"openness": 0.4}', JUDGED.replace("0.9", "NaN")])
def test_a_useless_answer_leaves_the_habits(persona, answer):
    add_real(persona, lines(*WARM))
    assert revised(persona, Scripted({"five factors": answer})).method == "habits"


def test_conversations_shift_it_slowly_and_not_far(persona):
    add_real(persona, lines(*WARM))
    before = revised(persona).scores["neuroticism"]
    shifts = []
    for _ in range(60):
        set_drift(persona, drift_after(persona, lines(*UNEASY[:10]), None, Event()))
        shifts.append(personality_of(persona).scores["neuroticism"] - before)
    assert 0 < shifts[0] < 0.02 and shifts[-1] == pytest.approx(0.15)
