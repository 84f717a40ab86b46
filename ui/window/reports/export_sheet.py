"""Defines the sheet that writes a chat or a self-play to a file."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from agent.exports.formats import FORMATS, validation_path
from agent.operations.reports import Export
from agent.storage.store import PersonaStore
from agent.workers.protocol import Failed, Progress
from ui.window.folders import documents, typed_path, unquoted
from ui.window.models.services import Services
from ui.window.models.worker_client import JobHandle
from ui.window.phrases import said
from ui.window.widgets import Button, DropDown, Label, ProgressBar, Sheet, TextField, confirm, row, show_message, toast

if TYPE_CHECKING:
    from agent.operations.reports import Exported

_UNSAFE = dict.fromkeys([*range(32), *map(ord, '<>:"/\\|?*')], " ")


def file_stem(name: str) -> str:
    return " ".join(name.translate(_UNSAFE).split())[:60].strip(". ") or "chat"


class ExportSheet(Sheet):
    """Exports a persona's or a self-play's store. Closing the sheet cancels the export, which leaves no file."""

    def __init__(self, services: Services, owner: QWidget, store: PersonaStore, format: str = "html") -> None:
        super().__init__(services.theme, owner, QCoreApplication.translate("ExportSheet", "Export"), 440)
        self._services, self._store = services, store
        self._running: JobHandle | None = None
        self._agreed: Path | None = None  # the file dialog has asked already whether to replace it
        self._formats = self._described()
        if store.folder.parent == services.home.selfplays:
            del self._formats["card"]
        if not store.messages.real(1):
            del self._formats["finetune"]
        named = [(each, name) for each, (name, _) in self._formats.items()]
        self.format = DropDown(self.theme, self.tr("Format"), named, format)
        parts = [("all", self.tr("The whole chat")), ("real", self.tr("Only the real messages"))]
        parts.append(("simulated", self.tr("Only the simulated part")))
        self.part = DropDown(self.theme, self.tr("Messages"), parts, "all")
        self._mixed = bool(store.messages.real(1) and store.messages.simulated(1))
        self._about, self._part_title = Label("", "hint"), Label(self.tr("Messages"), "section")
        self._suggested = ""
        self.file = TextField(self.tr("File"))
        self.problem, self._line = Label("", "danger"), ProgressBar(self.theme)
        self._choose = Button(self.tr("Choose…"), self._pick)
        self.add(Label(self.tr("Format"), "section"), self.format, self._about, self._part_title, self.part)
        self.add(Label(self.tr("File"), "section"))
        self.body.addLayout(row(self.file, self._choose))
        self.add(self.problem, self._line)
        self.add_button(self.tr("Cancel"))
        self._start = self.add_button(self.tr("Export"), self._ask, "primary")
        self.format.chosen.connect(self._follow_format)
        self.closed.connect(lambda: self._running and self._running.cancel())
        self._follow_format()
        self._set_busy(False)

    def _described(self) -> dict[str, tuple[str, str]]:
        again = self.tr("It can be imported again. Pictures and recordings are not included.")
        return {
            "html": (self.tr("Web page (HTML)"), self.tr("Looks like the chat, with its pictures. Works offline.")),
            "txt": (self.tr("Plain text"), again),
            "md": (self.tr("Markdown"), again),
            "csv": (self.tr("Spreadsheet (CSV)"), again),
            "json": (self.tr("Data (JSON)"), again),
            "telegram": (self.tr("Telegram's JSON"), self.tr("For programs that read Telegram's exports.")),
            "analysis": (
                self.tr("Analysis (HTML)"),
                self.tr("Charts that quote the messages behind them, with secrets masked."),
            ),
            "card": (self.tr("Character card"), self.tr("A description of them for SillyTavern and similar apps.")),
            "finetune": (
                self.tr("Training data (JSON Lines)"),
                self.tr(
                    "Real conversations for fine-tuning a model, with secrets masked. The latest go into a second file."
                ),
            ),
        }

    def _follow_format(self) -> None:
        chosen = self.format.value
        self._about.setText(self._formats[chosen][1])
        for widget in (self._part_title, self.part):
            widget.setHidden(not self._mixed or chosen in ("card", "finetune"))
        typed = unquoted(self.file.text())
        if typed in ("", self._suggested):
            name = file_stem(self._store.name)
            kind = f" ({chosen})" if chosen in ("telegram", "analysis") else ""
            typed = self._suggested = str(documents() / f"{name}{kind}{FORMATS[chosen]}")
        elif (suffix := Path(typed).suffix) in FORMATS.values():
            typed = typed.removesuffix(suffix) + FORMATS[chosen]
        self.file.setText(typed)

    def _target(self) -> Path:
        path = typed_path(self.file.text())
        return path if path.suffix or path.is_dir() else Path(f"{path}{FORMATS[self.format.value]}")

    def _pick(self) -> None:
        suffix = FORMATS[self.format.value]
        kinds = f"{self._formats[self.format.value][0]} (*{suffix})"
        dialog = QFileDialog(self, self.tr("Export"), self.file.text(), kinds)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.fileSelected.connect(self._take)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _take(self, name: str) -> None:
        self._agreed = Path(name) if Path(name).exists() else None
        self.file.setText(str(Path(name)))

    def _ask(self) -> None:
        try:
            target = self._target()
            files = [target, validation_path(target)] if self.format.value == "finetune" and target.name else [target]
            taken = [each for each in files if each.is_file()]
        except OSError:
            self.problem.show_text(self.tr("A file can't have this name; choose another."))
            return
        run = partial(self._run, target, bool(taken))
        if unasked := [each for each in taken if each != self._agreed]:
            text = "\n".join(self.tr("{name} exists already.").format(name=each.name) for each in unasked)
            confirm(self.theme, self, self.tr("Replace the file?"), text, self.tr("Replace"), run)
        else:
            run()

    def _run(self, target: Path, replace: bool) -> None:
        self._set_busy(True)
        part = "all" if self.part.isHidden() else self.part.value
        export = Export(self._store.id, self.format.value, target, part, replace)
        self._running = self._services.runner.submit(export, self._finish, self._fail)
        self._running.progressed.connect(self._advance)

    def _set_busy(self, busy: bool) -> None:
        if busy:
            self.setFocus()
        self.dismiss_on_veil = not busy
        self.problem.show_text("")
        self._line.set_progress(0, 0)
        self._line.setHidden(not busy)
        for widget in (self.format, self.part, self.file, self._choose, self._start):
            widget.setEnabled(not busy)

    def _advance(self, progress: Progress) -> None:
        self._line.set_progress(progress.done, progress.total)

    def _fail(self, failure: Failed) -> None:
        self._running = None
        self._set_busy(False)
        self.problem.show_text(said(failure.reason))

    def _finish(self, exported: "Exported") -> None:
        self._running = None
        window, folder = self.window(), QUrl.fromLocalFile(exported.path.parent)
        saved = self.tr("Saved as {name}.").format(name=exported.path.name)
        self.dismiss()
        if exported.notes:
            show_message(self.theme, window, self.tr("Export"), "\n\n".join([saved, *map(said, exported.notes)]))
        else:
            toast(window, saved, self.tr("Open folder"), lambda: QDesktopServices.openUrl(folder))
