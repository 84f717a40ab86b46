"""Defines the sheet that writes a backup."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QDir, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from agent.operations.backups import BackUp
from agent.operations.passcode import has_passcode
from ui.window.backups.working import WorkingSheet
from ui.window.folders import documents, typed_path
from ui.window.look import dates
from ui.window.models.services import Services
from ui.window.passcode.fields import SHORTEST, PasscodeField
from ui.window.phrases import data_size, said
from ui.window.widgets import Button, CheckBox, DropDown, Label, TextField, column, frame, row, show_message, toast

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
        self._protect = CheckBox(self.theme, self.tr("Give it a password"), False)
        self.password = PasscodeField(self.theme, self.tr("Password"))
        self.again = PasscodeField(self.theme, self.tr("The same again"))
        self._fields = frame("content", column(self.password, self.again))
        self._advice = Label("", "hint")
        self.add(Label(about), Label(self.tr("Chats"), "section"), self.chats, Label(self.tr("Folder"), "section"))
        self.body.addLayout(row(self.folder, self._choose))
        self.add(self._protect, self._fields, self._advice)
        self._protect.toggled.connect(self._follow)
        self._follow()
        self.add_button(self.tr("Cancel"))
        self._start = self.add_button(self.tr("Back up"), self._run, "primary")

    def _follow(self) -> None:
        protected = self._protect.isChecked()
        if has_passcode(self.services.home.folder):
            advice = self.tr("The file is encrypted. Today's passcode or your recovery key opens it on any computer.")
        elif protected:
            advice = self.tr("Write the password down. Without it nobody can open this backup, not even you.")
        else:
            advice = self.tr("Another disk is the safest place. Anyone who has the file can read the chats in it.")
        self._advice.setText(advice)
        self._fields.setVisible(protected)
        if protected:
            self.password.setFocus()

    def _fault(self) -> str:
        """Returns what is wrong with the password."""
        if len(self.password.text.strip()) < SHORTEST:
            return self.tr("The password is too short; use at least {count} characters.").format(
                count=dates.number(SHORTEST)
            )
        if self.password.text != self.again.text:
            return self.tr("The two passwords differ; type the same one twice.")
        return ""

    def _pick(self) -> None:
        title = self.tr("Choose a folder for the backup")
        if name := QFileDialog.getExistingDirectory(self, title, self.folder.text()):
            self.folder.setText(QDir.toNativeSeparators(name))

    def _run(self) -> None:
        protected = self._protect.isChecked()
        if protected and (fault := self._fault()):
            self.complain(fault)
            return
        folder, password = typed_path(self.folder.text()), self.password.text if protected else ""
        ids = [self.chats.value] if self.chats.value else []
        waiting = [self.chats, self.folder, self._choose, self._protect, self._fields, self._start]
        self.run(self.tr("Starting…"), waiting, BackUp(folder, ids, make_folder=True, password=password), self._finish)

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
