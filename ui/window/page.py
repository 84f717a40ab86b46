"""All that the window shows of the chats: its columns, main menu, keys and sheets. Locking deletes it."""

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
from ui.window.importing.intake import Intake
from ui.window.language import use_language
from ui.window.models.selfplay import SelfPlayModel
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
        self.intake = Intake(services, self)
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
        from ui.window.backups.saving import offer_backup
        from ui.window.backups.trash import TrashSheet
        from ui.window.drawer import Drawer
        from ui.window.new_persona import NewPersonaSheet
        from ui.window.profile.editing import ProfileSheet
        from ui.window.selfplay.starting import offer_selfplay

        drawer = Drawer(self._theme, self)
        drawer.add("import", self.tr("Import files…"), self.intake.pick_files)
        drawer.add("folder", self.tr("Import a folder…"), self.intake.pick_folder)
        drawer.add("copy", self.tr("Paste a chat or screenshot"), self.intake.paste)
        drawer.add("help", self.tr("How do I get my chat?"), self.intake.explain)
        drawer.add("add-person", self.tr("New persona…"), lambda: NewPersonaSheet(self.services, self).open())
        drawer.add("chat", self.tr("Self-play…"), partial(offer_selfplay, self.services, self))
        drawer.add("sparkles", self.tr("Try the demo"), self.intake.demo)
        drawer.add_rule()
        drawer.add("person", self.tr("My profile"), lambda: ProfileSheet(self.services, self).open())
        if self.services.has_passcode:
            drawer.add("lock", self.tr("Lock now"), self.services.lock_requested.emit)
        drawer.add("key", self.tr("Passcode…"), self._open_passcode)
        drawer.add("archive", self.tr("Back up…"), partial(offer_backup, self.services, self))
        drawer.add("undo", self.tr("Restore a backup…"), self._pick_backup)
        drawer.add("delete", self.tr("Recently deleted"), lambda: TrashSheet(self.services, self).open())
        drawer.add("settings", self.tr("Settings"), self.open_settings)
        drawer.add("link", self.tr("Make a desktop shortcut"), self._make_shortcut)
        drawer.add_switch("moon", self.tr("Night mode"), self._theme.night, self._set_night)
        drawer.open()

    def remember(self) -> None:
        """Saves what the next first frame needs."""
        current = self.services.chats.current or self.services.selfplays.current
        self.services.prefer(open_chat=current.id if current else "", first_chats=self._first_chats())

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

    def _first_chats(self) -> str:
        """Returns the ids of the first screenful, since opening a long list whole would delay the next start."""
        selfplays, chats = self.services.selfplays, self.services.chats
        screenful = self.height() // row_height(self._theme) + 1
        if len(chats) <= screenful:
            return ""
        rows = [
            *selfplays.among_chats()[:screenful],
            *chats.ordered(archived=True)[:3],
            chats.current or selfplays.current,
        ]
        return " ".join(
            chat.id for row in rows if row for chat in (row.cast if isinstance(row, SelfPlayModel) else [row])
        )

    def _build(self) -> None:
        self.offer: NoticeBar | None = None
        self.notice = NoticeBar(self._theme, "info")
        self.notice.add_button(self.tr("Got it"), self._accept_notice)
        self.columns = Columns(self.services, self.intake, self.open_settings)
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
            "Alt+Down; Ctrl+PgDown; Ctrl+Tab": lambda: self.columns.step(1),
            "Alt+Up; Ctrl+PgUp; Ctrl+Shift+Tab; Ctrl+Shift+Backtab": lambda: self.columns.step(-1),
            "Ctrl+F": lambda: self.columns.search(),
            "Ctrl+Shift+F": lambda: self.columns.search(everywhere=True),
            "Ctrl+E": lambda: self.columns.conversation.toggle_emoji(),
            "Ctrl+I": lambda: self.columns.toggle_profile(),
            "Esc": lambda: self.columns.go_back(),
            "Ctrl+O": self.intake.pick_files,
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
        pinned = [chat for chat in self.services.selfplays.among_chats() if chat.pinned]
        if number < len(pinned):
            self.columns.open(pinned[number])

    def _grow_text(self, by: int) -> None:
        self._theme.set_text_size(self._theme.text_size + by)
        self.services.prefer(text_size=self._theme.text_size)

    def _set_night(self, night: bool) -> None:
        self.services.prefer(theme="night" if night else "day")

    def _accept_notice(self) -> None:
        self.notice.hide()
        self.services.prefer(notice_seen=True)

    def _lock(self) -> None:
        if self.services.has_passcode:
            self.services.lock_requested.emit()
        elif not Overlay.top(self):
            self._open_passcode()

    def _open_passcode(self) -> None:
        from ui.window.passcode.sheets import open_passcode

        open_passcode(self.services, self)

    def _offer_passcode(self) -> None:
        services = self.services
        if services.profile_updates.newcomers and not services.preferences.passcode_offer:
            services.prefer(passcode_offer="due")
        if services.preferences.passcode_offer == "due" and not services.has_passcode and not self.offer:
            from ui.window.passcode.offer import PasscodeOffer

            self.offer = PasscodeOffer(services, self.columns, self.notice)
            self._layout.insertWidget(0, self.offer)

    def _pick_backup(self) -> None:
        from ui.window.backups.restoring import pick_backup

        pick_backup(self.services, self)

    def _make_shortcut(self) -> None:
        from ui.shortcut import make_shortcut

        toast(self, self.tr("The shortcut is at {path}").format(path=make_shortcut()))

    def _name_window(self) -> None:
        """Sets the title, without a persona's name: it shows in the taskbar, and in screen sharing."""
        unread = sum(chat.unread or chat.marked_unread for chat in self.services.chats.ordered(archived=False))
        self.window().setWindowTitle(f"{NAME} ({unread})" if unread else NAME)

    def _show_warning(self, warning: str) -> None:
        toast(self, said(warning))

    def _show_bug(self, failure: Failed) -> None:
        sheet = show_message(self._theme, self, self.tr("Something went wrong"), said(failure.reason), failure.details)
        sheet.closed.connect(partial(setattr, self, "_reporting", False))
