import errno
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QFileDialog

from agent.storage.personas import Personas
from ingest.chat import Chat, Member
from ingest.common.phrases import Phrase
from ingest.message import Message
from tests.ui.window.desk import ME, export_of
from ui.window.importing.review import ReviewLine
from ui.window.widgets import CheckBox, TextField

LOG = "Ilse Brandt: the kettle is on\nWren: coming\nIlse Brandt: bring the plums\nWren: all of them?\n"


@pytest.fixture
def empty(desk):
    desk.stand_ins |= {"WarmUp": lambda *_: None, "FindNeeds": desk.no_needs}
    desk.launch()
    yield desk
    QApplication.clipboard().clear()


def real(chat):
    return [(message.mine, message.text) for message in chat.store.messages.real(100)]


def test_the_demo_needs_one_click(empty):
    empty.click("Try the demo")
    empty.until(lambda: not empty.sheet)
    assert empty.names() == ["Jojo (fiction)", "Nana Rose (fiction)"]
    assert not empty.chat("Nana Rose (fiction)").look.drawn
    assert empty.editor.hasFocus()


def test_the_first_run_notice_blocks_no_drop_and_shows_once(empty):
    assert "for adults" in empty.words()
    empty.drop(empty.write(export_of("Ilse Brandt")))
    empty.finish_import()
    empty.click("Got it")
    empty.restart()
    assert "for adults" not in empty.words()
    assert empty.current.name == "Ilse Brandt"


def test_sides_can_be_swapped(empty):
    empty.drop(empty.write(export_of("Ilse Brandt")))
    empty.click("Swap")
    empty.finish_import()
    assert (empty.current.name, empty.current.store.user_name) == (ME, "Ilse Brandt")


def test_a_chat_that_came_in_the_wrong_way_round_is_swapped_from_its_menu(talk):
    before = real(talk.current)
    talk.choose("Chat menu", "Swap sides…")
    talk.click("Swap")
    talk.until(lambda: talk.toast == "The sides were swapped.")
    assert (talk.current.name, real(talk.current)) == (ME, [(not mine, text) for mine, text in before])
    talk.click("Undo")
    talk.until(lambda: talk.current.name == "Ilse Brandt")
    assert real(talk.current) == before


def test_importing_a_guessed_chat_again_with_a_swap_corrects_it(empty):
    path = empty.write(LOG.partition("\n")[2], "log.txt")
    empty.drop(path)
    empty.finish_import()
    assert empty.names() == ["Wren"]
    empty.drop(path)
    empty.click("Swap")
    empty.finish_import()
    assert (empty.names(), real(empty.current)[0]) == (["Ilse Brandt"], (True, "coming"))


def test_one_can_make_a_persona_of_oneself(empty):
    empty.drop(empty.write(export_of("Ilse Brandt")))
    empty.click("Also make a persona of me")
    empty.finish_import()
    assert {chat.name: chat.store.user_name for chat in empty.services.chats.ordered()} == {
        "Ilse Brandt": ME,
        ME: "Ilse Brandt",
    }


def test_any_members_of_a_group_can_be_picked(empty):
    empty.drop(empty.write(export_of("Rowing", members=["Ada", "Bo", "Cy"], kind="private_group")))
    empty.until(lambda: empty.button("Import"))
    assert not empty.button("Import").isEnabled()
    empty.choose("You are", ME)
    empty.click("Ada")
    empty.click("Cy")
    empty.finish_import()
    assert sorted(empty.names()) == ["Ada", "Cy"]
    assert [mine for mine, _ in real(empty.chat("Cy"))][:4] == [True, None, None, False]


def test_of_a_large_account_only_the_ticked_chats_come_in(empty):
    chats = [export_of("Friend " + "x" * number) for number in range(1, 30)] + [export_of("Zoe Quill", 2)]
    empty.drop(empty.write({"about": "", "chats": {"about": "", "list": chats}}))
    empty.until(lambda: empty.button("Show more"))
    assert not any(tick.isChecked() for tick in empty.sheet.findChildren(CheckBox))
    empty.sheet.findChild(TextField).setText("zoe")
    empty.click("Zoe Quill")
    empty.finish_import()
    assert empty.names() == ["Zoe Quill"]


@pytest.mark.parametrize(("content", "reason"), [("", "is empty"), ("\0\1\2", "holds no chat")])
def test_bad_input_gives_one_sentence(empty, content, reason):
    empty.drop(empty.write(content))
    empty.until(lambda: reason in empty.words())
    empty.press("Return")
    assert not empty.sheet
    assert empty.names() == []


def test_cancel_stores_nothing(empty):
    empty.drop(empty.write(export_of("Ilse Brandt")))
    empty.until(lambda: empty.button("Import"))
    empty.drop(empty.write(export_of("Tomas Reyl"), "other.json"))
    assert "this import first" in empty.toast
    empty.press("Esc")
    empty.until(lambda: not empty.services.runner.job_worker.busy)
    assert list(empty.home.personas.iterdir()) == []


def test_warnings_are_shown_before_and_after(empty):
    export = export_of("Ilse Brandt")
    export["messages"][1]["photo"] = "photos/gone.jpg"
    empty.drop(empty.write(export), empty.write("\0\1", "stray.bin"))
    empty.until(lambda: "stray.bin" in empty.words())
    empty.click("Import")
    empty.until(lambda: "gone.jpg" in empty.words())
    empty.click("OK")
    empty.click("Not now")
    assert empty.editor.hasFocus()


def test_the_date_order_is_asked_where_it_is_in_doubt(empty):
    text = "03/04/2021, 10:00 - Ilse: the kettle is on\n03/04/2021, 10:01 - Wren: coming\n"
    empty.drop(empty.write(text, "chat.txt"))
    empty.until(lambda: "3 April 2021" in empty.words())
    assert "--date-order" not in empty.words()
    empty.choose("Dates", "Month, day, year")
    empty.until(lambda: "4 March 2021" in empty.words())
    empty.finish_import()
    assert empty.current.last.timestamp == "2021-03-04 10:01:00"


def test_a_newer_export_adds_only_what_is_new_and_can_be_undone(talk):
    talk.exchange("hello", "hi")
    talk.drop(talk.write(export_of("Ilse Brandt", 16)))
    talk.finish_import()
    assert (talk.toast, len(real(talk.current))) == ("Messages added: 4.", 16)
    talk.choose("Chat menu", "Imports…")
    talk.click("Undo")
    talk.click("Undo import")
    talk.until(lambda: "Messages removed: 4" in talk.toast)
    assert (len(real(talk.current)), talk.said()) == (12, ["hello", "hi"])


def test_pasted_text_goes_into_the_chosen_persona(talk):
    QApplication.clipboard().setText(LOG)
    talk.listing.setFocus()
    talk.press("Ctrl+V")
    talk.choose("Add to", "Ilse Brandt")
    talk.finish_import()
    assert len(talk.names()) == 2
    assert {(False, "bring the plums"), (True, "coming")} <= set(real(talk.current))
    talk.click("Undo")
    talk.until(lambda: len(real(talk.current)) == 12)


def test_pasted_text_waits_where_the_next_start_sweeps_it(empty):
    QApplication.clipboard().setText(LOG)
    empty.press("Ctrl+V")
    empty.until(lambda: empty.button("Import"))
    [path] = empty.sheet.running.operation.paths
    assert path.read_text() == LOG and path.is_relative_to(empty.home.folder)
    Personas(empty.home.personas).sweep()
    assert not path.exists()


def test_a_paste_on_a_full_disk_is_told_and_leaves_nothing(empty, monkeypatch):
    def refuse(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    QApplication.clipboard().setText(LOG)
    monkeypatch.setattr("ingest.common.vault.open_write", refuse)
    empty.press("Ctrl+V")
    assert "pasted.txt is full" in empty.toast
    assert (empty.sheet, list(empty.home.personas.iterdir())) == (None, [])


def test_in_the_composer_text_is_pasted_and_files_are_imported(talk):
    QApplication.clipboard().setText(LOG)
    talk.press("Ctrl+V")
    assert (talk.editor.toPlainText(), talk.sheet) == (LOG, None)
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(talk.write(export_of("Zoe Quill")))])
    QApplication.clipboard().setMimeData(files)
    talk.press("Ctrl+V")
    QApplication.clipboard().clear()
    talk.finish_import()
    assert talk.current.name == "Zoe Quill"


def test_the_picker_offers_the_open_chat_as_the_destination(talk, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(talk.write(LOG, "log.txt"))], ""))
    talk.choose("Attach", "Add more of the real chat")
    talk.until(lambda: talk.button("Add to"))
    assert talk.button("Add to").accessibleDescription() == "Ilse Brandt"


def test_a_pasted_screenshot_is_corrected_before_it_is_stored(empty, monkeypatch):
    def ocr(images, report, fetch):
        me, other = Member("me", "Me", 1), Member("partner", "Partner", 2)
        read = [("me", "he1lo"), ("partner", "also mine"), ("partner", "12:04"), ("partner", "hi")]
        messages = [Message(f"shot_{n}", "", None, text, sender_key=key) for n, (key, text) in enumerate(read)]
        return Chat("Partner", messages, [me, other], me, other, warnings=[Phrase("One was blurred.")])

    monkeypatch.setattr("ingest.screenshots.read_screenshots", ocr)
    picture = QImage(40, 40, QImage.Format.Format_RGB32)
    picture.fill(0)
    QApplication.clipboard().setImage(picture)
    empty.press("Ctrl+V")
    empty.until(lambda: "One was blurred." in empty.words())
    scratch = Path(empty.sheet.running.operation.paths[0])
    name = empty.sheet.findChildren(TextField)[1]
    name.setFocus()
    name.selectAll()
    empty.type("Mira")
    empty.click("Next")
    lines = empty.sheet.findChildren(ReviewLine)
    lines[0].text.setPlainText("hello")
    lines[1].sender_choice.choose("me")
    empty.click("Remove", lines[2])
    assert empty.names() == []
    empty.finish_import()
    assert empty.current.name == "Mira"
    assert real(empty.current) == [(True, "hello"), (True, "also mine"), (False, "hi")]
    assert not scratch.exists()
