"""Draws several looks by seven expressions: `python -m tools.avatar_sheet docs/images/avatars.png`."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from agent.persona.avatar import express, initials, rings_of
from agent.persona.look import Look
from agent.persona.mood import EMOTIONS, NEUTRAL, Mood
from ui.window.avatar.names import display_name
from ui.window.avatar.painting import paint_avatar

LOOKS = (
    Look(background="lilac", drawn=False, initials=initials("Nana Rose")),
    Look(background="peach", drawn=False, initials=initials("Мама")),
    Look(),
    Look(
        "fair",
        hair="wavy",
        hair_colour="ginger",
        eyes="green",
        lashes="long",
        marks="freckles",
        clothes="t-shirt",
        clothes_colour="teal",
        background="mint",
    ),
    Look(
        "dark",
        "square",
        hair="cropped",
        hair_colour="black",
        eyes="dark",
        beard="full",
        clothes="hoodie",
        clothes_colour="orange",
        background="lemon",
    ),
    Look("olive", lashes="long", hair_colour="black", headwear="headscarf", clothes_colour="purple", background="rose"),
    Look(
        "pale",
        "round",
        "old",
        "bun",
        "white",
        "blue",
        glasses="round",
        earrings="studs",
        clothes="shirt",
        clothes_colour="red",
        background="lilac",
    ),
    Look(
        "deep",
        "round",
        "young",
        "afro",
        "black",
        lashes="long",
        earrings="hoops",
        clothes="turtleneck",
        clothes_colour="yellow",
        background="peach",
    ),
)
_LARGE, _SMALL, _GAP, _HEADING = 160, 46, 12, 40


def draw_sheet(looks: Sequence[Look]) -> QImage:
    """Draws each look at the size of the profile panel, with the chat list's size beside it."""
    columns = (NEUTRAL, *EMOTIONS)
    width, height = _LARGE + _SMALL + _GAP, _LARGE + _GAP
    image = QImage(len(columns) * width + _GAP, len(looks) * height + _HEADING, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        font = painter.font()
        font.setPixelSize(17)
        painter.setFont(font)
        for column, emotion in enumerate(columns):
            x = _GAP + column * width
            painter.drawText(QRect(x, 0, _LARGE, _HEADING), Qt.AlignmentFlag.AlignCenter, display_name(emotion))
            mood = Mood().updated({emotion: 0.75})
            face, rings = express(mood.intensities), rings_of(mood)
            for row, look in enumerate(looks):
                y = _HEADING + row * height
                paint_avatar(painter, QRect(x, y, _LARGE, _LARGE), look, face, rings)
                paint_avatar(painter, QRect(x + _LARGE + 2, y + _LARGE - _SMALL, _SMALL, _SMALL), look, face, rings)
    return image


if __name__ == "__main__":
    application = QGuiApplication(["sheet", "-platform", "offscreen"])
    sys.exit(not draw_sheet(LOOKS).save(sys.argv[1]))
