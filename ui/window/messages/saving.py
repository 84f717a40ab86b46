"""Saves a copy of a message's file where the user wants it."""

from pathlib import Path, PureWindowsPath
from threading import Thread

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from agent.storage.messages import Stored
from ingest.common.files import copy_private
from ui.window.folders import downloads
from ui.window.messages.extras import get_str
from ui.window.phrases import explained
from ui.window.widgets import toast


class SaveJob(QObject):
    """Copies a file on a thread, since a film may be large and the other drive slow."""

    _ended = Signal(object)  # an OSError, or None

    def __init__(self, window: QWidget, source: Path, target: Path) -> None:
        super().__init__(window)
        self._window, self._target = window, target
        self._ended.connect(self._report)
        Thread(target=self._copy, args=(source,)).start()

    def _copy(self, source: Path) -> None:
        try:
            copy_private(source, self._target)
        except OSError as error:
            if error.filename != str(source):  # a failed write names the copy's hidden stand-in
                error.filename = str(self._target)
            self._ended.emit(error)
        else:
            self._ended.emit(None)

    def _report(self, error: OSError | None) -> None:
        toast(self._window, explained(error) if error else self.tr("Saved as {name}.").format(name=self._target.name))
        self.deleteLater()


def save_as(owner: QWidget, message: Stored, path: Path) -> None:
    # The export's own name for it may hold folders, of either system.
    name = PureWindowsPath(get_str(message.extra, "file")).stem or path.stem
    if chosen := QFileDialog.getSaveFileName(owner.window(), "", str(downloads() / f"{name}{path.suffix}"))[0]:
        SaveJob(owner.window(), path, Path(chosen))
