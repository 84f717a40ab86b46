"""Ties the top bar, the messages and the composer to the open conversation."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from agent.storage.messages import Stored
from agent.storage.put_away import Days
from agent.storage.views import FoldedMessages
from ui.window.conversation.composer import Composer
from ui.window.conversation.notices import DownloadBar, FailureBar, HelpCard, SpeechBar
from ui.window.conversation.top_bar import TopBar
from ui.window.messages.scene import Delivery
from ui.window.messages.view import MessageView
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.progress import JobRow
from ui.window.widgets import column, frame

if TYPE_CHECKING:
    from ui.window.conversation.emoji import EmojiPanel
    from ui.window.conversation.message_menu import MessageMenu


class ConversationPane(QFrame):
    def __init__(self, services: Services, open_settings: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        self._services, theme = services, services.theme
        self.chat: Conversation | None = None
        self._messages: FoldedMessages | None = None
        self.top_bar = TopBar(theme)
        self.download_bar = DownloadBar(services, open_settings)
        self.download_row = JobRow(theme, services.downloads, asked_for=True)
        self.speech_bar = SpeechBar(theme)
        self.view = MessageView(theme)
        self.help_card = HelpCard(services)
        self.failure_bar = FailureBar(theme, open_settings)
        self.composer = Composer(services)
        self.emoji_panel: EmojiPanel | None = None
        above = (self.top_bar, frame("rule"), self.download_bar, self.download_row, self.speech_bar)
        layout = column(*above, self.view, self.help_card, self.failure_bar, self.composer, spacing=0)
        layout.setStretchFactor(self.view, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.composer)
        self.view.reply_requested.connect(self.composer.reply_to)
        self.view.typed.connect(self.composer.insert)
        self.view.menu_requested.connect(self._show_menu)
        self.view.reaction_toggled.connect(self._react)
        self.view.retry_requested.connect(self.failure_bar.retry)
        self.view.fold_clicked.connect(self._offer_fold)
        self.view.caught_up.connect(self.mark_read)
        self.composer.pointed_at.connect(self.view.jump_to)
        self.composer.editor.paged.connect(self.view.scroll_page)
        self.composer.emoji_requested.connect(self.toggle_emoji)
        services.chats.changed.connect(self._follow_status)

    @cached_property
    def _menu(self) -> "MessageMenu":
        from ui.window.conversation.message_menu import MessageMenu

        return MessageMenu(self._services, self.view, self.composer)

    def show_chat(self, chat: Conversation | None) -> None:
        if self.chat:
            self.chat.changed.disconnect(self._follow_messages)
        self.chat, self._messages = chat, None
        self._close_emoji()
        self.composer.show_chat(chat)
        if chat is None:
            self.view.close_chat()
            return
        chat.changed.connect(self._follow_messages)
        store = chat.store
        self._messages = FoldedMessages(store)
        try:
            self.view.show_chat(self._messages, store.folder, user_name=store.user_name, unread=chat.unread)
            chat.mark_read()
        finally:  # a damaged chat must not be written to under the last one's name
            self.download_bar.follow()
            self._follow_status()

    def rehearse(self) -> None:
        """Paints the hidden pane once, so that loading styles, icons and a face doesn't hold up the first chat."""
        if not self.isVisible():
            self.grab()

    def go_back(self) -> bool:
        """Handles Esc inside the chat. Returns False when only closing the chat is left."""
        if (
            self._close_emoji()
            or self.view.clear_selection()
            or self.composer.hold_recording()
            or self.composer.cancel()
        ):
            self.composer.setFocus()
            return True
        if self.chat and self.chat.busy:
            self.chat.stop()
            return True
        return False

    def mark_read(self) -> None:
        """Marks the chat as read, but only if the user can really see its end."""
        if self.chat and self.isVisible() and self.isActiveWindow() and self.view.at_end:
            self.chat.mark_read()

    def toggle_emoji(self) -> None:
        if self._close_emoji() or not self.chat:
            self.composer.setFocus()
            return
        if self.emoji_panel is None:
            from ui.window.conversation.emoji import EmojiPanel

            self.emoji_panel = EmojiPanel(self._services, self.composer)
        self.emoji_panel.open(self.chat)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.emoji_panel:
            self.emoji_panel.place()

    def _follow_messages(self) -> None:
        if self.chat and self._messages and self._messages.opened:  # what is put away anew starts folded
            self._messages.opened &= set(self.chat.persona.put_away)
        self.composer.drop_if_gone()
        self.view.refresh()
        self.mark_read()

    def _follow_status(self) -> None:
        if chat := self.chat:
            self.top_bar.show_chat(chat)
            self.failure_bar.show_chat(chat)
            self.help_card.show_chat(chat)
            self.speech_bar.show_chat(chat)
            self.composer.update_button()
            waiting = Delivery.SENT if chat.left_unanswered or (chat.busy and not chat.typing) else Delivery.READ
            self.view.set_delivery(Delivery.FAILED if chat.failure else waiting)

    def _show_menu(self, message: Stored, point: QPoint) -> None:
        if self.chat:
            self._menu.popup(self.chat, message, point)

    def _offer_fold(self, days: Days) -> None:
        from ui.window.profile.put_away import FoldSheet

        if self.chat and self._messages:
            opened = days in self._messages.opened
            FoldSheet(self._services, self, self.chat, days, opened, partial(self._turn_fold, days)).open()

    def _turn_fold(self, days: Days) -> None:
        if self._messages:
            self._messages.opened ^= {days}
            self.view.refresh()
            self.view.jump_to_date(days.first)

    def _react(self, message: Stored, emoji: str) -> None:
        if self.chat:
            self._menu.react(self.chat, message, emoji)

    def _close_emoji(self) -> bool:
        if self.emoji_panel is None or self.emoji_panel.isHidden():
            return False
        self.emoji_panel.hide()
        return True
