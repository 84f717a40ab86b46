from PySide6.QtWidgets import QApplication, QWidget

from ui.window.look.theme import Theme
from ui.window.widgets import Label, Sheet, column


class Counting(Sheet):
    placed = 0

    def place(self):
        self.placed += 1
        super().place()


def settle():
    for _ in range(20):
        QApplication.processEvents()


def test_an_open_sheet_follows_its_content_and_then_rests(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    window.resize(600, 600)
    window.show()
    sheet, label = Counting(Theme("day", 13), window, "Title"), Label("short")
    sheet.body.addLayout(column(label))
    sheet.open()
    settle()
    low = sheet.card.height()
    label.setText("a much longer text " * 30)
    settle()
    assert sheet.card.height() > low + 100
    placed = sheet.placed
    settle()
    assert sheet.placed == placed
