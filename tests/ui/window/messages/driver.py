"""Works a MessageView with the mouse and keys, and reads what it shows."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

LEFT = Qt.MouseButton.LeftButton


class Driver:
    def __init__(self, qtbot, view, store):
        self.qtbot = qtbot
        self.view = view
        self.table = store.messages
        self.folder = store.folder

    def show(self, messages=(), simulated=(), **options):
        self.table.insert(messages, range(0, 16 * len(messages), 16))
        self.table.append_simulated(simulated)
        self.view.show_chat(self.table, self.folder, user_name="Noor", **options)

    def append(self, *messages):
        self.table.append_simulated(messages)
        self.view.refresh()

    def numbers(self):
        return [int(placed.row.message.id.removeprefix("msg_")) for placed in self.view.visible]

    def placed(self, number):
        return self.view.visible[self.numbers().index(number)]

    def row(self, number):
        return self.placed(number).row

    def box(self, number):
        return self.row(number).box.translated(0, self.placed(number).top)

    def pills(self):
        return [pill.text.text for placed in self.view.visible for pill in placed.row.pills]

    def targets(self, number, action):
        return [each.moved(0, self.placed(number).top) for each in self.row(number).targets() if each.action is action]

    def letter(self, number, offset):
        """A point at the left edge of a letter."""
        words = self.row(number).bubble.body
        box = next(words.text.boxes(offset, offset + 1)).translated(words.corner + self.box(number).topLeft())
        return QPointF(box.left() + 1, box.center().y())

    def click(self, number, action, which=0):
        self.click_at(self.targets(number, action)[which].box.center())

    def click_at(self, point):
        QTest.mouseClick(self.view.viewport(), LEFT, pos=point.toPoint())

    def double_click(self, point):
        QTest.mouseDClick(self.view.viewport(), LEFT, pos=point.toPoint())

    def drag(self, start, end, widget=None, release=True):
        widget = widget or self.view.viewport()
        QTest.mousePress(widget, LEFT, pos=start.toPoint())
        QTest.mouseMove(widget, end.toPoint())
        if release:
            QTest.mouseRelease(widget, LEFT, pos=end.toPoint())

    def press(self, *keys, holding=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            QTest.keyClick(self.view.focusWidget() or self.view, getattr(Qt.Key, f"Key_{key}"), holding)
        # Otherwise Qt goes on believing, in later tests, that the modifier is held.
        QTest.keyRelease(self.view, Qt.Key.Key_Pause)

    def color_at(self, point):
        return self.view.grab().toImage().pixelColor(point.toPoint()).name()

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)
