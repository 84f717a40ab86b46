from datetime import datetime, timedelta

import pytest

from agent.replies.opening import opens_now
from tests.agent.profile.people import lines

NOW = datetime(2024, 5, 6, 9, 50)
DAY = timedelta(days=1)
YESTERDAY = lines("> good night", "sleep well", start=NOW - DAY)
USUAL = {"now": NOW, "hours": [9, 20], "history": YESTERDAY, "opened_at": None, "held_back": False}


@pytest.mark.parametrize(
    ("change", "opens"),
    [
        ({}, True),
        ({"history": []}, True),
        ({"opened_at": NOW - 2 * DAY}, True),
        ({"hours": [20]}, False),
        ({"hours": []}, False),
        ({"held_back": True}, False),
        ({"history": YESTERDAY[:1]}, False),
        ({"history": lines("> hi", "hello", start=NOW - DAY / 24)}, False),
        ({"opened_at": NOW - DAY * 0.9}, False),
        ({"opened_at": NOW - 30 * DAY, "history": []}, False),
    ],
)
def test_when_they_write_first(change, opens):
    assert opens_now(**USUAL | change) is opens
