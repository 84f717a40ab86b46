"""Paints text that lies on the wallpaper: dates, notices, the start of the simulation, and the empty chat's card."""

from PySide6.QtCore import QCoreApplication, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from ui.window.look.drawing import fill_rounded
from ui.window.look.theme import Theme
from ui.window.messages.text import RichText
from ui.window.messages.text_line import TextLine, sized_font

_PAD_X, _PAD_TOP, _PAD_BOTTOM = 12, 3, 4


class Pill:
    def __init__(
        self, theme: Theme, text: str, middle: float, top: float, limit: float, fill: QColor | None = None
    ) -> None:
        self._ink = theme.colors.on_accent
        self._fill = fill or theme.colors.pill
        font = sized_font(theme.text_size, True)
        self._radius = (font.height + _PAD_TOP + _PAD_BOTTOM) / 2
        self.text = RichText(text, font, limit - 2 * _PAD_X, self._ink, centred=True)
        width = self.text.width + 2 * _PAD_X
        self.box = QRectF(round(middle - width / 2), top, width, self.text.height + _PAD_TOP + _PAD_BOTTOM)

    def paint(self, painter: QPainter) -> None:
        fill_rounded(painter, self.box, self._fill, self._radius)
        self.text.paint(painter, self.box.topLeft() + QPointF(_PAD_X, _PAD_TOP), self._ink)


def paint_empty_card(painter: QPainter, theme: Theme, area: QRect) -> None:
    ink, room = theme.colors.on_accent, min(area.width() - 72, theme.scaled(210))
    title = QCoreApplication.translate("Messages", "No messages here yet")
    hint = QCoreApplication.translate("Messages", "Say hello to begin. The replies are an AI simulation.")
    lines = [RichText(title, sized_font(theme.text_size, True), room, ink, centred=True)]
    lines.append(RichText(hint, sized_font(theme.text_size), room, ink, centred=True))
    hand = TextLine("👋", sized_font(64))
    card = QRectF(0, 0, room + 40, sum(line.height + 6 for line in lines) + hand.height + 32)
    card.moveCenter(QPointF(area.center()))
    fill_rounded(painter, card, theme.colors.pill, 16)
    y = round(card.top()) + 16
    for line in lines:
        line.paint(painter, QPointF(round(card.center().x() - line.width / 2), y), ink)
        y += line.height + 6
    hand.paint(painter, QPointF(card.center().x() - hand.width / 2, y), ink)
