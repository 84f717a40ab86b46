"""Explains what is wrong with a chat that does not open, and offers the ways out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from agent.operations.personas import Unopened
from agent.storage.store import DATABASE_FILE
from ui.window.backups.restoring import pick_backup
from ui.window.backups.trash import offer_undo, undo_hint
from ui.window.chats.rows import unopened_name
from ui.window.importing.launcher import ImportLauncher
from ui.window.messages.opening import show_in_folder
from ui.window.models.services import Services
from ui.window.phrases import said, wrappable
from ui.window.widgets import Button, Label, Sheet, column, confirm, row, toast


class UnopenedSheet(Sheet):
    """Offers to restore or erase only a damaged chat, since one that is newer, locked or out of reach is unharmed."""

    def __init__(self, services: Services, launcher: ImportLauncher, owner: QWidget, chat: Unopened) -> None:
        super().__init__(services.theme, owner, unopened_name(chat), 440)
        self._services, self._chat = services, chat
        self._actions = column(spacing=0)
        if chat.damaged:
            self.add(Label(self.tr("The file that holds this chat is damaged or missing. The app has left it alone.")))
            self._offer(self.tr("Restore a backup…"), partial(pick_backup, services, self.window()))
            if chat.copy:
                self.add(Label(self.tr("A copy of the real messages, without media, can be made into a new chat.")))
                self._offer(self.tr("Recover the real messages…"), partial(launcher.take_files, [chat.copy]))
        elif chat.newer:
            self.add(Label(self.tr("A newer version of the app saved this chat. It is unharmed: update to open it.")))
        else:
            self.add(Label(said(chat.problem)))
        if chat.damaged or chat.newer:
            self.add(Label(wrappable(chat.folder), "hint"))
        if not chat.newer:
            self._offer(self.tr("Try again"), partial(self._try_again, self.window()))
        self._offer(self.tr("Show in folder"), partial(show_in_folder, chat.folder / DATABASE_FILE))
        self.body.addLayout(self._actions)
        if chat.damaged:
            self.add_button(self.tr("Delete…"), self._ask_to_erase, "danger")
        self.add_button(self.tr("Close"))

    def _offer(self, text: str, action: Callable[[], object]) -> None:
        self._actions.addLayout(row(Button(text, partial(self.dismiss_and, action)), None))

    def _reload(self) -> Unopened | None:
        chats, selfplays = self._services.chats, self._services.selfplays
        chats.reload()
        selfplays.reload()
        return (selfplays if self._chat.selfplay else chats).unopened.get(self._chat.id)

    def _try_again(self, window: QWidget) -> None:
        if still := self._reload():
            toast(window, said(still.problem))
        else:
            self._services.history_changed(self._chat.id)

    def _ask_to_erase(self) -> None:
        if self._chat.selfplay:
            text = self.tr("Both personas and their chats stay.") + " " + undo_hint()
        else:
            text = self.tr(
                "All that is left of this chat is erased for good: the damaged file, which an expert might still read, "
                "its photos and recordings, its self-plays, and the app's copy of the real messages. Your backups and "
                "the files that you imported from are not touched."
            )
        title = self.tr("Delete {name}?").format(name=self.title.text())
        confirm(self.theme, self, title, text, self.tr("Delete"), self._erase, danger=True)

    def _erase(self) -> None:
        """Erases the chat if it is still damaged. The user may have put a sound file in its place meanwhile."""
        if not (still := self._reload()) or not still.damaged:
            toast(self, self.tr("The chat is no longer damaged, so it was not deleted."))
        elif still.selfplay:
            offer = partial(offer_undo, self._services, self.window(), self.tr("Deleted."))
            self._services.selfplays.erase(still, offer)
        else:
            self._services.chats.erase(still)
        self.dismiss()
