"""Defines the sheet that makes a persona from a description, with no chat to learn from."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from agent.operations.selfplay import LONGEST_NAME, CreatePersona
from ui.window.models.services import Services
from ui.window.selfplay.cards import import_cards
from ui.window.sheets import FormSheet
from ui.window.widgets import Label, TextBox, TextField


class NewPersonaSheet(FormSheet):
    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services, owner, self.tr("New persona"))
        self.name = TextField(self.tr("Name"), placeholder=self.tr("Name"))
        self.name.setMaxLength(LONGEST_NAME)
        self.description = TextBox(self.tr("Description"))
        self.description.setPlaceholderText(self.tr("Who they are, and how they write"))
        hint = self.tr("With no chat to learn from, they need a language model. You can add real messages later.")
        self.add(self.name, self.description, Label(hint, "hint"))
        self.add_button(self.tr("From a card…"), self._pick_card)
        self.add_button(self.tr("Cancel"))
        self._create = self.add_action(self.tr("Create"), self._make)
        self.name.textChanged.connect(self._follow)
        self.description.textChanged.connect(self._follow)
        self._follow()

    def open(self) -> None:
        super().open()
        self.name.setFocus()

    def _follow(self) -> None:
        self._create.setEnabled(bool(self.name.text().strip() and self.description.toPlainText().strip()))

    def _make(self) -> None:
        made = self.services.runner.run(CreatePersona(self.name.text(), self.description.toPlainText()))
        self.dismiss()
        self.services.chats.open(self.services.chats.get(made["id"]))

    def _pick_card(self) -> None:
        title, kinds = self.tr("Choose a SillyTavern card"), self.tr("Character cards") + " (*.png *.json *.charx)"
        names, _ = QFileDialog.getOpenFileNames(self, title, str(Path.home()), kinds)
        if import_cards(self.services, self, [Path(name) for name in names]):
            self.dismiss()
