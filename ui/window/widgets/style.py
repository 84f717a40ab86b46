"""The style sheet that dresses these controls in the theme. A control picks its variant by its `role` property."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from ui.window.look import fonts
from ui.window.look.palette import faded
from ui.window.look.theme import Theme


def dress(window: QWidget, theme: Theme) -> None:
    """Styles a top-level window and all within it, now and whenever the theme changes."""

    def apply() -> None:
        QApplication.setPalette(theme.qt_palette())
        QToolTip.setPalette(theme.qt_palette())
        QApplication.setFont(theme.font())
        window.setFont(theme.font())
        window.setStyleSheet(_sheet(theme))

    theme.changed.connect(apply)
    apply()


def _css(color: QColor) -> str:
    return color.name(QColor.NameFormat.HexArgb)


def _sheet(theme: Theme) -> str:
    c, px = theme.colors, theme.scaled
    window, text, accent, link = _css(c.window), _css(c.text), _css(c.accent), _css(c.accent_text)
    hover, danger, tint = _css(c.hover), _css(c.danger), _css(faded(c.accent, 0.14))
    # Telegram's grey is too faint for whole sentences.
    quiet, line = _css(faded(c.text, 0.58)), _css(faded(c.text, 0.14))
    families = ", ".join(f'"{name}"' for name in fonts.FAMILIES)
    return f"""
    Label, Button, QLineEdit, TextBox, QMenu, QToolTip {{ font-family: {families}; }}
    Label {{ color: {text}; font-size: {px(14)}px; background: transparent; }}
    Label[role=title] {{ font-size: {px(17)}px; font-weight: 600; }}
    Label[role=strong] {{ font-weight: 600; }}
    Label[role=section] {{ font-weight: 600; color: {link}; }}
    Label[role=small] {{ font-size: {px(13)}px; }}
    Label[role=hint] {{ font-size: {px(13)}px; color: {quiet}; }}
    Label[role=danger] {{ font-size: {px(13)}px; color: {danger}; }}
    Label[role=note] {{ font-size: {px(13)}px; background: {tint}; border-radius: 8px; padding: 9px 10px; }}
    Label[role=toast] {{ color: white; }}
    Label[role=pill] {{ font-size: {px(13)}px; font-weight: 600; color: white; background: {_css(c.pill)};
        border-radius: {px(11)}px; padding: 3px 10px; }}
    Label[role=step] {{ font-size: 12px; font-weight: 600; color: {link}; background: {tint}; border-radius: 11px;
        min-width: 22px; max-width: 22px; min-height: 22px; max-height: 22px; }}

    Button {{ font-size: {px(14)}px; font-weight: 600; color: {link}; background: transparent;
        border: 1px solid transparent; border-radius: 6px; padding: 7px 12px; outline: none; }}
    Button:hover, Button:checked {{ background: {tint}; }}
    Button:focus {{ border-color: {link}; }}
    Button[role=danger] {{ color: {danger}; }}
    Button[role=danger]:hover {{ background: {_css(faded(c.danger, 0.12))}; }}
    Button[role=primary] {{ color: {_css(c.on_accent)}; background: {accent}; padding: 7px 18px; }}
    Button[role=primary]:hover {{ background: {_css(c.accent.darker(108))}; }}
    Button[role=primary]:focus {{ border-color: {text}; }}
    Button[role=emoji] {{ font-size: 18px; padding: 4px 5px; }}
    Button[role=tab] {{ padding: 6px 9px; }}
    Button[role=tab]:!checked {{ color: {quiet}; }}
    Button:disabled {{ color: {_css(c.secondary)}; }}
    Button[role=primary]:disabled {{ color: {_css(c.secondary)}; background: {hover}; }}

    Field, TextBox {{ font-size: {px(14)}px; color: {text}; background: {_css(c.search_field)};
        border: 1px solid transparent; border-radius: 8px; padding: 6px 8px; outline: none;
        placeholder-text-color: {_css(c.placeholder)}; selection-background-color: {accent}; }}
    Field:focus, TextBox:focus {{ border-color: {accent}; }}
    Field:disabled {{ color: {_css(c.secondary)}; }}
    Field[role=search] {{ font-size: {px(13)}px; border-radius: 17px; padding: 0 12px; min-height: 33px; }}
    TextBox[role=bare] {{ font-size: {px(13)}px; background: transparent; border: none; padding: 0; }}

    QFrame[role=card] {{ background: {window}; border-radius: 12px; }}
    QFrame[role=pane] {{ background: {window}; }}
    QFrame[role=popup] {{ background: {window}; border: 1px solid {line}; border-radius: 10px; }}
    Toast {{ background: {_css(c.toast)}; border-radius: 10px; }}
    Toast Button {{ color: #8ccbff; }}
    QFrame[role=rule] {{ background: {_css(c.divider)}; min-height: 1px; max-height: 1px; }}
    QSplitter::handle {{ background: {_css(c.divider)}; }}

    QMenu {{ font-size: {px(13)}px; color: {text}; background: {window}; border: 1px solid {line}; padding: 5px 0;
        menu-scrollable: 1; }}
    QMenu::item {{ padding: 8px 22px 8px 16px; }}
    QMenu::item:selected {{ background: {hover}; }}
    QMenu::item:disabled {{ color: {_css(c.secondary)}; }}
    QMenu::icon {{ left: 12px; }}
    QMenu::separator {{ height: 1px; background: {line}; margin: 5px 0; }}
    QToolTip {{ font-size: {px(12)}px; color: {text}; background: {window}; border: 1px solid {line}; padding: 3px; }}

    [role=scroll], [role=scroll] > QWidget > [role=content] {{ background: transparent; border: none; outline: none; }}
    [role=scroll] QScrollBar:vertical, TextBox QScrollBar:vertical {{ width: 8px; background: transparent; }}
    [role=scroll] QScrollBar::handle:vertical, TextBox QScrollBar::handle:vertical {{
        background: {_css(c.scrollbar)}; border-radius: 2px; min-height: 24px; margin: 2px; }}
    [role=scroll] QScrollBar::add-line, [role=scroll] QScrollBar::sub-line,
    TextBox QScrollBar::add-line, TextBox QScrollBar::sub-line {{ height: 0; }}
    [role=scroll] QScrollBar::add-page, [role=scroll] QScrollBar::sub-page,
    TextBox QScrollBar::add-page, TextBox QScrollBar::sub-page {{ background: none; }}
    """
