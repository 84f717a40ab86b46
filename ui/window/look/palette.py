"""The day and night colours, by role."""

from typing import Any, NamedTuple

from PySide6.QtGui import QColor


def faded(color: QColor | str, opacity: float) -> QColor:
    """A copy of the colour at the given opacity, from 0 to 1."""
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


# role: (day, night). A colour with opacity is (colour, percent).
_ROLES: dict[str, Any] = {
    "window": ("#ffffff", "#17212b"),
    "text": ("#000000", "#f5f5f5"),
    "secondary": ("#999999", "#708499"),
    "accent": ("#40a7e3", "#5288c1"),
    "accent_text": ("#168acd", "#6ab3f3"),
    "on_accent": ("#ffffff", "#ffffff"),
    "divider": (("#000000", 9), ("#04080e", 34)),
    "hover": ("#f1f1f1", "#232e3c"),
    "search_field": ("#f1f1f1", "#242f3d"),
    "icon": ("#999999", "#6c7883"),
    "placeholder": ("#999999", "#6d7883"),
    "danger": ("#d14e4e", "#ec3942"),
    "row_hover": ("#f1f1f1", "#202b36"),
    "row_selected": ("#419fd9", "#2b5278"),
    "row_name": ("#222222", "#f5f5f5"),
    "row_preview": ("#999999", "#7f91a4"),
    "row_date": ("#999999", "#8696a8"),
    "row_sender": ("#168acd", "#73b9f5"),
    "row_draft": ("#dd4b39", "#ff525d"),
    "badge": ("#40a7e3", "#4082bc"),
    "badge_muted": ("#bbbbbb", "#3e546a"),
    "ticks": ("#57b84c", "#6bbfff"),
    "pill": (("#517c41", 50), ("#213040", 84)),
    "media_pill": (("#000000", 33), ("#000000", 33)),
    "unread_bar": ("#fcfbfa", "#182433"),
    "unread_text": ("#538bb4", "#ffffff"),
    "down_button": ("#ffffff", "#1d2b3a"),
    "down_arrow": ("#999999", "#adb4ba"),
    "toast": (("#2c3033", 90), ("#000000", 70)),
    "veil": (("#000000", 50), ("#000000", 50)),
    "scrollbar": (("#000000", 28), ("#ffffff", 28)),
    "wallpaper": ("#a3c293", "#0e1621"),
}

# role: (day incoming, day outgoing, night incoming, night outgoing)
_BUBBLE_ROLES: dict[str, Any] = {
    "fill": ("#ffffff", "#effdde", "#182533", "#2b5278"),
    "selected": ("#c2dcf2", "#b7dbdb", "#2e70a5", "#2e70a5"),
    "shadow": (("#748ea2", 16), ("#3ac346", 11), ("#000000", 0), ("#000000", 0)),
    "text": ("#000000", "#000000", "#f5f5f5", "#e4ecf2"),
    "time": ("#a0acb6", "#6db566", "#6d7f8f", "#7da8d3"),
    "link": ("#168acd", "#168acd", "#70baf5", "#83caff"),
    "reply_bar": ("#37a1de", "#5eb854", "#429bdb", "#65b9f4"),
    "reply_name": ("#168acd", "#45a32d", "#71bafa", "#90caff"),
    "circle": ("#40a7e3", "#5fbe67", "#3f96d0", "#4c9ce2"),
    "wave_played": ("#40a7e3", "#5ebd66", "#549cd7", "#62b2fd"),
    "wave_rest": ("#d4dee6", "#b3e2b4", "#3a4d61", "#4b7fb3"),
}

# Top and bottom of a round avatar: red, orange, violet, green, cyan, blue, pink.
AVATAR_GRADIENTS = (
    ("#ff845e", "#d45246"),
    ("#febb5b", "#f68136"),
    ("#b694f9", "#6c61df"),
    ("#9ad164", "#46ba43"),
    ("#5bcbe3", "#359ad4"),
    ("#5caffa", "#408acf"),
    ("#ff8aac", "#d95574"),
)
_DAY_NAMES = ("#c03d33", "#ce671b", "#8544d6", "#4fad2d", "#2996ad", "#168acd", "#cd4073")


def _color(value: str | tuple[str, int]) -> QColor:
    return QColor(value) if isinstance(value, str) else faded(value[0], value[1] / 100)


def _palette(night: bool) -> Palette:
    def bubble(column: int) -> BubbleColors:
        return BubbleColors(*(_color(_BUBBLE_ROLES[role][column]) for role in BubbleColors._fields))

    names = [top for top, _ in AVATAR_GRADIENTS] if night else _DAY_NAMES
    return Palette(
        **{role: _color(values[night]) for role, values in _ROLES.items()},
        incoming=bubble(2 * night),
        outgoing=bubble(2 * night + 1),
        sender_names=tuple(QColor(name) for name in names),
    )


DAY = _palette(night=False)
NIGHT = _palette(night=True)
