"""Lays out the window's columns side by side, or one at a time where it is narrow."""

from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QPoint, QSize, Signal
from PySide6.QtGui import QGuiApplication, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from agent.operations.personas import Unopened
from ui.window.chats.pane import ChatsPane
from ui.window.conversation.pane import ConversationPane
from ui.window.importing.launcher import ImportLauncher
from ui.window.models.conversation import Conversation
from ui.window.models.selfplay import SelfPlayModel
from ui.window.models.services import Services
from ui.window.profile import panel
from ui.window.profile.section import Host
from ui.window.widgets.overlay import Overlay

if TYPE_CHECKING:
    from ui.window.chats.menu import ChatMenu
    from ui.window.conversation.attaching import Attacher
    from ui.window.models.memories import Place
    from ui.window.selfplay.pane import SelfPlayPane
    from ui.window.welcome import Welcome

NARROW = 640
_LIST_WIDTHS = (259, 540)
_LEAST_CHAT = 380


class Columns(QSplitter):
    """Holds the chat list, the chat and the profile. Short of room, the profile takes the list's place, then both."""

    drawer_requested = Signal()

    def __init__(self, services: Services, launcher: ImportLauncher, open_settings: Callable[[], object]) -> None:
        super().__init__()
        self._services, self._chats, self._launcher = services, services.chats, launcher
        self._selfplays, self._open_settings = services.selfplays, open_settings
        self._started = False
        self._selfplay: SelfPlayPane | None = None  # these two are made when they first come to the front
        self._welcome: Welcome | None = None
        self._searching = False  # in one column, the list is in front of the open chat
        self._left_memories_at: Place | None = None  # after a jump into the chat, it opens there again
        self.chats = ChatsPane(services)
        self.chat_list = self.chats.model
        self.conversation = ConversationPane(services, open_settings)
        self._middle = QStackedWidget()
        self._middle.addWidget(self.conversation)
        self.addWidget(self.chats)
        self.addWidget(self._middle)
        self.profile = panel.ProfilePanel(Host(services, self._jump_from_profile, self.conversation.view.view_media))
        self.addWidget(self.profile)
        self.setHandleWidth(1)
        self.setChildrenCollapsible(False)
        self.setStretchFactor(1, 1)
        top_bar, composer = self.conversation.top_bar, self.conversation.composer
        self.chats.drawer_requested.connect(self.drawer_requested)
        self.chats.chosen.connect(self._choose)
        self.chats.unopened_chosen.connect(self._explain)
        self.chats.menu_requested.connect(self._show_row_menu)
        self.chats.date_requested.connect(self._ask_day)
        self.chats.search_ended.connect(self._return_to_chat)
        self.conversation.view.date_clicked.connect(self._ask_day)
        top_bar.back_requested.connect(self._leave_chat)
        top_bar.search_requested.connect(self.search)
        top_bar.memories_requested.connect(self.open_memories)
        top_bar.menu_requested.connect(self._show_chat_menu)
        top_bar.clicked.connect(self.toggle_profile)
        self.profile.close_requested.connect(self.toggle_profile)
        composer.attach_requested.connect(lambda: self.attacher.show_menu())
        composer.editor.import_pasted.connect(self.paste)
        self.splitterMoved.connect(self._remember_width)
        self._chats.opened.connect(self._show_chat)
        self._chats.changed.connect(self._arrange)
        self._selfplays.changed.connect(self._arrange)
        self._selfplays.opened.connect(self._show_play)
        self._bring_forward()

    @property
    def selfplay(self) -> "SelfPlayPane":
        if self._selfplay is None:
            from ui.window.selfplay.pane import SelfPlayPane

            self._selfplay = SelfPlayPane(self._services, self._open_settings)
            self._selfplay.header.back_requested.connect(self._leave_chat)
            self._selfplay.header.search_requested.connect(self.search)
            self._selfplay.editor.import_pasted.connect(self._launcher.paste)
            self._middle.addWidget(self._selfplay)
        return self._selfplay

    @cached_property
    def attacher(self) -> "Attacher":
        from ui.window.conversation.attaching import Attacher

        return Attacher(self._services, self.conversation.composer, self._launcher)

    def take(self, data: QMimeData) -> bool:
        """Offers a drop to the open chat, or else imports it. Returns False if it holds nothing for either."""
        return bool(self._chats.current and self.attacher.take(data)) or self._launcher.take(data)

    def paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if not (data and self._chats.current and self.attacher.take(data)):
            self._launcher.paste()

    @property
    def welcome(self) -> "Welcome":
        if self._welcome is None:
            from ui.window.welcome import Welcome

            self._welcome = Welcome(self._services.theme, self._launcher)
            self._welcome.drawer_requested.connect(self.drawer_requested)
            self._middle.addWidget(self._welcome)
        return self._welcome

    @cached_property
    def chat_menu(self) -> "ChatMenu":
        from ui.window.chats.menu import ChatMenu

        menu = ChatMenu(self._services, self._launcher, self, self._jump_to_date)
        menu.memories_requested.connect(self.open_memories)
        return menu

    @property
    def narrow(self) -> bool:
        return self.width() < NARROW

    @property
    def _pane_in_view(self) -> "ConversationPane | SelfPlayPane | None":
        return next((pane for pane in (self.conversation, self._selfplay) if pane and pane.isVisible()), None)

    def mark_read(self) -> None:
        if pane := self._pane_in_view:
            pane.mark_read()

    def let_go(self) -> None:
        """Closes the open chat's files, before the columns or the chats are closed."""
        self.conversation.show_chat(None)
        if self._selfplay:
            self._selfplay.show_play(None)

    def insert(self, text: str) -> None:
        """Types into the composer that is in view, if there is one."""
        if self.conversation.isVisible():
            self.conversation.composer.insert(text)
        elif self._selfplay and self._selfplay.isVisible():
            self._selfplay.insert(text)

    def search(self, everywhere: bool = False) -> None:
        self._searching = True
        self._arrange()
        self.chats.start_search(None if everywhere else self.chat_list.current)

    def open_memories(self, chat: Conversation | None = None) -> None:
        from ui.window.memories.sheet import MemoriesSheet

        if chat := chat or self._chats.current:
            self._chats.open(chat)
            self.conversation.view.player.stop()
            place, self._left_memories_at = self._left_memories_at, None
            sheet = MemoriesSheet(self._services, self, chat, place)
            sheet.left.connect(self._jump_from_memories)
            sheet.open()

    def toggle_profile(self) -> None:
        preferences = self._services.preferences
        preferences.profile_open = self.profile.isHidden() and self._chats.current is not None
        self._return_to_chat()
        self._share_width()

    def go_back(self) -> None:
        """Goes back one step, for Esc."""
        if (pane := self._pane_in_view) and not self.chats.field.hasFocus() and pane.go_back():
            return
        if self.profile.isVisible() and not self._searching:
            self.toggle_profile()
        elif not self.chats.isVisible():
            self._leave_chat()
        elif self.chats.go_back():
            return
        elif self.chats.field.hasFocus():
            self._return_to_chat()
        else:
            self.chat_list.close_current()

    def take_focus(self) -> None:
        """Gives the focus to what is in front, and asks the first questions about a chat that is new."""
        self._focus()
        if self._services.profile_updates.newcomers:
            from ui.window.profile.care import offer_care

            offer_care(self._services, self)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # or the window could not be dragged narrow enough to drop a column

    def showEvent(self, event: QShowEvent) -> None:
        if not self._started:  # only now is the width known that the messages are laid out for
            self._started = True
            self._show_chat(self._chats.current)
            self._show_play(self._selfplays.current)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        if not self.narrow and not self.chats.isHidden():
            rest = [0 if self.profile.isHidden() else panel.WIDTH]
            room = self.width() - sum(rest) - self.handleWidth() * (1 + any(rest))
            wanted = self._services.preferences.list_width or self.width() * 5 // 16
            width = max(_LIST_WIDTHS[0], min(wanted, _LIST_WIDTHS[1], room - _LEAST_CHAT))
            self.setSizes([width, room - width, *rest])

    def _remember_width(self) -> None:
        self._services.preferences.list_width = self.chats.width()

    def _arrange(self) -> None:
        narrow, empty = self.narrow, not len(self._chats)
        only_welcome = empty and not self._chats.unopened and not self._selfplays.unopened
        chat_in_front = only_welcome or (bool(self.chat_list.current) and not self._searching)
        self.chats.setMinimumWidth(1 if narrow else _LIST_WIDTHS[0])
        self.chats.setMaximumWidth(NARROW if narrow else _LIST_WIDTHS[1])
        self._middle.setMinimumWidth(1 if narrow else _LEAST_CHAT)
        spare = self.width() - panel.WIDTH - _LEAST_CHAT - 2 * self.handleWidth()
        crowded, alone = spare < _LIST_WIDTHS[0], spare < 0
        wanted = self._services.preferences.profile_open and self._chats.current is not None
        profile = wanted and not (crowded and self._searching)
        self.profile.setMinimumWidth(1 if alone else panel.WIDTH)
        self.profile.setMaximumWidth(self.width() if alone else panel.WIDTH)
        self.chats.setVisible((not narrow or not chat_in_front) and not (profile and crowded))
        self._middle.setVisible((not narrow or chat_in_front) and not (profile and alone))
        self.profile.setVisible(profile)
        self.conversation.top_bar.back.setVisible(narrow)
        self.conversation.top_bar.memories.setHidden(narrow)  # the chat's menu has it too
        if self._selfplay:
            self._selfplay.header.back.setVisible(narrow)
        if self._welcome:
            self._welcome.menu_button.setVisible(narrow)
            self._welcome.set_empty(empty)

    def _show_chat(self, chat: Conversation | None) -> None:
        self._left_memories_at = None
        self._bring_forward()
        self.conversation.show_chat(chat)
        self.take_focus()

    def _show_play(self, model: SelfPlayModel | None) -> None:
        self._bring_forward()
        if self._selfplay:
            self._selfplay.show_play(model)
        self._focus()

    def _bring_forward(self) -> None:
        if self._chats.current:
            self._middle.setCurrentWidget(self.conversation)
        else:
            self._middle.setCurrentWidget(self.selfplay if self._selfplays.current else self.welcome)
        self._searching = False
        self._arrange()
        self._share_width()

    def _show_row_menu(self, row: Conversation | SelfPlayModel, point: QPoint) -> None:
        if isinstance(row, SelfPlayModel):
            self.selfplay.menu.popup(row, point)
        else:
            self.chat_menu.popup(row, point)

    def _explain(self, chat: Unopened) -> None:
        from ui.window.chats.unopened import UnopenedSheet

        UnopenedSheet(self._services, self._launcher, self, chat).open()

    def _focus(self) -> None:
        front: QWidget = self.profile if self.chats.isHidden() else self.chats.listing
        if not self._middle.isHidden():
            front = self._middle.currentWidget() or front
        if layer := Overlay.top(self.window()):
            layer.earlier_focus = front
        else:
            front.setFocus()

    def _choose(self, chat: Conversation | SelfPlayModel, message_id: str) -> None:
        self.chat_list.open(chat)
        self._return_to_chat()
        if message_id:
            (self.selfplay if isinstance(chat, SelfPlayModel) else self.conversation).view.jump_to(message_id)

    def _jump_from_profile(self, message_id: str) -> None:
        if self._middle.isHidden():
            self.toggle_profile()
        self.conversation.view.jump_to(message_id)

    def _jump_from_memories(self, message_id: str, place: "Place") -> None:
        self._left_memories_at = place
        self._return_to_chat()
        self._jump_from_profile(message_id)

    def _ask_day(self, start: date | None = None) -> None:
        self.chat_menu.ask_day(start)

    def _jump_to_date(self, day: date) -> None:
        self._return_to_chat()
        self.conversation.view.jump_to_date(day)

    def _return_to_chat(self) -> None:
        self._searching = False
        self._arrange()
        self._focus()

    def _leave_chat(self) -> None:
        if self.chats.search.active:
            self._searching = True
            self._arrange()
            self.chats.field.setFocus()
        else:
            self.chat_list.close_current()

    def _show_chat_menu(self) -> None:
        if chat := self._chats.current:
            self.chat_menu.build(chat).popup_below_corner(self.conversation.top_bar.more)
