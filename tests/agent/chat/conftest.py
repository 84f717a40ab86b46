import pytest

from tests.agent.replies.stage import CHAT, Stage


@pytest.fixture
def stage(tmp_path):
    made = Stage(tmp_path / "p0", CHAT)
    with made.store:
        yield made
