"""Defines the screen that takes the place of the chats while they are locked or being converted."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

import assets
from ingest.common.errors import UserError
from ui.window.look.theme import Theme
from ui.window.passcode.fields import NewPasscode, PasscodeField, key_field
from ui.window.phrases import explained, said
from ui.window.sheets import announce
from ui.window.widgets import Button, Label, ProgressBar, clear_layout, column, frame, row
from ui.window.widgets.buttons import ENTER_KEYS
from ui.window.widgets.layouts import scroll_area


class LockScreen(QFrame):
    """Shows one step at a time. It only asks: `LockController` does what follows."""

    entered = Signal(str)  # a passcode
    recovered = Signal(str, str)  # the recovery key, and a new passcode

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._theme = theme
        self._keys: dict[int, Callable[[], object]] = {}
        self._first: QWidget = self
        picture = QSvgWidget(str(assets.FOLDER / "icons" / "locked.svg"))
        picture.setFixedSize(96, 96)
        self._title, self._problem, self.note = _centred("", "title"), _centred("", "danger"), _centred("", "hint")
        self._line = ProgressBar(theme)
        self._stage = _centred("", "hint")
        self._fields, self._buttons = column(), column(spacing=4)
        self._form = frame("content", column(self._fields, self._problem, self._stage, self._line, self._buttons))
        card = frame("content", column(row(None, picture, None), self._title, 2, self._form, self.note, spacing=12))
        card.setMaximumWidth(theme.scaled(340))
        across = row(None, card, None, spacing=0)
        across.setStretchFactor(card, 100)
        self.setLayout(column(scroll_area(frame("content", column(None, across, None, margins=(16, 16, 16, 16))))))

    def ask(self) -> None:
        field = PasscodeField(self._theme, self.tr("Passcode"))

        def submit() -> None:
            if field.text:
                self.entered.emit(field.text)

        forgot = Button(self.tr("Forgot your passcode?"), self._ask_for_key)
        self._step(self.tr("Enter your passcode"), [field], [Button(self.tr("Unlock"), submit, "primary"), forgot])
        self._keys = dict.fromkeys(ENTER_KEYS, submit)

    def work(self, title: str, cancel: Callable[[], object]) -> None:
        self._step(title, [], [Button(self.tr("Cancel"), cancel)])
        self.advance(self.tr("Starting…"), 0, 0)

    def advance(self, stage: str, done: int, total: int) -> None:
        self._stage.show_text(said(stage))
        self._line.set_progress(done, total)
        self._line.show()

    def wait(self) -> None:
        """Takes no more input until `refuse`."""
        announce(self._problem, "")
        self.setFocus()
        self._form.setEnabled(False)
        self.advance("", 0, 0)

    def refuse(self, problem: str) -> None:
        self._form.setEnabled(True)
        self._line.hide()
        announce(self._problem, problem)
        self._first.setFocus()
        if isinstance(field := self.focusWidget(), QLineEdit):
            field.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._form.isEnabled() and (action := self._keys.get(event.key())):
            action()

    def _ask_for_key(self) -> None:
        key, new = key_field(self.tr("Recovery key")), NewPasscode(self._theme)

        def submit() -> None:
            try:
                self.recovered.emit(key.text(), new.checked())
            except UserError as error:
                announce(self._problem, explained(error))

        how = self.tr(
            "Type the key that you saved or printed when you set the passcode, and choose a new passcode. "
            "Without one of the two, nobody can open these chats."
        )
        buttons = [Button(self.tr("Unlock"), submit, "primary"), Button(self.tr("Back"), self.ask)]
        self._step(self.tr("Use your recovery key"), [_centred(how, "small"), key, new], buttons)
        self._keys = {**dict.fromkeys(ENTER_KEYS, submit), Qt.Key.Key_Escape: self.ask}

    def _step(self, title: str, fields: list[QWidget], buttons: list[Button]) -> None:
        self.setFocus()
        self._keys = {}
        self._title.setText(title)
        self.setAccessibleName(title)
        for layout, widgets in ((self._fields, fields), (self._buttons, buttons)):
            clear_layout(layout)
            for widget in widgets:
                layout.addWidget(widget)
                widget.show()
        for each in (self._problem, self._stage, self._line):
            each.hide()
        self._form.setEnabled(True)
        self._first = next((each for each in fields if not isinstance(each, Label)), self)
        self._first.setFocus()


def _centred(text: str, role: str) -> Label:
    label = Label(text, role)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label
