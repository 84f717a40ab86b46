"""Measures fonts, paints single lines of text, and finds emoji."""

from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QRegularExpression, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from ui.window.look import fonts

# Signs below U+2600, such as © and arrows, are text unless they ask to be emoji.
_PICTURE = (
    r"(?:\p{Emoji_Presentation}|(?![\x{0}-\x{25FF}])\p{Emoji}|\p{Extended_Pictographic}\x{FE0F})"
    r"[\x{FE0F}\x{1F3FB}-\x{1F3FF}\x{E0020}-\x{E007F}]*"
)
_EMOJI = QRegularExpression(
    rf"[\x{{1F1E6}}-\x{{1F1FF}}]{{2}}|[0-9#*]\x{{FE0F}}?\x{{20E3}}|{_PICTURE}(?:\x{{200D}}{_PICTURE})*"
)


class SizedFont:
    def __init__(self, pixels: int, bold: bool) -> None:
        self.qfont = fonts.font(pixels, bold=bold)
        self.metrics = QFontMetricsF(self.qfont)
        self.height = round(pixels * 18 / 13)
        self.baseline = round(pixels * 14 / 13)


@cache
def sized_font(pixels: int, bold: bool = False) -> SizedFont:
    return SizedFont(pixels, bold)


class TextLine:
    """Holds one line of text, cut short with an ellipsis if it would be wider than `limit`."""

    def __init__(self, text: str, font: SizedFont, limit: float = 10_000, *, keep_end: bool = False) -> None:
        self.text = " ".join(text.split())
        self.width = font.metrics.horizontalAdvance(self.text)
        if self.width > limit:
            mode = Qt.TextElideMode.ElideMiddle if keep_end else Qt.TextElideMode.ElideRight
            self.text = font.metrics.elidedText(self.text, mode, limit)
            self.width = font.metrics.horizontalAdvance(self.text)
        self.height = font.height
        self._font = font

    def paint(self, painter: QPainter, corner: QPointF, color: QColor) -> None:
        painter.setFont(self._font.qfont)
        painter.setPen(color)
        painter.drawText(QPointF(round(corner.x()), round(corner.y()) + self._font.baseline), self.text)

    def paint_centred(self, painter: QPainter, box: QRectF, color: QColor) -> None:
        self.paint(painter, box.center() - QPointF(self.width / 2, self.height / 2 + 0.25), color)


def find_emoji(text: str) -> Iterator[tuple[int, int, str]]:
    """Yields the start, length (both in UTF-16 units) and text of each emoji."""
    if not text.isascii():
        found = _EMOJI.globalMatch(text)
        while found.hasNext():
            match = found.next()
            yield match.capturedStart(), match.capturedLength(), match.captured()


def only_emoji(text: str) -> list[str]:
    """Returns the emoji of a text that holds nothing else."""
    found = [emoji for _, _, emoji in find_emoji(text)] if len(text) < 50 else []
    return found if "".join(found) == "".join(text.split()) else []


def in_color(emoji: str) -> str:
    """Adds the mark that asks for the coloured form, which exports leave off hearts and the like."""
    return emoji + "\ufe0f" if len(emoji) == 1 and emoji < "\U0001f000" else emoji
