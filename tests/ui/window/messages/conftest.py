import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QDesktopServices

from agent.storage.store import PersonaStore
from tests.ui.window.messages.driver import Driver
from tests.ui.window.messages.samples import write_media
from ui.window.look.theme import Theme
from ui.window.messages.view import MessageView


@pytest.fixture
def opened(monkeypatch):
    """The addresses handed to the system, which is never really asked."""
    urls = []
    monkeypatch.setattr(QDesktopServices, "openUrl", urls.append)
    return urls


@pytest.fixture
def chat(qtbot, tmp_path, opened):
    locale = QLocale()
    QLocale.setDefault(QLocale("en_GB"))
    folder = tmp_path / "persona"
    write_media(folder)
    view = MessageView(Theme("day"))
    view.resize(520, 600)
    qtbot.addWidget(view, before_close_func=MessageView.close_chat)
    view.show()
    with PersonaStore("ilse", folder) as store:
        yield Driver(qtbot, view, store)
    QLocale.setDefault(locale)
