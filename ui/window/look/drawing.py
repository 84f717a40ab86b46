"""Holds the small painting helpers that the message view, the avatar and the controls share."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPaintDevice, QPainter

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


def leading() -> Qt.AlignmentFlag:
    """Returns the window's leading edge. Qt's own flag follows the text, and would put a Latin name on the far side."""
    side = Qt.AlignmentFlag.AlignRight if QGuiApplication.isRightToLeft() else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter


def paint_line(painter: QPainter, box: QRect, text: str) -> None:
    """Paints one line in its own direction, with an ellipsis where it does not fit."""
    backwards = plain.right_to_left(text)
    painter.setLayoutDirection(Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight)
    painter.drawText(box, leading(), painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width()))
