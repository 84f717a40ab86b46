import gc

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication

from tests.ui.window.desk import Desk
from tests.ui.window.threads import ThreadWorker
from ui.window.language import use_language
from ui.window.models import conversation, worker_client


@pytest.fixture
def real_desk(qtbot, tmp_path, monkeypatch):
    """The window with its real worker processes, and no model within reach."""
    monkeypatch.setenv("IMISSYOU_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("IMISSYOU_INSTANT_REPLIES", "1")
    monkeypatch.setattr(conversation, "WAIT_MS", 30)
    locale, font, palette = QLocale(), QApplication.font(), QApplication.palette()
    QLocale.setDefault(QLocale("en_GB"))
    desk = Desk(qtbot, tmp_path)
    gc.disable()  # as in the app: no other thread may free Qt's objects
    yield desk
    desk.quit()
    gc.collect(0)
    gc.enable()
    use_language("en")
    QLocale.setDefault(locale)
    QApplication.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    QApplication.setFont(font)
    QApplication.setPalette(palette)


@pytest.fixture
def desk(real_desk, monkeypatch):
    """The same with the tasks on threads, which saves starting processes and lets a test stand in for one."""
    monkeypatch.setattr(worker_client, "Worker", lambda *arguments: ThreadWorker(real_desk.stand_ins, *arguments))
    return real_desk


@pytest.fixture
def talk(desk):
    """Ilse's chat is open, and Tomas is in the list. Replies come from `desk.script`."""
    desk.seed("Ilse Brandt", "Tomas Reyl")
    desk.stand_ins["WriteReply"] = desk.script
    desk.stand_ins["WarmUp"] = lambda *arguments: None
    desk.stand_ins["FindNeeds"] = desk.no_needs
    desk.launch()
    desk.open("Ilse Brandt")
    return desk
