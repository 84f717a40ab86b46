"""Builds a control for any declared setting, with its explanation or the reason why it is locked."""

from collections.abc import Iterable, Mapping
from typing import Any

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from agent.settings import DECLARED, Settings
from ingest.common.phrases import Phrase
from ui.window.look.theme import Theme
from ui.window.phrases import said
from ui.window.widgets import IconButton, Label, Switch, TextField, column, row


class SettingRow(QWidget):
    changed = Signal()

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self._declared = declared = DECLARED[name]
        self.hint = Label("", "hint")
        label = said(declared.label)
        self.control: Switch | TextField
        if isinstance(declared.default, bool):
            self.control = Switch(theme, label)
            self.control.toggled.connect(self.changed)
            self.setLayout(column(self.control, self.hint, spacing=0))
            return
        self.control = TextField(label)
        self.control.textChanged.connect(self.changed)
        if isinstance(declared.default, int):
            self.control.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9۰-۹]{0,7}"), self))
        if declared.secret:
            # A key is never shown. A proxy's address may hold a password, but has to be seen to be typed.
            self.control.setEchoMode(QLineEdit.EchoMode.Password if name == "api_key" else QLineEdit.EchoMode.Normal)
        self.line = row(self.control, spacing=2)
        if name == "models_folder":
            self.line.addWidget(IconButton(theme, "folder", self.tr("Choose a folder"), self._pick_folder, 34))
        self.setLayout(column(Label(label), self.line, self.hint, spacing=3))

    @property
    def value(self) -> Any:
        if isinstance(self.control, Switch):
            return self.control.isChecked()
        text, default = self.control.text().strip(), self._declared.default
        return (int(text) if text else default) if isinstance(default, int) else text

    def load(self, value: Any, locked: Phrase | None) -> None:
        if isinstance(self.control, Switch):
            self.control.setChecked(value)
        else:
            self.control.setText(str(value))
        self.setEnabled(not locked)
        self.hint.setText(said(locked or self._declared.about))
        self.control.setAccessibleDescription(self.hint.text())

    def _pick_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, said(self._declared.label)):
            self.load(folder, None)


class Form:
    """Holds the rows of every setting but the provider, wherever in the sheet they are put."""

    def __init__(self, theme: Theme) -> None:
        self.rows = {name: SettingRow(theme, name) for name in DECLARED if name != "provider"}

    def load(self, settings: Settings, locked: Mapping[str, Phrase], names: Iterable[str] | None = None) -> None:
        for name in names or self.rows:
            self.rows[name].load(getattr(settings, name), locked.get(name))

    def values(self) -> dict[str, Any]:
        return {name: each.value for name, each in self.rows.items()}
