"""Turns a drop, a paste or a picked file into an import sheet."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QObject
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter
from PySide6.QtWidgets import QFileDialog, QWidget

from ingest.common import vault
from ingest.common.files import naming
from ui.window.folders import downloads
from ui.window.models.services import Services
from ui.window.models.worker_client import JobHandle
from ui.window.phrases import explained
from ui.window.widgets import toast


def importable(data: QMimeData) -> bool:
    return bool(paths_in(data)) or data.hasImage() or (data.hasText() and not data.hasUrls())


class ImportLauncher(QObject):
    """Opens import sheets. `into` is the id of the persona to offer as the destination."""

    def __init__(self, services: Services, window: QWidget) -> None:
        super().__init__(window)
        self._services, self._window = services, window
        self._again: Callable[[ImportLauncher], object] | None = None

    def pick_files(self, into: str | None = None) -> None:
        title = self.tr("Choose an export, a text file or screenshots")
        names, _ = QFileDialog.getOpenFileNames(self._window, title, _exports())
        self.take_files([Path(name) for name in names], into)

    def pick_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._window, self.tr("Choose an export's folder"), _exports()):
            self._begin([Path(name)])

    def explain(self) -> None:
        from ui.window.importing.guide import GuideSheet

        GuideSheet(self._services.theme, self._window, self).open()

    def demo(self) -> None:
        self._begin([])

    def paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data is None or not self.take(data):
            toast(self._window, self.tr("There is nothing to paste; copy messages, a screenshot or files first."))

    def take(self, data: QMimeData) -> bool:
        """Imports the files, or else the text, or else the picture. Returns False if it holds none of them."""
        if paths := paths_in(data):
            self.take_files(paths)
            return True
        if not (picture := picture_in(data)).isNull():
            self.take_picture(picture)
        elif data.text().strip():
            self._take_copy("pasted.txt", data.text().encode(errors="replace"), pasted=True)
        else:
            return False
        return True

    def take_picture(self, picture: QImage) -> None:
        self._take_copy("screenshot.png", _png(picture), pasted=False)

    def put_off(self) -> "Callable[[ImportLauncher], object] | None":
        """Cancels an import that waits for an answer, and returns what begins it again."""
        from ui.window.importing.sheet import ImportSheet

        for sheet in self._window.findChildren(ImportSheet):
            if sheet.waits_for_answer:
                sheet.running.cancel()
                sheet.dismiss()
                return self._again
        return None

    def _take_copy(self, name: str, content: bytes, pasted: bool) -> None:
        """Imports bytes through a file in the data folder, which is private and is swept after a crash."""
        try:
            with ExitStack() as scratch:
                path = scratch.enter_context(self._services.chats.personas.staging_folder()) / name
                with naming(path), vault.open_write(path) as file:
                    file.write(content)
                if running := self._begin([path], pasted=pasted):
                    running.ended.connect(partial(ExitStack.close, scratch.pop_all()))
                    self._again = partial(ImportLauncher._take_copy, name=name, content=content, pasted=pasted)
        except OSError as error:
            toast(self._window, explained(error))

    def take_files(self, paths: list[Path], into: str | None = None) -> None:
        from ingest.common.folders import is_backup
        from ui.window.backups.restoring import restore_backups
        from ui.window.selfplay.cards import import_cards_and_templates

        if backups := [path for path in paths if is_backup(path)]:
            restore_backups(self._services, self._window, backups)
            paths = [path for path in paths if path not in backups]
        if chats := import_cards_and_templates(self._services, self._window, paths):
            self._begin(chats, into)

    def _begin(self, paths: list[Path], into: str | None = None, pasted: bool = False) -> JobHandle | None:
        """Opens the import sheet for these paths, or for the demo if there are none."""
        from agent.operations.importing import DEMO, ImportChats, ImportInteractively
        from ui.window.importing.sheet import ImportSheet

        earlier = self._window.findChildren(ImportSheet)
        if any(sheet.under_way for sheet in earlier):
            toast(self._window, self.tr("Finish or cancel this import first."))
            return None
        for sheet in earlier:
            sheet.dismiss()
        operation = ImportInteractively(paths, pasted) if paths else ImportChats([DEMO])
        sheet = ImportSheet(self._services, self._window, operation, into)
        sheet.open()
        self._again = partial(ImportLauncher._begin, paths=paths, into=into, pasted=pasted)
        return sheet.running


def picture_in(data: QMimeData) -> QImage:
    """Returns the picture, or a null one. A picture copied from a browser comes with its address as text."""
    return QImage(data.imageData()) if data.hasImage() and "\n" not in data.text().strip() else QImage()


def paths_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _png(picture: QImage) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    writer.setQuality(100)  # uncompressed, so that the window does not stall
    writer.write(picture)
    return bytes(buffer.data().data())


def _exports() -> str:
    """Returns the folder in which Telegram Desktop puts its exports."""
    folder = downloads()
    return str(folder / "Telegram Desktop" if (folder / "Telegram Desktop").is_dir() else folder)
