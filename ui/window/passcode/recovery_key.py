"""Shows a new recovery key, to be saved or printed."""

from pathlib import Path

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QFileDialog, QWidget

from ingest.common import vault
from ingest.common.errors import UserError
from ui import NAME
from ui.window.folders import documents
from ui.window.look import fonts
from ui.window.passcode.fields import key_field
from ui.window.phrases import explained
from ui.window.sheets import announce
from ui.window.widgets import Button, Label, column, row


class RecoveryKeyView(QWidget):
    def __init__(self, key: str, data_folder: Path) -> None:
        super().__init__()
        self._key, self._data_folder = key, data_folder
        why = self.tr("If you forget the passcode, only this key can open your chats. Nobody else has a copy.")
        where = self.tr("Keep it away from this computer: on paper, or on a stick. Whoever has it can read the chats.")
        self._outcome = Label("", "hint")
        self._outcome.hide()
        buttons = row(
            None, Button(self.tr("Save to a file…"), self._save), Button(self.tr("Print…"), self._print), None
        )
        field = key_field(self.tr("Recovery key"), key)
        self.setLayout(column(Label(why), field, buttons, self._outcome, Label(where, "hint"), spacing=10))
        self.setFocusProxy(field)

    def _text(self) -> str:
        how = self.tr(
            "If you forget the passcode, choose “Forgot your passcode?” on the lock screen, and type this key."
        )
        return f"{NAME}\n{self.tr('Recovery key')}\n\n{self._key}\n\n{how}\n"

    def _save(self) -> None:
        suggested = documents() / f"{NAME} - {self.tr('Recovery key')}.txt"
        if not (name := QFileDialog.getSaveFileName(self, self.tr("Recovery key"), str(suggested))[0]):
            return
        try:
            if Path(name).resolve().is_relative_to(self._data_folder):
                raise UserError("The key can't lie in the folder that it unlocks; choose another place.")
            vault.write_bytes(Path(name), self._text().encode("utf-8-sig"))
        except (UserError, OSError) as error:
            self._outcome.show_text("", "danger")
            announce(self._outcome, explained(error))
        else:
            self._outcome.show_text("", "hint")
            announce(self._outcome, self.tr("Saved as {name}.").format(name=Path(name).name))

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter()
        dialog = QPrintDialog(printer, self)
        if dialog.exec():
            page = QTextDocument()
            page.setDefaultFont(fonts.font(20))
            page.setPlainText(self._text())
            page.print_(printer)
        dialog.deleteLater()
