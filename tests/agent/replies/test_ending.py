from datetime import timedelta
from threading import Event

import pytest

from agent.llm.provider import ProviderError
from agent.replies.ending import end_reason
from tests.agent.profile.people import Scripted, lines

DOUBTFUL = lines("> the boiler is mended", "good", "> yep")


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        (["> good night", "sleep well, did you lock the door?"], "goodbye"),
        (["> ладно, спокойной ночи"], "goodbye"),
        (["> خداحافظ", "خداحافظ عزیزم"], "goodbye"),
        (["> the boiler is mended", "good", "> yep", "👍"], "natural close"),
        (["> починил", "хорошо", "> ага", "ну ладно)"], "natural close"),
        (["> nice weather today", "it really is nice"] * 3, "loop"),
        (["> hi", "hello you"], None),
        (["> how was the trip?", "long, but lovely"], None),
        ([], None),
    ],
)
def test_the_cheap_check_needs_no_model(said, reason):
    model = Scripted()
    assert end_reason(lines(*said, generated=True), model, Event()) == reason
    assert not model.prompts


def test_yesterdays_goodbye_ends_nothing_today():
    assert end_reason(lines("> good night", "morning!", step=timedelta(hours=9), generated=True), None, Event()) is None


@pytest.mark.parametrize(
    ("answer", "reason"), [("OVER", "natural close"), ("Open.", None), ("not over", None), (ProviderError("No."), None)]
)
def test_doubt_goes_to_a_capable_model(answer, reason):
    model = Scripted({"conversation is over": answer})
    assert end_reason(DOUBTFUL, model, Event()) == reason
    assert len(model.prompts) == 1


def test_a_small_model_is_never_asked():
    model = Scripted({"over": "OVER"}, capable=False)
    assert end_reason(DOUBTFUL, model, Event()) is None
    assert not model.prompts
