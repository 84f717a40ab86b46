"""Holds the small painting helpers that the message view, the avatar and the controls share."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetrics,
    QGradient,
    QGuiApplication,
    QImage,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QTransform,
)
from PySide6.QtWidgets import QStyle, QWidget

from ui.window.look import plain


def smooth_painter(device: QPaintDevice, *, images: bool = False) -> QPainter:
    """Returns an antialiasing painter. With `images` it also scales pictures smoothly."""
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, images)
    return painter


def transparent_image(side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def fill_rounded(painter: QPainter, box: QRect | QRectF, color: QColor, radius: float | None = None) -> None:
    """Fills a box with round corners; by default its ends are fully round."""
    radius = box.height() / 2 if radius is None else radius
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawRoundedRect(box, radius, radius)


def fill_ellipse(painter: QPainter, box: QRect | QRectF, fill: QColor | QGradient | QBrush) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawEllipse(box)


def paint_covering(painter: QPainter, shape: QPainterPath, box: QRectF, image: QImage) -> None:
    """Fills the shape with the picture, scaled to cover the box. Unlike clipping, this has smooth edges."""
    scale = max(box.width() / image.width(), box.height() / image.height())
    left, top = box.center().x() - image.width() * scale / 2, box.center().y() - image.height() * scale / 2
    brush = QBrush(image)
    brush.setTransform(QTransform(scale, 0, 0, scale, left, top))
    painter.fillPath(shape, brush)


def box_around(centre: QPointF, size: QSizeF) -> QRectF:
    box = QRectF(QPointF(), size)
    box.moveCenter(centre)
    return box


def mirrored(widget: QWidget, box: QRect) -> QRect:
    """Takes a box as it lies in a left-to-right window, and returns it as it lies in this widget."""
    return QStyle.visualRect(widget.layoutDirection(), widget.rect(), box)


def leading() -> Qt.AlignmentFlag:
    """Returns the window's leading edge. Qt's own flag follows the text, and would put a Latin name on the far side."""
    side = Qt.AlignmentFlag.AlignRight if QGuiApplication.isRightToLeft() else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter


def text_width(text: str, font: QFont) -> int:
    return QFontMetrics(font).horizontalAdvance(text)


def paint_line(painter: QPainter, box: QRect, text: str, font: QFont, color: QColor) -> None:
    """Paints one line in its own direction, with an ellipsis where it does not fit."""
    painter.setFont(font)
    painter.setPen(color)
    backwards = plain.right_to_left(text)
    painter.setLayoutDirection(Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight)
    painter.drawText(box, leading(), painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width()))
