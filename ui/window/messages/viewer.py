"""Shows a photo or film over the whole window, and steps through the chat's others."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolButton, QWidget

from agent.storage.messages import Stored
from ingest.common import vault
from ui.window.look import dates, icons, plain
from ui.window.look.drawing import box_around, fill_rounded, smooth_painter
from ui.window.look.palette import faded
from ui.window.messages import describe, opening
from ui.window.messages.media.pictures import PictureCache, picture_size
from ui.window.messages.media.player import Player, is_playable
from ui.window.messages.saving import save_as
from ui.window.messages.scene import Scene
from ui.window.messages.text_line import TextLine
from ui.window.widgets.overlay import Overlay

_WHITE = QColor("white")
_BAR = 56
_SHARPEST = QSize(3000, 3000)
_MOST_ZOOM = 8


class Viewer(Overlay):
    def __init__(self, scene: Scene, message: Stored, opener: QWidget) -> None:
        super().__init__(scene.theme, opener)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.message = message
        self.zoom = 1.0
        self.player = Player(self)
        self._scene = scene
        self._others = scene.messages.of_types(["image", "video", "gif"])
        self._path: Path | None = None
        self._size = QSize()
        self._pan = QPointF()
        self._grabbed: QPointF | None = None
        self._clicked = False
        self._pictures = PictureCache(self, budget=0)
        self._pictures.arrived.connect(self.update)
        self.player.changed.connect(self.update)
        mirrored = self.isRightToLeft()
        self.earlier = self._button("right" if mirrored else "left", self.tr("Previous"), lambda: self._step(-1))
        self.later = self._button("left" if mirrored else "right", self.tr("Next"), lambda: self._step(1))
        self._tools = [
            self._button("close", self.tr("Close"), self.dismiss),
            self._button("folder", self.tr("Show in folder"), self._show_in_folder),
            self._button("download", self.tr("Save as…"), self._save),
            self._button("copy", self.tr("Copy image"), self._copy),
        ]
        if vault.root_of(scene.folder):  # the folder would show only scrambled files
            self._tools.pop(1).hide()
        self._show(message)

    def image(self) -> QImage | None:
        """Returns the image to paint: None while it loads, and a null image if it is damaged."""
        if self._path is None or self._path in self.player.damaged:
            return QImage()
        if self._is_film():
            return self.player.frame or None
        return self._pictures.get(self._path, self._size)

    def paintEvent(self, event: QPaintEvent) -> None:
        image = self.image()
        with smooth_painter(self, images=True) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
            painter.fillRect(self.rect(), faded("#0b0e11", 0.96))
            if image:
                painter.drawImage(self._frame(), image)
                if self._is_film():
                    self._paint_controls(painter)
            elif image is not None:
                text, room = self.tr("This file can't be shown here."), self.width() - 2 * _BAR
                TextLine(text, self._scene.font(14), room).paint_centred(painter, QRectF(self.rect()), _WHITE)
            self._paint_words(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        def put(button: QToolButton, x: int, y: int) -> None:
            button.move(self.width() - x - button.width() if self.isRightToLeft() else x, y)

        put(self.earlier, 6, self.height() // 2 - 22)
        put(self.later, self.width() - 50, self.height() // 2 - 22)
        for index, button in enumerate(self._tools):
            put(button, self.width() - 50 - 46 * index, 6)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._step(1 if (key == Qt.Key.Key_Right) != self.isRightToLeft() else -1)
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self._zoom_by(0.8 if key == Qt.Key.Key_Minus else 1.25, QPointF(self.rect().center()))
        elif key == Qt.Key.Key_Space:
            self._toggle()
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom_by(1.25 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clicked = True
        point, track = event.position(), self._track()
        if self._path and self._is_film() and track.adjusted(0, -10, 0, 10).contains(point):
            if is_playable(self._path):
                self.player.play(self._path, (point.x() - track.left()) / track.width())
        elif not self._frame().contains(point):
            self.dismiss()
        elif self._is_film():
            self._toggle()
        else:
            self._grabbed = point - self._pan

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._clicked:  # else its first click opened the viewer, and the second would close it
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed is not None:
            self._pan_to(event.position() - self._grabbed)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grabbed = None

    def dismiss(self) -> None:
        self.player.stop()
        self._pictures.clear()
        super().dismiss()

    def _button(self, icon: str, name: str, action: Callable[[], object]) -> QToolButton:
        button = QToolButton(self)
        button.setIcon(icons.icon(icon, _WHITE))
        button.setIconSize(QSize(24, 24))
        button.setFixedSize(44, 44)
        button.setAccessibleName(name)
        button.setToolTip(plain.tooltip(name))
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setStyleSheet(
            "QToolButton { border: none; border-radius: 22px; background: rgba(0, 0, 0, 70) }"
            "QToolButton:hover, QToolButton:focus { background: rgba(120, 120, 120, 110) }"
        )
        button.clicked.connect(action)
        return button

    def _file(self, message: Stored) -> Path | None:
        path = self._scene.file(message)
        return path if path or message.type != "image" else self._scene.file(message, "thumbnail")

    def _is_film(self) -> bool:
        return self.message.type != "image" and self._size.isEmpty()

    def _neighbour(self, step: int) -> Stored | None:
        beyond = (each for each in self._others[::step] if (each.position - self.message.position) * step > 0)
        return next(filter(self._file, beyond), None)

    def _step(self, step: int) -> None:
        if message := self._neighbour(step):
            self._show(message)

    def _show(self, message: Stored) -> None:
        self.player.stop()
        self.message, self._path, self.zoom, self._pan = message, self._file(message), 1.0, QPointF()
        self._size = picture_size(self._path) if self._path else QSize()
        if max(self._size.width(), self._size.height()) > _SHARPEST.width():
            self._size.scale(_SHARPEST, Qt.AspectRatioMode.KeepAspectRatio)
        if self._path and self._is_film() and not is_playable(self._path):
            self.player.damaged.add(self._path)
        self.earlier.setVisible(self._neighbour(-1) is not None)
        self.later.setVisible(self._neighbour(1) is not None)
        self.setAccessibleName(describe.accessible_name(message))
        self._toggle()
        self.update()

    def _toggle(self) -> None:
        if self._path and self._is_film() and self._path not in self.player.damaged:
            self.player.toggle(self._path)

    def _frame(self) -> QRectF:
        size = QSizeF(self.player.frame.size() if self._is_film() else self._size)
        room = QSizeF(self.width(), self.height() - 2 * _BAR)
        if self._is_film() or size.width() > room.width() or size.height() > room.height():
            size.scale(room, Qt.AspectRatioMode.KeepAspectRatio)
        return box_around(QRectF(self.rect()).center() + self._pan, size * self.zoom)

    def _track(self) -> QRectF:
        return QRectF(_BAR, self.height() - _BAR + 10, self.width() - 2 * _BAR, 4)

    def _zoom_by(self, factor: float, around: QPointF) -> None:
        before, self.zoom = self.zoom, max(1.0, min(_MOST_ZOOM, self.zoom * factor))
        offset = around - QRectF(self.rect()).center()
        self._pan_to(offset - (offset - self._pan) * (self.zoom / before))

    def _pan_to(self, pan: QPointF) -> None:
        frame = self._frame()
        x, y = max(0, frame.width() - self.width()) / 2, max(0, frame.height() - self.height()) / 2
        self._pan = QPointF(max(-x, min(x, pan.x())), max(-y, min(y, pan.y())))
        self.update()

    def _paint_controls(self, painter: QPainter) -> None:
        track = self._track()
        fill_rounded(painter, track, faded(_WHITE, 0.25))
        track.setWidth(track.width() * self.player.progress)
        fill_rounded(painter, track, _WHITE)
        if not self.player.playing:
            button = box_around(self._frame().center(), QSizeF(64, 64))
            fill_rounded(painter, button, faded("#000000", 0.5))
            icons.paint_icon(painter, "play", button, _WHITE, 26, filled=True)

    def _paint_words(self, painter: QPainter) -> None:
        moment = dates.parse(self.message.timestamp)
        room = self.width() - 32 - 46 * len(self._tools)
        name = TextLine(self.message.sender, self._scene.font(bold=True), room)
        when = TextLine(dates.full(moment) if moment else "", self._scene.font(12), room)
        for label, y, opacity in ((name, 9, 1.0), (when, 9 + name.height, 0.65)):
            x = self.width() - 16 - label.width if self.isRightToLeft() else 16
            label.paint(painter, QPointF(x, y), faded(_WHITE, opacity))
        if self.message.text:
            caption = TextLine(describe.masked_text(self.message), self._scene.font(14), self.width() - 32)
            caption.paint_centred(painter, QRectF(0, self.height() - 40, self.width(), 36), _WHITE)

    def _save(self) -> None:
        if self._path:
            save_as(self, self.message, self._path)

    def _show_in_folder(self) -> None:
        if self._path:
            opening.show_in_folder(self._path)

    def _copy(self) -> None:
        if image := self.image():
            QGuiApplication.clipboard().setImage(image)
