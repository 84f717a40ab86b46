"""Builds the menu of one message. The real history can only be read, replied to and hidden."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget, QWidgetAction

from agent.operations.chat import CorrectReply, DeleteMessages, React, ShowHidden
from agent.storage.messages import Stored
from agent.storage.views import Hidden
from ingest.common import vault
from ui.window.backups.trash import offer_undo, undo_hint
from ui.window.conversation.composer import Composer
from ui.window.conversation.sources import SourcesSheet
from ui.window.look import dates
from ui.window.memories.starring import add_starring
from ui.window.messages import describe, opening
from ui.window.messages.extras import file_of
from ui.window.messages.media.pictures import decode, picture_size
from ui.window.messages.saving import save_as
from ui.window.messages.view import MessageView
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.widgets import Button, Menu, ask_text, confirm, row, toast

_REACTIONS = ("❤️", "👍", "😂", "🥰", "😢", "🙏")


class MessageMenu(QObject):
    def __init__(self, services: Services, view: MessageView, composer: Composer) -> None:
        super().__init__(view)
        self._services, self._theme, self._view, self._composer = services, services.theme, view, composer
        self._run = services.runner.run

    def popup(self, chat: Conversation, message: Stored, point: QPoint) -> None:
        menu = Menu(self._theme, self._view)
        if isinstance(message, Hidden):
            menu.add("undo", self.tr("Show again"), partial(self._run, ShowHidden(chat.id, message.id)))
            menu.popup(point)
            return
        if message.simulated:
            self._add_reactions(menu, chat, message)
        menu.add("reply", self.tr("Reply"), partial(self._composer.reply_to, message))
        if message.simulated and message.mine and message.type == "text":
            menu.add("edit", self.tr("Edit"), partial(self._composer.edit, message))
        self._add_copying(menu, chat, message)
        add_starring(menu, self._services.runner, self._view, chat, self._view.selected_messages() or [message])
        if message.generated:
            menu.addSeparator()
            menu.add("help", self.tr("Why this reply"), partial(self._show_sources, chat, message))
            if not chat.busy and message.key in (each.key for each in chat.chat.last_reply()):
                menu.add("retry", self.tr("Another reply"), chat.answer)
            if message.type == "text":
                menu.add("edit", self.tr("They'd say it like this…"), partial(self._ask_wording, chat, message))
        menu.add("heart", self.tr("That hurt"), partial(self._hide, chat, message))
        if message.simulated:
            menu.addSeparator()
            doomed = [each for each in self._view.selected_messages() if each.simulated] or [message]
            verb = self.tr("Delete selected") if len(doomed) > 1 else self.tr("Delete")
            menu.add("delete", verb, partial(self._ask_delete, chat, doomed), danger=True)
        menu.popup(point)

    def react(self, chat: Conversation, message: Stored, emoji: str) -> None:
        self._run(React(chat.id, message.id, emoji))

    def _hide(self, chat: Conversation, message: Stored) -> None:
        self._view.clear_selection()
        chat.hide(message)
        told = self.tr("Hidden. Replies will keep away from words like these.")
        toast(self._view, told, self.tr("Undo"), partial(self._run, ShowHidden(chat.id, message.id)))

    def _add_reactions(self, menu: Menu, chat: Conversation, message: Stored) -> None:
        def react(emoji: str) -> None:
            menu.close()
            self.react(chat, message, emoji)

        strip = QWidget()
        buttons = [Button(emoji, partial(react, emoji), "emoji") for emoji in _REACTIONS]
        strip.setLayout(row(*buttons, spacing=0, margins=(6, 0, 6, 0)))
        strip.setFocusProxy(buttons[0])
        strip.setFocusPolicy(buttons[0].focusPolicy())
        action = QWidgetAction(menu)
        action.setDefaultWidget(strip)
        menu.addAction(action)
        menu.addSeparator()

    def _add_copying(self, menu: Menu, chat: Conversation, message: Stored) -> None:
        copy = QGuiApplication.clipboard().setText
        if selected := self._view.selected_text():
            menu.add("copy", self.tr("Copy selected text"), partial(copy, selected))
        elif message.text or "transcript" in message.extra:
            menu.add("copy", self.tr("Copy text"), partial(copy, message.text or describe.body(message)))
        if link := self._view.menu_link:
            menu.add("link", self.tr("Copy link"), partial(copy, link.toString()))
        if path := file_of(message, chat.store.folder, "path"):
            if message.type == "image":
                menu.add("image", self.tr("Copy image"), partial(self._copy_image, path))
            menu.add("download", self.tr("Save as…"), partial(save_as, self._view, message, path))
            if not vault.root_of(path):  # the folder would show only scrambled files
                menu.add("folder", self.tr("Show in folder"), partial(opening.show_in_folder, path))

    def _copy_image(self, path: Path) -> None:
        if (image := decode(path, picture_size(path))).isNull():
            toast(self._view, self.tr("This picture can't be read."))
        else:
            QGuiApplication.clipboard().setImage(image)

    def _show_sources(self, chat: Conversation, message: Stored) -> None:
        SourcesSheet(self._theme, self._view, chat, message, self._view.jump_to).open()

    def _ask_wording(self, chat: Conversation, message: Stored) -> None:
        def correct(text: str) -> None:
            if text.strip() != message.text:
                self._run(CorrectReply(chat.id, message.id, text))
                toast(self._view, self.tr("Changed. Later replies will learn from it."))

        hint = self.tr("Rewrite the reply in their words.")
        ask_text(self._theme, self._view, self.tr("They'd say it like this"), message.text, correct, hint, tall=True)

    def _ask_delete(self, chat: Conversation, messages: list[Stored]) -> None:
        def delete() -> None:
            self._view.clear_selection()
            copy = self._run(DeleteMessages(chat.id, [message.id for message in messages]))
            offer_undo(self._services, self._view, self.tr("Deleted."), copy)

        title, text = self.tr("Delete this message?"), self.tr("It will also be gone from their memory.")
        if len(messages) > 1:
            title = self.tr("Delete the selected messages ({count})?").format(count=dates.number(len(messages)))
            text = self.tr("They will also be gone from their memory. Messages of the real chat stay.")
        confirm(self._theme, self._view, title, f"{text} {undo_hint()}", self.tr("Delete"), delete, danger=True)
