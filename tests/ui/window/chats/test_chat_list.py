from datetime import date

from PySide6.QtCore import QDate, QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from tests.ui.window.desk import LINES
from ui.window.chats.rows import excerpt
from ui.window.models.chat_list import Archive, Heading, Result


def row_menu(talk, name, item):
    point = talk.listing.box_of(talk.chat(name)).center()
    QApplication.sendEvent(talk.listing.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    talk.pick(item)


def results(talk):
    return [row for row in talk.listing.rows if isinstance(row, Result)]


def test_the_latest_comes_first_unless_another_is_pinned(talk):
    talk.exchange("hello", "hi")
    assert talk.names() == ["Ilse Brandt", "Tomas Reyl"]
    row_menu(talk, "Tomas Reyl", "Pin")
    assert [row.name for row in talk.listing.rows] == ["Tomas Reyl", "Ilse Brandt"]
    talk.press("Ctrl+1")
    assert talk.current.name == "Tomas Reyl"


def test_a_name_is_text_wherever_it_shows(talk):
    row_menu(talk, "Ilse Brandt", "Rename…")
    talk.send("<b>Mum & me")
    assert talk.current.store.name == "<b>Mum & me"
    talk.choose("Chat menu", "Delete…")
    assert talk.sheet.title.text() == "Delete <b>Mum & me?"
    assert talk.sheet.title.textFormat().name == "PlainText"


def test_archiving_and_back(talk):
    row_menu(talk, "Tomas Reyl", "Archive")
    assert talk.listing.rows == [Archive([talk.chat("Tomas Reyl")]), talk.current]
    talk.click_row(talk.listing.rows[0])
    row_menu(talk, "Tomas Reyl", "Unarchive")
    assert sorted(row.name for row in talk.listing.rows) == ["Ilse Brandt", "Tomas Reyl"]


def test_deleting_asks_first_and_erases_even_during_a_reply(talk):
    folder = talk.current.store.folder
    talk.send("hello")
    talk.until(lambda: talk.script.calls)
    talk.choose("Chat menu", "Delete…")
    talk.press("Return")
    talk.click("Cancel")
    assert folder.exists()
    talk.choose("Chat menu", "Delete…")
    talk.click("Delete")
    assert (talk.names(), talk.current) == (["Tomas Reyl"], None)
    talk.until(lambda: len(list(talk.home.personas.iterdir())) == 1)


def test_search_in_one_chat_then_in_all_and_jump(talk):
    talk.press("Ctrl+F")
    talk.type("cano")
    talk.until(lambda: Heading("Messages found: 2") in talk.listing.rows)
    talk.click("Search in all chats")
    talk.until(lambda: Heading("Messages found: 4") in talk.listing.rows)
    hit = next(row for row in results(talk) if row.conversation.name == "Tomas Reyl")
    talk.click_row(hit)
    assert (talk.current.name, talk.pane.view.flashed) == ("Tomas Reyl", hit.message.key)
    talk.press("Esc")
    assert len(talk.listing.rows) == 2
    assert talk.editor.hasFocus()


def test_a_question_finds_messages_that_lack_its_words(talk):
    talk.press("Ctrl+F")
    talk.type("what colour was the canoe")
    talk.until(lambda: results(talk))
    assert talk.listing.rows[:2] == [Heading("No message has these words"), Heading("Related messages")]
    assert results(talk)[0].message.text == LINES[1]


def test_a_result_starts_near_what_was_found():
    text = "we walked for hours along the cold river until the Canoe turned up"
    assert (excerpt(text, "canoe up"), excerpt(text, "walk"), excerpt(text, "(")) == (
        "…until the Canoe turned up",
        text,
        text,
    )


def test_jump_to_a_date(talk):
    talk.window.resize(800, 480)
    talk.choose("Chat menu", "Jump to date…")
    assert talk.sheet.month.minimumDate() == QDate(2021, 1, 4)
    talk.sheet.month.clicked.emit(QDate(2021, 1, 4))
    assert talk.pane.view.visible[0].row.message.id == "msg_1"


def test_talking_as_of_a_day_shows_in_the_top_bar(talk):
    talk.choose("Chat menu", "Talk to them as of…")
    talk.sheet.month.clicked.emit(QDate(2021, 1, 20))
    assert talk.current.persona.as_of == date(2021, 1, 20)
    assert "as of 20 January 2021" in talk.pane.top_bar.title.accessibleName()
    talk.choose("Chat menu", "Talk to them as of…")
    talk.click("Use the whole chat")
    assert talk.current.persona.as_of is None


def test_the_menu_key_opens_the_menu_of_the_current_row(talk):
    talk.listing.reveal(talk.chat("Tomas Reyl"))
    elsewhere = talk.listing.box_of(talk.chat("Ilse Brandt")).center()
    QApplication.sendEvent(talk.listing, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, elsewhere, QPoint()))
    talk.pick("Pin")
    assert [talk.chat(name).pinned for name in ("Tomas Reyl", "Ilse Brandt")] == [True, False]
