"""Words that lie on the wallpaper: dates, notices, and the line where the simulation begins."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ui.window.look.theme import Theme
from ui.window.messages.lettering import face, rounded
from ui.window.messages.text import RichText

_PAD_X, _PAD_TOP, _PAD_BOTTOM = 12, 3, 4


class Pill:
    def __init__(
        self, theme: Theme, text: str, middle: float, top: float, limit: float, fill: QColor | None = None
    ) -> None:
        self._ink = theme.colors.on_accent
        self._fill = fill or theme.colors.pill
        lettering = face(theme.text_size, True)
        self._radius = (lettering.height + _PAD_TOP + _PAD_BOTTOM) / 2
        self.text = RichText(text, lettering, limit - 2 * _PAD_X, self._ink, centred=True)
        width = self.text.width + 2 * _PAD_X
        self.box = QRectF(round(middle - width / 2), top, width, self.text.height + _PAD_TOP + _PAD_BOTTOM)

    def paint(self, painter: QPainter) -> None:
        rounded(painter, self.box, self._fill, self._radius)
        self.text.paint(painter, self.box.topLeft() + QPointF(_PAD_X, _PAD_TOP), self._ink)
