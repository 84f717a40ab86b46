"""Hands Qt the files that lie under a passcode, so that none is ever decrypted to the disk."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QObject, Signal

from ingest.common import vault


def in_memory(path: Path, parent: QObject | None = None, most: int = -1) -> QBuffer:
    """Returns the file's content, or its start. That is empty if the file is gone or was changed."""
    buffer = QBuffer(parent)
    try:
        with vault.open_read(path) as file:
            buffer.setData(file.read(most))
    except (OSError, ValueError):
        pass
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    return buffer


class Stream(QIODevice):
    """Decrypts a film of any length as it is played.

    It runs Python on Qt's threads, so it suits only a reader whose calls release the GIL, as QMediaPlayer's do.
    """

    broke = Signal()

    def __init__(self, path: Path, parent: QObject) -> None:
        self._size = vault.size(path)
        self._file = vault.open_read(path)
        super().__init__(parent)
        self.open(QIODevice.OpenModeFlag.ReadOnly | QIODevice.OpenModeFlag.Unbuffered)
        self.destroyed.connect(lambda *_, file=self._file: file.close())

    def size(self) -> int:
        return self._size

    def readData(self, most: int) -> bytes:
        try:
            self._file.seek(self.pos())
            return self._file.read(most)
        except OSError:
            self._size = 0
            self.broke.emit()
            return b""

    def writeData(self, data: object, length: int) -> int:
        return -1
