"""Paints the cartoon signs (a blush, a tear, a cold sweat) that make an emotion plain on a small face."""

from functools import partial

from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from agent.persona.avatar import Expression
from ui.window.avatar.features import mean_of_sides
from ui.window.avatar.parts import draw, outline
from ui.window.look.palette import faded

_DROP = "M0 -4.6 C1.2 -2.2 3 -0.6 3 1.4 C3 5.2 -3 5.2 -3 1.4 C-3 -0.6 -1.2 -2.2 0 -4.6 Z"
_VEIN = "M-5 -1.7 Q-1.7 -1.7 -1.7 -5 M5 -1.7 Q1.7 -1.7 1.7 -5 M-5 1.7 Q-1.7 1.7 -1.7 5 M5 1.7 Q1.7 1.7 1.7 5"
_RAYS = "M-4.4 -1.6 L-3.4 -7.6 M-0.4 0.6 L4 -4.4 M1.8 4.6 L7.6 3"


class Accents:
    """Holds the strength of each sign. They follow from the blendshapes, so they fade in and out with them."""

    def __init__(self, face: Expression) -> None:
        mean = partial(mean_of_sides, face)
        self.blush = mean("cheekSquint")
        self.tear = _onset(min(face["browInnerUp"], mean("mouthFrown")) - mean("eyeWide"))
        self.flush = _onset(mean("browDown") - mean("noseSneer"))
        self.sweat = _onset(mean("mouthStretch"))
        self.rays = _onset(face["mouthFunnel"])
        self.queasy = _onset(mean("noseSneer"))
        self.phone = max(0.0, mean("eyeLookDown") - 0.4) / 0.6

    def paint_skin(self, painter: QPainter, head: QPainterPath, skin: QColor) -> None:
        strength = min(1.0, 0.3 + skin.lightnessF())  # the same wash shouts on darker skin
        for colour, amount, start, end in (
            ("#f0372b", 0.4 * self.flush, 30, 74),
            ("#6a7fe6", 0.5 * self.sweat, 28, 62),
            ("#74bd45", 0.46 * self.queasy, 30, 82),
        ):
            if amount:
                wash = QLinearGradient(0, start, 0, end)
                wash.setColorAt(0, faded(colour, amount * strength))
                wash.setColorAt(1, faded(colour, 0))
                draw(painter, head, wash)
        rosy = strength * (0.3 + 0.28 * self.blush) * (1 - max(self.sweat, self.queasy))
        for x in (31.5, 68.5):
            cheek = QRadialGradient(x, 65 - self.blush, 7.5)
            for at, share in ((0, 1), (0.45, 0.75), (1, 0)):
                cheek.setColorAt(at, faded("#ff5f6d", rosy * share))
            draw(painter, head, cheek)

    def paint_drops(self, painter: QPainter) -> None:
        _sign(painter, _DROP, self.tear, (67.0, 64.6), 1.05, "#56b8f7")
        _sign(painter, _DROP, self.sweat, (75.0, 39.0), 1.35, "#8ad4ff")

    def paint_marks(self, painter: QPainter) -> None:
        """Paints the signs beside the head."""
        _sign(painter, _VEIN, self.flush, (72.0, 28.0), 1.1, "#e8282d", 2.1)
        _sign(painter, _RAYS, self.rays, (74.0, 28.0), 1.0, "#ffb01f", 2.2)

    def paint_phone(self, painter: QPainter, skin: QColor) -> None:
        """Paints a phone that rises from below while the eyes look down at it."""
        if self.phone:
            painter.translate(0, 22 * (1 - self.phone))
            for width in (0, 5):  # a fill, then a line that rounds its corners
                draw(painter, outline("M43 88 L57 88 L57 110 L43 110 Z"), QColor("#39405a"), width)
            draw(painter, outline("O 44.4 89.4 1.4 1.4"), QColor("#aab6d8"))
            draw(painter, outline("O 39.6 97.6 4.6 5.4 O 60.4 97.6 4.6 5.4"), skin)


def _sign(
    painter: QPainter, data: str, amount: float, place: tuple[float, float], size: float, colour: str, width: float = 0
) -> None:
    if not amount:
        return
    painter.save()
    painter.translate(*place)
    painter.scale(size * (0.5 + 0.5 * amount), size * (0.5 + 0.5 * amount))
    painter.setOpacity(min(1.0, 3 * amount))
    draw(painter, outline(data), faded("white", 0.9), width + 1.2)
    draw(painter, outline(data), QColor(colour), width)
    if data == _DROP:
        draw(painter, outline("O -1 1.4 .7 1.1"), faded("white", 0.85))
    painter.restore()


def _onset(weight: float) -> float:
    return min(1.0, max(0.0, (weight - 0.35) / 0.4))
