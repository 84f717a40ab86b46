"""Backing up, restoring and erasing, in the whole window."""

import threading

import pytest
from PySide6.QtWidgets import QFileDialog

from agent.backups import trash
from agent.backups.saving import back_up
from ingest.common.errors import UserError
from tests.ui.window.desk import export_of
from ui.window.widgets.bars import ElidedLabel


@pytest.fixture
def file(talk):
    return back_up(talk.home, talk.folder / "ours.imissyou").path


def decide(desk, name, choice):
    desk.until(lambda: desk.button(name) and desk.button(name).height())
    desk.choose(name, choice)


def save_here(desk):
    desk.sheet.folder.setText(str(desk.folder / "stick"))
    desk.click("Back up")
    desk.until(lambda: desk.toast.startswith("Saved as"))
    [path] = (desk.folder / "stick").iterdir()
    return path


def test_back_up_from_the_delete_sheet_and_drop_the_file_to_undo(talk):
    talk.exchange("are you there?", "always")
    talk.choose("Chat menu", "Delete…")
    talk.click("Back up first…")
    path = save_here(talk)
    assert f"Backed up as {path.name}" in talk.words() and path.name.startswith("Ilse Brandt")
    talk.click("Delete")
    talk.until(lambda: len(list(talk.home.personas.iterdir())) == 1)
    talk.drop(path)
    talk.click("Restore")
    talk.until(lambda: talk.toast == "Restored: Ilse Brandt.")
    assert (talk.current.name, talk.said()) == ("Ilse Brandt", ["are you there?", "always"])


@pytest.mark.parametrize(("menu", "title"), [("Main menu", "I Miss You"), ("Chat menu", "Ilse Brandt")])
def test_the_drawer_offers_all_chats_and_a_chats_menu_that_one(talk, menu, title):
    talk.click(menu)
    (talk.click if menu == "Main menu" else talk.pick)("Back up…")
    assert save_here(talk).name.startswith(title)


def test_a_chat_that_is_here_is_replaced_only_after_two_answers_even_during_a_reply(talk, file):
    talk.exchange("are you there?", "always")
    talk.drop(file)
    talk.click("Restore")
    talk.until(lambda: talk.toast == "The chats stay as they are.")
    talk.editor.setFocus()
    talk.send("still there?")
    talk.until(lambda: len(talk.script.calls) == 2)
    talk.drop(file)
    decide(talk, "Ilse Brandt", "Replace it with the backup")
    decide(talk, "Tomas Reyl", "Keep both")
    talk.click("Restore")
    assert "removed in: Ilse Brandt." in talk.words() and len(talk.said()) == 3
    talk.click("Replace")
    talk.until(lambda: talk.toast.startswith("Restored"))
    assert sorted(talk.names()) == ["Ilse Brandt", "Tomas Reyl", "Tomas Reyl (2)"]
    assert (talk.current.name, talk.said()) == ("Ilse Brandt", [])
    talk.click("Undo")
    talk.until(lambda: talk.toast == "It is back.")
    assert talk.said() == ["are you there?", "always", "still there?"]


def clear(talk):
    talk.exchange("are you there?", "always")
    talk.choose("Chat menu", "Clear the simulated chat…")
    talk.click("Clear")


def test_a_cleared_chat_comes_back_from_the_list_before_what_was_said_since(talk):
    clear(talk)
    talk.editor.setFocus()
    talk.exchange("hello again", "hello")
    talk.click("Main menu")
    talk.click("Recently deleted")
    talk.click("Bring back")
    talk.until(lambda: talk.toast == "It is back.")
    assert talk.said() == ["are you there?", "always", "hello again", "hello"]


def test_every_kind_of_copy_has_a_title_of_its_own(talk):
    for action in trash.Action:
        trash.partial_copy(talk.home, action, [])
    talk.click("Main menu")
    talk.click("Recently deleted")
    titles = {label.text() for label in talk.sheet.findChildren(ElidedLabel)}
    assert titles & set(trash.Action) == set()
    assert len(titles - {"Recently deleted"}) == len(trash.Action)


def test_a_copy_can_be_erased_at_once(talk):
    clear(talk)
    talk.click("Main menu")
    talk.click("Recently deleted")
    talk.click("Erase now")
    talk.click("Erase")
    talk.until(lambda: "Nothing was deleted lately" in talk.words())
    assert not any(talk.home.trash.iterdir())


def test_a_dropped_copy_undoes_its_step(talk):
    clear(talk)
    talk.drop(*talk.home.trash.iterdir())
    talk.click("Restore")
    talk.until(lambda: talk.toast == "It is back.")
    assert talk.said() == ["are you there?", "always"]


def test_a_deleted_message_and_an_undone_import_come_back_from_their_notes(talk):
    talk.exchange("are you there?", "always")
    talk.message_menu("are you there?")
    talk.pick("Delete")
    talk.click("Delete")
    talk.click("Undo")
    talk.until(lambda: talk.toast == "It is back.")
    talk.choose("Chat menu", "Imports…")
    talk.click("Undo")
    talk.click("Undo import")
    talk.until(lambda: talk.toast.startswith("The import was undone"))
    talk.click("Undo")
    talk.until(lambda: talk.toast == "It is back.")
    assert (talk.current.store.messages.count(), talk.said()) == (14, ["are you there?", "always"])


def test_cancelling_at_the_last_moment_brings_the_chat_back_as_it_was(talk, file):
    talk.exchange("are you there?", "always")
    held = threading.Event()
    talk.stand_ins["ReleaseChat"] = lambda *arguments: held.wait(60)
    talk.drop(file)
    decide(talk, "Ilse Brandt", "Replace it with the backup")
    talk.click("Restore")
    talk.click("Replace")
    talk.until(lambda: not talk.chat("Ilse Brandt"))
    talk.click("Cancel")
    held.set()
    talk.until(lambda: talk.chat("Ilse Brandt"))
    assert talk.said(talk.chat("Ilse Brandt")) == ["are you there?", "always"]


def test_a_chat_that_does_not_open_leads_to_the_backup(real_desk, monkeypatch):
    desk = real_desk
    desk.seed("Ilse Brandt")
    path = back_up(desk.home, desk.folder).path
    next(desk.home.personas.glob("*/chat.db")).write_bytes(b"\1" * 9000)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *arguments: (str(path), ""))
    desk.launch()
    desk.click_row(desk.listing.rows[0])
    desk.click("Restore a backup…")
    desk.until(lambda: "The backup takes its place" in desk.words())
    desk.click("Restore")
    desk.until(lambda: "Restored: Ilse Brandt." in desk.words())
    assert desk.current.store.messages.count() == 12


def test_a_damaged_file_gives_one_sentence_and_the_next_file_follows(talk, file):
    (torn := talk.folder / "torn.zip").write_bytes(file.read_bytes()[:900])
    talk.drop(torn, file)
    talk.until(lambda: "torn.zip is damaged" in talk.words())
    assert not talk.button("Restore")
    talk.click("Cancel")
    talk.until(lambda: "Here already" in talk.words())


@pytest.mark.parametrize("agreed", [False, True])
def test_erasing_asks_about_exports_in_raw(talk, agreed):
    own = talk.write(export_of("Ilse Brandt"), "home/raw/ilse.json")
    both = talk.write({"chats": {"list": [export_of("Ilse Brandt"), export_of("Tomas Reyl")]}}, "home/raw/all.json")
    talk.choose("Chat menu", "Delete…")
    assert not talk.button("Delete").isEnabled()
    talk.until(lambda: "ilse.json" in talk.words() and "stay: all.json" in talk.words())
    if agreed:
        talk.button("Delete these exports too").click()
    talk.click("Delete")
    talk.until(lambda: len(list(talk.home.personas.iterdir())) == 1 and not talk.services.runner.chat_worker.busy)
    talk.until(lambda: not talk.services.runner.job_worker.busy)
    assert (own.exists(), both.exists()) == (not agreed, True)


def test_the_exports_stay_when_erasing_fails(talk):
    def refuse(*arguments):
        raise UserError("It is in use.")

    own = talk.write(export_of("Ilse Brandt"), "home/raw/ilse.json")
    talk.stand_ins["ErasePersona"] = refuse
    talk.choose("Chat menu", "Delete…")
    talk.until(lambda: talk.button("Delete these exports too"))
    talk.button("Delete these exports too").click()
    talk.click("Delete")
    talk.until(lambda: talk.chat("Ilse Brandt") and not talk.services.runner.job_worker.busy)
    assert own.exists()


def test_the_keyboard_reaches_every_item_of_the_drawer_in_a_low_window(talk):
    talk.window.resize(400, 480)
    talk.press("F10")
    for _ in range(30):
        talk.press("Down")
        if talk.window.focusWidget().accessibleName() == "Night mode":
            break
    talk.until(lambda: not talk.button("Night mode").visibleRegion().isEmpty())


def test_a_backup_with_a_password_asks_for_it_until_it_is_right(talk):
    talk.choose("Chat menu", "Back up…")
    talk.click("Give it a password")
    for first, second, fault in (("pear", "pear", "too short"), ("pear tree", "pear", "differ")):
        talk.sheet.password.first.line.setText(first)
        talk.sheet.password.again.line.setText(second)
        talk.click("Back up")
        assert fault in talk.words()
    talk.sheet.password.again.line.setText("pear tree")
    path = save_here(talk)
    assert "Ilse" not in path.name
    talk.drop(path)
    talk.until(lambda: "This backup is encrypted" in talk.words())
    talk.sheet.password.line.setText("plum tree")
    talk.click("Open")
    talk.until(lambda: "does not open" in talk.words())
    talk.sheet.password.line.setText("pear tree")
    talk.click("Open")
    decide(talk, "Ilse Brandt", "Keep both")
    talk.click("Restore")
    talk.until(lambda: talk.toast == "Restored: Ilse Brandt (2).")
