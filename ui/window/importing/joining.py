"""Defines the sheet that joins two personas of one person."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from agent.operations.importing import MergePersonas
from ui.window.backups.trash import offer_undo, undo_hint
from ui.window.models.chat_overwrite import ChatOverwrite
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.phrases import said
from ui.window.sheets import WorkingSheet
from ui.window.widgets import DropDown, Label, show_message

if TYPE_CHECKING:
    from agent.operations.importing import MergeResult


class JoinSheet(WorkingSheet):
    def __init__(self, services: Services, owner: QWidget, chat: Conversation) -> None:
        super().__init__(services, owner, self.tr("Join {name} with another persona").format(name=chat.name))
        self._id, self._name = chat.id, chat.name
        others = sorted((each for each in services.chats.ordered() if each is not chat), key=lambda each: each.name)
        self._names = {each.id: each.name for each in others}
        options = [(None, self.tr("Choose a persona")), *((each.id, described(each)) for each in others)]
        self.other = DropDown(self.theme, self.tr("The same person"), options)
        self.other.chosen.connect(self._follow)
        self._outcome = Label("", "note")
        kept = self.tr(
            "The two chats become one, with all their messages, media and facts. Where their care settings differ, "
            "the more careful one holds."
        )
        self.add(Label(kept), self.other, self._outcome, Label(undo_hint(), "hint"))
        self.add_button(self.tr("Cancel"))
        self._start = self.add_button(self.tr("Join"), self._join, "primary")
        self._follow(None)

    def _follow(self, other: str | None) -> None:
        text = self.tr("{name} becomes part of {other}, and the chat keeps the name {other}.")
        self._outcome.show_text(text.format(name=self._name, other=self._names[other]) if other else "")
        self._start.setEnabled(bool(other))

    def _join(self) -> None:
        joining = MergePersonas(self._id, self.other.value)
        ChatOverwrite(self.services, self.run(self.tr("Starting…"), [self.other, self._start], joining, self._finish))

    def _finish(self, done: "MergeResult") -> None:
        window, chats = self.window(), self.services.chats
        text = self.tr("{name} is now part of {other}.").format(name=self._name, other=done.name)
        chats.readmit(done.id)
        chats.open(chats.get(done.id))
        self.dismiss()
        offer_undo(self.services, window, text, done.backup)
        if done.warnings:
            show_message(self.theme, window, text, "\n\n".join(map(said, done.warnings)))


def described(chat: Conversation) -> str:
    """Returns the name with the messengers, which tell two personas of one name apart."""
    return " · ".join(filter(None, [chat.name, ", ".join(sorted(chat.store.messages.messengers()))]))
