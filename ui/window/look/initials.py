"""The round, coloured picture of someone who has no photo."""

import zlib

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from ui.window.look import fonts
from ui.window.look.palette import AVATAR_GRADIENTS


def color_index(key: str) -> int:
    """The same key gives the same colour at every start."""
    return zlib.crc32(key.encode(errors="replace")) % len(AVATAR_GRADIENTS)


def initials(name: str) -> str:
    letters = [found for word in name.split() if (found := next(filter(str.isalnum, word), ""))]
    # The non-joiner keeps two Persian initials from forming a word.
    return "\u200c".join(letters[:1] + letters[1:][-1:]).upper()


def paint_initials(painter: QPainter, box: QRectF, name: str, key: str = "") -> None:
    top, bottom = AVATAR_GRADIENTS[color_index(key or name)]
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, QColor(top))
    gradient.setColorAt(1, QColor(bottom))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(gradient)
    painter.drawEllipse(box)
    painter.setPen(Qt.GlobalColor.white)
    painter.setFont(fonts.font(max(1, round(box.height() * 13 / 33)), bold=True))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, initials(name))
    painter.restore()
