"""Tells the desktop about a message that arrived while the user was elsewhere."""

import sys
from functools import cached_property

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QSystemTrayIcon, QWidget

from agent.storage.messages import Stored
from ui import NAME
from ui.window.messages import describe
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services

# Linux desktops read markup in a notification, and differ on whether they unescape it.
_LOOK_ALIKES = str.maketrans("<>&", "＜＞＆") if sys.platform == "linux" else {}


class Notifier(QObject):
    clicked = Signal()

    def __init__(self, services: Services, window: QWidget) -> None:
        super().__init__(window)
        self._services, self._window = services, window
        self._latest = ""
        services.chats.arrived.connect(self._notify)

    @cached_property
    def tray(self) -> QSystemTrayIcon:
        tray = QSystemTrayIcon(QApplication.windowIcon(), self)
        tray.messageClicked.connect(self._open)
        tray.activated.connect(self._open)
        return tray

    def withdraw(self) -> None:
        if self._latest:
            self.tray.hide()

    def _notify(self, conversation: Conversation, message: Stored) -> None:
        preferences = self._services.preferences
        if self._window.isActiveWindow() or not preferences.notifications or conversation.archived:
            return
        title, text = NAME, self.tr("New message")
        if preferences.notification_text and not self._services.covered:
            title, text = self.tr("{name} (AI)").format(name=conversation.name), describe.preview(message)
        self._latest = conversation.id
        QApplication.alert(self._window.window())
        if QSystemTrayIcon.isSystemTrayAvailable():
            self.tray.show()  # only a visible icon can notify, so it is there until the user is back
        self.tray.showMessage(title.translate(_LOOK_ALIKES), text.translate(_LOOK_ALIKES), self.tray.icon())

    def _open(self) -> None:
        if conversation := self._services.chats.get(self._latest):
            self._services.chats.open(conversation)
        self.clicked.emit()
