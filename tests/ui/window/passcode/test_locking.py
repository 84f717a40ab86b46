import gc
import json
import socket
import threading
import time
import weakref
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QWidget

from agent.backups.saving import back_up
from agent.importing import originals
from agent.operations.backups import Restore
from agent.operations.game import token_of
from agent.operations.selfplay import CreateSelfPlay
from agent.storage.messages import Stored
from agent.storage.store import PersonaStore
from ingest.common import vault
from ingest.common.errors import UserError
from tests.agent.game.client import Client
from tests.locking import PASSCODE, RECOVERY_KEY
from tests.ui.window.desk import export_of
from tests.ui.window.passcode.steps import lock, unlock, wait_for_the_key_to_go
from ui.window.instance import InstanceServer, notify_running_instance
from ui.window.messages.media.player import Player
from ui.window.models.recorder import Recorder
from ui.window.passcode import controller, idle
from ui.window.passcode.page_lifecycle import collect_remains
from ui.window.widgets import toast


def alive(*kinds):
    gc.unfreeze()  # locking freezes what is left, which hides it from `get_objects`
    return [each for each in gc.get_objects() if type(each) in kinds]


def test_locking_leaves_no_chat_and_no_key_and_unlocking_brings_back_the_draft(guarded):
    before = {id(each) for each in alive(Stored, PersonaStore)} - {id(guarded.current.store)}
    guarded.exchange("how is the zebra?", "the zebra is fine")
    guarded.type("half a thought")
    guarded.press("Ctrl+,")
    lock(guarded)
    assert [each for each in alive(Stored, PersonaStore) if id(each) not in before] == []
    widgets = guarded.window.findChildren(QWidget)
    assert "Ilse" not in " ".join([guarded.window.windowTitle(), *(each.accessibleName() for each in widgets)])
    controls = [each for each in widgets if isinstance(each, QAbstractButton | QLineEdit)]
    assert all(each.accessibleName() or each.text() for each in controls)

    unlock(guarded, "PEAR")
    assert "wrong" in guarded.words() and "Caps Lock is on." in guarded.words()
    assert not guarded.page and vault.is_locked(guarded.home.folder)
    unlock(guarded)
    assert guarded.said() == ["how is the zebra?", "the zebra is fine"]
    assert (guarded.editor.toPlainText(), guarded.editor.hasFocus()) == ("half a thought", True)


def test_chats_that_were_frozen_at_the_start_are_freed_and_the_rest_is_frozen_again():
    (remains := [threading.Event()]).append(remains)
    gone = weakref.ref(remains[0])
    gc.freeze()
    try:
        del remains
        collect_remains(frozen=True)
        assert gone() is None and gc.get_freeze_count() > len(gc.get_objects())
    finally:
        gc.unfreeze()


def test_it_starts_locked_and_the_recovery_key_sets_a_new_passcode(guarded):
    guarded.quit()
    vault.lock(guarded.home.folder)
    guarded.launch()
    for key in ("AAAA-AAAA", RECOVERY_KEY.lower().replace("-", " ")):
        assert not guarded.page
        guarded.press("Esc")
        guarded.click("Forgot your passcode?")
        for text in (key, "a new passcode", "a new passcode"):
            guarded.type(text)
            guarded.press("Tab")
        guarded.press("Return")
        guarded.until(lambda: not guarded.window.executor.busy)
    assert guarded.current.name == "Ilse Brandt"
    lock(guarded)
    unlock(guarded, PASSCODE)
    assert not guarded.page
    unlock(guarded, "a new passcode")
    assert guarded.page


def test_a_reply_under_way_is_finished_behind_the_screen_and_announced_without_its_words(guarded, monkeypatch):
    shown = []
    monkeypatch.setattr(guarded.page.notifier.tray, "showMessage", lambda *note: shown.append(note[:2]))
    monkeypatch.setattr(guarded.page, "isActiveWindow", lambda: False)
    guarded.send("are you there?")
    guarded.click("Lock now")
    guarded.until(lambda: "being finished" in guarded.words())
    toast(guarded.window, "Ilse Brandt")
    guarded.page.open_settings()
    assert "Ilse" not in guarded.words(guarded.window)
    assert QApplication.focusWidget().accessibleName() == "Passcode"
    guarded.script.say("always")
    wait_for_the_key_to_go(guarded)
    assert shown == [("I Miss You", "New message")]
    unlock(guarded)
    assert guarded.said() == ["are you there?", "always"]


def test_an_import_outlasts_a_lock_and_a_drop_waits_for_its_end(guarded):
    lock(guarded)
    guarded.drop(guarded.write(export_of("Tomas Reyl")))
    assert "after unlocking" in guarded.words() and not guarded.sheet
    unlock(guarded)
    guarded.until(lambda: guarded.button("Import"))
    guarded.press("Ctrl+L")
    guarded.until(lambda: "being finished" in guarded.words(guarded.window))
    unlock(guarded, "not the passcode")
    assert guarded.page.isHidden()
    unlock(guarded)
    guarded.click("Import")
    guarded.press("Ctrl+L")
    wait_for_the_key_to_go(guarded)
    unlock(guarded)
    assert guarded.current.name == "Tomas Reyl" and guarded.current.store.messages.count() == 12
    assert guarded.sheet.accessibleName() == "Before you begin"


@pytest.mark.parametrize("pasted", [False, True])
def test_an_import_that_nobody_answers_lets_the_key_go_and_asks_again(guarded, monkeypatch, pasted):
    monkeypatch.setattr(controller, "_ANSWER_SECONDS", 0)
    if pasted:
        (data := QMimeData()).setText(json.dumps(export_of("Tomas Reyl")))
        guarded.page.launcher.take(data)
    else:
        guarded.drop(guarded.write(export_of("Tomas Reyl")))
    guarded.until(lambda: guarded.button("Cancel") and guarded.sheet.waits_for_answer)
    lock(guarded)
    unlock(guarded)
    guarded.until(lambda: guarded.sheet.waits_for_answer)
    assert "Tomas Reyl" in [member.name for member in guarded.sheet.choices.plans[0].chat.members]
    assert guarded.names() == ["Ilse Brandt"]


def test_a_changed_avatar_is_told(guarded):
    persona = guarded.current.persona
    vault.write_bytes(path := persona.store.folder / "avatar-1.png", bytes(99))
    path.write_bytes(path.read_bytes()[:-1])
    persona.look = replace(persona.look, photo=path.name)
    guarded.current.refresh()
    guarded.services.chats.opened.emit(guarded.current)
    guarded.until(lambda: "avatar-1.png was changed or damaged" in guarded.toast)


def test_a_failure_behind_the_screen_is_told_after_unlocking(guarded):
    locked = threading.Event()

    def fail(*_):
        locked.wait()
        raise UserError("The disk is tired; let it rest.")

    guarded.stand_ins["ImportChats"] = fail
    guarded.page.launcher.demo()
    guarded.press("Ctrl+L")
    locked.set()
    wait_for_the_key_to_go(guarded)
    assert "tired" not in guarded.words()
    unlock(guarded)
    assert "The disk is tired" in guarded.words()


def test_an_unsent_voice_message_and_the_help_card_wait_out_a_lock(guarded):
    class Source:
        rate, lost = 8000, False

        def read(self):
            return b"\x10\x10" * 8000

        def close(self):
            pass

    guarded.current.recorder = recorder = Recorder(Source)
    guarded.current.distress = "I can't go on"
    lock(guarded)
    assert not recorder.running and not guarded.window.close()
    unlock(guarded)
    assert guarded.current.recorder is recorder and guarded.button("Send the voice message")
    assert guarded.pane.help_card.isVisible()


def test_it_locks_when_left_alone_even_if_the_computer_slept(guarded, monkeypatch):
    def press_after(minutes):
        monkeypatch.setattr(idle, "time", lambda: time.time() + 60 * minutes)
        QTest.keyClick(guarded.window.windowHandle(), Qt.Key.Key_Shift)
        return guarded.window.shown

    assert press_after(14) and press_after(28)
    guarded.services.prefer(lock_minutes=0)
    assert press_after(600)
    guarded.services.prefer(lock_minutes=15)
    assert not press_after(616)
    wait_for_the_key_to_go(guarded)


@pytest.mark.parametrize(("silent", "minutes", "stays"), [(False, 14, True), (True, 14, False), (False, 16, False)])
def test_a_film_keeps_the_chats_open_but_a_sticker_or_a_sleep_does_not(guarded, monkeypatch, silent, minutes, stays):
    Player(guarded.page, silent=silent).playing = True
    for later in (minutes, 2 * minutes, 2 * minutes + 2):
        monkeypatch.setattr(idle, "time", lambda later=later: time.time() + 60 * later)
        guarded.window.findChild(idle.IdleWatch).tick()
    assert bool(guarded.window.shown) == stays


def test_a_game_hears_that_the_window_is_locked_and_is_served_again_afterwards(guarded):
    def hello(status):
        with closing(Client(port)) as client:
            return client.ask("Hello", {"token": token_of(guarded.home.folder)}, status)

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = guarded.services.settings
    settings.save(replace(settings.current, game_link=True, link_port=port))
    guarded.until(lambda: guarded.services.link.address)
    lock(guarded)
    assert hello("Failed")["locked"]
    unlock(guarded)
    guarded.until(lambda: guarded.services.link.address)
    assert hello("Success")["near"]


def test_a_second_launch_hands_its_files_over(desk):
    files = [desk.folder / "бабушка.imissyou", desk.folder / "a\nb"]
    with closing(InstanceServer(desk.home.folder)) as server, desk.qtbot.waitSignal(server.opened) as heard:
        assert notify_running_instance(desk.home.folder, files)
    assert heard.args == [files]


def test_locking_also_frees_a_chat_that_a_restore_has_replaced(guarded):
    before = {id(each) for each in alive(Stored, PersonaStore, Restore)} - {id(guarded.current.store)}
    file = back_up(guarded.home, guarded.folder).path
    guarded.exchange("how is the zebra?", "the zebra is fine")
    guarded.drop(file)
    guarded.until(lambda: guarded.button("Ilse Brandt"))
    guarded.button("Ilse Brandt").choose("replace")
    guarded.click("Restore")
    guarded.click("Replace")
    guarded.until(lambda: guarded.toast.startswith("Restored"))
    lock(guarded)
    assert [each for each in alive(Stored, PersonaStore, Restore) if id(each) not in before] == []


def test_a_self_plays_help_card_waits_out_a_lock_too(guarded):
    selfplays = guarded.services.selfplays
    play_id = guarded.services.runner.run(CreateSelfPlay([guarded.current.id] * 2, "the lake", 4, None, ["", ""], True))
    selfplays.open(selfplays.get(play_id))
    selfplays.current.distress = "I can't go on"
    lock(guarded)
    unlock(guarded)
    assert guarded.columns.selfplay.help_card.isVisible()


def test_the_window_tells_once_of_an_export_that_it_cannot_encrypt(guarded, monkeypatch):
    monkeypatch.setattr(originals, "_SETTLED", -1)
    guarded.home.raw.mkdir(exist_ok=True)
    told, runner = [], guarded.services.runner
    runner.warned.connect(told.append)
    with (guarded.home.raw / "Mira.txt").open("w"):
        for _ in range(2):
            guarded.until(lambda: not runner.job_worker.busy)
            guarded.services._encrypt_originals()
            guarded.until(lambda: not runner.jobs)
    assert ["Mira.txt is not locked yet" in warning for warning in told] == [True]
