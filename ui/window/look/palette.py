"""Loads the day and night colours, by role, from assets/theme/colours.toml."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from assets import FOLDER
from ingest.common.resources import reading, table_in


def faded(color: QColor | str, opacity: float) -> QColor:
    """Returns a copy of the colour at the given opacity, from 0 to 1."""
    copy = QColor(color)
    copy.setAlphaF(opacity)
    return copy


class BubbleColors(NamedTuple):
    fill: QColor
    selected: QColor
    shadow: QColor
    text: QColor
    time: QColor
    link: QColor
    reply_bar: QColor
    reply_name: QColor
    circle: QColor
    wave_played: QColor
    wave_rest: QColor


class Palette(NamedTuple):
    window: QColor
    text: QColor
    secondary: QColor
    accent: QColor
    accent_text: QColor
    on_accent: QColor
    divider: QColor
    hover: QColor
    search_field: QColor
    icon: QColor
    placeholder: QColor
    danger: QColor
    row_hover: QColor
    row_selected: QColor
    row_name: QColor
    row_preview: QColor
    row_date: QColor
    row_sender: QColor
    row_draft: QColor
    badge: QColor
    badge_muted: QColor
    ticks: QColor
    pill: QColor
    media_pill: QColor
    unread_bar: QColor
    unread_text: QColor
    down_button: QColor
    down_arrow: QColor
    toast: QColor
    veil: QColor
    scrollbar: QColor
    wallpaper: QColor
    incoming: BubbleColors
    outgoing: BubbleColors
    sender_names: tuple[QColor, ...]
    avatar_gradients: tuple[tuple[QColor, QColor], ...]  # top and bottom


@cache
def load_palette(night: bool) -> Palette:
    with reading(path := FOLDER / "theme" / "colours.toml"):
        table = table_in(path)
        incoming, outgoing = (
            BubbleColors(**{role: _parse(values[2 * night + side]) for role, values in table["bubble"].items()})
            for side in (0, 1)
        )
        gradients = tuple((_parse(top), _parse(bottom)) for top, bottom in table["avatar_gradients"])
        return Palette(
            **{role: _parse(values[night]) for role, values in table["window"].items()},
            incoming=incoming,
            outgoing=outgoing,
            sender_names=tuple([top for top, _ in gradients] if night else map(_parse, table["day_sender_names"])),
            avatar_gradients=gradients,
        )


def _parse(text: str) -> QColor:
    color, _, percent = text.removesuffix("%").partition(" ")
    return faded(color, int(percent) / 100) if percent else QColor(color)
