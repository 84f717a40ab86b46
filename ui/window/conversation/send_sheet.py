"""Defines the sheet that shows photos and files before they are sent, and takes their caption."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from agent.operations.chat import PICTURES, check_files
from agent.workers.protocol import Failed
from ingest.common.errors import UserError
from ui.window.conversation.composer import Composer
from ui.window.conversation.editor import Editor
from ui.window.look import icons
from ui.window.look.drawing import fill_rounded, smooth_painter
from ui.window.look.theme import Theme
from ui.window.messages.media.pictures import PictureCache
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.phrases import data_size, explained, said
from ui.window.widgets import Button, Label, Sheet, column, frame, row
from ui.window.widgets.bars import ElidedLabel, Icon
from ui.window.widgets.layouts import grid

_SHOWN = 10  # more can't be sent


class SendSheet(Sheet):
    """Shows what is about to be sent. The draft becomes the caption, and stays the draft until the files are stored.

    `import_instead` is offered where the files may be a chat, as a dropped picture may be a screenshot of one.
    """

    def __init__(
        self,
        services: Services,
        composer: Composer,
        chat: Conversation,
        files: Sequence[Path],
        import_instead: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(services.theme, composer, self.tr("Send to {name}").format(name=chat.name))
        self.dismiss_on_veil = False
        self._composer, self._chat, self._files, self._import = composer, chat, files, import_instead
        self._sending = False
        photos = [path for path in files if path.suffix.lower() in PICTURES]
        self._show_photos(photos[:_SHOWN])
        for path in [path for path in files if path not in photos][:_SHOWN]:
            self._show_file(path)
        self.caption, self.problem = Editor(self.tr("Add a caption…")), Label("", "danger")
        self.caption.set_text(chat.draft)
        self.caption.entered.connect(self._send)
        self.body.addLayout(column(self.caption, frame("rule"), spacing=4))
        self.add(self.problem)
        self.problem.hide()
        if photos:
            self.add(Label(self._sight(services), "hint"))
        if import_instead:
            offer = self.tr("Screenshots of a chat? Import them") if photos else self.tr("A saved chat? Import it")
            self.body.addLayout(row(Button(offer, self._switch), None))
        self.add_button(self.tr("Cancel"))
        self._button = self.add_button(self.tr("Send"), self._send, "primary")
        self.caption.textChanged.connect(self._keep_draft)
        try:
            check_files(files)
        except (UserError, OSError) as error:
            self.problem.show_text(explained(error))
            self._button.setEnabled(False)

    def dismiss(self) -> None:
        if not self._sending:  # or its failure would have nowhere to be shown
            super().dismiss()

    def _sight(self, services: Services) -> str:
        if services.settings.current.sends_photos and not self._chat.persona.care.real_words:
            return self.tr("The model is shown the photo, without its place, date or camera.")
        return self.tr("No model is shown the photo, so say in the caption what is in it.")

    def _show_photos(self, photos: Sequence[Path]) -> None:
        pictures, across = PictureCache(self), 1 if len(photos) == 1 else 2 if len(photos) in (2, 4) else 3
        height = self.theme.scaled({1: 240, 2: 130, 3: 84}[across])
        if previews := [_Preview(self.theme, pictures, path, height, whole=across == 1) for path in photos]:
            self.body.addLayout(grid(previews, across, 4))

    def _show_file(self, path: Path) -> None:
        size = ElidedLabel(role="hint")
        with suppress(OSError):  # `check_files` tells of it
            size.setText(data_size(path.stat().st_size))
        self.body.addLayout(row(Icon(self.theme, "file"), column(ElidedLabel(path.name, "strong"), size, spacing=0)))

    def _keep_draft(self) -> None:
        self._composer.editor.set_text(self.caption.toPlainText())

    def _switch(self) -> None:
        if self._import and not self._sending:
            self.dismiss_and(self._import)

    def _send(self) -> None:
        if self._button.isEnabled():
            job = self._chat.send_files(self._files, self.caption.toPlainText(), self._composer.reply_id, self._fail)
            self._hold(True)
            job.done.connect(self._finish)
            job.ended.connect(self._release)

    def _hold(self, sending: bool) -> None:
        self._sending = sending
        self._button.setEnabled(not sending)
        self.caption.setReadOnly(sending)

    def _release(self) -> None:
        self._hold(False)

    def _finish(self, result: object) -> None:
        self._release()
        self.caption.clear()
        self._composer.cancel()
        self.dismiss()

    def _fail(self, failure: Failed) -> None:
        self.problem.show_text(said(failure.reason))


class _Preview(QWidget):
    """Shows one photo, `whole` or else cut to fill its box."""

    def __init__(self, theme: Theme, pictures: PictureCache, path: Path, height: int, whole: bool) -> None:
        super().__init__()
        self._theme, self._pictures, self._path = theme, pictures, path
        modes = Qt.AspectRatioMode
        self._fit = modes.KeepAspectRatio if whole else modes.KeepAspectRatioByExpanding
        self.setFixedHeight(height)
        self.setAccessibleName(path.name)
        pictures.arrived.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self._pictures.get(self._path, QSize(self.size() * self.devicePixelRatioF()))
        with smooth_painter(self, images=True) as painter:
            if not picture:
                fill_rounded(painter, self.rect(), self._theme.colors.hover, 8)
                icons.paint_icon(painter, "image", self.rect(), self._theme.colors.icon, 32)
                return
            box, corners = QRect(self.rect().topLeft(), picture.size().scaled(self.size(), self._fit)), QPainterPath()
            box.moveCenter(self.rect().center())
            corners.addRoundedRect(QRectF(box & self.rect()), 8, 8)
            painter.setClipPath(corners)
            painter.drawImage(box, picture)
