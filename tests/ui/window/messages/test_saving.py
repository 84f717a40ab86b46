import errno
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.ui.window.messages.samples import draw_photo, said
from ui.window.messages.viewer import Viewer


@pytest.fixture
def photo(talk):
    store = talk.current.store
    draw_photo(store.folder / "a1.png", 60, 40)
    message = said(99, "the pier", kind="image", path="a1.png", file="..\\trips/pier.png")
    store.messages.insert([message], [store.messages.last().position + 1])
    talk.current.refresh()
    return store.folder / "a1.png"


def choosing(monkeypatch, target):
    offered = []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *given: offered.append(given[2]) or (str(target), ""))
    return offered


def test_a_photo_can_be_copied_and_saved_under_its_own_name(talk, photo, tmp_path, monkeypatch):
    talk.message_menu("the pier")
    talk.pick("Copy image")
    assert QApplication.clipboard().image().width() == 60

    offered = choosing(monkeypatch, tmp_path / "kept.png")
    talk.message_menu("the pier")
    talk.pick("Save as…")
    talk.until(lambda: talk.toast == "Saved as kept.png.")
    assert Path(offered[0]).name == "pier.png"
    assert (tmp_path / "kept.png").read_bytes() == photo.read_bytes()


def test_a_full_disk_is_named_by_the_copy_and_not_by_the_original(talk, photo, tmp_path, monkeypatch):
    def fill(source, target):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "kept.png").write_text("an earlier picture")
    choosing(monkeypatch, tmp_path / "kept.png")
    monkeypatch.setattr(shutil, "copyfileobj", fill)
    talk.message_menu("the pier")
    talk.pick("Save as…")
    talk.until(lambda: talk.toast)
    assert "kept.png is full" in talk.toast
    assert (tmp_path / "kept.png").read_text() == "an earlier picture"


def test_a_double_click_on_a_photo_leaves_the_viewer_open(talk, photo):
    view = talk.pane.view
    placed = view.visible[-1]
    point = placed.row.box.topLeft().toPoint() + QPoint(20, placed.top + 20)
    QTest.mouseDClick(talk.window.windowHandle(), Qt.MouseButton.LeftButton, pos=view.mapTo(talk.window, point))
    assert talk.window.findChild(Viewer).isVisible()


def test_the_viewer_saves_too_and_says_what_went_wrong(talk, photo, tmp_path, monkeypatch):
    choosing(monkeypatch, tmp_path / "no such folder" / "kept.png")
    talk.pane.view.view_media(talk.current.last)
    talk.click("Save as…")
    talk.until(lambda: talk.toast)
    assert "can't be used" in talk.toast
