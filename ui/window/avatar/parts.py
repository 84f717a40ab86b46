"""Assembles the still parts of a face (head, hair, clothes) from assets/avatar/parts.toml."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QPainter, QPainterPath, QPen, QTransform

from agent.persona.look import OPTIONS, Look
from assets import FOLDER
from ingest.common.resources import table_in

# Back to front. The moving features are painted between the two groups.
UNDER = ("behind", "hood", "neck", "clothes", "ears", "locks", "head", "skin", "beard")
OVER = ("over", "fringe", "shine", "hat")

_PATH_METHODS = {"M": "moveTo", "L": "lineTo", "Q": "quadTo", "C": "cubicTo", "Z": "closeSubpath"}
_MIRROR = QTransform(-1, 0, 0, 1, 100, 0)


@dataclass(frozen=True)
class Shape:
    layer: str
    ink: str
    path: QPainterPath
    width: float = 0.0  # of a line; 0 fills


@lru_cache(maxsize=64)
def shapes_for(look: Look) -> tuple[Shape, ...]:
    chosen = {feature: getattr(look, feature) for feature in OPTIONS}
    covered = look.headwear == "headscarf"
    if covered:
        chosen = {feature: value for feature, value in chosen.items() if feature not in ("hair", "earrings", "clothes")}
    keys = [*([] if covered else [("body", "neck"), ("body", "ears")]), *chosen.items()]
    lines = [line for feature, value in keys for line in _load_parts().get(feature, {}).get(value, ())]
    shapes = [shape for line in lines for shape in _read(line)]
    if look.headwear == "beanie":
        below_brim = outline("M0 44 L19 33 Q50 20 81 33 L100 44 L100 110 L0 110 Z")
        shapes = [
            Shape(s.layer, s.ink, _overlap(s.path, below_brim)) if s.layer in ("behind", "fringe") else s
            for s in shapes
            if s.layer != "shine" and not (s.layer == "behind" and s.width)
        ]
    head = head_of(shapes)
    fringe = [shape.path for shape in shapes if shape.layer == "fringe"]
    shadows = [Shape("skin", "skin-shade", _overlap(path.translated(0, 1.5), head)) for path in fringe]
    return (*shapes, *shadows)


def head_of(shapes: Iterable[Shape]) -> QPainterPath:
    return next(shape.path for shape in shapes if shape.layer == "head")


def draw(painter: QPainter, path: QPainterPath, ink: QColor | QGradient, width: float = 0.0) -> None:
    """Strokes the path with a round-ended line of that width, or fills it if the width is 0."""
    if width:
        pen = QPen(QBrush(ink), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)
    else:
        painter.fillPath(path, QBrush(ink))


def outline(data: str) -> QPainterPath:
    """Parses SVG's absolute M, L, Q, C and Z, and `O x y rx ry` for an ellipse."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for command, numbers in re.findall(r"([MLQCZO])([^MLQCZO]*)", data):
        values = [float(number) for number in numbers.split()]
        if command == "O":
            path.addEllipse(QPointF(*values[:2]), *values[2:])
        else:
            getattr(path, _PATH_METHODS[command])(*values)
    return path


@cache
def _load_parts() -> dict[str, dict[str, list[str]]]:
    return table_in(FOLDER / "avatar" / "parts.toml")


def _read(line: str) -> list[Shape]:
    style, data = line.split(":")
    layer, ink, *rest = style.split()
    width = float(rest[1]) if rest[:1] == ["line"] else 0.0
    path = outline(data)
    paths = [path, _MIRROR.map(path)] if "both" in rest else [path]
    return [Shape(layer, ink, each, width) for each in paths]


def _overlap(first: QPainterPath, second: QPainterPath) -> QPainterPath:
    # Qt flattens curves to about a unit before it intersects them, so it gets them enlarged.
    larger = QTransform.fromScale(10, 10)
    return QTransform.fromScale(0.1, 0.1).map(larger.map(first).intersected(larger.map(second)))
