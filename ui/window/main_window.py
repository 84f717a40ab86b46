"""The window itself: what it shows, what is dropped on it, and where it was left."""

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragLeaveEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from agent.storage.data_dir import DataDir
from agent.workers.protocol import Failed
from ingest.common import faults
from ui.window.importing.drop_card import DropCard
from ui.window.importing.intake import importable
from ui.window.look.theme import Theme
from ui.window.models.preferences import Preferences
from ui.window.models.services import Services
from ui.window.page import ChatsPage
from ui.window.widgets import column, confirm
from ui.window.widgets.overlay import Overlay
from ui.window.widgets.style import apply_theme


class MainWindow(QWidget):
    """The caller owns the data folder, and calls `shut_down` at the end."""

    def __init__(self, home: DataDir, preferences: Preferences) -> None:
        super().__init__()
        self.home, self.preferences = home, preferences
        self.theme = Theme(preferences.theme, preferences.text_size)
        self._leaving = False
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
        self.page = ChatsPage(Services(home, preferences, self.theme), self)
        self.page.notifier.clicked.connect(self.come_forward)
        self._layout.addWidget(self.page)

    def get_ready(self) -> None:
        self.page.get_ready()

    def shut_down(self) -> None:
        self.page.services.close()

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
        self.page.show_failure(Failed(0, *faults.explain(error)))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and importable(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would let the file manager delete the export
            event.accept()
            self.drop_card.cover(self.page.columns.conversation.composer.isVisible())

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.drop_card.hide()

    def dropEvent(self, event: QDropEvent) -> None:
        self.drop_card.hide()
        if self.page.columns.take(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.activateWindow()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.page.notifier.withdraw()
            self.page.columns.conversation.mark_read()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._leaving and self._ask_about_recording():
            event.ignore()
            return
        self.preferences.geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.page.remember()
        self.page.notifier.withdraw()
        self.page.columns.let_go()

    def _ask_about_recording(self) -> bool:
        """Asks before an unsent voice message is lost, since it is only in memory. Says whether there is one."""
        chat = next((each for each in self.page.services.chats.ordered() if each.recorder), None)
        if not chat or not chat.recorder:
            return False
        chat.recorder.stop()
        self.come_forward()
        title, top = self.tr("Quit without sending?"), Overlay.top(self)
        if not top or top.accessibleName() != title:
            text = self.tr("Your voice message to {name} has not been sent, and will be lost.").format(name=chat.name)
            confirm(self.theme, self, title, text, self.tr("Quit"), self.quit, danger=True)
        return True
