"""Lets a second launch find the window that already has the data folder, and hand it the files to open."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_MS = 1000


class InstanceServer(QObject):
    """Listens for a second launch. Only the data folder's owner may make one: it removes a crash's socket."""

    launched_again = Signal()
    opened = Signal(object)  # paths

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
            while caller.waitForReadyRead(_PATIENCE_MS):  # until it hangs up, which it does at once
                pass
            names = bytes(caller.readAll().data()).split(b"\0")
            caller.deleteLater()
            self.opened.emit([Path(os.fsdecode(name)) for name in names if name])
        self.launched_again.emit()


class FileOpenings(QObject):
    """Hears of the files that macOS opens with the app: it sends events, and no arguments."""

    opened = Signal(object)  # paths

    def __init__(self, app: QCoreApplication) -> None:
        super().__init__(app)
        app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.opened.emit([Path(event.file())])
            return True
        return False


def notify_running_instance(folder: Path, files: Sequence[Path] = ()) -> bool:
    """Returns False if no window is there."""
    socket = QLocalSocket()
    socket.connectToServer(_name(folder))
    if not socket.waitForConnected(_PATIENCE_MS):
        return False
    socket.write(b"\0".join(map(bytes, files)))
    socket.waitForBytesWritten(_PATIENCE_MS)
    socket.disconnectFromServer()
    return True


def _name(folder: Path) -> str:
    return "imissyou-" + hashlib.sha256(bytes(folder)).hexdigest()[:16]
