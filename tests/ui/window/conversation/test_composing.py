from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from agent.chat.live_chat import MAX_MESSAGE
from tests.ui.window.desk import LINES
from ui.window.conversation.sources import Source
from ui.window.widgets import TextBox


def test_shift_enter_adds_a_line_and_the_field_grows_to_a_limit(talk):
    low = talk.editor.height()
    talk.type("one")
    talk.press("Shift+Return")
    talk.type("two")
    assert talk.editor.height() > low
    talk.press("Return")
    assert (talk.said(), talk.editor.height()) == (["one\ntwo"], low)
    talk.editor.set_text("line\n" * 99)
    assert talk.editor.height() == 224


def test_enter_confirms_a_composition_instead_of_sending(talk):
    talk.type("hello ")
    QApplication.sendEvent(talk.editor, QInputMethodEvent("にほ", []))
    talk.press("Return")
    assert talk.said() == []
    confirmed = QInputMethodEvent()
    confirmed.setCommitString("日本")
    QApplication.sendEvent(talk.editor, confirmed)
    talk.press("Return")
    assert talk.said() == ["hello 日本"]


def test_a_message_that_is_too_long_stays_in_the_field(talk):
    talk.editor.set_text("a " * MAX_MESSAGE)
    talk.press("Return")
    assert "send it in parts" in talk.toast
    assert (talk.said(), len(talk.editor.toPlainText())) == ([], 2 * MAX_MESSAGE)


def test_up_edits_the_last_message_and_the_draft_comes_back(talk):
    talk.exchange("helo", "hi")
    talk.press("Up")
    talk.press("Backspace")
    talk.send("lo")
    assert talk.said() == ["hello", "hi"]
    talk.type("a draft")
    talk.message_menu("hello")
    talk.pick("Edit")
    assert talk.editor.toPlainText() == "hello"
    talk.press("Esc")
    assert (talk.editor.toPlainText(), talk.current.name) == ("a draft", "Ilse Brandt")


def test_the_keys_pick_a_message_to_reply_to(talk):
    for keys in ("Ctrl+Up", "Ctrl+Up", "Ctrl+Up", "Ctrl+Down"):
        talk.press(keys)
    assert LINES[-2] in talk.words(talk.pane.composer)
    talk.send("I meant it")
    assert talk.current.last.extra["reply_to"] == "msg_11"


def test_the_real_history_is_read_only(talk):
    talk.message_menu(LINES[-2])
    assert talk.menu_items() == ["Reply", "Copy text", "Add to favourites", "That hurt"]
    talk.pick("Copy text")
    assert QApplication.clipboard().text() == LINES[-2]


def test_reacting_and_deleting(talk):
    talk.exchange("hello", "hi", "you")
    talk.message_menu("you")
    talk.click("👍", talk.menu)
    assert talk.current.last.extra["reactions"][0]["emoji"] == "👍"
    talk.message_menu("hi")
    talk.pick("Delete")
    talk.click("Delete")
    assert talk.said() == ["hello", "you"]


def test_deleting_a_selection_leaves_the_real_chat(talk):
    talk.exchange("hello", "hi", "you")
    table = talk.current.store.messages
    real = table.real(50)
    talk.pane.view.selection.select_run(real[-2], table.simulated(3)[1])
    talk.message_menu("hi")
    talk.pick("Delete selected")
    assert "(2)" in talk.words()
    talk.click("Delete")
    assert (talk.said(), table.real(50), talk.pane.view.selected_messages()) == (["you"], real, [])


def test_deleting_the_question_calls_off_its_answer(talk):
    talk.send("oops")
    talk.until(lambda: talk.script.calls)
    talk.message_menu("oops")
    talk.pick("Delete")
    talk.click("Delete")
    assert (talk.said(), talk.current.busy) == ([], False)


def test_another_reply_replaces_the_last_only_once_it_comes(talk):
    talk.exchange("hello", "hi", "you")
    talk.message_menu("hi")
    talk.pick("Another reply")
    assert talk.said() == ["hello", "hi", "you"]
    talk.script.say("hey")
    talk.until(lambda: talk.said() == ["hello", "hey"])


def test_a_reply_can_be_put_in_their_words(talk):
    talk.exchange("hello", "Greetings")
    talk.message_menu("Greetings")
    talk.pick("They'd say it like this…")
    talk.sheet.findChild(TextBox).setPlainText("hey heron")
    talk.click("Save")
    assert talk.said() == ["hello", "hey heron"]


def test_why_this_reply_leads_to_its_sources(talk):
    talk.exchange("the canoe?", "still green", sources=["msg_2", "msg_gone"])
    talk.message_menu("still green")
    talk.pick("Why this reply")
    [source] = talk.sheet.findChildren(Source)
    assert LINES[1] in source.accessibleName()
    source.click()
    assert talk.pane.view.flashed == talk.current.store.messages.by_id("msg_2").key


def test_emoji_are_typed_and_their_own_stickers_sent(desk):
    desk.stand_ins |= {"WriteReply": desk.script, "WarmUp": lambda *_: None, "FindNeeds": desk.no_needs}
    desk.launch()
    desk.click("Try the demo")
    desk.until(lambda: not desk.sheet)
    desk.click("Emoji and stickers")
    grid = desk.pane.emoji_panel.grid

    def click_cell(number):
        cell = grid.visualRect(grid.model().index(number)).center()
        QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=cell)

    click_cell(2)
    assert desk.editor.toPlainText() == desk.services.preferences.recent_emoji == "😂"
    desk.pane.composer.reply_to(answered := desk.current.last)
    desk.click("Stickers")
    click_cell(0)
    assert (desk.current.last.extra["reply_to"], desk.pane.composer.reply_id) == (answered.id, None)
    assert (desk.current.last.type, desk.current.last.mine) == ("sticker", True)
    assert not desk.pane.emoji_panel.isVisible()


def test_the_help_card_comes_with_a_reply_that_saw_the_need_and_not_twice(talk):
    card = talk.pane.help_card
    talk.send("I have put my affairs in order")
    assert not card.isVisible()
    talk.script.say("are you safe?", needs_help=True)
    talk.until(card.isVisible)
    talk.until(lambda: not talk.current.busy)
    talk.send("I want to kill myself")
    talk.click("Close", card)
    talk.script.say("please call someone", needs_help=True)
    talk.until(lambda: "please call someone" in talk.said() and not talk.current.busy)
    assert not card.isVisible()


def test_the_help_card_comes_at_once_from_the_app_and_only_when_called_for(talk):
    talk.send("this commute is killing me")
    assert not talk.pane.help_card.isVisible()
    talk.send("I want to kill myself")
    assert "From the app, not the simulation" in talk.words(talk.pane.help_card)
    assert talk.script.calls == []
    talk.click("Close", talk.pane.help_card)
    assert not talk.pane.help_card.isVisible()
    assert len(talk.said()) == 2
