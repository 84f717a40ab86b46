import pytest

from tests.agent.replies.stage import CHAT, Stage


@pytest.fixture
def stage_of(tmp_path):
    stages = []

    def make(chat=CHAT):
        stages.append(Stage(tmp_path / f"p{len(stages)}", chat))
        return stages[-1]

    yield make
    for stage in stages:
        stage.store.close()


@pytest.fixture
def stage(stage_of):
    return stage_of()
