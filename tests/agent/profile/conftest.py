import pytest

from tests.agent.profile.people import new_persona


@pytest.fixture
def persona(tmp_path):
    persona = new_persona(tmp_path / "ann")
    yield persona
    persona.store.close()
