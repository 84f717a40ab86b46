"""Defines labels, text fields, a drop-down list and a progress bar."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QLabel, QLineEdit, QTextEdit, QWidget

from ui.window.look import icons
from ui.window.look.drawing import fill_rounded, leading, mirrored, smooth_painter
from ui.window.look.palette import faded
from ui.window.look.theme import Theme
from ui.window.widgets.buttons import RowButton
from ui.window.widgets.menu import Menu


class Label(QLabel):
    """Shows plain text, never markup. `role` is one of text, title, strong, section, small, hint, danger and note."""

    def __init__(self, text: str = "", role: str = "text", wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setAlignment(leading())
        if wrap:
            self.setMinimumWidth(1)  # a long path or name must not widen the window
        self.setText(text)

    def show_text(self, text: str, role: str = "") -> None:
        """Shows the text, or hides the label if it is empty."""
        self.setText(text)
        self.setVisible(bool(text))
        if role:
            self.setProperty("role", role)
            self.style().polish(self)


class TextField(QLineEdit):
    def __init__(self, name: str, text: str = "", placeholder: str = "", role: str = "text") -> None:
        super().__init__(text)
        self.setProperty("role", role)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAcceptDrops(False)  # a drop anywhere belongs to the window
        self.textChanged.connect(self._align)
        self._align()

    def _align(self) -> None:
        """Aligns text by its own script. When it is empty, Qt would put the caret on the left in any language."""
        self.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter if self.text() else leading())


class TextBox(QTextEdit):
    """Edits plain text of several lines. It is as high as its text, up to `tallest` pixels."""

    def __init__(self, name: str, text: str = "", role: str = "text", tallest: int = 224) -> None:
        super().__init__()
        self._tallest = tallest
        self._frame = 0 if role == "bare" else 14
        self.setProperty("role", role)
        self.setAccessibleName(name)
        self.setAcceptRichText(False)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.setTabChangesFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(2)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self.textChanged.connect(self._direct)
        self.setPlainText(text)
        self._fit()

    def _direct(self) -> None:
        """Lets each paragraph run the way of its own script, and an empty field the way of the window."""
        option, empty = self.document().defaultTextOption(), self.document().isEmpty()
        direction = QGuiApplication.layoutDirection() if empty else Qt.LayoutDirection.LayoutDirectionAuto
        if direction != option.textDirection() and QGuiApplication.isRightToLeft():
            option.setTextDirection(direction)
            self.document().setDefaultTextOption(option)

    def _fit(self) -> None:
        wanted = max(round(self.document().size().height()), self.fontMetrics().height() + 4) + self._frame
        policy, overflows = Qt.ScrollBarPolicy, wanted > self._tallest
        self.setVerticalScrollBarPolicy(policy.ScrollBarAsNeeded if overflows else policy.ScrollBarAlwaysOff)
        self.setFixedHeight(min(wanted, self._tallest))


class DropDown(RowButton):
    """Offers several (value, text) options in a menu."""

    chosen = Signal(object)
    padding = 14

    def __init__(self, theme: Theme, name: str, options: Sequence[tuple[Any, str]], value: Any = None) -> None:
        super().__init__(theme, name, self._open)
        self.set_options(options, value)

    def set_options(self, options: Sequence[tuple[Any, str]], value: Any) -> None:
        self.options = list(options)
        self.set_value(value)

    def set_value(self, value: Any) -> None:
        self.value = value
        self.setAccessibleDescription(next((text for each, text in self.options if each == value), ""))
        self.update()

    def choose(self, value: Any) -> None:
        self.set_value(value)
        self.chosen.emit(value)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = self.theme.colors
        with smooth_painter(self) as painter:
            painter.setPen(colors.accent if self.hasFocus() else colors.search_field)
            painter.setBrush(colors.search_field)
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            words, ink = self.rect().adjusted(11, 0, -32, 0), colors.text if self.isEnabled() else colors.secondary
            self.paint_text(painter, words, self.accessibleDescription(), self.theme.font(14), ink)
            arrow = self.mirrored(QRect(self.width() - 32, 0, 28, self.height()))
            icons.paint_icon(painter, "down" if self.isEnabled() else "lock", arrow, colors.icon, 16)

    def _open(self) -> None:
        menu = Menu(self.theme, self)
        menu.setMinimumWidth(self.width())
        for value, text in self.options:
            menu.add("check" if value == self.value else "", text, partial(self.choose, value))
        menu.popup_below_field(self)


class ProgressBar(QWidget):
    """Shows progress as a thin line. While the total is unknown, a short stroke travels along it."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._share: float | None = None
        self._next_frame = QTimer(self, singleShot=True, interval=50)
        self._next_frame.timeout.connect(self.update)
        self.setFixedHeight(4)
        self.setAccessibleName(self.tr("Progress"))

    def set_progress(self, done: int, total: int) -> None:
        self._share = min(1.0, done / total) if total else None
        self.setAccessibleDescription("" if self._share is None else f"{self._share:.0%}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        accent = self._theme.colors.accent
        if self._share is None:
            stroke = QRect(round(self.width() * (time.monotonic() / 1.8 % 1.25 - 0.25)), 0, self.width() // 4, 4)
            self._next_frame.start()  # from here, so that a hidden line costs nothing
        else:
            stroke = QRect(0, 0, max(8, round(self.width() * self._share)), 4)
        with smooth_painter(self) as painter:
            fill_rounded(painter, self.rect(), faded(accent, 0.2))
            fill_rounded(painter, mirrored(self, stroke), accent)
