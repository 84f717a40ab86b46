"""Renders the SVG icons in assets/icons, in any colour and sharp at any pixel density."""

from functools import cache, lru_cache

from PySide6.QtCore import QByteArray, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

import assets
from ingest.common.resources import text_in


def icon(name: str, color: QColor, size: int = 24) -> QIcon:
    result = QIcon()
    for ratio in (1.0, 1.5, 2.0, 3.0):
        result.addPixmap(pixmap(name, color.rgba(), size, ratio))
    return result


def paint_icon(
    painter: QPainter,
    name: str,
    box: QRect | QRectF,
    color: QColor,
    size: int = 24,
    *,
    filled: bool = False,
    mirrored: bool = False,
) -> None:
    """Draws the icon in the middle of the box. `filled` makes an outline solid, and `mirrored` flips an arrow."""
    ratio = painter.device().devicePixelRatioF()
    corner = QRectF(box).center() - QPointF(size / 2, size / 2)
    on_pixel = QPointF(round(corner.x() * ratio), round(corner.y() * ratio)) / ratio
    painter.drawPixmap(on_pixel, pixmap(name, color.rgba(), size, ratio, filled, mirrored))


@cache
def _source(name: str) -> bytes:
    return text_in(assets.FOLDER / "icons" / f"{name}.svg").replace("currentColor", "#000").encode()


@lru_cache(maxsize=512)
def pixmap(name: str, rgba: int, size: int, ratio: float, filled: bool = False, mirrored: bool = False) -> QPixmap:
    source = _source(name).replace(b'fill="none"', b'fill="#000"') if filled else _source(name)
    side = round(size * ratio)
    result = QPixmap(side, side)
    result.fill(Qt.GlobalColor.transparent)
    with QPainter(result) as painter:
        if mirrored:
            painter.translate(side, 0)
            painter.scale(-1, 1)
        QSvgRenderer(QByteArray(source)).render(painter, QRectF(0, 0, side, side))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(0, 0, side, side, QColor.fromRgba(rgba))
    result.setDevicePixelRatio(ratio)
    return result
