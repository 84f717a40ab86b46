import pytest

from tests.agent.memory.helpers import new_store


@pytest.fixture
def store(tmp_path):
    with new_store(tmp_path / "Папка نورا" / "p1") as opened:
        yield opened
