"""Paints the three pulsing dots of "typing"."""

import math
import time

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter

WIDTH = 22
FRAME_MS = 60


def paint_dots(painter: QPainter, box: QRect, color: QColor) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    for index in range(3):
        radius = 1.8 + 0.5 * math.sin((time.monotonic() - 0.15 * index) / 0.8 * math.tau)
        painter.drawEllipse(QPointF(box.center().x() + 6 * (index - 1) - 1, box.center().y() + 2), radius, radius)
    painter.restore()
