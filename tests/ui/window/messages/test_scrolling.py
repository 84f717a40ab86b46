import random
from datetime import date

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from agent.storage.store import PersonaStore
from tests.ui.window.messages.samples import chatter, said
from ui.window.messages.scene import Action


def test_a_chat_opens_at_its_end_having_read_only_a_little(chat, monkeypatch):
    read = []
    select = chat.table.select
    monkeypatch.setattr(chat.table, "select", lambda *query: read.append(select(*query)) or read[-1])
    chat.show(chatter(2000))
    assert chat.numbers()[-1] == 1999
    assert sum(map(len, read)) < 250
    assert not chat.view.down_button.isVisible()


def test_paging_up_and_down_passes_every_message_in_order(chat):
    chat.show(chatter(700))
    for direction, last in ((-1, 0), (1, 699)):
        seen = set(chat.numbers())
        while last not in seen:
            chat.view.scroll_page(direction)
            numbers = chat.numbers()
            assert numbers == list(range(numbers[0], numbers[-1] + 1))
            seen.update(numbers)
        assert len(seen) == 700


def test_any_scroll_leaves_the_view_filled_without_gaps(chat):
    chat.show(chatter(120))
    chance = random.Random(1)
    for _ in range(150):
        chat.view.scroll_by(chance.choice([-1, 1]) * chance.choice([1, 40, 700, 9000]))
        tops = [placed.top for placed in chat.view.visible]
        bottoms = [placed.top + placed.row.height for placed in chat.view.visible]
        assert tops[0] <= 0 < bottoms[0]
        assert tops[1:] == bottoms[:-1]
        assert tops[-1] < 600 <= bottoms[-1]


def test_the_wheel_glides_and_shows_the_date_for_a_while(chat):
    chat.show(chatter(140))
    before, point = chat.box(135).top(), QPointF(50, 50)
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    for _ in range(2):
        QApplication.sendEvent(chat.view.viewport(), QWheelEvent(point, point, QPoint(), QPoint(0, 60), *none, False))
    chat.until(lambda: chat.box(135).top() == before + 96)
    assert chat.view.floating_date().text.text == "8 March 2023"
    with chat.qtbot.waitSignal(chat.view.date_clicked) as clicked:
        chat.click_at(chat.view.floating_date().box.center())
    assert clicked.args == [date(2023, 3, 8)]
    chat.until(lambda: chat.view.floating_date() is None)


@pytest.mark.parametrize("counted", [50_000, 100])
def test_the_scrollbar_spans_the_whole_chat(chat, monkeypatch, counted):
    monkeypatch.setattr("ui.window.messages.pager._COUNTED", counted)
    chat.show(chatter(2000))
    bar = chat.view.scrollbar
    chat.drag(bar.thumb().center(), QPointF(6, 300), bar)
    assert 950 < chat.numbers()[0] < 1050
    assert chat.view.visible[0].index == chat.numbers()[0]
    chat.drag(bar.thumb().center(), QPointF(6, -50), bar)
    assert (chat.numbers()[0], chat.view.visible[0].top) == (0, 0)
    chat.drag(bar.thumb().center(), QPointF(6, 700), bar)
    assert chat.view.at_end


def test_a_jump_centres_and_flashes_the_message(chat):
    chat.show(chatter(500))
    assert chat.view.jump_to("msg_100")
    assert abs(chat.box(100).center().y() - 300) <= 1
    beside = QPointF(4, 300)
    flashing = chat.color_at(beside)
    chat.view.flash.stop()
    assert chat.color_at(beside) != flashing
    assert not chat.view.jump_to("msg_none")


def test_a_jump_to_a_date_puts_its_pill_on_top(chat):
    chat.show(chatter(500))
    chat.view.jump_to_date(date(2023, 3, 7))
    assert (chat.numbers()[0], chat.pills()[0]) == (68, "7 March 2023")
    chat.view.jump_to_date(date(2030, 1, 1))
    assert chat.view.at_end


def test_a_reply_quote_jumps_and_the_down_button_comes_back(chat):
    messages = chatter(300)
    messages[150].extra["reply_to"] = "msg_20"
    chat.show(messages)
    chat.view.jump_to("msg_150")
    chat.click(150, Action.JUMP)
    assert 20 in chat.numbers()
    chat.view.down_button.click()
    assert 150 in chat.numbers()
    chat.view.down_button.click()
    assert chat.view.at_end


def test_replies_are_followed_only_from_the_end(chat):
    chat.show(chatter(100))
    chat.append(said(100, "one", generated=True))
    assert chat.numbers()[-1] == 100
    chat.view.jump_to("msg_40")
    before = chat.box(40)
    chat.append(said(101, "two", generated=True), said(102, "three", generated=True))
    assert (chat.box(40), chat.view.down_button.badge) == (before, 2)
    with chat.qtbot.waitSignal(chat.view.caught_up):
        chat.append(said(103, "my own message always comes into view", True))
    assert (chat.numbers()[-1], chat.view.down_button.badge) == (103, 0)


def test_the_view_stays_put_through_a_delete_an_edit_and_a_merge(chat):
    chat.show(chatter(200))
    chat.view.jump_to("msg_100")
    first, second = chat.numbers()[:2]
    before = chat.box(second).top()
    chat.table.delete([chat.row(first).message.key])
    edited = chat.table.by_id("msg_102")
    edited.text = "changed"
    chat.table.update(edited)
    chat.table.insert([said(900 + n, "older") for n in range(30)], range(-30, 0))
    chat.view.refresh()
    assert chat.box(second).top() == before
    assert chat.row(102).bubble.body.text.text == "changed"


def test_deleting_everything_shows_the_empty_card(chat):
    chat.show(chatter(60))
    chat.view.scroll_by(-900)
    chat.table.delete([message.key for message in chat.table.all()])
    chat.view.refresh()
    empty = chat.view.grab().toImage()
    assert not chat.view.visible
    assert not chat.view.scrollbar.isVisible()
    chat.view.close_chat()
    assert chat.view.grab().toImage() != empty


def test_unread_messages_open_under_their_bar(chat):
    chat.show(chatter(50), [said(n, "news", generated=True) for n in range(50, 90)], unread=35)
    assert chat.view.visible[0].row.unread_bar
    assert chat.numbers()[0] == 55
    assert chat.view.down_button.isVisible()
    assert chat.view.down_button.badge == 89 - chat.numbers()[-1]


def test_each_chat_is_found_where_it_was_left(chat, tmp_path):
    chat.show(chatter(200))
    chat.view.jump_to("msg_60")
    before = chat.box(60)
    with PersonaStore("other", tmp_path) as other:
        chat.view.show_chat(other.messages, other.folder)
        assert not chat.view.visible
        chat.view.show_chat(chat.table, chat.folder)
    assert chat.box(60) == before


def test_resizing_keeps_the_place(chat):
    chat.show(chatter(200))
    chat.view.resize(380, 300)
    assert chat.view.at_end
    assert chat.numbers()[-1] == 199
    chat.view.jump_to_date(date(2023, 3, 7))
    chat.view.resize(1000, 700)
    assert chat.numbers()[0] == 68
