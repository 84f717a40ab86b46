"""Assembles the still parts of a face (head, hair, clothes) from assets/avatar/parts.toml, and mixes their inks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QPainter, QPainterPath, QPen, QTransform

from agent.persona.avatar import swatches
from agent.persona.look import OPTIONS, Look
from assets import FOLDER
from ingest.common.resources import table_in
from ui.window.look.palette import faded

# Back to front. The moving features are painted between the two groups.
UNDER = ("behind", "hood", "neck", "clothes", "ears", "locks", "head", "skin", "beard")
OVER = ("over", "fringe", "shine", "hat")

_PATH_METHODS = {"M": "moveTo", "L": "lineTo", "Q": "quadTo", "C": "cubicTo", "Z": "closeSubpath"}
_MIRROR = QTransform(-1, 0, 0, 1, 100, 0)

Colours = dict[str, QColor]  # by the name of a shape's ink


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


def colours_for(look: Look) -> Colours:
    skin, hair, eyes, cloth, background = (
        QColor(swatches()[feature][getattr(look, feature)])
        for feature in ("skin", "hair_colour", "eyes", "clothes_colour", "background")
    )
    # Lines darken with the skin, so that an expression is as plain on one face as on another.
    line = mix(QColor("#1c0e0c"), "#4a2a26", max(0.0, skin.lightnessF() * 2 - 0.8))
    return {
        "skin": skin,
        "skin-shade": mix(skin, "#8a3a2a", 0.2),
        "crease": faded(mix(skin, "#5a2418", 0.5), 0.5),
        "freckle": mix(skin, "#6a2c12", 0.5),
        "gleam": faded("white", 0.35),
        "line": line,
        "brow": mix(hair, line, 0.55 if skin.lightnessF() > 0.6 else 0.85),
        "hair": hair,
        "hair-shade": mix(hair, "#24121c", 0.24),
        "hair-light": mix(hair, "#ffe9d2", 0.24) if hair.lightnessF() < 0.8 else hair.darker(116),
        "stubble": faded(mix(hair, line, 0.4), 0.22),
        "iris": eyes,
        "cloth": cloth,
        "cloth-shade": mix(cloth, "#1c1838", 0.2),
        "cloth-light": mix(cloth, "white", 0.3) if cloth.lightnessF() < 0.85 else cloth.darker(108),
        "background": background,
        "frame": QColor("#4b3f52"),
        "glass": faded("white", 0.12),
        "gold": QColor("#f5c242"),
        "white": QColor("white"),
    }


def mix(colour: QColor, other: QColor | str, amount: float) -> QColor:
    end = QColor(other)
    pairs = ((colour.red(), end.red()), (colour.green(), end.green()), (colour.blue(), end.blue()))
    red, green, blue = (round(a + (b - a) * amount) for a, b in pairs)
    return QColor(red, green, blue)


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
