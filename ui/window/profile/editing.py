"""Defines the sheet that edits a profile, a persona's or the user's own."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from agent.operations.profile import EditPersona, EditUser, load_user
from ui.window.avatar.editor import LookEditor
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.sheets import FormSheet
from ui.window.widgets import Label, TextBox, TextField, column, frame


class ProfileSheet(FormSheet):
    """Edits the profile of the chat's persona, or without a chat the user's own."""

    def __init__(self, services: Services, owner: QWidget, chat: Conversation | None = None) -> None:
        super().__init__(services, owner, self.tr("Edit profile") if chat else self.tr("My profile"), 470)
        if chat:
            profile, folder = chat.persona.profile, chat.store.folder
            hint = self.tr("The background is anything about them that the chat doesn't say. They keep it in mind.")
        else:
            profile, folder = load_user(services.home.folder), services.home.folder
            hint = self.tr("Every persona knows your background. An imported one calls you by your name in that chat.")
        self._chat, self._profile = chat, profile
        self.name = TextField(self.tr("Name"), profile.name)
        self.place_field = TextField(self.tr("Place"), profile.place)
        self.background = TextBox(self.tr("Background"), profile.background)
        self.editor = LookEditor(self.theme, profile.look, folder)
        fields = (self.name, self.place_field, self.background)
        captioned = (column(Label(field.accessibleName(), "small"), field, spacing=4) for field in fields)
        details = frame("content", column(*captioned, Label(hint, "hint"), spacing=10))
        self.add(self.problem_label())
        self.add_tabs({self.tr("Details"): details, self.tr("Look"): self.editor})
        self.add_button(self.tr("Cancel"))
        self.add_action(self.tr("Save"), self._save)

    def show_page(self, chosen: QWidget) -> None:
        self.editor.set_name(self.name.text())
        super().show_page(chosen)

    def _save(self) -> None:
        look, pictures, background = self.editor.look, self.editor.files, self.background.toPlainText().strip()
        name, place = (" ".join(field.text().split()) for field in (self.name, self.place_field))
        if self._chat:
            changed = None if background == self._profile.background else background  # that ends a reply under way
            self.services.runner.run(EditPersona(self._chat.id, name, changed, place, look, pictures))
        else:
            profile = replace(self._profile, name=name, look=look, background=background, place=place)
            self.services.runner.run(EditUser(profile, pictures))
        self.dismiss()
