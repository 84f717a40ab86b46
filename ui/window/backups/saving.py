"""Defines the sheet that writes a backup."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QDir, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from agent.operations.backups import BackUp
from ui.window.backups.working import WorkingSheet
from ui.window.folders import documents, typed_path
from ui.window.models.services import Services
from ui.window.phrases import data_size, said
from ui.window.widgets import Button, DropDown, Label, TextField, row, show_message, toast

if TYPE_CHECKING:
    from agent.operations.backups import BackupResult


def offer_backup(services: Services, owner: QWidget) -> None:
    if len(services.chats):
        BackupSheet(services, owner).open()
    else:
        toast(owner, QCoreApplication.translate("BackupSheet", "There is nothing to back up yet; import a chat first."))


class BackupSheet(WorkingSheet):
    """Writes a backup under a dated name of its own, so that an earlier one is never written over."""

    saved = Signal(object)  # BackupResult

    def __init__(self, services: Services, owner: QWidget, persona_id: str = "") -> None:
        super().__init__(services, owner, QCoreApplication.translate("BackupSheet", "Back up"))
        chats = [("", self.tr("All chats")), *((chat.id, chat.name) for chat in services.chats.ordered())]
        self.chats = DropDown(self.theme, self.tr("Chats"), chats, persona_id)
        self.folder = TextField(self.tr("Folder"), str(documents()))
        self.folder.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._choose = Button(self.tr("Choose…"), self._pick)
        about = self.tr("One file with the messages, their media, the self-plays and your profile. It holds no keys.")
        advice = self.tr("Another disk is the safest place. Anyone who has the file can read the chats in it.")
        self.add(Label(about), Label(self.tr("Chats"), "section"), self.chats, Label(self.tr("Folder"), "section"))
        self.body.addLayout(row(self.folder, self._choose))
        self.add(Label(advice, "hint"))
        self.add_button(self.tr("Cancel"))
        self._start = self.add_button(self.tr("Back up"), self._run, "primary")

    def _pick(self) -> None:
        title = self.tr("Choose a folder for the backup")
        if name := QFileDialog.getExistingDirectory(self, title, self.folder.text()):
            self.folder.setText(QDir.toNativeSeparators(name))

    def _run(self) -> None:
        folder = typed_path(self.folder.text())
        ids = [self.chats.value] if self.chats.value else []
        waiting = [self.chats, self.folder, self._choose, self._start]
        self.run(self.tr("Starting…"), waiting, BackUp(folder, ids, make_folder=True), self._finish)

    def _finish(self, saved: "BackupResult") -> None:
        window, title = self.window(), self.title.text()
        text = self.tr("Saved as {name} ({size}).").format(name=saved.path.name, size=data_size(saved.size))
        self.saved.emit(saved)
        self.dismiss()
        if saved.warnings:
            show_message(self.theme, window, title, "\n\n".join([text, *map(said, saved.warnings)]))
        else:
            show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(saved.path.parent))
            toast(window, text, self.tr("Open folder"), show)
