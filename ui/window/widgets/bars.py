"""Defines the bar that gives a notice without stopping the user, and its parts."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy, QWidget

from ui.window.look import icons
from ui.window.look.drawing import paint_line
from ui.window.look.theme import Theme
from ui.window.widgets.buttons import Button, IconButton
from ui.window.widgets.fields import Label
from ui.window.widgets.layouts import column, frame, row


class Icon(QWidget):
    """Shows an icon that is no button, in the accent colour or as a warning."""

    def __init__(self, theme: Theme, name: str, danger: bool = False) -> None:
        super().__init__()
        self._theme, self._name, self._danger = theme, name, danger
        self.setFixedSize(24, 24)

    def set_icon(self, name: str) -> None:
        self._name = name
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = self._theme.colors
        with QPainter(self) as painter:
            icons.paint_icon(painter, self._name, self.rect(), colors.danger if self._danger else colors.accent, 20)


class ElidedLabel(Label):
    """Shows one line, which ends in an ellipsis where it does not fit."""

    def __init__(self, text: str = "", role: str = "text") -> None:
        super().__init__(text, role, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_line(painter, self.rect(), self.text(), self.font(), painter.pen().color())


class NoticeBar(QFrame):
    """Shows an icon, a sentence and buttons, which drop below the sentence where it would be squeezed."""

    def __init__(self, theme: Theme, icon: str, danger: bool = False, rule_above: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self.theme = theme
        self.room_for_text = 260
        self.label = Label("", "small")
        self._buttons = row(spacing=2)
        self._flow = row(row(Icon(theme, icon, danger), self.label, spacing=10), spacing=4, margins=(14, 6, 8, 6))
        self._flow.addLayout(self._buttons)
        self._flow.setAlignment(self._buttons, Qt.AlignmentFlag.AlignTrailing)
        layout = column(self._flow, spacing=0)
        layout.insertWidget(0 if rule_above else 1, frame("rule"))
        layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.hide()

    def add_button(self, text: str, action: Callable[[], object], role: str = "flat") -> Button:
        button = Button(text, action, role)
        self._buttons.addWidget(button)
        return button

    def add_close(self, name: str, action: Callable[[], object]) -> IconButton:
        button = IconButton(self.theme, "close", name, action, 32)
        self._buttons.addWidget(button)
        return button

    def show_text(self, text: str) -> None:
        """Shows the text, or hides the bar if it is empty."""
        if text != self.label.text():
            self.label.setText(text)
            self.setAccessibleName(text)
        self.setVisible(bool(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        squeezed = self.width() - self._buttons.sizeHint().width() < self.theme.scaled(self.room_for_text)
        self._flow.setDirection(QBoxLayout.Direction.TopToBottom if squeezed else QBoxLayout.Direction.LeftToRight)
