"""Shows a short note over the window, which goes away by itself."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from ui.window.widgets.buttons import Button
from ui.window.widgets.fields import Label
from ui.window.widgets.layouts import row
from ui.window.widgets.overlay import stage_of


class Toast(QFrame):
    def __init__(self, window: QWidget, text: str, verb: str, action: Callable[[], object] | None) -> None:
        super().__init__(window)
        self.setAccessibleName(text)
        label = Label(text, "toast")
        layout = row(label, margins=(16, 10, 16, 10))
        if action:
            button = Button(verb, self.dismiss)
            button.clicked.connect(lambda: action())
            layout.addWidget(button)
        self.setLayout(layout)
        self.ensurePolished()
        label.setWordWrap(False)
        width = min(layout.sizeHint().width() + 4, 480, window.width() - 32)
        label.setWordWrap(True)
        height = layout.heightForWidth(width)
        self.setGeometry((window.width() - width) // 2, (window.height() - height) // 2, width, height)
        QTimer.singleShot(2500 + 50 * len(text) + (4000 if action else 0), self, self.dismiss)

    def dismiss(self) -> None:
        self.hide()
        self.deleteLater()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismiss()


def toast(owner: QWidget, text: str, verb: str = "", action: Callable[[], object] | None = None) -> None:
    """Replaces the note that is showing. With `action` it has one button, named by `verb`."""
    window = stage_of(owner)
    for earlier in window.findChildren(Toast, options=Qt.FindChildOption.FindDirectChildrenOnly):
        if earlier.isVisible() and earlier.accessibleName() == text and not action:
            return  # a failure in painting would otherwise be repainted and told without end
        earlier.dismiss()
    result = Toast(window, text, verb, action)
    result.show()
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(result, text))
