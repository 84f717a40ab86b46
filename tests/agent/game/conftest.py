from contextlib import closing

import pytest

from tests.agent.game.client import Link


@pytest.fixture
def link(tmp_path, monkeypatch):
    """It answers with quotes until a test sets `link.model`."""
    monkeypatch.setenv("IMISSYOU_CACHE", str(tmp_path / "cache"))
    with closing(Link(tmp_path / "home")) as link:
        yield link


@pytest.fixture
def game(link):
    """Connected, with the sample scene, and the persona in its kitchen."""
    client = link.connect()
    client.set_stage()
    return client
