"""Paints the chat's background: by day a soft gradient under doodles, and at night one flat colour."""

import math
from functools import lru_cache
from operator import mul

from PySide6.QtCore import QEasingCurve, QObject, QRectF, QSize, QVariantAnimation, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

import assets
from ui.window.look.drawing import transparent_image
from ui.window.look.theme import Theme

_COLORS = ("#dbddbb", "#6ba587", "#d5d88d", "#88b884")
_GRID = 20
_TILE = 360


class Wallpaper(QObject):
    changed = Signal()

    def __init__(self, theme: Theme, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._theme = theme
        self._angle = 0.6
        self._pixmap = QPixmap()
        self._rotation = QVariantAnimation(self, duration=400, easingCurve=QEasingCurve(QEasingCurve.Type.OutCubic))
        self._rotation.valueChanged.connect(self._rotate_to)

    def paint(self, painter: QPainter, size: QSize) -> None:
        if self._theme.night:
            painter.fillRect(0, 0, size.width(), size.height(), self._theme.colors.wallpaper)
            return
        ratio = painter.device().devicePixelRatioF()
        if self._pixmap.size() != size * ratio or self._pixmap.devicePixelRatio() != ratio:
            self._render(size, ratio)
        painter.drawPixmap(0, 0, self._pixmap)

    def rotate(self) -> None:
        """Moves the colours on a little, as each sent message does."""
        if not self._theme.night:
            start = self._angle
            self._rotation.stop()
            self._rotation.setKeyValues([(0.0, start), (1.0, start + math.pi / 4)])
            self._rotation.start()

    def _rotate_to(self, angle: float) -> None:
        self._angle = angle
        self._pixmap = QPixmap()
        self.changed.emit()

    def _render(self, size: QSize, ratio: float) -> None:
        self._pixmap = QPixmap(size * ratio)
        with QPainter(self._pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(QRectF(self._pixmap.rect()), _gradient(self._angle))
            painter.setOpacity(0.13)
            painter.fillRect(self._pixmap.rect(), QBrush(_tile(ratio)))
        self._pixmap.setDevicePixelRatio(ratio)


@lru_cache(maxsize=2)
def _tile(ratio: float) -> QImage:
    tile = transparent_image((QSize(_TILE, _TILE) * ratio).width())
    with QPainter(tile) as painter:
        QSvgRenderer(str(assets.FOLDER / "wallpaper.svg")).render(painter)
    return tile


@lru_cache(maxsize=2)
def _gradient(angle: float) -> QImage:
    """Returns a small image in which each of four points on a circle lends its colour to what is near it."""
    angles = [angle + quarter * math.pi / 2 for quarter in range(4)]
    points = [(_GRID * (0.5 + 0.45 * math.cos(each)), _GRID * (0.5 + 0.45 * math.sin(each))) for each in angles]
    channels = [[part(QColor(color)) for color in _COLORS] for part in (QColor.red, QColor.green, QColor.blue)]
    pixels = bytearray()
    for y in range(_GRID):
        for x in range(_GRID):
            weights = [(math.dist((x, y), point) ** 2 + _GRID * 2) ** -2 for point in points]
            total = sum(weights)
            pixels.extend([round(sum(map(mul, weights, values)) / total) for values in channels])
    return QImage(bytes(pixels), _GRID, _GRID, _GRID * 3, QImage.Format.Format_RGB888).copy()
