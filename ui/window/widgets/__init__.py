"""Holds the window's own controls: sheets in place of dialogs, buttons, fields, menus and the toast."""

# ruff: noqa: F401
from ui.window.widgets.buttons import Button, CheckBox, IconButton, Switch
from ui.window.widgets.fields import DropDown, Label, ProgressBar, TextBox, TextField
from ui.window.widgets.layouts import clear_layout, column, frame, row
from ui.window.widgets.menu import Menu
from ui.window.widgets.sheet import Sheet, ask_text, confirm, show_message
from ui.window.widgets.toast import toast
