"""Lets a second launch find the window that already has the data folder."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket


class InstanceServer(QObject):
    """Listens for a second launch. Only the data folder's owner may make one: it removes a crash's socket."""

    launched_again = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        QLocalServer.removeServer(_name(folder))
        self._server.listen(_name(folder))

    def close(self) -> None:
        self._server.close()

    def _answer(self) -> None:
        while caller := self._server.nextPendingConnection():
            caller.deleteLater()
        self.launched_again.emit()


def notify_running_instance(folder: Path) -> bool:
    """Returns False if no window is there. Connecting is the whole message."""
    socket = QLocalSocket()
    socket.connectToServer(_name(folder))
    return socket.waitForConnected(1000)


def _name(folder: Path) -> str:
    return "imissyou-" + hashlib.sha256(bytes(folder)).hexdigest()[:16]
