from PySide6.QtWidgets import QWidget

from ui.window.look.theme import Theme
from ui.window.widgets import Label, toast
from ui.window.widgets.style import apply_theme
from ui.window.widgets.toast import Toast


def test_a_toast_is_one_shade_behind_its_text_and_around_it(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    apply_theme(window, Theme("day", 13))
    window.resize(600, 600)
    toast(window, "a" + " " * 30 + "z")
    note = window.findChild(Toast)
    picture = note.grab().toImage()
    middle = note.findChild(Label).geometry().center()
    assert picture.pixelColor(middle) == picture.pixelColor(middle.x(), 3)
    assert picture.pixelColor(middle).lightness() < 100
