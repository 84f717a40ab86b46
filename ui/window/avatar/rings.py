"""Paints the emotion around a photo or initials: a ring, and a small sign on it."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from agent.persona.avatar import EMOTION_TINTS, GAP_RADIUS, Rings, express, ring_opacity, ring_outline
from agent.persona.look import Look
from ui.window.avatar.accents import Accents
from ui.window.avatar.colours import colours_for, mix
from ui.window.avatar.features import paint_brows, paint_eyes, paint_mouth
from ui.window.avatar.parts import draw, outline

_CALM = "#93a1b0"


def paint_rings(painter: QPainter, rings: Rings) -> None:
    """Paints the rings on a square of 100 by 100. Call it before painting the picture."""
    for emotion, strength in rings.items():
        tint, ring = QColor(EMOTION_TINTS[emotion]), QPainterPath()
        ring.addPolygon(QPolygonF([QPointF(x, y) for x, y in ring_outline(emotion, strength)]))
        ring.closeSubpath()
        painter.setOpacity(ring_opacity(strength))
        draw(painter, ring, tint)
        # The edge and the gap keep it plain on a ground of its own colour, such as the selected row.
        draw(painter, ring, tint.darker(160), 1.6)
        draw(painter, outline(f"O 50 50 {GAP_RADIUS} {GAP_RADIUS}"), QColor("white"))
    painter.setOpacity(1)


def paint_signs(painter: QPainter, rings: Rings, radius: float) -> None:
    """Paints the signs in the lower corner. Call it after painting the picture."""
    for emotion, strength in rings.items():
        painter.save()
        painter.translate(100 - radius, 100 - radius)
        paint_sign(painter, emotion, radius * ring_opacity(strength))
        painter.restore()


def paint_sign(painter: QPainter, emotion: str, radius: float) -> None:
    """Paints an emoticon around the origin, in the emotion's colour. It has no skin or hair, so it portrays nobody."""
    look, face = Look(eyes="dark", hair_colour="dark brown"), express({emotion: 1.0})
    colours = colours_for(look) | {"skin": mix(QColor(EMOTION_TINTS.get(emotion, _CALM)), "white", 0.3)}
    painter.scale(radius / 32, radius / 32)
    painter.translate(-50, -57)
    draw(painter, outline("O 50 57 32 32"), colours["white"])
    draw(painter, outline("O 50 57 29.5 29.5"), colours["skin"])
    paint_eyes(painter, face, look, colours)
    paint_mouth(painter, face, colours, bold=True)
    paint_brows(painter, face, look, colours)
    Accents(face).paint_drops(painter)
