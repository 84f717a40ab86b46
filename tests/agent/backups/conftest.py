import pytest

from agent.backups.saving import back_up
from tests.agent.backups.shelves import Shelf


@pytest.fixture
def old(tmp_path):
    """Ilse and Tomas, with a self-play between them, in a folder whose name would upset a careless URI."""
    shelf = Shelf(tmp_path / "Старый #1 100%")
    shelf.ilse, shelf.tomas = shelf.add("Ilse Brandt"), shelf.add("Tomas Reyl")
    shelf.both = shelf.play(shelf.ilse, shelf.tomas)
    return shelf


@pytest.fixture
def new(tmp_path):
    return Shelf(tmp_path / "جدید")


@pytest.fixture
def file(old, tmp_path):
    return back_up(old.home, tmp_path / "all.imissyou").path
