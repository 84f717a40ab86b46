"""Paints the coloured disc with initials that stands for someone who has no photo."""

import zlib

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QTransform

from agent.persona.avatar import FIGURE, disc_colours, initials
from agent.persona.look import Look
from ui.window.look import fonts
from ui.window.look.drawing import fill_ellipse
from ui.window.look.palette import load_palette

_WIDEST_INITIALS = 66.0


def color_index(key: str) -> int:
    """Picks a colour for a key, the same at every start."""
    return zlib.crc32(key.encode(errors="replace")) % len(load_palette(False).avatar_gradients)


def paint_initials(painter: QPainter, box: QRectF, name: str, key: str = "") -> None:
    top, bottom = load_palette(False).avatar_gradients[color_index(key or name)]
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, top)
    gradient.setColorAt(1, bottom)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    fill_ellipse(painter, box, gradient)
    if letters := initials(name):
        painter.setPen(Qt.GlobalColor.white)
        painter.setFont(fonts.font(max(1, round(box.height() * 13 / 33)), bold=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, letters)
    else:
        place = QTransform(box.width() / 100, 0, 0, box.height() / 100, box.left(), box.top())
        painter.fillPath(place.map(_figure()), QColor("white"))
    painter.restore()


def paint_disc(painter: QPainter, look: Look) -> None:
    """Paints a look's initials on a square of 100 by 100, which the caller makes round."""
    ground = QLinearGradient(0, 0, 0, 100)
    for at, colour in enumerate(disc_colours(look)):
        ground.setColorAt(at, QColor(colour))
    painter.fillRect(QRectF(0, 0, 100, 100), ground)
    shape = QPainterPath()
    if look.initials:
        shape.addText(0, 0, fonts.font(42, bold=True), look.initials)
        # By their ink, since Persian and Chinese letters sit elsewhere on the line than Latin ones.
        ink = shape.boundingRect()
        scale = _WIDEST_INITIALS / max(_WIDEST_INITIALS, ink.width())
        painter.translate(50, 50)
        painter.scale(scale, scale)
        painter.translate(-ink.center())
    else:
        shape = _figure()
    painter.fillPath(shape, QColor("white"))


def _figure() -> QPainterPath:
    """Returns the figure that stands for a name without letters, within a disc of 100 by 100."""
    shape = QPainterPath()
    for x, y, across, down in FIGURE:
        shape.addEllipse(QPointF(x, y), across, down)
    return shape
