"""Paints the moving parts of a face (eyes, brows, nose, mouth) from blendshape weights alone."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from agent.persona.avatar import Expression
from agent.persona.look import Look
from ui.window.avatar.parts import Colours, draw, mix, outline
from ui.window.look.palette import faded

# ARKit's sides are the face's own, so its left is on the viewer's right.
SIDES = (("Left", 1), ("Right", -1))
_EYE_X, _EYE_Y = 12.6, 54.0
# From -1 to 1, closer together where an oval bends. A glint or a pupil needs fewer.
_STEPS, _FEW_STEPS = ([-math.cos(math.pi * step / count) for step in range(count + 1)] for count in (24, 10))
_TONGUE = QColor("#f0707c")

Curve = Callable[[float], float]


class _Band(NamedTuple):
    """Describes the area between two curves. Unlike a clip path, a band within a band keeps smooth edges."""

    centre: float
    reach: float
    top: Curve
    bottom: Curve

    @classmethod
    def oval(cls, x: float, y: float, rx: float, ry: float) -> "_Band":
        def half(at: float) -> float:
            return ry * math.sqrt(max(0.0, 1 - ((at - x) / rx) ** 2))

        return cls(x, rx, lambda at: y - half(at), lambda at: y + half(at))

    def within(self, other: "_Band") -> "_Band":
        return self._replace(
            top=lambda x: max(self.top(x), other.top(x)), bottom=lambda x: min(self.bottom(x), other.bottom(x))
        )

    def area(self) -> QPainterPath:
        steps = _STEPS if self.reach > 3 else _FEW_STEPS
        columns = [(x, self.top(x), self.bottom(x)) for x in (self.centre + self.reach * step for step in steps)]
        upper = [QPointF(x, min(top, bottom)) for x, top, bottom in columns]
        path = _through(upper + [QPointF(x, bottom) for x, _, bottom in reversed(columns)])
        path.closeSubpath()
        return path

    def upper_edge(self) -> QPainterPath:
        return _through([QPointF(x, self.top(x)) for x in (self.centre + self.reach * step for step in _STEPS)])


class _Eye(NamedTuple):
    opening: QPainterPath
    rim: QPainterPath  # of the iris
    iris: QPainterPath
    pupil: QPainterPath
    glints: dict[int, list[QPainterPath]]  # by direction: both eyes catch the same light
    edge: QPainterPath
    lashes: list[QPainterPath]


class _Mouth(NamedTuple):
    opening: QPainterPath
    throat: QPainterPath
    teeth: list[QPainterPath]
    level: float
    height: float


def paint_eyes(painter: QPainter, face: Expression, look: Look, colours: Colours) -> None:
    for side, direction in SIDES:
        painter.save()
        painter.translate(50 + direction * _EYE_X, _EYE_Y)
        painter.scale(direction * 1.04, 1.04)  # x now runs from the nose outwards
        if look.age == "young":
            painter.scale(1.08, 1.08)
        _paint_eye(painter, face, side, direction, look, colours)
        painter.restore()


def paint_brows(painter: QPainter, face: Expression, look: Look, colours: Colours) -> None:
    thick = 1.0 if look.lashes == "long" else 1.35
    for side, direction in SIDES:
        inner_up, outer_up, down = face["browInnerUp"], face["browOuterUp" + side], face["browDown" + side]
        worry = max(0.0, inner_up - outer_up)
        lift = 1.6 * face["eyeWide" + side]
        x0, y0 = 7.0 - 2.2 * down - 1.2 * worry, 43.4 - 3.4 * inner_up - 0.8 * worry + 4.6 * down - lift
        x1, y1 = 18.8, 44.0 - 3.2 * outer_up + 1.6 * worry - 2.2 * down - lift
        bend = -2.4 - 2.2 * outer_up + 4.2 * worry + 2.6 * down
        middle = (y0 + y1) / 2 + bend
        a, b, c = (50 + direction * x for x in (x0, (x0 + x1) / 2, x1))
        body = thick * (0.6 + 0.3 * down)
        brow = outline(f"M{a} {y0 - body} Q{b} {middle - body} {c} {y1} Q{b} {middle + body} {a} {y0 + body} Z")
        draw(painter, brow, colours["brow"])
        draw(painter, brow, colours["brow"], 1.3)


def paint_nose(painter: QPainter, face: Expression, colours: Colours) -> None:
    sneer = mean_of_sides(face, "noseSneer")
    y = 62.0 - 1.4 * sneer
    draw(painter, outline(f"M47.6 {y} Q50 {y + 2.6} 52.4 {y}"), mix(colours["skin"], "#6a2618", 0.45), 1.3)
    if sneer > 0.05:
        creases = outline("M47.4 54.6 Q50 53 52.6 54.6 M47.8 57.2 Q50 55.8 52.2 57.2")
        draw(painter, creases, faded(colours["line"], 0.5 * sneer), 0.9)


def paint_mouth(painter: QPainter, face: Expression, colours: Colours, bold: bool) -> None:
    mouth = _mouth(tuple(pair for pair in face.items() if pair[0].startswith(("mouth", "jaw", "tongue"))))
    tongue, level = face["tongueOut"], mouth.level
    painter.save()
    painter.translate(50, 0)
    draw(painter, mouth.opening, QColor("#6b2230"))
    draw(painter, mouth.throat, _TONGUE)
    for row in mouth.teeth:
        draw(painter, row, colours["white"])
    width = max(0.9, 1.6 - 0.3 * mouth.height) * (1.35 if bold else 1)
    draw(painter, mouth.opening, mix(colours["line"], "#8a2836", 0.3), width)
    if tongue > 0.1:
        top, tip = level + 0.2, level + 0.2 + 8.2 * tongue
        root = top + 0.4
        shape = outline(f"M-3.8 {root} Q0 {top - 1} 4 {root} C5.6 {tip + 2} -4.6 {tip + 2} -3.8 {root} Z")
        draw(painter, shape, _TONGUE)
        draw(painter, shape, faded("#a83246", min(1.0, 2 * tongue)), 0.8)
        draw(painter, outline(f"M0.2 {top + 0.6} L0.3 {(top + tip) / 2}"), faded("#a83246", tongue), 0.7)
    painter.restore()


def mean_of_sides(face: Expression, pair: str) -> float:
    return (face[pair + "Left"] + face[pair + "Right"]) / 2


# Working out these outlines is most of a face's cost, and one expression is drawn at several sizes.
@lru_cache(maxsize=32)
def _mouth(weights: tuple[tuple[str, float], ...]) -> _Mouth:
    face = dict(weights)
    pairs = ("mouthSmile", "mouthFrown", "mouthStretch", "mouthLowerDown")
    smile, frown, stretch, bared = (mean_of_sides(face, pair) for pair in pairs)
    funnel, tongue = face["mouthFunnel"], face["tongueOut"]
    jaw = max(0.0, face["jawOpen"] - 0.12) / 0.88  # a hint of joy is a closed smile
    reach = 5.4 + 5.0 * smile + 2.0 * frown + 3.6 * stretch + 3.0 * bared - 1.6 * funnel
    level = 71.4 + 2.6 * smile - 3.6 * smile**2 - 0.8 * frown + 2.2 * funnel + 1.4 * stretch + 1.8 * bared
    roundness = 0.62 - 0.12 * funnel - 0.27 * max(stretch, bared)

    def across(name: str, x: float) -> float:
        left = min(1.0, max(0.0, 0.5 + x / reach / 2))
        return face[name + "Left"] * left + face[name + "Right"] * (1 - left)

    @cache
    def seam(x: float) -> float:
        lifted = across("mouthSmile", x)
        curl = 4.4 * across("mouthFrown", x) - 10.0 * lifted + 7.4 * lifted**2
        tremble = 0.4 * stretch * math.cos(x / reach * 3 * math.pi)
        return level + curl * (x / reach) ** 2 - tremble

    @cache
    def gap(x: float) -> float:
        return max(0.0, 1 - (x / reach) ** 2) ** roundness

    mouth = _Band(
        0.0,
        reach,
        lambda x: seam(x) - gap(x) * (6.0 * jaw * funnel + 4.0 * across("mouthUpperUp", x) + 1.8 * stretch),
        lambda x: seam(x) + gap(x) * (jaw * (15.5 - 9.5 * funnel) + 4.4 * bared + 1.8 * stretch + 1.2 * tongue),
    )
    teeth = 2.3 * (1 - funnel) * (1 - 0.25 * stretch) + 1.4 * bared
    throat = _Band.oval(0, mouth.bottom(0), reach * 0.52, 3.2 * min(1, 2 * jaw) * (1 - stretch))
    upper = _Band(0, reach, mouth.top, lambda x: mouth.top(x) + teeth)
    lower = _Band(0, reach, lambda x: mouth.bottom(x) - 2.4 * bared, mouth.bottom)
    rows = [row.within(mouth).area() for row in (upper, lower)]
    return _Mouth(mouth.area(), throat.within(mouth).area(), rows, level, mouth.bottom(0) - mouth.top(0))


def _paint_eye(painter: QPainter, face: Expression, side: str, direction: int, look: Look, colours: Colours) -> None:
    blink, wide, squint, down = (face["eye" + name + side] for name in ("Blink", "Wide", "Squint", "LookDown"))
    cheek, scowl = face["cheekSquint" + side], face["browDown" + side]
    worry = max(0.0, face["browInnerUp"] - face["browOuterUp" + side])
    eye = _eye(blink, wide, squint, down, cheek, scowl, worry)
    draw(painter, eye.opening, colours["white"])
    draw(painter, eye.rim, mix(colours["iris"], "black", 0.3))
    draw(painter, eye.iris, colours["iris"])
    draw(painter, eye.pupil, QColor("#1c1216"))
    for glint in eye.glints[direction]:
        draw(painter, glint, colours["white"])
    draw(painter, eye.opening, faded(colours["line"], 0.25 + 0.35 * wide), 0.5)
    draw(painter, eye.edge, colours["line"], 1.6 if look.lashes == "long" else 1.25)
    for lash in eye.lashes if look.lashes == "long" else ():
        draw(painter, lash, colours["line"], 1.0)


@lru_cache(maxsize=32)
def _eye(blink: float, wide: float, squint: float, down: float, cheek: float, scowl: float, worry: float) -> _Eye:
    rx, ry = 5.3 + 0.7 * wide, 5.3 + 1.4 * wide
    ball = _Band.oval(0, 0, rx, ry)
    slant = 0.5 * worry * (1 - 0.6 * wide) - 0.55 * scowl
    drop = 2.6 * down**2 + 0.5 * (1 - wide) + 1.6 * scowl + 1.5 * squint + 0.9 * worry * (1 - wide)

    def shut(x: float) -> float:
        return ball.bottom(x) * 0.5

    @cache
    def lid(x: float) -> float:
        opened = min(max(ball.top(x), -ry + drop + slant * x + (0.03 + 0.05 * down**2) * x * x), shut(x))
        return opened + (shut(x) - opened) * blink

    @cache
    def lower_lid(x: float) -> float:
        opened = min(ball.bottom(x), ry - 2.5 * cheek - 2.6 * squint + 0.05 * cheek * x * x)
        return max(lid(x), opened + (shut(x) - opened) * blink)

    eye = _Band(0, rx, lid, lower_lid)
    size = 4.45 - 1.1 * wide - 0.5 * scowl + 0.3 * worry * (1 - 2 * wide)
    x, y = -0.45, 2.6 * down - 0.1

    def oval(across: float, lower: float, width: float, height: float) -> QPainterPath:
        return _Band.oval(x + across * size, y + lower * size, width * size, height * size).within(eye).area()

    sparks = (-0.38, 0.32), (0.42, 0.14 + 0.1 * worry * (1 - wide))
    glints = {way: [oval(way * at, at, radius, radius) for at, radius in sparks] for _, way in SIDES}
    lashes = [
        outline(f"M{at} {lid(at)} Q{at + 1.2} {lid(at)} {at + 2.1} {lid(at) - rise * (1 - 2 * blink)}")
        for at, rise in ((rx * 0.97, 1.0), (rx * 0.76, 1.7))
    ]
    rim, iris, pupil = oval(0, 0, 1, 1.08), oval(0, 0.25, 0.78, 0.72), oval(0, 0, 0.55, 0.6)
    return _Eye(eye.area(), rim, iris, pupil, glints, eye.upper_edge(), lashes)


def _through(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path
