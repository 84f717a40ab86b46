"""Derives the colours that a look is drawn in."""

from PySide6.QtGui import QColor

from agent.persona.avatar import swatches
from agent.persona.look import Look
from ui.window.look.palette import faded

Colours = dict[str, QColor]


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
