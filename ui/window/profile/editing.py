"""Defines the sheet that edits a profile, a persona's or the user's own."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from agent.operations.profile import EditPersona, EditUser, Profile, load_user
from ingest.common.errors import UserError
from ui.window.avatar.editor import LookEditor
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.phrases import explained
from ui.window.widgets import Button, Label, Sheet, TextBox, TextField, column, row


class ProfileSheet(Sheet):
    """Edits a profile whose pictures lie in `folder`. `save` also gets picked ones; if it raises, the sheet stays."""

    def __init__(
        self,
        theme: Theme,
        owner: QWidget,
        title: str,
        profile: Profile,
        folder: Path,
        hint: str,
        save: Callable[[Profile, Mapping[str, Path]], None],
    ) -> None:
        super().__init__(theme, owner, title, 470)
        self.dismiss_on_veil = False
        self._profile, self._store = profile, save
        self.name = TextField(self.tr("Name"), profile.name)
        self.place_field = TextField(self.tr("Place"), profile.place)
        self.background = TextBox(self.tr("Background"), profile.background)
        self.editor = LookEditor(theme, profile.look, folder)
        self._details = QWidget()
        fields = (self.name, self.place_field, self.background)
        captioned = (column(Label(field.accessibleName(), "small"), field, spacing=4) for field in fields)
        self._details.setLayout(column(*captioned, Label(hint, "hint"), spacing=10))
        self._tabs = [
            Button(self.tr("Details"), lambda: self.show_look(False), "tab"),
            Button(self.tr("Look"), lambda: self.show_look(True), "tab"),
        ]
        self.header.addLayout(row(*self._tabs, None, spacing=2))
        self.problem = Label("", "danger")
        self.add(self.problem, self._details, self.editor)
        self.problem.hide()
        self.add_button(self.tr("Cancel"))
        self.add_button(self.tr("Save"), self._save, "primary")
        self.show_look(False)

    def show_look(self, shown: bool) -> None:
        self.editor.set_name(self.name.text())
        self._details.setVisible(not shown)
        self.editor.setVisible(shown)
        for tab, checked in zip(self._tabs, (not shown, shown), strict=True):
            tab.setCheckable(True)
            tab.setChecked(checked)

    def _save(self) -> None:
        look, background = self.editor.look, self.background.toPlainText().strip()
        name, place = (" ".join(field.text().split()) for field in (self.name, self.place_field))
        try:
            profile = replace(self._profile, name=name, look=look, background=background, place=place)
            self._store(profile, self.editor.files)
        except UserError as error:
            self.problem.show_text(explained(error))
            return
        self.dismiss()


def edit_persona(services: Services, owner: QWidget, chat: Conversation, look_first: bool = False) -> ProfileSheet:
    def save(new: Profile, pictures: Mapping[str, Path]) -> None:
        services.runner.run(EditPersona(chat.id, new.name, new.background, new.place, new.look, pictures))

    title = QCoreApplication.translate("ProfileSheet", "Edit profile")
    hint = QCoreApplication.translate(
        "ProfileSheet", "The background is anything about them that the chat doesn't say. They keep it in mind."
    )
    sheet = ProfileSheet(services.theme, owner, title, chat.persona.profile, chat.store.folder, hint, save)
    sheet.show_look(look_first)
    sheet.open()
    return sheet


def edit_user(services: Services, owner: QWidget) -> ProfileSheet:
    folder = services.home.folder

    def save(new: Profile, pictures: Mapping[str, Path]) -> None:
        services.runner.run(EditUser(new, pictures))

    title = QCoreApplication.translate("ProfileSheet", "My profile")
    hint = QCoreApplication.translate(
        "ProfileSheet", "Every persona knows your background. An imported one calls you by your name in that chat."
    )
    sheet = ProfileSheet(services.theme, owner, title, load_user(folder), folder, hint, save)
    sheet.open()
    return sheet
