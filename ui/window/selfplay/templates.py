"""Defines the sheets in which role templates are made, edited, imported and saved for sharing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from agent.operations.selfplay import AddTemplate, DeleteTemplate, ExportTemplate, SaveTemplate
from agent.selfplay.templates import Template, Templates, checked
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ui.window.backups.trash import offer_undo
from ui.window.models.services import Services
from ui.window.phrases import builtin_text, explained, said
from ui.window.sheets import FormSheet
from ui.window.widgets import Button, DropDown, Label, Sheet, TextBox, TextField, confirm, row, toast


class TemplatesSheet(Sheet):
    def __init__(self, services: Services, owner: QWidget, chosen: str = "") -> None:
        super().__init__(services.theme, owner, self.tr("Role templates"), 440)
        self._services, self._templates = services, Templates(services.home.folder)
        self.choice = DropDown(self.theme, self.tr("Template"), [])
        self._about, self._problem = Label("", "hint"), Label("", "danger")
        self._delete = Button(self.tr("Delete"), self._ask_delete, "danger")
        self.add(self.choice, self._about)
        edit, share = (
            Button(self.tr("Edit…"), lambda: self._edit(self._chosen)),
            Button(self.tr("Save to a file…"), self._share),
        )
        self.body.addLayout(row(edit, share, self._delete, None, spacing=2))
        self.add(self._problem)
        self.add_button(self.tr("Import…"), self._pick)
        self.add_button(self.tr("New…"), partial(self._edit, None))
        self.add_button(self.tr("Done"), role="primary")
        self.choice.chosen.connect(self._follow)
        services.chats.readmitted.connect(self._relist)  # after an undo
        self._list(chosen)

    def take(self, path: Path) -> None:
        try:
            self._list(self._services.runner.run(AddTemplate(path))[0].name)
        except (UserError, OSError) as error:
            self._problem.show_text(explained(error))

    @property
    def _chosen(self) -> Template:
        return self._known[self.choice.value]

    def _list(self, chosen: str) -> None:
        problems: list[Phrase] = []
        self._known = {template.name: template for template in self._templates.all(problems)}
        options = [
            (name, self.tr("{title} (yours)").format(title=each.title) if each.own else builtin_text(each.title))
            for name, each in self._known.items()
        ]
        self.choice.set_options(options, chosen if chosen in self._known else options[0][0])
        self._problem.show_text("\n".join(map(said, problems)))
        self._follow()

    def _relist(self) -> None:
        self._list(self.choice.value)

    def _follow(self) -> None:
        self._about.show_text(builtin_text(self._chosen.fields["about"]))
        self._delete.setVisible(self._chosen.own)

    def _edit(self, template: Template | None) -> None:
        TemplateEditor(self._services, self, template, self._list).open()

    def _pick(self) -> None:
        kinds = self.tr("Role templates") + " (*.toml)"
        if name := QFileDialog.getOpenFileName(self, self.tr("Choose a template"), str(Path.home()), kinds)[0]:
            self.take(Path(name))

    def _share(self) -> None:
        offered = str(Path.home() / f"{self._chosen.name}.toml")
        if name := QFileDialog.getSaveFileName(self, self.tr("Save the template"), offered, "TOML (*.toml)")[0]:
            try:
                self._services.runner.run(ExportTemplate(self._chosen, Path(name), replace=True))
            except UserError as error:
                self._problem.show_text(said(error.phrase))
            else:
                toast(self, self.tr("Saved to {path}").format(path=name))

    def _ask_delete(self) -> None:
        def delete(template: Template) -> None:
            offer_undo(self._services, self, self.tr("Deleted."), self._services.runner.run(DeleteTemplate(template)))
            self._list(template.name)

        title = self.tr("Delete {title}?").format(title=self._chosen.title)
        text = self.tr("If you made it by editing one of the app's templates, that one comes back.")
        confirm(self.theme, self, title, text, self.tr("Delete"), partial(delete, self._chosen), danger=True)


class TemplateEditor(FormSheet):
    def __init__(
        self, services: Services, owner: QWidget, template: Template | None, saved: Callable[[str], object]
    ) -> None:
        super().__init__(services, owner, self.tr("Edit the template") if template else self.tr("New template"), 480)
        self._template, self._saved = template, saved
        self._labels = {
            "title": self.tr("Title"),
            "about": self.tr("Short description"),
            "scene": self.tr("The scene, which both know"),
            "opening": self.tr("How it begins"),
            "first.role": self.tr("First role"),
            "first.instructions": self.tr("What the first one does"),
            "second.role": self.tr("Second role"),
            "second.instructions": self.tr("What the second one does"),
        }
        self.fields: dict[str, TextField | TextBox] = {}
        self.header.addWidget(self.problem_label())
        hint = self.tr("Write {topic} for the topic, {name} for the speaker and {other} for the one across.")
        self.add(Label(hint, "hint"))
        for field, label in self._labels.items():
            text = template.fields[field] if template else ""
            short = field in ("title", "about") or field.endswith("role")
            self.fields[field] = TextField(label, text) if short else TextBox(label, text)
            self.add(Label(label, "section"), self.fields[field])
        self.add_button(self.tr("Cancel"))
        self.add_action(self.tr("Save"), self._save)

    def _save(self) -> None:
        values = {
            name: box.text() if isinstance(box, TextField) else box.toPlainText() for name, box in self.fields.items()
        }
        try:
            typed = checked(values, self._template.name) if self._template else checked(values)
        except UserError as error:
            field = str(error.phrase.values["field"])
            self.complain(said(error.phrase).replace(field, self._labels[field], 1))
            self.fields[field].setFocus()
            self.scroller.ensureWidgetVisible(self.fields[field])
            return
        template = self.services.runner.run(SaveTemplate(typed, in_place=bool(self._template)))
        self.dismiss()
        self._saved(template.name)
