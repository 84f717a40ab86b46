"""Shows the shared media: the latest pictures in the panel, and each kind in a sheet."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from agent.storage.messages import SIMULATED_START, Stored
from agent.storage.views import shared, shared_counts
from ui.window.conversation.sources import Source
from ui.window.look import icons
from ui.window.look.drawing import box_around, smooth_painter
from ui.window.look.theme import Theme
from ui.window.messages import describe, extras
from ui.window.messages.media.pictures import PictureCache
from ui.window.models.conversation import Conversation
from ui.window.profile.section import ActionRow, Host, Section
from ui.window.widgets import Button, Sheet, clear_layout, column
from ui.window.widgets.buttons import PaintedButton
from ui.window.widgets.layouts import grid

_PICTURED = ("image", "video", "gif")
_ICONS = {"gif": "sticker"}  # the other kinds have an icon of their own name
_PAGE = 48
_TILE = 92
_BUDGET = 12 * 2**20


class SharedMedia(Section[object]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.add_title(self.tr("Shared media"))
        self._pictures = PictureCache(self, _BUDGET)
        self._counts: dict[tuple[str, object], dict[str, int]] = {}
        self._latest = self.add_inset()
        self._kinds = column(spacing=0)
        self.body.addLayout(self._kinds)

    def read(self, chat: Conversation) -> object:
        return chat.store.messages.real_version()

    def fill(self, value: object) -> None:
        titles = {
            "image": self.tr("Photos"),
            "video": self.tr("Videos"),
            "gif": self.tr("GIFs"),
            "voice": self.tr("Voice messages"),
            "music": self.tr("Music"),
            "file": self.tr("Files"),
            "link": self.tr("Links"),
        }
        store = self.chat.store
        if (store.id, value) not in self._counts:  # counting reads the whole chat
            self._counts[store.id, value] = shared_counts(store)
        counts = self._counts[store.id, value]
        clear_layout(self._latest)
        clear_layout(self._kinds)
        self.setVisible(bool(counts))
        photos = shared(store, "image", min(counts["image"], 12)) if "image" in counts else []
        if photos := [photo for photo in photos if _picture_of(photo, store.folder)][:3]:
            tiles = [Tile(self.theme, self._pictures, each, store.folder, self.host.view_media) for each in photos]
            self._latest.addLayout(grid(tiles, 3, spacing=4))
        for kind, count in counts.items():
            action = ActionRow(
                self.theme, _ICONS.get(kind, kind), titles[kind], partial(self._show, kind, titles[kind])
            )
            action.set_count(count)
            self._kinds.addWidget(action)

    def _show(self, kind: str, title: str) -> None:
        MediaSheet(self.host, self, self.chat, kind, title, self._pictures).open()


class MediaSheet(Sheet):
    def __init__(
        self, host: Host, owner: QWidget, chat: Conversation, kind: str, title: str, pictures: PictureCache
    ) -> None:
        super().__init__(host.services.theme, owner, title, 440)
        self._host, self._store, self._kind, self._pictures = host, chat.store, kind, pictures
        self._before = SIMULATED_START
        self._list = column(spacing=4)
        self._more = Button(self.tr("Show more"), self._add_page)
        self.body.addLayout(self._list)
        self.add(self._more)
        self.add_button(self.tr("Close"))
        self._add_page()

    def _add_page(self) -> None:
        found = shared(self._store, self._kind, _PAGE + 1, self._before)
        page = found[:_PAGE]
        self._more.setVisible(len(found) > _PAGE)
        self._before = page[-1].position if page else 0
        if self._kind in _PICTURED:
            tiles = [Tile(self.theme, self._pictures, each, self._store.folder, self._go) for each in page]
            self._list.addLayout(grid(tiles, 4, spacing=4))
        else:
            for message in page:
                self._list.addWidget(Source(self.theme, message, partial(self._go, message)))

    def _go(self, message: Stored) -> None:
        self.dismiss()
        self._host.jump(message.id)
        if self._kind in _PICTURED and _picture_of(message, self._store.folder):
            self._host.view_media(message)


class Tile(PaintedButton):
    def __init__(
        self, theme: Theme, pictures: PictureCache, message: Stored, folder: Path, action: Callable[[Stored], object]
    ) -> None:
        super().__init__(theme, describe.accessible_name(message), partial(action, message))
        self._pictures, self._path, self._kind = pictures, _picture_of(message, folder), message.type
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(_TILE)
        pictures.arrived.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, box = self.theme.colors, QRectF(self.rect())
        size = QSize(_TILE, _TILE) * 1.2 * self.devicePixelRatioF()
        image = self._pictures.get(self._path, size) if self._path else None
        outline = QPainterPath()
        outline.addRoundedRect(box, 6, 6)
        with smooth_painter(self, images=True) as painter:
            painter.setClipPath(outline)
            painter.fillRect(box, colors.hover)
            if image:
                shown = box.size().scaled(image.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
                painter.drawImage(box, image, box_around(QRectF(image.rect()).center(), shown))
            else:
                icons.paint_icon(painter, "image-off" if self._kind == "image" else "video", box, colors.icon)
            if self.highlighted:
                painter.setPen(colors.accent)
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 5, 5)


def _picture_of(message: Stored, folder: Path) -> Path | None:
    names = ("path", "thumbnail") if message.type == "image" else ("thumbnail", "path")
    return extras.file_of(message, folder, *names)
