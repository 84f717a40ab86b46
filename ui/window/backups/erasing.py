"""Asks before a persona is erased, offers a backup first, and asks about its exports in raw/."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from agent.operations.personas import DeleteOriginals, FindOriginals, name_in_raw
from ingest.common.phrases import Phrase
from ui.window.backups.saving import BackupSheet
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.phrases import data_size, said
from ui.window.sheets import WorkingSheet
from ui.window.widgets import Button, CheckBox, Label, row, show_message

if TYPE_CHECKING:
    from agent.operations.backups import BackupResult
    from agent.operations.personas import Originals

_NAMED = 3


class EraseSheet(WorkingSheet):
    def __init__(self, services: Services, owner: QWidget, chat: Conversation) -> None:
        super().__init__(services, owner, self.tr("Delete {name}?").format(name=chat.name))
        self._chat = chat
        self._found: Originals | None = None
        self._with_exports: CheckBox | None = None
        text = self.tr(
            "The imported messages, their media and everything said since are erased from this app. Only a backup "
            "can bring them back. To just put the chat out of sight, archive it instead."
        )
        if any(chat in show.cast for show in services.selfplays.all()):
            text += " " + self.tr("Their self-plays are erased too.")
        self._files = Label(self.tr("The files that you imported from are not touched."), "hint")
        self._backed_up = Label("", "note")
        self._backed_up.hide()
        self.add(Label(text), self._backed_up)
        self.body.addLayout(row(Button(self.tr("Back up first…"), self._back_up), None))
        self.add(self._files)
        self.add_button(self.tr("Cancel"))
        delete = self.add_button(self.tr("Delete"), self._erase, "danger")
        if any(not path.name.startswith(".") for raw in services.home.raws for path in raw.glob("*")):
            stage = self.tr("Looking for their exports in the raw folder…")
            self.run(stage, [delete], FindOriginals(chat.id), self._offer)

    def _back_up(self) -> None:
        sheet = BackupSheet(self.services, self, self._chat.id)
        sheet.saved.connect(self._note_backup)
        sheet.open()

    def _note_backup(self, saved: "BackupResult") -> None:
        if self._chat.id in saved.personas:
            self._backed_up.show_text(self.tr("Backed up as {name}.").format(name=saved.path.name))

    def _offer(self, found: "Originals") -> None:
        self._found = found
        if found.exports:
            text = self.tr("You put exports of this chat in the raw folder: {names}. They stay unless you say so.")
            self._files.setText(text.format(names=self._named(found.exports)))
            self._with_exports = CheckBox(self.theme, self.tr("Delete these exports too"), False, data_size(found.size))
            self.add(self._with_exports)
        if found.shared:
            text = self.tr("These files in the raw folder are not this chat's alone, and stay: {names}.")
            self.add(Label(text.format(names=self._named(found.shared)), "hint"))

    def _named(self, paths: list[Path]) -> str:
        names = [name_in_raw(self.services.home, path) for path in paths[:_NAMED]]
        return ", ".join(names) + ", …" * (len(paths) > _NAMED)

    def _erase(self) -> None:
        services, window = self.services, self.window()
        found = self._found if self._with_exports and self._with_exports.isChecked() else None

        def delete_exports() -> None:
            if found:
                services.runner.submit(DeleteOriginals(found), partial(_report_leftovers, services, window))

        self.dismiss()
        if services.chats.get(self._chat.id) is self._chat:
            services.chats.erase(self._chat, delete_exports)


def _report_leftovers(services: Services, window: QWidget, warnings: list[Phrase]) -> None:
    if warnings:
        title = QCoreApplication.translate("EraseSheet", "Some files were not deleted")
        show_message(services.theme, window, title, "\n\n".join(map(said, warnings[:20])))
