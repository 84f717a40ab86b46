"""The window's own controls: sheets in place of dialogs, buttons, fields, menus and the toast."""

from ui.window.widgets.buttons import Button, IconButton, Switch, Tick
from ui.window.widgets.fields import Choice, Field, Label, ProgressLine, TextBox, clear, column, frame, row
from ui.window.widgets.menu import Menu
from ui.window.widgets.sheet import Sheet, ask_text, confirm, tell
from ui.window.widgets.toast import toast

__all__ = [
    "Button",
    "Choice",
    "Field",
    "IconButton",
    "Label",
    "Menu",
    "ProgressLine",
    "Sheet",
    "Switch",
    "TextBox",
    "Tick",
    "ask_text",
    "clear",
    "column",
    "confirm",
    "frame",
    "row",
    "tell",
    "toast",
]
