"""The window itself: its columns, main menu, keys, drops, and where it was left."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QLocale, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QShortcut,
)
from PySide6.QtWidgets import QWidget
from shiboken6 import delete

from agent.workers.protocol import Failed
from ingest.common import faults
from ui import NAME
from ui.window.chats.rows import row_height
from ui.window.columns import Columns
from ui.window.importing.drop_card import DropCard
from ui.window.importing.intake import Intake, importable
from ui.window.language import use_language
from ui.window.models.selfplay import SelfPlayModel
from ui.window.models.services import Services
from ui.window.notifications import Notifier
from ui.window.phrases import said
from ui.window.preload import imports, run_in_pauses
from ui.window.widgets import column, confirm, show_message, toast
from ui.window.widgets.bars import NoticeBar
from ui.window.widgets.overlay import Overlay
from ui.window.widgets.style import apply_theme

if TYPE_CHECKING:
    from ui.window.settings.sheet import SettingsSheet

_AT_A_TIME = 4  # chats


class MainWindow(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services, self._theme = services, services.theme
        self._reporting = self._leaving = False
        self.setMinimumSize(380, 480)
        self.setAcceptDrops(True)
        apply_theme(self, self._theme)
        self.intake = Intake(services, self)
        self.notifier = Notifier(services, self)
        self.drop_card = DropCard(self._theme, self)
        self._layout = column(spacing=0)
        self.setLayout(self._layout)
        if not self.restoreGeometry(QByteArray.fromBase64(services.preferences.geometry.encode(errors="ignore"))):
            self.resize(self.screen().availableSize().boundedTo(QSize(1024, 720)))
        self._build()
        self._bind_keys()
        self.notifier.clicked.connect(self.come_forward)
        services.runner.failed.connect(self._show_failure)
        services.runner.warned.connect(self._show_warning)
        services.chats.changed.connect(self._name_window)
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

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def quit(self) -> None:
        """Closes the window without a question."""
        self._leaving = True
        self.close()

    def report(self, error: BaseException) -> None:
        """Shows an exception that nothing caught."""
        self._show_failure(Failed(0, *faults.explain(error)))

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
        from ui.window.profile.editing import edit_user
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
        drawer.add("person", self.tr("My profile"), partial(edit_user, self.services, self))
        drawer.add("lock", self.tr("Back up…"), partial(offer_backup, self.services, self))
        drawer.add("undo", self.tr("Restore a backup…"), self._pick_backup)
        drawer.add("delete", self.tr("Recently deleted"), lambda: TrashSheet(self.services, self).open())
        drawer.add("settings", self.tr("Settings"), self.open_settings)
        drawer.add("link", self.tr("Make a desktop shortcut"), self._make_shortcut)
        drawer.add_switch("moon", self.tr("Night mode"), self._theme.night, self._set_night)
        drawer.open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and importable(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would let the file manager delete the export
            event.accept()
            self.drop_card.cover(self.columns.conversation.composer.isVisible())

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.drop_card.hide()

    def dropEvent(self, event: QDropEvent) -> None:
        self.drop_card.hide()
        if self.columns.take(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.activateWindow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Sends typing that nothing else wanted to the composer."""
        if event.text() and event.text().isprintable():
            self.columns.insert(event.text())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.notifier.withdraw()
            self.columns.conversation.mark_read()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._leaving and self._ask_about_recording():
            event.ignore()
            return
        current = self.services.chats.current or self.services.selfplays.current
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.services.prefer(
            geometry=geometry, open_chat=current.id if current else "", first_chats=self._first_chats()
        )
        self.notifier.withdraw()
        self.columns.let_go()

    def _ask_about_recording(self) -> bool:
        """Asks before an unsent voice message is lost, since it is only in memory. Says whether there is one."""
        chat = next((each for each in self.services.chats.ordered() if each.recorder), None)
        if not chat or not chat.recorder:
            return False
        chat.recorder.stop()
        self.come_forward()
        title, top = self.tr("Quit without sending?"), Overlay.top(self)
        if not top or top.accessibleName() != title:
            text = self.tr("Your voice message to {name} has not been sent, and will be lost.").format(name=chat.name)
            confirm(self._theme, self, title, text, self.tr("Quit"), self.quit, danger=True)
        return True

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
        for old in (self.notice, self.columns):
            delete(old)
        use_language(self.services.preferences.language)
        self.setLocale(QLocale())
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
            "F10": self.open_drawer,
            "Ctrl+=; Ctrl++": partial(self._grow_text, 1),
            "Ctrl+-": partial(self._grow_text, -1),
            "Ctrl+M": self.showMinimized,
            "Ctrl+W; Ctrl+Q": self.close,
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

    def _pick_backup(self) -> None:
        from ui.window.backups.restoring import pick_backup

        pick_backup(self.services, self)

    def _make_shortcut(self) -> None:
        from ui.shortcut import make_shortcut

        toast(self, self.tr("The shortcut is at {path}").format(path=make_shortcut()))

    def _name_window(self) -> None:
        """Sets the title, without a persona's name: it shows in the taskbar, and in screen sharing."""
        unread = sum(chat.unread or chat.marked_unread for chat in self.services.chats.ordered(archived=False))
        self.setWindowTitle(f"{NAME} ({unread})" if unread else NAME)

    def _show_warning(self, warning: str) -> None:
        toast(self, said(warning))

    def _show_failure(self, failure: Failed) -> None:
        if not failure.details:
            toast(self, said(failure.reason))
        elif not self._reporting:  # a bug in painting would otherwise open sheets without end
            self._reporting = True
            QTimer.singleShot(0, self, partial(self._show_bug, failure))

    def _show_bug(self, failure: Failed) -> None:
        sheet = show_message(self._theme, self, self.tr("Something went wrong"), said(failure.reason), failure.details)
        sheet.closed.connect(partial(setattr, self, "_reporting", False))
