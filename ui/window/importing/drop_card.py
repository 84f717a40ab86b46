"""Defines the card that covers the window while something is dragged over it."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ui.window.look import icons
from ui.window.look.palette import faded
from ui.window.look.theme import Theme


class DropCard(QWidget):
    def __init__(self, theme: Theme, window: QWidget) -> None:
        super().__init__(window)
        self._theme, self._sends = theme, False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def cover(self, sends: bool = False) -> None:
        """Covers the window. `sends` is whether a chat is open, to which photos and files can go."""
        self._sends = sends
        self.setGeometry(self.window().rect())
        self.raise_()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, middle = self._theme.colors, self.height() // 2
        card = self.rect().adjusted(14, 14, -14, -14)
        centred = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), faded(colors.veil, 0.3))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colors.accent, 2))
            painter.setBrush(colors.window)
            painter.drawRoundedRect(card, 14, 14)
            icons.paint_icon(painter, "import", QRect(0, middle - 100, self.width(), 56), colors.accent, 56)
            painter.setPen(colors.accent_text)
            painter.setFont(self._theme.font(27, bold=True))
            box = QRect(30, middle - 30, self.width() - 60, middle)
            used = painter.drawText(box, centred, self.tr("Drop it here"))
            painter.setFont(self._theme.font(19))
            words = self.tr("an export, its folder or zip, text or screenshots")
            words = self.tr("photos and files to send, or a chat to import") if self._sends else words
            painter.drawText(box.translated(0, used.height() + 6), centred, words)
