import threading

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from agent.operations.passcode import SetPasscode
from ingest.common import keyslots, vault
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from tests.locking import PASSCODE, RECOVERY_KEY
from tests.ui.window.desk import export_of
from tests.ui.window.passcode.steps import lock, unlock
from ui.window.passcode import offer


def fill(desk, *texts):
    for field, text in zip(filter(QLineEdit.isVisible, desk.sheet.findChildren(QLineEdit)), texts, strict=True):
        field.setText(text)
    desk.press("Return")


def converted(desk):
    desk.until(lambda: desk.window.shown and not desk.window.executor.busy and not desk.window.lock_controller.screen)


def readable(desk):
    return any(b"Ilse Brandt" in path.read_bytes() for path in desk.home.folder.rglob("*") if path.is_file())


def test_set_change_and_remove(quiet, monkeypatch):
    desk = quiet
    desk.seed("Ilse Brandt")
    desk.launch()
    desk.open("Ilse Brandt")
    desk.type("a draft")
    desk.press("F10")
    desk.click("Passcode…")
    fill(desk, "123", "123")
    assert "too short" in desk.words()
    fill(desk, "first passcode", "first pascode")
    assert "differ" in desk.words()
    fill(desk, "first passcode", "first passcode")
    for saved, outcome in ((desk.home.folder / "key.txt", "another place"), (desk.folder / "key.txt", "Saved as")):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, saved=saved: (str(saved), ""))
        desk.click("Save to a file…")
        assert outcome in desk.words()
    key = saved.read_text("utf-8-sig").splitlines()[3]
    QApplication.clipboard().setText(key)
    desk.click("I have kept it")
    assert not QApplication.clipboard().text()
    fill(desk, RECOVERY_KEY)
    assert "not the recovery key" in desk.words() and not vault.has_passcode(desk.home.folder)
    fill(desk, key.lower())
    converted(desk)
    assert "passcode is set" in desk.toast and not readable(desk)
    assert desk.editor.toPlainText() == "a draft"
    lock(desk)
    unlock(desk, key)

    desk.press("F10")
    desk.click("Passcode…")
    desk.choose("Lock if unused for", "5 min")
    assert desk.services.preferences.lock_minutes == 5
    desk.click("Change the passcode…")
    fill(desk, "not the first", "second passcode", "second passcode")
    desk.until(lambda: "wrong" in desk.words())
    fill(desk, "first passcode", "second passcode", "second passcode")
    desk.until(lambda: "changed" in desk.toast)

    desk.press("F10")
    desk.click("Passcode…")
    desk.click("New recovery key…")
    fill(desk, "second passcode")
    desk.until(lambda: desk.button("I have kept it"))
    renewed = desk.window.focusWidget().text()
    desk.click("I have kept it")
    fill(desk, renewed)
    desk.until(lambda: "replaced" in desk.toast)
    keyslots.unlock(desk.home.folder, renewed)
    with pytest.raises(keyslots.WrongPasscode):
        keyslots.unlock(desk.home.folder, key)

    desk.press("F10")
    desk.click("Passcode…")
    desk.click("Remove the passcode…")
    fill(desk, "first passcode")
    desk.until(lambda: "wrong" in desk.words())
    fill(desk, "second passcode")
    converted(desk)
    assert "removed" in desk.toast and readable(desk) and not desk.button("Lock now")
    assert desk.current.store.messages.count() == 12


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_conversion_shows_its_progress_and_the_chats_come_back_if_it_ends_early(quiet, monkeypatch, cancelled):
    seen = threading.Event()

    def run(operation, workspace, caller):
        caller.report(Phrase("Half way"), 1, 2)
        seen.wait()
        caller.report(Phrase("Half way"), 1, 2)
        raise UserError("The disk is full; make room.")

    monkeypatch.setattr(SetPasscode, "run", run)
    quiet.seed("Ilse Brandt")
    quiet.launch()
    quiet.services.conversion_requested.emit("Encrypting", SetPasscode(PASSCODE, RECOVERY_KEY))
    quiet.until(lambda: "Half way" in quiet.words())
    if cancelled:
        quiet.click("Cancel")
    seen.set()
    converted(quiet)
    assert quiet.names() == ["Ilse Brandt"] and not quiet.toast
    assert ("disk is full" in quiet.words()) is not cancelled


def test_a_passcode_is_offered_once_after_a_real_import_when_nothing_else_asks(quiet, monkeypatch):
    def offered():
        quiet.qtbot.wait(30)
        return bool(quiet.button("Set a passcode", quiet.window))

    monkeypatch.setattr(offer, "_PAUSE_MS", 1)
    quiet.stand_ins["ImportChats"] = lambda *_: None
    quiet.launch()
    quiet.click("Try the demo")
    quiet.until(lambda: not quiet.sheet)
    assert not quiet.services.preferences.passcode_offer
    quiet.drop(quiet.write(export_of("Ilse Brandt")))
    quiet.click("Import")
    quiet.until(lambda: quiet.button("Not now"))
    assert not offered()
    quiet.click("Not now")
    assert not offered()
    quiet.click("Got it")
    quiet.until(offered)
    quiet.restart()
    assert not offered()
