"""Defines the base class of a bubble's parts."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from agent.storage.messages import Stored
from ui.window.messages.scene import Scene, Target
from ui.window.messages.text_line import TextLine


class Part:
    """Measures itself when it is made. The bubble then gives it a `box`, which may be wider than it asked for."""

    def __init__(self, scene: Scene, message: Stored) -> None:
        self.scene = scene
        self.message = message
        self.colors = scene.theme.colors.outgoing if message.mine else scene.theme.colors.incoming
        self.width = 0.0
        self.height = 0.0
        self.gap = 0  # before the next part
        self.last_line_width: float | None = None  # how wide its last line is, if the time may share that line
        self.box = QRectF()

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def targets(self) -> list[Target]:
        return []

    def rect_at(self, x: float, y: float, width: float, height: float) -> QRectF:
        """Returns a rectangle in the box, with x counted from the side where reading starts."""
        left = self.box.right() - x - width if self.scene.mirrored else self.box.left() + x
        return QRectF(left, self.box.top() + y, width, height)

    def paint_line(self, painter: QPainter, label: TextLine, x: float, y: float, color: QColor) -> None:
        label.paint(painter, self.rect_at(x, y, label.width, label.height).topLeft(), color)
