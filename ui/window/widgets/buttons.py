"""Defines buttons with text, with an icon, and with an on or off state."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy

from ui.window.look import icons, plain
from ui.window.look.drawing import fill_rounded, mirrored, paint_line, smooth_painter, text_width
from ui.window.look.palette import faded
from ui.window.look.theme import Theme

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_DIRECTED = ("back", "left", "right", "send", "reply", "undo")


def _prepare(button: QAbstractButton, action: Callable[[], object] | None) -> None:
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    # A click leaves the focus in the field, and the focus ring shows only for the keyboard.
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setAttribute(Qt.WidgetAttribute.WA_Hover)
    if action:
        button.clicked.connect(lambda: action())


class Button(QPushButton):
    """Shows a text. `role` is "flat", "primary" or "danger"."""

    def __init__(self, text: str, action: Callable[[], object] | None = None, role: str = "flat") -> None:
        super().__init__(plain.menu_text(text))
        self.setProperty("role", role)
        _prepare(self, action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


class PaintedButton(QAbstractButton):
    """Serves as the base of buttons that paint themselves."""

    def __init__(self, theme: Theme, name: str, action: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.theme = theme
        self.setAccessibleName(name)
        _prepare(self, action)
        theme.changed.connect(self.updateGeometry)

    @property
    def highlighted(self) -> bool:
        return self.isEnabled() and (self.underMouse() or self.hasFocus())

    def mirrored(self, box: QRect) -> QRect:
        return mirrored(self, box)

    def paint_text(self, painter: QPainter, box: QRect, text: str, font: QFont, color: QColor) -> None:
        """Paints one elided line at the leading edge of a box that is given as for left to right."""
        paint_line(painter, self.mirrored(box), text, font, color)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


class IconButton(PaintedButton):
    """Shows an icon. `name` is the tooltip, and what a screen reader says."""

    def __init__(
        self, theme: Theme, icon: str, name: str, action: Callable[[], object] | None = None, size: int = 40
    ) -> None:
        super().__init__(theme, name, action)
        self.setFixedSize(size, size)
        self.set_icon(icon, name)

    def set_icon(self, icon: str, name: str, accent: bool = False) -> None:
        self._icon, self._accent = icon, accent
        self.setAccessibleName(name)
        self.setToolTip(plain.tooltip(name))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = self.theme.colors
        with smooth_painter(self) as painter:
            if self.highlighted:
                painter.setPen(colors.accent if self.hasFocus() else faded(colors.hover, 0))
                painter.setBrush(colors.hover)
                painter.drawEllipse(QRectF(self.rect()).adjusted(2, 2, -2, -2))
            color = colors.accent if self._accent else colors.icon
            flipped = self.isRightToLeft() and self._icon in _DIRECTED
            size = 22 if self.width() >= 40 else 18
            icons.paint_icon(painter, self._icon, self.rect(), color, size, filled=self._accent, mirrored=flipped)


class RowButton(PaintedButton):
    """Serves as the base of painted buttons that are as wide as their row, and whose height grows with the text."""

    text_height, padding = 20, 0  # in pixels, at the default text size

    def __init__(self, theme: Theme, name: str, action: Callable[[], object] | None = None) -> None:
        super().__init__(theme, name, action)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(160, self.theme.scaled(self.text_height) + self.padding)


class _Toggle(RowButton):
    def __init__(self, theme: Theme, text: str, on: bool = False) -> None:
        super().__init__(theme, text)
        self.setCheckable(True)
        self.setChecked(on)


class Switch(_Toggle):
    """Fills a whole row with its text and then the switch."""

    text_height = 30

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = self.theme.colors
        ink = colors.text if self.isEnabled() else colors.secondary
        with QPainter(self) as painter:
            self.paint_text(
                painter, self.rect().adjusted(0, 0, -46, 0), self.accessibleName(), self.theme.font(14), ink
            )
            self.paint_switch(painter, self.width() - 36)

    def paint_switch(self, painter: QPainter, left: int) -> None:
        colors, middle = self.theme.colors, self.height() // 2
        color = faded(colors.accent if self.isChecked() else colors.icon, 1 if self.isEnabled() else 0.4)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill_rounded(painter, self.mirrored(QRect(left + 2, middle - 7, 30, 14)), color)
        painter.setPen(QPen(colors.text if self.hasFocus() else color, 2))
        painter.setBrush(colors.window)
        painter.drawEllipse(self.mirrored(QRect(left + (16 if self.isChecked() else 0), middle - 9, 18, 18)))


class CheckBox(_Toggle):
    """Shows a round check box with a text, and the quieter `aside` at the far end."""

    text_height = 32

    def __init__(self, theme: Theme, text: str, on: bool = False, aside: str = "") -> None:
        super().__init__(theme, text, on)
        self.setAccessibleDescription(aside)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, aside = self.theme.colors, self.accessibleDescription()
        with smooth_painter(self) as painter:
            circle = self.mirrored(QRect(1, self.height() // 2 - 10, 20, 20))
            rim = colors.accent if self.isChecked() or self.highlighted else colors.icon
            painter.setPen(QPen(colors.text if self.hasFocus() else rim, 1.6))
            painter.setBrush(colors.accent if self.isChecked() else colors.window)
            painter.drawEllipse(circle)
            if self.isChecked():
                icons.paint_icon(painter, "check", circle, colors.on_accent, 14)
            start = self.width() - min(text_width(aside, self.theme.font()) + 2, self.width() // 2)
            self.paint_text(painter, self.rect().adjusted(start, 0, 0, 0), aside, self.theme.font(), colors.secondary)
            words = QRect(32, 0, start - 40, self.height())
            self.paint_text(painter, words, self.accessibleName(), self.theme.font(14), colors.text)
