"""Shows dialogs inside the window, as a card on a veil. Nothing blocks; answers come through callbacks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QTextEdit, QWidget

from ui.window.look.theme import Theme
from ui.window.widgets.buttons import ENTER_KEYS, Button
from ui.window.widgets.fields import Label, TextBox, TextField
from ui.window.widgets.layouts import clear_layout, column, frame, row, scroll_area
from ui.window.widgets.overlay import Overlay

_EDGE = 12
_SCROLL_BAR = 8


class Sheet(Overlay):
    """Shows a card whose body scrolls if the window is too low. Fill `body`, call `add_button`, then `open`."""

    def __init__(self, theme: Theme, owner: QWidget, title: str, width: int = 400) -> None:
        super().__init__(theme, owner)
        self._width = width
        self.fixed_height = 0  # 0 fits the content
        self._default: Button | None = None
        self.title = Label(title, "title")
        self.setAccessibleName(title)
        self.body = column(spacing=10, margins=(22, 2, 22, 6))
        self._content = frame("content", self.body)
        self.scroller = scroll_area(self._content)
        self.header = column(self.title, margins=(22, 18, 22, 10))
        self._buttons = row(spacing=6)
        self._footer = row(None, self._buttons, margins=(12, 8, 14, 12))
        self._footer.setStretch(1, 0)
        self.card = frame("card", column(self.header, self.scroller, self._footer, spacing=0))
        self.card.setParent(self)
        self._content.installEventFilter(self)
        self.card.installEventFilter(self)

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self.body.addWidget(widget)

    def add_button(self, text: str, action: Callable[[], object] | None = None, role: str = "flat") -> Button:
        """Adds a button, which without an action dismisses the sheet. Enter presses the "primary" one."""
        button = Button(text, action or self.dismiss, role)
        self._buttons.addWidget(button)
        if role == "primary":
            self._default = button
        return button

    def reset(self, title: str) -> None:
        """Empties the sheet for its next step."""
        self.setFocus()
        self.title.setText(title)
        self.setAccessibleName(title)
        self._default = None
        clear_layout(self.body)
        clear_layout(self._buttons)

    def open(self) -> None:
        super().open()
        fields = [each for each in self._content.findChildren(QWidget) if isinstance(each, QLineEdit | QTextEdit)]
        if len(fields) == 1:
            fields[0].setFocus()

    def place(self) -> None:
        width = min(self.theme.scaled(self._width), self.width() - 2 * _EDGE)
        # Measured as if the scroll bar showed: else it could cause the very wrapping that keeps it there.
        parts = ((self.header, width), (self.body, width - _SCROLL_BAR), (self._footer, width))
        wanted = sum(p.heightForWidth(w) if p.hasHeightForWidth() else p.sizeHint().height() for p, w in parts)
        height = min(self.fixed_height or wanted + 2, self.height() - 2 * _EDGE)
        self.card.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and watched is not self.window():
            self.body.activate()  # not invalidate, which would ask for this event again without end
            self.place()
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self._default:
            self._default.click()
        else:
            super().keyPressEvent(event)


def show_message(theme: Theme, owner: QWidget, title: str, text: str, details: str = "") -> Sheet:
    """Shows a message with an OK button. `details` can be copied for a bug report."""
    sheet = Sheet(theme, owner, title)
    sheet.add(Label(text))
    if details:
        verb = QApplication.translate("Sheet", "Copy details")
        sheet.add_button(verb, lambda: QApplication.clipboard().setText(details))
    sheet.add_button(QApplication.translate("Sheet", "OK"), role="primary")
    sheet.open()
    return sheet


def confirm(
    theme: Theme, owner: QWidget, title: str, text: str, verb: str, then: Callable[[], object], danger: bool = False
) -> Sheet:
    sheet = Sheet(theme, owner, title)
    sheet.add(Label(text))
    sheet.add_button(QApplication.translate("Sheet", "Cancel"))
    sheet.add_button(verb, partial(sheet.dismiss_and, then), "danger" if danger else "primary")
    sheet.open()
    return sheet


def ask_text(
    theme: Theme,
    owner: QWidget,
    title: str,
    text: str,
    then: Callable[[str], object],
    hint: str = "",
    tall: bool = False,
) -> Sheet:
    """Asks for a text that is not blank, starting from `text`. With `tall` it may have several lines."""
    sheet = Sheet(theme, owner, title)
    field = TextBox(title, text) if tall else TextField(title, text)
    written = field.toPlainText if isinstance(field, TextBox) else field.text
    if hint:
        sheet.add(Label(hint, "hint"))
    sheet.add(field)
    sheet.add_button(QApplication.translate("Sheet", "Cancel"))
    verb = QApplication.translate("Sheet", "Save")
    button = sheet.add_button(verb, lambda: sheet.dismiss_and(then, written()), "primary")
    button.setEnabled(bool(text.strip()))
    field.textChanged.connect(lambda: button.setEnabled(bool(written().strip())))
    field.selectAll()
    sheet.open()
    return sheet
