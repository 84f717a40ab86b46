"""Defines the fields in which a passcode or a recovery key is typed."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QClipboard, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from ingest.common.errors import UserError
from ingest.common.keyslots import normal_passcode, normal_recovery_key
from ui.window.look.theme import Theme
from ui.window.sheets import announce
from ui.window.widgets import IconButton, Label, TextField, column, row

_SHORTEST = 6


class PasscodeField(QWidget):
    """Hides what is typed unless the user asks to see it, and warns of Caps Lock."""

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self.line = TextField(name, placeholder=name)
        self.line.setEchoMode(QLineEdit.EchoMode.Password)
        self.line.installEventFilter(self)
        self._eye = IconButton(theme, "eye", self.tr("Show the passcode"), self._toggle, 34)
        self._caps = Label("", "hint")
        self._caps.hide()
        self.setLayout(column(row(self.line, self._eye, spacing=2), self._caps, spacing=2))
        self.setFocusProxy(self.line)

    @property
    def text(self) -> str:
        return self.line.text()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() == Qt.Key.Key_Tab:
                self._eye.setFocus()  # so Tab goes on to the next field; Shift+Tab from there reaches the eye
            # Qt can't ask for Caps Lock, but a letter whose case disagrees with Shift gives it away.
            letter, shift = event.text(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            if letter.lower() != letter.upper() or event.key() == Qt.Key.Key_CapsLock:
                announce(self._caps, self.tr("Caps Lock is on.") if letter and letter.isupper() != shift else "")
        return False

    def _toggle(self) -> None:
        hidden = self.line.echoMode() == QLineEdit.EchoMode.Normal
        self.line.setEchoMode(QLineEdit.EchoMode.Password if hidden else QLineEdit.EchoMode.Normal)
        shown = ("eye", self.tr("Show the passcode")) if hidden else ("eye-off", self.tr("Hide the passcode"))
        self._eye.set_icon(*shown)


class NewPasscode(QWidget):
    """Takes a new passcode twice. `for_backup` makes it a backup's password, which differs only in its words."""

    def __init__(self, theme: Theme, for_backup: bool = False) -> None:
        super().__init__()
        self._for_backup = for_backup
        self.first = PasscodeField(theme, self.tr("Password") if for_backup else self.tr("New passcode"))
        self.again = PasscodeField(theme, self.tr("The same again"))
        advice = Label(self.tr("A few unrelated words are hard to guess and easy to remember."), "hint")
        self.setLayout(column(self.first, self.again, advice))
        advice.setHidden(for_backup)
        self.setFocusProxy(self.first)

    def checked(self) -> str:
        """Returns what was typed. Raises UserError, and then the field at fault has the focus."""
        if len(normal_passcode(self.first.text)) < _SHORTEST:
            self.first.setFocus()
            if self._for_backup:
                raise UserError("The password is too short; use at least {count} characters.", count=_SHORTEST)
            raise UserError("The passcode is too short; use at least {count} characters.", count=_SHORTEST)
        if self.first.text != self.again.text:
            self.again.setFocus()
            self.again.line.selectAll()
            if self._for_backup:
                raise UserError("The two passwords differ; type the same one twice.")
            if not self.again.text:
                raise UserError("Type the new passcode once more.")
            raise UserError("The two passcodes differ; type the same one twice.")
        return self.first.text


def key_field(name: str, key: str = "") -> TextField:
    field = TextField(name, key, "XXXX-XXXX-XXXX-XXXX-XXXX-XXXX", role="key")
    field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    field.textChanged.connect(lambda: field.setAlignment(Qt.AlignmentFlag.AlignCenter))
    field.setReadOnly(bool(key))
    return field


def forget_copied(key: str) -> None:
    """Takes a recovery key or a passcode off the clipboard, from which anyone could paste it into the lock screen."""
    clipboard, bare = QGuiApplication.clipboard(), normal_recovery_key(key)
    for mode in (QClipboard.Mode.Clipboard, QClipboard.Mode.Selection)[: 1 + clipboard.supportsSelection()]:
        if bare and bare in normal_recovery_key(clipboard.text(mode)[:1000]):
            clipboard.clear(mode)
