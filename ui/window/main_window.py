"""Defines the window, which shows the chats or the lock screen, takes drops, and remembers where it was left."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt, QUrl
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragLeaveEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from agent.storage.data_dir import DataDir
from agent.workers.protocol import Failed
from ingest.common import faults, vault
from ui import NAME
from ui.window.importing.drop_card import DropCard
from ui.window.importing.launcher import importable
from ui.window.look.theme import Theme
from ui.window.models.preferences import Preferences
from ui.window.models.serial_executor import SerialExecutor
from ui.window.models.services import Services
from ui.window.page import ChatsPage
from ui.window.phrases import explained
from ui.window.widgets import column, confirm
from ui.window.widgets.overlay import Overlay
from ui.window.widgets.style import apply_theme

if TYPE_CHECKING:
    from ui.window.passcode.controller import LockController


class MainWindow(QWidget):
    """The caller owns the data folder, and calls `shut_down` at the end."""

    def __init__(self, home: DataDir, preferences: Preferences) -> None:
        super().__init__()
        self.home, self.preferences = home, preferences
        self.theme = Theme(preferences.theme, preferences.text_size)
        self.executor = SerialExecutor()
        self.page: ChatsPage | None = None
        self._leaving = False
        self.setWindowTitle(NAME)
        self.setMinimumSize(380, 480)
        self.setAcceptDrops(True)
        apply_theme(self, self.theme)
        self.drop_card = DropCard(self.theme, self)
        self._layout = column(spacing=0)
        self.setLayout(self._layout)
        if not self.restoreGeometry(QByteArray.fromBase64(preferences.geometry.encode(errors="ignore"))):
            self.resize(self.screen().availableSize().boundedTo(QSize(1024, 720)))
        for keys, action in (("Ctrl+M", self.showMinimized), ("Ctrl+W", self.close), ("Ctrl+Q", self.close)):
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        if vault.is_locked(home.folder):
            self.lock_controller.lock()
        else:
            self.open_chats()

    @cached_property
    def lock_controller(self) -> "LockController":
        from ui.window.passcode.controller import LockController

        return LockController(self)

    @property
    def shown(self) -> ChatsPage | None:
        """Returns the page, unless it is closed or behind the lock screen."""
        return self.page if self.page and not self.page.services.covered else None

    def open_chats(self) -> ChatsPage:
        services = Services(self.home, self.preferences, self.theme, self.executor)
        services.lock_requested.connect(lambda: self.lock_controller.lock())
        services.conversion_requested.connect(lambda title, operation: self.lock_controller.convert(title, operation))
        self.page = ChatsPage(services, self)
        self.page.notifier.clicked.connect(self.come_forward)
        self._layout.addWidget(self.page)
        return self.page

    def show_in_place(self, screen: QWidget) -> None:
        self.drop_card.hide()
        self._layout.addWidget(screen)
        screen.show()

    def get_ready(self) -> None:
        """Starts all that the first frame could do without."""
        if vault.has_passcode(self.home.folder):
            self.lock_controller.start()
        if self.page:
            self.page.services.downloads.fetch_checks()
            self.page.get_ready()

    def shut_down(self) -> None:
        self.lock_controller.close()
        self.executor.close()
        if self.page:
            self.page.services.close()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def open_files(self, paths: Sequence[Path]) -> None:
        """Takes files that were opened with the app, as if they had been dropped."""
        if paths:
            data = QMimeData()
            data.setUrls([QUrl.fromLocalFile(path) for path in paths])
            self._take(data)

    def quit(self) -> None:
        """Closes the window without a question."""
        self._leaving = True
        self.close()

    def report(self, error: BaseException) -> None:
        """Shows an exception that nothing caught. Its words may name someone, so they wait out a lock."""
        if self.shown:
            self.shown.show_failure(Failed(0, *faults.explain(error)))
        else:
            self.lock_controller.kept.notes.append(explained(error))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and importable(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would let the file manager delete the export
            event.accept()
            self.drop_card.cover(bool(self.page and self.page.columns.conversation.composer.isVisible()))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.drop_card.hide()

    def dropEvent(self, event: QDropEvent) -> None:
        self.drop_card.hide()
        if self._take(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.activateWindow()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.page:
            self.page.notifier.withdraw()
            self.page.columns.mark_read()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._leaving and self._ask_about_recording():
            event.ignore()
            return
        self.preferences.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        if self.page:
            self.page.remember()
            self.page.notifier.withdraw()
            self.page.columns.let_go()
        else:
            self.preferences.save(self.home.folder)

    def _take(self, data: QMimeData) -> bool:
        if self.shown:
            return self.shown.columns.take(data)
        self.lock_controller.keep(data)
        return True

    def _ask_about_recording(self) -> bool:
        """Asks before an unsent voice message is lost, since it is only in memory. Says whether there is one."""
        if not self.shown:
            return self.lock_controller.warn_of_closing()
        chat = next((each for each in self.shown.services.chats.ordered() if each.recorder), None)
        if not chat or not chat.recorder:
            return False
        chat.recorder.stop()
        self.come_forward()
        title, top = self.tr("Quit without sending?"), Overlay.top(self)
        if not top or top.accessibleName() != title:
            text = self.tr("Your voice message to {name} has not been sent, and will be lost.").format(name=chat.name)
            confirm(self.theme, self, title, text, self.tr("Quit"), self.quit, danger=True)
        return True
