"""Defines the last section: the likeness check, the care questions, the user's own profile, and saying goodbye."""

from agent.operations.chat import MarkChat
from ui.window.models.conversation import Conversation
from ui.window.profile.care import CareSheet, GoodbyeSheet
from ui.window.profile.editing import ProfileSheet
from ui.window.profile.likeness import GameSheet
from ui.window.profile.section import Host, Section


class Actions(Section[tuple[bool, bool]]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.setAccessibleName(self.tr("Actions"))
        self._game = self.add_action("sparkles", self.tr("Likeness check"), self.opener(GameSheet))
        self.add_action("heart", self.tr("About you and them"), self.opener(CareSheet))
        self.add_action("person", self.tr("My profile"), lambda: ProfileSheet(host.services, self).open())
        self._goodbye = self.add_action("archive", self.tr("Say a last goodbye"), self.opener(GoodbyeSheet))
        self._back = self.add_action("undo", self.tr("Bring back from the archive"), self._bring_back)

    def read(self, chat: Conversation) -> tuple[bool, bool]:
        return bool(chat.store.messages.real(1)), chat.archived

    def fill(self, value: tuple[bool, bool]) -> None:
        imported, archived = value
        self._game.setVisible(imported)
        self._goodbye.setVisible(not archived)
        self._back.setVisible(archived)

    def _bring_back(self) -> None:
        self.host.services.runner.run(MarkChat(self.chat.id, archived=False))
