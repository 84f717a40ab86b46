import pytest

from ingest.common import vault
from tests.locking import lock_empty
from ui.window.main_window import MainWindow

UNASKED = ("WarmUp", "UpdateProfile", "BuildIndex", "Reflect", "Transcribe")


@pytest.fixture
def quiet(desk, monkeypatch):
    """Nothing runs unasked, and a page that is opened again loads nothing ahead."""

    def get_ready(window):
        window.lock_controller.start()
        if window.page:
            window.page.services.start()
            window.page.services.link.start()

    monkeypatch.setattr(MainWindow, "get_ready", get_ready)
    desk.stand_ins |= dict.fromkeys(UNASKED, lambda *_: None) | {"WriteReply": desk.script, "FindNeeds": desk.no_needs}
    yield desk
    desk.quit()
    vault.lock(desk.home.folder)


@pytest.fixture
def guarded(quiet):
    """The folder has a passcode, and Ilse's chat is open."""
    lock_empty(quiet.home.folder)
    quiet.seed("Ilse Brandt")
    quiet.launch(start=False)
    quiet.window.get_ready()
    quiet.open("Ilse Brandt")
    return quiet
