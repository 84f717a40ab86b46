"""Defines the sheet that tells how to get a chat out of each messenger."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QLayout, QWidget

from assets import FOLDER
from ingest.common.resources import table_in
from ui.window.importing.launcher import ImportLauncher
from ui.window.look import dates
from ui.window.look.theme import Theme
from ui.window.widgets import DropDown, Label, Sheet, clear_layout, column, row


def _export_guides() -> dict[str, list[str]]:
    """Returns each source's steps, and last what to know about its recordings, by the source's name."""
    translate = partial(QCoreApplication.translate, "GuideSheet")
    table, guides = table_in(FOLDER / "export_steps.toml"), {}
    for source in table["source"]:
        texts = [table["shared"].get(text, text) for text in (*source["steps"], source["remark"])]
        guides[source.get("brand") or translate(source["title"])] = [translate(text) for text in texts]
    return guides


def numbered(texts: list[str]) -> QLayout:
    steps = column(spacing=8)
    for number, text in enumerate(texts, 1):
        badge = Label(dates.number(number), "step", wrap=False)
        badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        step = row(badge, Label(text), spacing=12)
        step.setAlignment(badge, Qt.AlignmentFlag.AlignTop)
        steps.addLayout(step)
    return steps


class GuideSheet(Sheet):
    def __init__(self, theme: Theme, owner: QWidget, launcher: ImportLauncher) -> None:
        super().__init__(theme, owner, self.tr("How do I get my chat?"), 460)
        self.fixed_height = theme.scaled(470)  # or the card would jump under the pointer with each choice
        self._guides = _export_guides()
        self.source = DropDown(theme, self.tr("Where the chat is"), [(name, name) for name in self._guides], "Telegram")
        self.source.chosen.connect(self._show)
        self.header.addWidget(self.source)
        self.header.setSpacing(12)
        self.add_button(self.tr("Close"))
        self.add_button(self.tr("Choose files…"), partial(self.dismiss_and, launcher.pick_files), "primary")
        self._show(self.source.value)

    def _show(self, source: str) -> None:
        *steps, remark = self._guides[source]
        clear_layout(self.body)
        self.body.addSpacing(4)
        self.body.addLayout(numbered(steps))
        self.add(Label(remark, "note"), Label(self.tr("Menus change, so the names may differ a little."), "hint"))
        self.body.addStretch(1)
