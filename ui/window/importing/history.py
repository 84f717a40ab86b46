"""Lists a persona's imports, each of which can be undone."""

from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from agent.operations.importing import Import, UndoImport, UndoneImport
from ingest.messengers import messenger_of
from ui.window.backups.trash import offer_undo, undo_hint
from ui.window.look import dates
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.widgets import Button, Label, Sheet, column, confirm, row, toast
from ui.window.widgets.bars import ElidedLabel


def undo_import(services: Services, window: QWidget, persona_id: str, key: int) -> None:
    def finish(undone: UndoneImport) -> None:
        text = QCoreApplication.translate("HistorySheet", "The import was undone. Messages removed: {count}.")
        offer_undo(services, window, text.format(count=dates.number(undone.removed)), undone.backup)

    toast(window, QCoreApplication.translate("HistorySheet", "Undoing the import…"))
    services.runner.submit(UndoImport(persona_id, key, save_processed=False), finish)


class HistorySheet(Sheet):
    def __init__(self, services: Services, owner: QWidget, chat: Conversation) -> None:
        super().__init__(services.theme, owner, self.tr("Imports"), 420)
        self._services, self._chat = services, chat
        imports = chat.store.imports.finished()
        for past in reversed(imports):
            moment = dates.parse(past.at)
            about = self.tr("{date} · messages added: {count}")
            about = about.format(date=dates.full(moment) if moment else "", count=dates.number(past.added))
            about = " · ".join(filter(None, [messenger_of(past.format), about]))
            source = ElidedLabel(past.source or self.tr("Pasted text"), "strong")
            words = column(source, Label(about, "hint"), spacing=0)
            self.body.addLayout(row(words, Button(self.tr("Undo"), partial(self._ask, past), "danger")))
        if not imports:
            self.add(Label(self.tr("Nothing has been imported into this chat."), "hint"))
        self.add_button(self.tr("Close"))

    def _ask(self, past: Import) -> None:
        window = self.window()
        self.dismiss()
        text = self.tr("The messages that only this import brought are removed. The simulated chat stays.")
        text += " " + undo_hint()
        undo = partial(undo_import, self._services, window, self._chat.id, past.key)
        confirm(self.theme, window, self.tr("Undo this import?"), text, self.tr("Undo import"), undo, danger=True)
