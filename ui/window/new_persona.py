"""The sheet that makes a persona from a description, with no chat to learn from."""

from PySide6.QtWidgets import QWidget

from agent.persona.persona import Persona
from ui.window.state.services import Services
from ui.window.widgets import Field, Label, Sheet, TextBox


class NewPersonaSheet(Sheet):
    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services.theme, owner, "")
        self.reset(self.tr("New persona"))
        self.dismiss_on_veil = False
        self._chats = services.chats
        self.name = Field(self.tr("Name"), placeholder=self.tr("Name"))
        self.description = TextBox(self.tr("Description"))
        self.description.setPlaceholderText(self.tr("Who they are, and how they write"))
        hint = self.tr("With no chat to learn from, they need a language model. You can add real messages later.")
        self.add(self.name, self.description, Label(hint, "hint"))
        self.add_button(self.tr("Cancel"))
        self._create = self.add_button(self.tr("Create"), self._make, "primary")
        self.name.textChanged.connect(self._follow)
        self._follow()

    def open(self) -> None:
        super().open()
        self.name.setFocus()

    def _follow(self) -> None:
        self._create.setEnabled(bool(self.name.text().strip()))

    def _make(self) -> None:
        with self._chats.personas.creating(" ".join(self.name.text().split()), "") as store:
            Persona(store).set_background(self.description.toPlainText())
        self.dismiss()
        self._chats.reload()
        self._chats.open(self._chats.get(store.id))
