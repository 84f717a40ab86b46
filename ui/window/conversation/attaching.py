"""Turns what is picked, pasted or dropped on an open chat into the sheet that sends it. An export is left to import."""

import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QObject, QPoint
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QFileDialog

from agent.operations.chat import PICTURES
from agent.operations.selfplay import is_card
from ingest.common import vault
from ingest.common.files import naming
from ingest.common.folders import is_backup
from ui.window.conversation.composer import Composer
from ui.window.conversation.send_sheet import SendSheet
from ui.window.importing.launcher import ImportLauncher, paths_in, picture_in
from ui.window.models.services import Services
from ui.window.phrases import explained
from ui.window.widgets import Menu, toast
from ui.window.widgets.overlay import Overlay

# Any other file is offered for sending, beside a button that imports it.
_EXPORTS = re.compile(r"(?i)\.(?:jsonl?|js|html?|txt|log|[ct]sv|xml|zip|tar|t?gz|7z|rar|db|toml|charx)")


class Attacher(QObject):
    def __init__(self, services: Services, composer: Composer, launcher: ImportLauncher) -> None:
        super().__init__(composer)
        self._services, self._composer, self._launcher = services, composer, launcher

    def show_menu(self) -> None:
        composer, chat = self._composer, self._services.chats.current
        menu = Menu(self._services.theme, composer)
        menu.add("image", self.tr("Photo…"), self.pick_photos)
        menu.add("file", self.tr("File…"), self.pick_files)
        menu.add("voice", self.tr("Record a voice message"), composer.record)
        menu.addSeparator()
        menu.add(
            "import",
            self.tr("Add more of the real chat"),
            partial(self._launcher.pick_files, chat.id if chat else None),
        )
        size = menu.sizeHint()
        left = composer.width() - size.width() - 6 if composer.isRightToLeft() else 6
        menu.popup(composer.mapToGlobal(QPoint(left, -size.height() - 4)))

    def pick_photos(self) -> None:
        self._pick(self.tr("Choose photos to send"), f"{self.tr('Photos')} (*{' *'.join(PICTURES)})")

    def pick_files(self) -> None:
        self._pick(self.tr("Choose files to send"), "")

    def take(self, data: QMimeData) -> bool:
        """Offers a drop or a paste for sending. Returns False if it is for importing alone, or no chat is in sight."""
        if not self._composer.isVisible():
            return False
        if paths := paths_in(data):
            if any(map(_is_for_importing, paths)):
                return False
            return self._offer(paths, partial(self._launcher.take_files, paths)) is not None
        picture = picture_in(data)
        return not picture.isNull() and self._offer_picture(picture)

    def _pick(self, title: str, kinds: str) -> None:
        if names := QFileDialog.getOpenFileNames(self._composer, title, "", kinds)[0]:
            self._offer([Path(name) for name in names])

    def _offer_picture(self, picture: QImage) -> bool:
        """Sends pixels through a file in the data folder, which is private and is swept after a crash."""
        buffer = QBuffer()
        QImageWriter(buffer, b"bmp").write(picture)  # so that the window does not stall; the worker makes it a JPEG
        try:
            with ExitStack() as scratch:
                path = scratch.enter_context(self._services.chats.personas.staging_folder()) / "photo.bmp"
                with naming(path), vault.open_write(path) as file:
                    file.write(buffer.data().data())
                if sheet := self._offer([path], partial(self._launcher.take_picture, picture)):
                    sheet.destroyed.connect(partial(_close, scratch.pop_all()))
        except OSError as error:
            toast(self._composer, explained(error))
            return True
        return sheet is not None

    def _offer(self, files: Sequence[Path], import_instead: Callable[[], object] | None = None) -> SendSheet | None:
        chat, covering = self._services.chats.current, Overlay.top(self._composer.window())
        if isinstance(covering, SendSheet):
            covering.dismiss()
        elif covering:  # what is dropped on another sheet, such as the guide to exporting, is not meant for the chat
            return None
        if chat is None:
            return None
        if self._composer.editing:
            self._composer.cancel()
        sheet = SendSheet(self._services, self._composer, chat, files, import_instead)
        sheet.open()
        return sheet


def _is_for_importing(path: Path) -> bool:
    return bool(_EXPORTS.fullmatch(path.suffix)) or path.is_dir() or is_backup(path) or is_card(path)


def _close(scratch: ExitStack, *signalled: object) -> None:
    scratch.close()
