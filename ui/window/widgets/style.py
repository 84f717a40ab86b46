"""Styles the controls in the theme's colours, from assets/theme/controls.qss."""

import re
from string import Template

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from assets import FOLDER
from ingest.common.resources import reading, text_in
from ui.window.look import fonts
from ui.window.look.palette import faded
from ui.window.look.theme import Theme


def apply_theme(window: QWidget, theme: Theme) -> None:
    """Styles a top-level window and all within it, now and whenever the theme changes."""

    def apply() -> None:
        QApplication.setPalette(theme.qt_palette())
        QToolTip.setPalette(theme.qt_palette())
        QApplication.setFont(theme.font())
        window.setFont(theme.font())
        window.setStyleSheet(_style_sheet(theme))

    theme.changed.connect(apply)
    apply()


def _style_sheet(theme: Theme) -> str:
    colors = theme.colors
    named = colors._asdict() | {
        "quiet": faded(colors.text, 0.58),  # Telegram's grey is too faint for whole sentences
        "line": faded(colors.text, 0.14),
        "tint": faded(colors.accent, 0.14),
        "danger_tint": faded(colors.danger, 0.12),
        "accent_hover": colors.accent.darker(108),
    }
    css = {name: color.name(QColor.NameFormat.HexArgb) for name, color in named.items() if isinstance(color, QColor)}
    with reading(path := FOLDER / "theme" / "controls.qss"):
        sheet = Template(text_in(path)).substitute(css, families=", ".join(f'"{name}"' for name in fonts.FAMILIES))
    return re.sub(r"(\d+)sp\b", lambda size: f"{theme.scaled(int(size[1]))}px", sheet)
