"""Defines the last section: the likeness check, the care questions, the user's own profile, and saying goodbye."""

from agent.operations.chat import MarkChat
from ui.window.models.conversation import Conversation
from ui.window.profile.care import CareSheet, GoodbyeSheet
from ui.window.profile.editing import ProfileSheet
from ui.window.profile.likeness import GameSheet
from ui.window.profile.section import ActionRow, Host, Section


class Actions(Section[tuple[bool, bool]]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.setAccessibleName(self.tr("Actions"))
        theme, services = self.theme, host.services
        self._game = ActionRow(theme, "sparkles", self.tr("Likeness check"), lambda: self._open(GameSheet))
        care = ActionRow(theme, "heart", self.tr("About you and them"), lambda: self._open(CareSheet))
        user = ActionRow(theme, "person", self.tr("My profile"), lambda: ProfileSheet(services, self).open())
        self._goodbye = ActionRow(theme, "archive", self.tr("Say a last goodbye"), lambda: self._open(GoodbyeSheet))
        self._back = ActionRow(theme, "undo", self.tr("Bring back from the archive"), self._bring_back)
        for each in (self._game, care, user, self._goodbye, self._back):
            self.body.addWidget(each)

    def read(self, chat: Conversation) -> tuple[bool, bool]:
        return bool(chat.store.messages.real(1)), chat.archived

    def fill(self, value: tuple[bool, bool]) -> None:
        imported, archived = value
        self._game.setVisible(imported)
        self._goodbye.setVisible(not archived)
        self._back.setVisible(archived)

    def _open(self, sheet: type[GameSheet | CareSheet | GoodbyeSheet]) -> None:
        sheet(self.host.services, self, self.chat).open()

    def _bring_back(self) -> None:
        self.host.services.runner.run(MarkChat(self.chat.id, archived=False))
