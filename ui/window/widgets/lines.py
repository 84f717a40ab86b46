"""One painted line of text, in a window that may run either way."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication, QPainter

from ui.window.look import plain


def leading() -> Qt.AlignmentFlag:
    """The window's leading edge. Qt's own flag follows the text, which would put a Latin name on the far side."""
    side = Qt.AlignmentFlag.AlignRight if QGuiApplication.isRightToLeft() else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter


def paint_line(painter: QPainter, box: QRect, text: str) -> None:
    """It reads in its own direction, and ends in an ellipsis where it does not fit."""
    backwards = plain.right_to_left(text)
    painter.setLayoutDirection(Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight)
    painter.drawText(box, leading(), painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width()))
