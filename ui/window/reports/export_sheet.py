"""Defines the sheet that writes a chat or a self-play to a file."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from agent.exports.formats import FORMATS, validation_path
from agent.operations.reports import Export
from agent.storage.store import PersonaStore
from ui.window.folders import ask_where_to_save, documents, file_stem, open_on_desktop, typed_path, unquoted
from ui.window.models.services import Services
from ui.window.sheets import WorkingSheet
from ui.window.widgets import Button, DropDown, Label, TextField, confirm, row

if TYPE_CHECKING:
    from agent.operations.reports import Exported


class ExportSheet(WorkingSheet):
    """Exports a persona's or a self-play's store. Closing the sheet cancels the export, which leaves no file."""

    def __init__(self, services: Services, owner: QWidget, store: PersonaStore, format: str = "html") -> None:
        super().__init__(services, owner, self.tr("Export"))
        self._store = store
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
        self._choose = Button(self.tr("Choose…"), self._pick)
        self.add(Label(self.tr("Format"), "section"), self.format, self._about, self._part_title, self.part)
        self.add(Label(self.tr("File"), "section"))
        self.body.addLayout(row(self.file, self._choose))
        self.status.setContentsMargins(0, 0, 0, 0)
        self.add(self.status)  # most failures concern the file
        self.add_button(self.tr("Cancel"))
        self._start = self.add_button(self.tr("Export"), self._ask, "primary")
        self.format.chosen.connect(self._follow_format)
        self._follow_format()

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
        kind, suffix = self._formats[self.format.value][0], FORMATS[self.format.value]
        ask_where_to_save(self, self.tr("Export"), self.file.text(), kind, suffix, self._take)

    def _take(self, path: Path) -> None:
        self._agreed = path if path.exists() else None
        self.file.setText(str(path))

    def _ask(self) -> None:
        try:
            target = self._target()
            files = [target, validation_path(target)] if self.format.value == "finetune" and target.name else [target]
            taken = [each for each in files if each.is_file()]
        except OSError:
            self.complain(self.tr("A file can't have this name; choose another."))
            return
        run = partial(self._run, target, bool(taken))
        if unasked := [each for each in taken if each != self._agreed]:
            text = "\n".join(self.tr("{name} exists already.").format(name=each.name) for each in unasked)
            confirm(self.theme, self, self.tr("Replace the file?"), text, self.tr("Replace"), run)
        else:
            run()

    def _run(self, target: Path, replace: bool) -> None:
        part = "all" if self.part.isHidden() else self.part.value
        export = Export(self._store.id, self.format.value, target, part, replace)
        self.run("", [self.format, self.part, self.file, self._choose, self._start], export, self._finish)

    def _finish(self, exported: "Exported") -> None:
        saved = self.tr("Saved as {name}.").format(name=exported.path.name)
        self.finish(saved, exported.notes, self.tr("Open folder"), partial(open_on_desktop, exported.path.parent))
