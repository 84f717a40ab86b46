"""Builds the menu of a whole chat, for its row and its top bar."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QWidget

from agent.operations.care import SetCutOff
from agent.operations.chat import MarkChat, ShowHidden, has_hidden
from agent.operations.profile import EditPersona
from ingest.common.errors import UserError
from ui.window.backups.erasing import EraseSheet
from ui.window.backups.saving import BackupSheet
from ui.window.backups.trash import offer_undo, undo_hint
from ui.window.importing.history import HistorySheet
from ui.window.importing.joining import JoinSheet
from ui.window.importing.launcher import ImportLauncher
from ui.window.importing.swapping import ask_to_swap
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.profile.put_away import PutAwaySheet
from ui.window.reports.book_sheet import BookSheet
from ui.window.reports.export_sheet import ExportSheet
from ui.window.widgets import Menu, ask_text, confirm, toast
from ui.window.widgets.calendar import DaySheet


class ChatMenu(QObject):
    memories_requested = Signal(object)  # Conversation

    def __init__(
        self, services: Services, launcher: ImportLauncher, owner: QWidget, jump: Callable[[date], None]
    ) -> None:
        super().__init__(owner)
        self._services, self._theme = services, services.theme
        self._run = services.runner.run
        self._launcher, self._owner, self._jump = launcher, owner, jump

    def build(self, chat: Conversation) -> Menu:
        menu = Menu(self._theme, self._owner)
        if has_real := _has(partial(chat.store.messages.real, 1)):
            menu.add("memories", self.tr("Memories"), partial(self.memories_requested.emit, chat))
        if span := chat.real_span():
            if chat is self._services.chats.current:
                menu.add("calendar", self.tr("Jump to date…"), self.ask_day)
            menu.add("undo", self.tr("Talk to them as of…"), partial(self._ask_as_of, chat, span))
            times = partial(PutAwaySheet, self._services, self._owner, chat, span)
            menu.add("moon", self.tr("Put a time away…"), lambda: times().open())
            menu.addSeparator()
        pin = partial(self._run, MarkChat(chat.id, pinned=not chat.pinned))
        menu.add("pin", self.tr("Unpin") if chat.pinned else self.tr("Pin"), pin)
        if chat.unread or chat.marked_unread:
            menu.add("check", self.tr("Mark as read"), chat.mark_read)
        else:
            menu.add("chat", self.tr("Mark as unread"), partial(self._mark_unread, chat))
        menu.add("edit", self.tr("Rename…"), partial(self._ask_name, chat))
        archive = self.tr("Unarchive") if chat.archived else self.tr("Archive")
        menu.add("archive", archive, partial(self._archive, chat))
        if _has(partial(has_hidden, chat.store)):
            menu.add("undo", self.tr("Show hidden messages again"), partial(self._run, ShowHidden(chat.id)))
        menu.addSeparator()
        menu.add("import", self.tr("Add more messages…"), partial(self._launcher.pick_files, chat.id))
        menu.add("folder", self.tr("Imports…"), lambda: HistorySheet(self._services, self._owner, chat).open())
        if has_real:
            menu.add("swap", self.tr("Swap sides…"), partial(ask_to_swap, self._services, self._owner, chat))
        if len(self._services.chats) > 1:
            join = partial(JoinSheet, self._services, self._owner, chat)
            menu.add("add-person", self.tr("Join with another persona…"), lambda: join().open())
        menu.add("download", self.tr("Export…"), lambda: ExportSheet(self._services, self._owner, chat.store).open())
        if has_real:
            menu.add("book", self.tr("Make a book…"), lambda: BookSheet(self._services, self._owner, chat).open())
        menu.add("lock", self.tr("Back up…"), lambda: BackupSheet(self._services, self._owner, chat.id).open())
        menu.addSeparator()
        if chat.last and chat.last.simulated:
            menu.add("close", self.tr("Clear the simulated chat…"), partial(self._ask_to_clear, chat), danger=True)
        erase = partial(EraseSheet, self._services, self._owner, chat)
        menu.add("delete", self.tr("Delete…"), lambda: erase().open(), danger=True)
        return menu

    def popup(self, chat: Conversation, point: QPoint) -> None:
        self.build(chat).popup(point)

    def ask_day(self, start: date | None = None) -> None:
        """Offers to jump to a day of the open chat."""
        chat = self._services.chats.current
        if chat and (span := chat.real_span()):
            last = max(span[1], date.today()) if chat.last and chat.last.simulated else span[1]
            title = self.tr("Jump to date")
            DaySheet(self._theme, self._owner, title, (span[0], last), start or span[1], self._jump).open()

    def _ask_as_of(self, chat: Conversation, span: tuple[date, date]) -> None:
        def choose(day: date | None) -> None:
            sheet.dismiss_and(self._run, SetCutOff(chat.id, day))

        hint = self.tr("They will write as they did then, and know nothing that was said after that day.")
        title = self.tr("Talk to them as of…")
        sheet = DaySheet(self._theme, self._owner, title, span, chat.as_of or span[1], choose, hint)
        if chat.as_of:
            sheet.add_button(self.tr("Use the whole chat"), partial(choose, None))
        sheet.open()

    def _archive(self, chat: Conversation) -> None:
        self._run(MarkChat(chat.id, archived=not chat.archived))
        if chat.archived:
            toast(self._owner, self.tr("Chat archived."), self.tr("Undo"), partial(self._unarchive, chat.id))

    def _unarchive(self, persona_id: str) -> None:
        """Undoes archiving. The toast outlasts the menu, so the chat may be back already, or deleted."""
        if (chat := self._services.chats.get(persona_id)) and chat.archived:
            self._archive(chat)

    def _mark_unread(self, chat: Conversation) -> None:
        if chat is self._services.chats.current:  # being in view would take the mark off again
            self._services.chats.open(None)
        self._run(MarkChat(chat.id, unread=True))

    def _ask_to_clear(self, chat: Conversation) -> None:
        def clear() -> None:
            if self._services.chats.get(chat.id) is chat:
                copy = chat.clear()
                offer_undo(self._services, self._owner, self.tr("The simulated chat was cleared."), copy)
                self._services.indexing.add(chat.id)

        gone = self.tr(
            "Everything that you and {name} wrote in this app is deleted. They forget it too: what they "
            "learned from it, and how it made them feel."
        )
        kept = self.tr("The real messages stay, and so do the facts that you wrote yourself.")
        title = self.tr("Clear the simulated chat?")
        text = f"{gone.format(name=chat.name)}\n\n{kept} {undo_hint()}"
        confirm(self._theme, self._owner, title, text, self.tr("Clear"), clear, danger=True)

    def _ask_name(self, chat: Conversation) -> None:
        def rename(name: str) -> None:
            self._run(EditPersona(chat.id, name))

        ask_text(self._theme, self._owner, self.tr("Rename"), chat.name, rename)


def _has(read: Callable[[], object]) -> bool:
    try:
        return bool(read())
    except UserError:  # a damaged chat still needs its menu, which is the way to delete it
        return False
