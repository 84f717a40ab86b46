import pytest
from PySide6.QtCore import QEvent, QLocale, QPointF, QRectF, Qt
from PySide6.QtWidgets import QApplication

from ingest.message import TYPES, Message
from tests.ui.window.messages.samples import every_kind, said
from ui.window.messages.parts.visuals import BigEmoji
from ui.window.messages.scene import Action, Delivery
from ui.window.messages.text_line import only_emoji

BOUNDARY = "The real chat ends here. What follows is an AI simulation."


def test_a_run_is_one_sender_within_a_quarter_of_an_hour(chat):
    chat.show([said(1, "a"), said(2, "b", minutes=15), said(3, "c", minutes=30), said(4, "d", True, minutes=31)])
    joints = [chat.row(number).joints for number in (1, 2, 3, 4)]
    assert [(each.above, each.below) for each in joints] == [(False, True), (True, False), *[(False, False)] * 2]
    tails = [chat.row(number).bubble.outline.boundingRect().left() < 0 for number in (1, 2)]
    assert tails == [False, True]
    assert (chat.box(1).left(), chat.box(4).right()) == (16, 504)


def test_the_boundary_follows_the_last_real_message_before_and_after_a_send(chat):
    chat.show([said(1, "goodnight")])
    assert chat.pills() == ["5 March 2023", BOUNDARY]
    assert chat.row(1).pills[-1].box.top() > chat.row(1).box.bottom()
    chat.append(said(2, "hello", True), said(3, "hi", generated=True))
    assert chat.pills() == ["5 March 2023", BOUNDARY]
    assert chat.row(2).pills[0].box.bottom() < chat.row(2).box.top()


def test_a_chat_with_no_real_part_says_so(chat):
    chat.show([], [said(1, "hello", True)])
    assert chat.pills()[0] == "This whole chat is an AI simulation."


def test_undated_messages_have_no_time_and_no_date(chat):
    chat.show([Message("msg_1", "Ilse", False, "one"), Message("msg_2", "Ilse", False, "two", "yesterday")])
    assert chat.pills() == [BOUNDARY]
    assert chat.row(2).joints.above
    assert chat.row(2).bubble.stamp.width == 0


def test_third_parties_are_named_once_a_run(chat):
    chat.show([said(1, "a", None), said(2, "b", None), said(3, "c", None, sender="<b>Vera</b>"), said(4, "d")])
    names = [[part.label.text for part in chat.row(number).bubble.parts[:-1]] for number in (1, 2, 3, 4)]
    assert names == [["Tomas"], [], ["<b>Vera</b>"], []]


def test_a_quote_is_marked_and_leads_to_the_real_message(chat):
    chat.show([said(1, "see you")], [said(2, "see you", generated=True, quote="msg_1")])
    assert chat.row(2).bubble.parts[0].label.text == "Quote from 5 March 2023"
    chat.click(2, Action.JUMP)
    assert chat.view.flashed == chat.row(1).message.key


def test_delivery_marks_only_unanswered_messages_and_offers_a_retry(chat):
    chat.show([], [said(1, "a", True), said(2, "b", generated=True), said(3, "c", True), said(4, "d", True)])
    looks = {1: set(), 4: set()}
    for delivery in Delivery:
        chat.view.set_delivery(delivery)
        for number, seen in looks.items():
            image = chat.view.grab(chat.box(number).toRect()).toImage()
            seen.add(bytes(image.constBits()))
    assert [len(seen) for seen in looks.values()] == [1, len(Delivery)]
    assert not chat.targets(3, Action.RETRY)
    with chat.qtbot.waitSignal(chat.view.retry_requested):
        chat.click(4, Action.RETRY)


def test_a_wide_view_has_both_sides_on_the_left_with_avatars(chat):
    chat.show([said(1, "a"), said(2, "b", True), said(3, "c", True)])
    chat.view.resize(900, 600)
    assert chat.box(1).left() == chat.box(3).left()
    assert [bool(chat.row(number).avatar) for number in (1, 2, 3)] == [True, False, True]


def test_persian_mirrors_the_view_and_uses_its_calendar(chat):
    chat.show([said(1, "سلام"), said(2, "درود", True)])
    QLocale.setDefault(QLocale("fa_IR"))
    QApplication.sendEvent(chat.view, QEvent(QEvent.Type.LanguageChange))
    chat.view.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    assert (chat.box(1).right(), chat.box(2).left(), chat.view.scrollbar.x()) == (504, 16, 0)
    assert chat.pills()[0] == "۱۴ اسفند ۱۴۰۱"


def test_each_paragraph_keeps_to_the_side_of_its_script(chat):
    chat.show([said(1, "a rather long line in English\nسلام\nhi")])
    text = chat.row(1).bubble.body.text
    assert next(text.boxes(30, 34)).right() == pytest.approx(text.width, abs=2)
    assert next(text.boxes(35, 37)).left() == pytest.approx(0, abs=2)


def test_night_and_text_size_apply_at_once(chat):
    chat.show([said(1, "hello", True)])
    before = chat.box(1)
    chat.view.theme.set_mode("night")
    chat.view.theme.set_text_size(20)
    assert chat.box(1).width() > 1.3 * before.width()
    assert chat.color_at(QPointF(5, 5)) == "#0e1621"
    assert chat.color_at(chat.box(1).topLeft() + QPointF(30, 3)) == "#2b5278"


@pytest.mark.parametrize(("width", "size", "mirrored"), [(380, 24, False), (380, 13, True), (1000, 11, False)])
def test_every_kind_fits_its_bubble_and_the_time_covers_no_text(chat, width, size, mirrored):
    chat.view.resize(width, 600)
    chat.view.theme.set_text_size(size)
    chat.view.setLayoutDirection(Qt.LayoutDirection(mirrored))
    messages = every_kind()[:-1] + [said(40 + n, "w" * n + " سلام" * (n % 3)) for n in range(1, 70, 4)]
    chat.show(messages)
    for index in range(len(messages)):
        row = chat.view.timeline.row(index)
        bubble, words = row.bubble, row.bubble.body
        assert 0 <= row.box.left() < row.box.right() <= width, row.message.id
        inside = QRectF(-1, -1, bubble.width + 2, bubble.height + 2)
        assert all(inside.contains(part.box) for part in [*bubble.parts, bubble.stamp]), row.message.id
        for box in words.text.boxes(0, words.text.length) if words else ():
            assert not box.translated(words.corner).adjusted(0, 0, 0, -3).intersects(bubble.stamp.box), row.message.id


@pytest.mark.parametrize("junk", [None, "x", -5, 1e300, [1, {"start": "a", "by": 3, "voters": -1}], {"a": 1}])
def test_odd_values_in_a_record_are_shown_without_them(chat, junk):
    keys = "path thumbnail file size width height duration emoji title options action transcript entities"
    extra = dict.fromkeys([*keys.split(), "reply_to", "forwarded_from", "reactions", "quote"], junk)
    chat.show([said(n, "\x00\r\n\t", kind=kind, **extra) for n, kind in enumerate([*sorted(TYPES), "unknown"])])
    for number in range(len(TYPES) + 1):
        chat.view.jump_to(f"msg_{number}")
        chat.view.repaint()
        assert chat.row(number).height > 20
        assert all(
            target.action is Action.EXPLAIN or target.action is Action.DATE for target in chat.row(number).targets()
        )


@pytest.mark.parametrize(
    ("text", "count"), [("👩‍👩‍👧", 1), ("👍🏽 ❤", 2), ("🇮🇸🇯🇵1️⃣", 3), ("12", 0), ("ok 😀", 0), ("©", 0), ("★", 0)]
)
def test_emoji_are_counted_as_people_see_them(text, count):
    assert len(only_emoji(text)) == count


def test_up_to_three_emoji_are_big_and_bare(chat):
    chat.show([said(1, "😀😀😀"), said(2, "😀😀😀😀")])
    assert [isinstance(chat.row(number).bubble.parts[0], BigEmoji) for number in (1, 2)] == [True, False]
    assert chat.row(1).bubble.outline.isEmpty()
