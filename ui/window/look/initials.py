"""The round, coloured picture of someone who has no photo."""

import zlib

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QTransform

from agent.persona.avatar.disc import FIGURE
from agent.persona.avatar.monogram import initials
from ui.window.look import fonts
from ui.window.look.palette import AVATAR_GRADIENTS


def color_index(key: str) -> int:
    """The same key gives the same colour at every start."""
    return zlib.crc32(key.encode(errors="replace")) % len(AVATAR_GRADIENTS)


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
    if letters := initials(name):
        painter.setPen(Qt.GlobalColor.white)
        painter.setFont(fonts.font(max(1, round(box.height() * 13 / 33)), bold=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, letters)
    else:
        place = QTransform(box.width() / 100, 0, 0, box.height() / 100, box.left(), box.top())
        painter.fillPath(place.map(figure()), QColor("white"))
    painter.restore()


def figure() -> QPainterPath:
    """Stands for a name without letters, within a disc of 100 by 100."""
    shape = QPainterPath()
    for x, y, across, down in FIGURE:
        shape.addEllipse(QPointF(x, y), across, down)
    return shape
