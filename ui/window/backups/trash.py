"""Undoes a step from its safety copy, from the toast that follows it or from the list of recent deletions."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from agent.operations.backups import KEPT_DAYS, Action, EraseSafetyCopies, ListSafetyCopies, Restore, SafetyCopy
from ui.window.look import dates
from ui.window.models.chat_overwrite import ChatOverwrite
from ui.window.models.services import Services
from ui.window.paged_list import PagedList
from ui.window.phrases import said
from ui.window.widgets import (
    Button,
    IconButton,
    Label,
    Sheet,
    clear_layout,
    column,
    confirm,
    frame,
    row,
    show_message,
    toast,
)
from ui.window.widgets.bars import ElidedLabel

if TYPE_CHECKING:
    from agent.operations.backups import RestoreResult

_PAGE = 30


def undo_hint() -> str:
    """Returns the sentence for the question before a step that leaves a safety copy."""
    text = QCoreApplication.translate("TrashSheet", "You can undo this for {days} days, under Recently deleted.")
    return text.format(days=dates.number(KEPT_DAYS))


def offer_undo(services: Services, owner: QWidget, text: str, copy: Path | None) -> None:
    verb = QCoreApplication.translate("TrashSheet", "Undo")
    toast(owner, text, verb, partial(undo, services, owner.window(), copy) if copy else None)


def undo(services: Services, window: QWidget, copy: Path) -> None:
    def finish(done: "RestoreResult") -> None:
        text, chats = QCoreApplication.translate("TrashSheet", "It is back."), services.chats
        chats.readmit(*(step.id for step in done.personas))
        for chat in filter(None, (chats.get(step.id) for step in done.personas)):
            chat.reconsider()
            if not chats.current and not services.selfplays.current:
                chats.open(chat)
        if done.warnings:
            show_message(services.theme, window, text, "\n\n".join(map(said, done.warnings)))
        else:
            toast(window, text)

    toast(window, QCoreApplication.translate("TrashSheet", "Bringing it back…"))
    ChatOverwrite(services, services.runner.submit(Restore(copy, existing={}), finish))


class TrashSheet(Sheet):
    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(services.theme, owner, self.tr("Recently deleted"), 440)
        self._services = services
        self.add_button(self.tr("Close"))
        self._list()

    def _list(self) -> None:
        titles: dict[str, str] = {
            Action.UNDO: self.tr("An import that was undone"),
            Action.REPLACE: self.tr("The chat before it was replaced"),
            Action.MERGE: self.tr("Two personas before they were joined"),
            Action.CLEAR: self.tr("The simulated chat"),
            Action.MESSAGES: self.tr("Deleted messages"),
            Action.FACTS: self.tr("A deleted fact"),
            Action.PLACES: self.tr("A removed place"),
            Action.EVENTS: self.tr("What they saw lately"),
            Action.VOICE: self.tr("A learned voice"),
            Action.SELFPLAY: self.tr("A self-play"),
            Action.TEMPLATE: self.tr("A role template"),
        }
        clear_layout(self.body)
        hint = self.tr("What you delete stays here for {days} days. Deleting a person erases all of theirs at once.")
        self.add(Label(hint.format(days=dates.number(KEPT_DAYS)), "hint"))

        def make_row(copy: SafetyCopy) -> QWidget:
            about = Label(f"{', '.join(copy.names[:3])} · {dates.full(copy.made)}", "hint")
            words = column(ElidedLabel(titles.get(copy.action, copy.action), "strong"), about, spacing=0)
            erase = IconButton(self.theme, "delete", self.tr("Erase now"), partial(self._ask, copy.path), 28)
            bring_back = partial(self.dismiss_and, undo, self._services, self.window(), copy.path)
            return frame("content", row(words, Button(self.tr("Bring back"), bring_back), erase))

        self.add(listed := PagedList(make_row, _PAGE, spacing=self.body.spacing(), gap=10))
        listed.show_items(copies := self._services.runner.run(ListSafetyCopies()))
        if not copies:
            self.add(Label(self.tr("Nothing was deleted lately.")))
        self.body.addStretch(1)

    def _ask(self, copy: Path) -> None:
        def erase() -> None:
            self._services.runner.run(EraseSafetyCopies(copy))
            self._list()

        text = self.tr("It can't be brought back afterwards.")
        confirm(self.theme, self, self.tr("Erase it now?"), text, self.tr("Erase"), erase, danger=True)
