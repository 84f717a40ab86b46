import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAccessible, QContextMenuEvent, QHelpEvent, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from tests.ui.window.messages.driver import LEFT
from tests.ui.window.messages.samples import chatter, entity, said
from ui.window.messages import describe, opening
from ui.window.messages.link_prompt import LinkPrompt
from ui.window.messages.scene import Action

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def copied(chat):
    QApplication.clipboard().clear()
    chat.press("C", holding=CTRL)
    return QApplication.clipboard().text()


def test_dragging_selects_text_past_emoji_and_across_lines(chat):
    chat.show([said(1, "😀 one <b>two\nthree four")])
    chat.drag(chat.letter(1, 7), chat.letter(1, 19))
    assert copied(chat) == "<b>two\nthree"
    chat.press("Escape")
    assert copied(chat) == ""


def test_dragging_across_messages_copies_them_and_marks_the_ai(chat):
    chat.show([said(1, "before"), said(2, "look", True, "image")], [said(3, "lovely", generated=True), said(4, "z")])
    chat.drag(chat.box(3).center(), chat.box(2).center())
    assert [message.id for message in chat.view.selected_messages()] == ["msg_2", "msg_3"]
    assert (
        copied(chat) == "Noor, [5 March 2023, 14:02]\n[Photo]\nlook\n\nIlse Varga (AI), [5 March 2023, 14:03]\nlovely"
    )


def test_dragging_past_the_edge_scrolls_and_goes_on_selecting(chat):
    chat.show(chatter(100))
    chat.drag(chat.box(99).center(), QPointF(100, -80), release=False)
    chat.until(lambda: 99 not in chat.numbers())
    QTest.mouseRelease(chat.view.viewport(), LEFT, pos=QPoint(100, -80))
    selected = chat.view.selected_messages()
    assert (selected[0].id, selected[-1].id) == (f"msg_{chat.numbers()[0]}", "msg_99")


def test_deleted_text_can_no_longer_be_copied(chat):
    chat.show([], [said(1, "take this back", True)])
    chat.drag(chat.letter(1, 0), chat.letter(1, 9))
    chat.table.delete([chat.row(1).message.key])
    chat.view.refresh()
    assert copied(chat) == ""


def test_a_double_click_selects_a_word_or_else_replies(chat):
    chat.show([said(1, "the old lighthouse")])
    chat.double_click(chat.letter(1, 11))
    assert chat.view.selected_text() == "lighthouse"
    with chat.qtbot.waitSignal(chat.view.reply_requested) as asked:
        chat.double_click(QPointF(400, chat.box(1).center().y()))
    assert asked.args[0].id == "msg_1"


def test_the_menu_is_requested_by_mouse_and_by_key(chat):
    chat.show([said(1, "see www.example.org"), said(2, "two")])
    point, reasons = chat.letter(1, 8).toPoint(), QContextMenuEvent.Reason
    with chat.qtbot.waitSignal(chat.view.menu_requested) as asked:
        QApplication.sendEvent(chat.view.viewport(), QContextMenuEvent(reasons.Mouse, point, QPoint(7, 9)))
    assert (asked.args[0].id, asked.args[1], chat.view.menu_link.host()) == ("msg_1", QPoint(7, 9), "www.example.org")
    chat.press("Up")
    with chat.qtbot.waitSignal(chat.view.menu_requested) as asked:
        QApplication.sendEvent(chat.view, QContextMenuEvent(reasons.Keyboard, QPoint(), QPoint()))
    assert (asked.args[0].id, chat.view.menu_link) == ("msg_2", None)


def test_only_simulated_messages_take_reactions(chat):
    reactions = [{"emoji": "👍", "count": 1, "by": ["Noor"]}]
    chat.show([said(1, "real", reactions=reactions)], [said(2, "not real", generated=True, reactions=reactions)])
    toggled = []
    chat.view.reaction_toggled.connect(lambda message, emoji: toggled.append((message.id, emoji)))
    assert not chat.targets(1, Action.REACT)
    heart = chat.targets(2, Action.REACT)[1].box.center()
    plain = chat.color_at(heart)
    QTest.mouseMove(chat.view.viewport(), heart.toPoint())
    assert chat.color_at(heart) != plain
    chat.click(2, Action.REACT, 0)
    chat.click(2, Action.REACT, 1)
    assert toggled == [("msg_2", "👍"), ("msg_2", "❤")]


def test_a_tooltip_shows_a_name_as_text(chat):
    chat.show([said(1, "hi", reactions=[{"emoji": "👍", "count": 1, "by": ["<img src=x>"]}])])
    point = chat.targets(1, Action.EXPLAIN)[-1].box.center().toPoint()
    QApplication.sendEvent(chat.view.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, point))
    document = QTextDocument()
    document.setHtml(QToolTip.text())
    QToolTip.hideText()
    assert document.toPlainText() == "<img src=x>"


def test_a_spoiler_stays_covered_everywhere_until_clicked(chat, opened):
    text = "it is 🎁 www.example.org ok"
    message = said(1, text, entities=[entity("spoiler", text, "🎁 www.example.org")])
    chat.show([message])
    assert describe.preview(message) == "it is " + "•" * 17 + " ok"
    cover = chat.view.grab(chat.targets(1, Action.REVEAL)[0].box.toRect().adjusted(4, 4, -4, -4)).toImage()
    assert len({cover.pixel(x, y) for x in range(cover.width()) for y in range(cover.height())}) == 1
    chat.click(1, Action.REVEAL)
    assert (chat.targets(1, Action.REVEAL), opened) == ([], [])


def test_a_spoiler_covers_its_own_emoji_and_not_an_earlier_twin(chat):
    chat.show([said(1, "🎁 or 🎁", entities=[{"type": "spoiler", "start": 5, "length": 1}])])
    (paragraph,) = chat.row(1).bubble.body.text._paragraphs
    assert paragraph.layout.text() == "🎁 or __"


def test_a_plain_link_opens_on_a_click_but_not_on_a_drag(chat, opened):
    chat.show([said(1, "😀 (see https://example.org/a), ok")])
    chat.drag(chat.letter(1, 9), chat.letter(1, 20))
    assert opened == []
    chat.click(1, Action.LINK)
    assert opened == [QUrl("https://example.org/a")]


def test_a_hidden_target_is_shown_first(chat, opened):
    text = "https://example.org"
    chat.show([said(1, text, entities=[entity("text_link", text, text, href="https://example.org@exаmple.net/x")])])
    chat.click(1, Action.LINK)
    prompt = chat.view.findChild(LinkPrompt)
    assert prompt.address.toPlainText() == "https://xn--exmple-4nf.net/x"
    chat.press("Escape")
    assert (prompt.isVisible(), opened) == (False, [])
    chat.click(1, Action.LINK)
    chat.press("Return")
    assert [url.path() for url in opened] == ["/x"]


@pytest.mark.parametrize(
    ("address", "target"),
    [
        ("example.org:8080/a", "https://example.org:8080/a"),
        ("ilse@example.org", "mailto:ilse@example.org"),
        ("mailto:ilse@example.org?attach=diary.txt&subject=hi", "mailto:ilse@example.org?subject=hi"),
        ("file:///diary.txt", None),
        (" JavaScript:alert(1)", None),
        ("tg://resolve?domain=x", None),
        ("C:\\tools\\run.exe", None),
        ("\\\\share\\run.exe", None),
        ("https://", None),
    ],
)
def test_links_lead_only_to_the_web_and_mail(address, target):
    assert opening.link_target(address) == (target and QUrl(target))


def test_the_keyboard_walks_selects_and_pages(chat):
    chat.show(chatter(100))
    chat.press(*["Up"] * 20)
    assert chat.numbers()[0] == 80
    assert copied(chat).startswith("line 80 ")
    chat.press("Down", "Down", holding=SHIFT)
    assert [message.id for message in chat.view.selected_messages()] == ["msg_80", "msg_81", "msg_82"]
    chat.press("Home")
    assert chat.numbers()[0] == 0
    chat.press("PageDown")
    assert chat.numbers()[0] > 3
    chat.press("End")
    assert chat.view.at_end


def test_the_keyboard_reaches_each_link_and_replies(chat, opened):
    chat.show([said(1, "www.example.org or www.example.net"), said(2, "plain")])
    with chat.qtbot.waitSignal(chat.view.reply_requested):
        chat.press("Up", "Return")
    chat.press("Up", "Return", "Right", "Right", "Return")
    assert [url.host() for url in opened] == ["www.example.org", "www.example.net"]


def test_typing_is_passed_on_for_the_composer(chat):
    chat.show([said(1, "hi")])
    with chat.qtbot.waitSignal(chat.view.typed) as typed:
        chat.press("H")
    assert typed.args == ["h"]


def test_a_screen_reader_finds_each_visible_message(chat, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    chat.show([said(1, kind="voice", transcript="call me")], [said(2, "hello", generated=True)])
    viewport = QAccessible.queryAccessibleInterface(chat.view.viewport())
    names = [viewport.child(index).text(QAccessible.Text.Name) for index in range(viewport.childCount())]
    assert sorted(names) == [
        "Go to the latest message",
        "Ilse Varga (AI): hello. 5 March 2023, 14:02",
        "Ilse Varga: [Voice message]\ncall me. 5 March 2023, 14:01",
        "Place in the chat",
    ]
