"""Saves a copy of a message's file where the user wants it."""

from pathlib import Path, PureWindowsPath
from threading import Thread

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtWidgets import QFileDialog, QWidget

from agent.storage.messages import Stored
from ingest.common import vault
from ui.window.folders import downloads
from ui.window.look.theme import Theme
from ui.window.messages import opening
from ui.window.messages.extras import get_str
from ui.window.models.relay import relay
from ui.window.phrases import explained
from ui.window.widgets import toast
from ui.window.widgets.sheet import confirm


class SaveJob(QObject):
    """Copies a file on a thread, since a film may be large and the other drive slow."""

    def __init__(self, window: QWidget, source: Path, target: Path) -> None:
        super().__init__(window)
        self._window, self._target = window, target
        self._relay = relay()
        Thread(target=self._copy, args=(source,)).start()

    def _copy(self, source: Path) -> None:
        failure = None
        try:
            vault.copy(source, self._target)
        except OSError as error:
            if error.filename != str(source):  # a failed write names the copy's hidden stand-in
                error.filename = str(self._target)
            failure = error
        self._relay.call.emit(self, lambda: self._report(failure))

    def _report(self, error: OSError | None) -> None:
        toast(self._window, explained(error) if error else self.tr("Saved as {name}.").format(name=self._target.name))
        self.deleteLater()


def save_as(owner: QWidget, message: Stored, path: Path) -> None:
    known = Path(vault.name_of(path))
    # The export's own name for it may hold folders, of either system.
    name = PureWindowsPath(get_str(message.extra, "file")).stem or known.stem
    chosen = QFileDialog.getSaveFileName(owner.window(), "", str(downloads() / f"{name}{known.suffix}"))[0]
    if chosen and vault.root_of(Path(chosen).resolve()):
        refusal = QCoreApplication.translate("Messages", "The data folder is locked; save the copy somewhere else.")
        toast(owner.window(), refusal)
    elif chosen:
        SaveJob(owner.window(), path, Path(chosen))


def open_or_save(theme: Theme, owner: QWidget, message: Stored, path: Path) -> None:
    """Opens a file in another program. Under a passcode that takes a plain copy, which only the user may ask for."""
    if not vault.root_of(path):
        opening.open_file(path)
        return
    try:
        vault.open_read(path).close()
    except OSError as error:
        toast(owner.window(), explained(error))
        return
    title = QCoreApplication.translate("Messages", "Save a copy to open it")
    text = QCoreApplication.translate(
        "Messages", "Other programs can't read a locked file. The copy that you save is not protected by the passcode."
    )
    verb = QCoreApplication.translate("Messages", "Save as…")
    confirm(theme, owner, title, text, verb, lambda: save_as(owner, message, path))
