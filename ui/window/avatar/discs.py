"""The coloured ground with a real person's initials."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from agent.persona.avatar.disc import disc_colours
from agent.persona.look import Look
from ui.window.avatar.parts import draw
from ui.window.look import fonts
from ui.window.look.initials import figure

_WIDEST = 66.0


def paint_disc(painter: QPainter, look: Look) -> None:
    """On a square of 100 by 100, which the caller makes round."""
    ground = QLinearGradient(0, 0, 0, 100)
    for at, colour in enumerate(disc_colours(look)):
        ground.setColorAt(at, QColor(colour))
    painter.fillRect(QRectF(0, 0, 100, 100), ground)
    shape = QPainterPath()
    if look.initials:
        shape.addText(0, 0, fonts.font(42, bold=True), look.initials)
        # By their ink, since Persian and Chinese letters sit elsewhere on the line than Latin ones.
        ink = shape.boundingRect()
        scale = _WIDEST / max(_WIDEST, ink.width())
        painter.translate(50, 50)
        painter.scale(scale, scale)
        painter.translate(-ink.center())
    else:
        shape = figure()
    draw(painter, shape, QColor("white"))
