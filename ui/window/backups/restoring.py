"""Shows what a backup holds, asks about the chats that are here already, and restores."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from agent.operations.backups import InspectBackup, Restore
from ingest.common.folders import BACKUP_SUFFIX
from ui.window.backups.trash import undo, undo_hint
from ui.window.folders import documents
from ui.window.look import dates
from ui.window.models.chat_overwrite import ChatOverwrite
from ui.window.models.services import Services
from ui.window.passcode.fields import PasscodeField
from ui.window.sheets import WorkingSheet
from ui.window.widgets import Button, CheckBox, DropDown, Label, column, confirm, toast

if TYPE_CHECKING:
    from agent.operations.backups import BackupPersona, BackupPreview, ChatSummary, RestoreResult


def pick_backup(services: Services, owner: QWidget) -> None:
    title = QCoreApplication.translate("RestoreSheet", "Choose a backup")
    kind = QCoreApplication.translate("RestoreSheet", "Backups")
    name, _ = QFileDialog.getOpenFileName(owner, title, str(documents()), f"{kind} (*{BACKUP_SUFFIX} *.zip);;*")
    if name:
        restore_backups(services, owner, [Path(name)])


def restore_backups(services: Services, owner: QWidget, paths: Sequence[Path]) -> None:
    """Restores the backups one after another, since each changes what the next one meets."""
    if any(sheet.isVisible() for sheet in owner.window().findChildren(RestoreSheet)):
        toast(owner, QCoreApplication.translate("RestoreSheet", "Finish or cancel this restore first."))
    elif paths:
        sheet = RestoreSheet(services, owner, paths[0])
        sheet.closed.connect(partial(restore_backups, services, owner, paths[1:]))
        sheet.open()


class RestoreSheet(WorkingSheet):
    def __init__(self, services: Services, owner: QWidget, path: Path) -> None:
        super().__init__(services, owner, self.tr("Restore a backup"))
        self._path = path
        self._held: dict[str, BackupPersona] = {}
        self._controls: dict[str, CheckBox | DropDown] = {}
        self._start: Button | None = None
        self.password = PasscodeField(self.theme, self.tr("Password, passcode or recovery key"))
        self._asking: list[QWidget] = []
        self._about = Label(path.name, "hint")
        self.add(self._about, self.password)
        self.password.hide()
        self.add_button(self.tr("Cancel"))
        self.run(self.tr("Starting…"), [], InspectBackup(path), self._show)

    def _ask_password(self) -> None:
        text = self.tr(
            "This backup is encrypted. Type its password, or the passcode that the chats had when it was made, "
            "or their recovery key."
        )
        self._asking = [Label(text), self.password, self.add_button(self.tr("Open"), self._open, "primary")]
        self.add(*self._asking[:2])
        self.password.line.returnPressed.connect(self._open)
        self.password.show()
        self.password.setFocus()

    def _open(self) -> None:
        if self.password.text:
            self.run(self.tr("Starting…"), self._asking, InspectBackup(self._path, self.password.text), self._show)

    def complain(self, problem: str) -> None:
        super().complain(problem)
        if self.password.isVisible():
            self.password.line.selectAll()
            self.password.setFocus()

    def _show(self, contents: "BackupPreview") -> None:
        if contents.encrypted:
            self._ask_password()
            return
        for widget in self._asking:
            widget.hide()
        if made := dates.parse(contents.made):
            self._about.setText(self.tr("Made on {date}").format(date=dates.full(made)))
        if contents.action:
            about = self.tr("This is a safety copy. It brings back what was deleted, and keeps what came since.")
            self.add(Label(about))
            self.add_button(self.tr("Restore"), self._undo, "primary")
            return
        for held in contents.personas:
            self._held[held.id] = held
            parts = self._conflict(held) if held.needs_choice else self._plain(held)
            self.body.addLayout(column(*parts, spacing=3))
        self._start = self.add_button(self.tr("Restore"), self._ask, "primary")
        self._follow()

    def _undo(self) -> None:
        undo(self.services, self.window(), self._path)
        self.dismiss()

    def _plain(self, held: "BackupPersona") -> list[QWidget]:
        tick = self._controls[held.id] = CheckBox(self.theme, held.saved.name, True, self._count(held.saved))
        tick.toggled.connect(self._follow)
        if held.state != "damaged":
            return [tick]
        return [tick, Label(self.tr("The chat here is damaged. The backup takes its place."), "hint")]

    def _conflict(self, held: "BackupPersona") -> list[QWidget]:
        assert held.here
        options = [("keep", self.tr("Keep the one that is here")), ("both", self.tr("Keep both"))]
        if held.state == "present":
            options.append(("replace", self.tr("Replace it with the backup")))
        choice = self._controls[held.id] = DropDown(self.theme, held.saved.name, options, "keep")
        choice.chosen.connect(self._follow)
        here = self.tr("Here already. {details}") if held.state == "present" else self.tr("Here as {name}. {details}")
        lines = (
            here.format(name=held.here.name, details=self._details(held.here)),
            self.tr("In the backup. {details}").format(details=self._details(held.saved)),
        )
        return [Label(held.saved.name, "strong"), *(Label(line, "hint") for line in lines), choice]

    def _count(self, summary: "ChatSummary") -> str:
        return self.tr("Messages: {count}").format(count=dates.number(summary.messages))

    def _details(self, summary: "ChatSummary") -> str:
        if not (last := dates.parse(summary.last)):
            return self._count(summary)
        text = self.tr("Messages: {count}, up to {date}")
        return text.format(count=dates.number(summary.messages), date=dates.full(last))

    def _choices(self) -> dict[str, str]:
        """Returns the choice for each persona. A kept one is named too, so that a self-play it lost comes back."""
        return {
            key: control.value if isinstance(control, DropDown) else ""
            for key, control in self._controls.items()
            if isinstance(control, DropDown) or control.isChecked()
        }

    def _follow(self) -> None:
        if self._start:
            self._start.setEnabled(bool(self._choices()))

    def _ask(self) -> None:
        replaced = [self._held[key].here for key, choice in self._choices().items() if choice == "replace"]
        if not replaced:
            self._run()
            return
        text = self.tr("Whatever was imported or said since the backup is removed in: {names}.")
        text += " " + undo_hint()
        names = ", ".join(each.name for each in replaced if each)
        title = self.tr("Replace with the backup?")
        confirm(self.theme, self, title, text.format(names=names), self.tr("Replace"), self._run, danger=True)

    def _run(self) -> None:
        waiting = [*self._controls.values(), *filter(None, [self._start])]
        choices = self._choices()
        existing = {key: choice for key, choice in choices.items() if choice}
        restore = Restore(self._path, [*choices], existing, self.password.text)
        ChatOverwrite(self.services, self.run(self.tr("Starting…"), waiting, restore, self._finish))

    def _finish(self, done: "RestoreResult") -> None:
        chats = self.services.chats
        brought = [step for step in done.personas if step.outcome != "kept"]
        names = ", ".join(step.name for step in (brought or done.selfplays)[:5]) + ", …" * (len(brought) > 5)
        text = self.tr("Restored: {names}.").format(names=names) if names else self.tr("The chats stay as they are.")
        if brought:
            chats.readmit(*(step.id for step in brought))
            chats.open(chats.get(brought[0].id))
        take_back = partial(undo, self.services, self.window(), done.backup) if done.backup else None
        self.finish(text, done.warnings, self.tr("Undo"), take_back)
