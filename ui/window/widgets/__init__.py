"""Holds the window's own controls: sheets in place of dialogs, buttons, fields, menus and the toast."""

# ruff: noqa: F401
from ui.window.widgets.buttons import Button, IconButton, Switch, Tick
from ui.window.widgets.fields import Choice, Field, Label, ProgressLine, TextBox
from ui.window.widgets.layouts import clear, column, frame, row
from ui.window.widgets.menu import Menu
from ui.window.widgets.sheet import Sheet, ask_text, confirm, tell
from ui.window.widgets.toast import toast
