"""Shows the time and the ticks in a bubble's corner."""

from PySide6.QtCore import QCoreApplication, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from agent.storage.messages import Stored
from ui.window.look import dates
from ui.window.look.drawing import fill_rounded
from ui.window.look.icons import paint_icon
from ui.window.messages.parts.part import Part
from ui.window.messages.scene import Action, Delivery, Scene, Target
from ui.window.messages.text_line import TextLine


class TimeLabel(Part):
    def __init__(self, scene: Scene, message: Stored) -> None:
        super().__init__(scene, message)
        self._moment = dates.parse(message.timestamp)
        edited = QCoreApplication.translate("Messages", "edited") if message.extra.get("edited") else ""
        when = f"{edited} {dates.clock(self._moment) if self._moment else ''}".strip()
        self.label = TextLine(" · ".join(filter(None, [scene.messenger(message), when])), scene.font())
        self._ticks = scene.theme.scaled(24 if self.label.width else 18) if message.mine else 0
        self.starred = message.id in scene.starred
        self._indent = scene.theme.scaled(15) * self.starred
        self.width, self.height = self._indent + round(self.label.width) + self._ticks, self.label.height
        self.pill: QColor | None = None  # its backing, when it lies on a picture or the wallpaper

    def paint(self, painter: QPainter) -> None:
        colors = self.scene.theme.colors
        if self.pill is not None and self.width:
            fill_rounded(painter, self.box.adjusted(-7, -1, 7, 1), self.pill)
        white = None if self.pill is None else colors.on_accent
        self.paint_line(painter, self.label, self._indent, 0, white or self.colors.time)
        if self.starred:
            size = self.scene.theme.scaled(12)
            star = self.rect_at(0, 0, size, self.height)
            paint_icon(painter, "star", star, white or self.colors.reply_name, size, filled=True)
        if not self._ticks:
            return
        side = self.scene.theme.scaled(18)
        box = self.rect_at(self.width - side, 0, side, self.height)
        delivery = self.scene.delivery_of(self.message)
        if delivery is Delivery.FAILED:
            paint_icon(painter, "alert", box, colors.danger, side - 3)
            return
        painter.save()
        painter.translate(box.center())
        painter.scale(side / 18, side / 18)
        painter.setPen(QPen(white or colors.ticks, 1.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if delivery is Delivery.SENT:
            painter.drawPolyline([QPointF(-5, 1), QPointF(-1.8, 4.2), QPointF(6, -3.8)])
        else:
            painter.drawPolyline([QPointF(-7.5, 1), QPointF(-4.3, 4.2), QPointF(3.5, -3.8)])
            painter.drawPolyline([QPointF(-0.3, 3.6), QPointF(0.3, 4.2), QPointF(8, -3.8)])
        painter.restore()

    def targets(self) -> list[Target]:
        return [Target(self.box, Action.EXPLAIN, tip=dates.full(self._moment))] if self._moment else []
