from contextlib import closing

import pytest

from agent.storage.personas import Personas


@pytest.fixture
def personas(tmp_path):
    with closing(Personas(tmp_path / "personas")) as personas:
        yield personas
