"""Holds all that the window shows of the chats: its columns, main menu, keys and sheets. Locking deletes it."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget
from shiboken6 import delete

from agent.workers.protocol import Failed
from ui import NAME
from ui.window.chats.rows import row_height
from ui.window.columns import Columns
from ui.window.importing.launcher import ImportLauncher
from ui.window.language import use_language
from ui.window.models.services import Services
from ui.window.notifications import Notifier
from ui.window.phrases import said
from ui.window.preload import imports, run_in_pauses
from ui.window.widgets import column, show_message, toast
from ui.window.widgets.bars import NoticeBar
from ui.window.widgets.overlay import STAGE, Overlay

if TYPE_CHECKING:
    from ui.window.settings.sheet import SettingsSheet

_AT_A_TIME = 4  # chats


class ChatsPage(QWidget):
    def __init__(self, services: Services, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName(STAGE)
        self.services, self._theme = services, services.theme
        self._reporting = False
        self.launcher = ImportLauncher(services, self)
        self.notifier = Notifier(services, self)
        self._layout = column(spacing=0)
        self.setLayout(self._layout)
        self.resize(window.size())
        self._build()
        self._bind_keys()
        services.runner.failed.connect(self.show_failure)
        services.runner.warned.connect(self._show_warning)
        services.chats.changed.connect(self._name_window)
        services.chats.changed.connect(self._offer_passcode)
        services.language_changed.connect(self._translate, Qt.ConnectionType.QueuedConnection)

    def get_ready(self) -> None:
        """Does, in the pauses, what the first frame did without. That includes starting the services."""
        chats = self.services.chats
        left = [each for each in chats.personas.ids() if not chats.get(each)]
        opening = [partial(chats.take_in, left[at : at + _AT_A_TIME]) for at in range(0, len(left), _AT_A_TIME)]
        rehearsing = self._theme.warm_up_fonts, lambda: self.columns.conversation.rehearse()
        # The lower packages come first, so that no single step imports much.
        below = imports("agent.language", "agent.operations")
        start, finish = [self.services.start], [self.services.finish_starting]
        run_in_pauses(self, chain(opening, start, below, finish, imports("ui.window"), rehearsing))

    def open_settings(self) -> "SettingsSheet":
        from ui.window.settings.sheet import SettingsSheet

        sheet = SettingsSheet(self.services, self)
        sheet.open()
        return sheet

    def open_drawer(self) -> None:
        from ui.window.drawer import Drawer

        Drawer(self.services, self, self.launcher, self.open_settings).open()

    def remember(self) -> None:
        """Saves what the next first frame needs."""
        chat_list = self.columns.chat_list
        first = chat_list.first_personas(screenful=self.height() // row_height(self._theme) + 1)
        self.services.prefer(open_chat=chat_list.current.id if chat_list.current else "", first_chats=" ".join(first))

    def show_failure(self, failure: Failed) -> None:
        if not failure.details:
            toast(self, said(failure.reason))
        elif not self._reporting:  # a bug in painting would otherwise open sheets without end
            self._reporting = True
            QTimer.singleShot(0, self, partial(self._show_bug, failure))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Sends typing that nothing else wanted to the composer."""
        if event.text() and event.text().isprintable():
            self.columns.insert(event.text())

    def _build(self) -> None:
        self.offer: NoticeBar | None = None
        self.notice = NoticeBar(self._theme, "info")
        self.notice.add_button(self.tr("Got it"), self._accept_notice)
        self.columns = Columns(self.services, self.launcher, self.open_settings)
        self.columns.drawer_requested.connect(self.open_drawer)
        self._layout.addWidget(self.notice)
        self._layout.addWidget(self.columns, 1)
        if not self.services.preferences.notice_seen:
            self.notice.show_text(
                self.tr(
                    "This is a simulation, not the person. It is for adults, and is made from another person's words: "
                    "treat them with care."
                )
            )
        self.columns.show()
        self._name_window()

    def _translate(self) -> None:
        """Makes the panes again in the new language. Their state is in the models, and stays."""
        while layer := Overlay.top(self):
            layer.dismiss()
        self.columns.let_go()
        for old in filter(None, (self.offer, self.notice, self.columns)):
            delete(old)
        use_language(self.services.preferences.language)
        self.window().setLocale(QLocale())
        self._build()
        self.open_settings().show_appearance()

    def _bind_keys(self) -> None:
        keys: dict[str, Callable[[], object]] = {
            "Alt+Down; Ctrl+PgDown; Ctrl+Tab": lambda: self.columns.chat_list.open_next(1),
            "Alt+Up; Ctrl+PgUp; Ctrl+Shift+Tab; Ctrl+Shift+Backtab": lambda: self.columns.chat_list.open_next(-1),
            "Ctrl+F": lambda: self.columns.search(),
            "Ctrl+Shift+F": lambda: self.columns.search(everywhere=True),
            "Ctrl+E": lambda: self.columns.conversation.toggle_emoji(),
            "Ctrl+I": lambda: self.columns.toggle_profile(),
            "Esc": lambda: self.columns.go_back(),
            "Ctrl+O": self.launcher.pick_files,
            "Ctrl+V; Shift+Ins": lambda: self.columns.paste(),
            "Ctrl+,": self.open_settings,
            "Ctrl+L": self._lock,
            "F10": self.open_drawer,
            "Ctrl+=; Ctrl++": partial(self._grow_text, 1),
            "Ctrl+-": partial(self._grow_text, -1),
        }
        keys |= {f"Ctrl+{number + 1}": partial(self._open_pinned, number) for number in range(8)}
        for names, action in keys.items():
            key = QShortcut(self)
            key.setKeys([QKeySequence(name) for name in names.split("; ")])
            key.activated.connect(action)

    def _open_pinned(self, number: int) -> None:
        self.columns.chat_list.open_pinned(number)

    def _grow_text(self, by: int) -> None:
        self._theme.set_text_size(self._theme.text_size + by)
        self.services.prefer(text_size=self._theme.text_size)

    def _accept_notice(self) -> None:
        self.notice.hide()
        self.services.prefer(notice_seen=True)

    def _lock(self) -> None:
        from ui.window.passcode.sheets import open_passcode

        if self.services.has_passcode:
            self.services.lock_requested.emit()
        elif not Overlay.top(self):
            open_passcode(self.services, self)

    def _offer_passcode(self) -> None:
        services = self.services
        if services.profile_updates.newcomers and not services.preferences.passcode_offer:
            services.prefer(passcode_offer="due")
        if services.preferences.passcode_offer == "due" and not services.has_passcode and not self.offer:
            from ui.window.passcode.offer import PasscodeOffer

            self.offer = PasscodeOffer(services, self.columns, self.notice)
            self._layout.insertWidget(0, self.offer)

    def _name_window(self) -> None:
        """Sets the title, without a persona's name: it shows in the taskbar, and in screen sharing."""
        unread = sum(chat.unread or chat.marked_unread for chat in self.services.chats.ordered(archived=False))
        self.window().setWindowTitle(f"{NAME} ({unread})" if unread else NAME)

    def _show_warning(self, warning: str) -> None:
        toast(self, said(warning))

    def _show_bug(self, failure: Failed) -> None:
        sheet = show_message(self._theme, self, self.tr("Something went wrong"), said(failure.reason), failure.details)
        sheet.closed.connect(partial(setattr, self, "_reporting", False))
