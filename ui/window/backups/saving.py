"""Defines the sheet that writes a backup."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QDir, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from agent.operations.backups import BackUp
from ui.window.folders import documents, open_on_desktop, typed_path
from ui.window.models.services import Services
from ui.window.passcode.fields import NewPasscode
from ui.window.phrases import data_size
from ui.window.sheets import WorkingSheet
from ui.window.widgets import Button, CheckBox, DropDown, Label, TextField, row, toast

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
        super().__init__(services, owner, self.tr("Back up"))
        chats = [("", self.tr("All chats")), *((chat.id, chat.name) for chat in services.chats.ordered())]
        self.chats = DropDown(self.theme, self.tr("Chats"), chats, persona_id)
        self.folder = TextField(self.tr("Folder"), str(documents()))
        self.folder.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._choose = Button(self.tr("Choose…"), self._pick)
        about = self.tr("One file with the messages, their media, the self-plays and your profile. It holds no keys.")
        self._protect = CheckBox(self.theme, self.tr("Give it a password"), False)
        self.password = NewPasscode(self.theme, for_backup=True)
        self._advice = Label("", "hint")
        self.add(Label(about), Label(self.tr("Chats"), "section"), self.chats, Label(self.tr("Folder"), "section"))
        self.body.addLayout(row(self.folder, self._choose))
        self.add(self._protect, self.password, self._advice)
        self._protect.toggled.connect(self._follow)
        self._follow()
        self.add_button(self.tr("Cancel"))
        self._start = self.add_action(self.tr("Back up"), self._run)

    def _follow(self) -> None:
        protected = self._protect.isChecked()
        if self.services.has_passcode:
            advice = self.tr("The file is encrypted. Today's passcode or your recovery key opens it on any computer.")
        elif protected:
            advice = self.tr("Write the password down. Without it nobody can open this backup, not even you.")
        else:
            advice = self.tr("Another disk is the safest place. Anyone who has the file can read the chats in it.")
        self._advice.setText(advice)
        self.password.setVisible(protected)
        if protected:
            self.password.setFocus()

    def _pick(self) -> None:
        title = self.tr("Choose a folder for the backup")
        if name := QFileDialog.getExistingDirectory(self, title, self.folder.text()):
            self.folder.setText(QDir.toNativeSeparators(name))

    def _run(self) -> None:
        password = self.password.checked() if self._protect.isChecked() else ""
        folder = typed_path(self.folder.text())
        ids = [self.chats.value] if self.chats.value else []
        waiting = [self.chats, self.folder, self._choose, self._protect, self.password, self._start]
        self.run(self.tr("Starting…"), waiting, BackUp(folder, ids, make_folder=True, password=password), self._finish)

    def _finish(self, saved: "BackupResult") -> None:
        text = self.tr("Saved as {name} ({size}).").format(name=saved.path.name, size=data_size(saved.size))
        self.saved.emit(saved)
        self.finish(text, saved.warnings, self.tr("Open folder"), partial(open_on_desktop, saved.path.parent))
