"""Defines the composer's text field and its keys."""

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor

from ui.window.widgets import TextBox
from ui.window.widgets.buttons import ENTER_KEYS


class Editor(TextBox):
    entered = Signal()
    edit_last_requested = Signal()
    reply_stepped = Signal(int)
    paged = Signal(int)
    import_pasted = Signal()  # files or a picture, to send or to import

    def __init__(self, name: str) -> None:
        super().__init__(name, role="bare")
        self.setPlaceholderText(name)

    @property
    def composing(self) -> bool:
        """Says whether an input method has text that is not yet confirmed."""
        return bool(self.textCursor().block().layout().preeditAreaText())

    def set_text(self, text: str) -> None:
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def event(self, event: QEvent) -> bool:
        # On macOS a text field claims Alt+Up and Alt+Down, which change the chat.
        claiming = event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent)
        if claiming and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):  # type: ignore[attr-defined]
            event.ignore()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held = event.key(), event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if key in ENTER_KEYS:
            if held & Qt.KeyboardModifier.ShiftModifier:
                self.insertPlainText("\n")
                self.ensureCursorVisible()
            elif not self.composing:
                self.entered.emit()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and held == Qt.KeyboardModifier.ControlModifier:
            self.reply_stepped.emit(-1 if key == Qt.Key.Key_Up else 1)
        elif key == Qt.Key.Key_Up and not held and self.document().isEmpty():
            self.edit_last_requested.emit()
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown) and not held:
            self.paged.emit(-1 if key == Qt.Key.Key_PageUp else 1)
        else:
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasImage() or source.hasUrls() or source.hasText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if any(url.isLocalFile() for url in source.urls()) or (source.hasImage() and not source.hasText()):
            self.import_pasted.emit()
        else:
            super().insertFromMimeData(source)
