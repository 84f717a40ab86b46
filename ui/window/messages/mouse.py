"""Handles the mouse over the messages: hovering, clicking, and dragging out a selection."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QClipboard, QGuiApplication, QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip

from ui.window.look import plain
from ui.window.messages.canvas import Canvas
from ui.window.messages.row import Row
from ui.window.messages.scene import Action, Target
from ui.window.messages.text import RichText


@dataclass(slots=True)
class Hit:
    row: Row
    point: QPointF  # in the row's coordinates
    target: Target | None

    @property
    def text(self) -> RichText | None:
        return self.row.bubble.body.text if self.row.bubble and self.row.bubble.body else None

    @property
    def on_text(self) -> bool:
        point = self.row.in_text(self.point)
        return self.text is not None and 0 <= point.x() <= self.text.width and 0 <= point.y() < self.text.height

    @property
    def offset(self) -> int:
        return self.text.offset_at(self.row.in_text(self.point)) if self.text else 0

    @property
    def clickable(self) -> bool:
        return self.target is not None and self.target.action is not Action.EXPLAIN


class MouseHandler(QObject):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._pressed: Hit | None = None
        self._pressed_at = self._now_at = QPointF()
        self._dragging = False
        self._edge_timer = QTimer(self, interval=16)
        self._edge_timer.timeout.connect(self._scroll_at_edge)
        canvas.viewport().setMouseTracking(True)

    def hit(self, point: QPointF, *, nearest: bool = False) -> Hit | None:
        placed = self._canvas.timeline.nearest(point.y()) if self._canvas.timeline else None
        if placed is None or (point.y() < placed.top and not nearest):
            return None
        inside = point - QPointF(0, placed.top)
        floating = self._canvas.floating_date()
        if floating and floating.box.contains(point):
            return Hit(placed.row, inside, Target(floating.box, Action.DATE, self._canvas.visible[0].row.day))
        return Hit(placed.row, inside, placed.row.target_at(inside))

    def handle(self, event: QEvent) -> bool:
        """Takes the viewport's events, and says whether this one is dealt with."""
        kind = event.type()
        if kind == QEvent.Type.Leave:
            self._hover(None)
        elif kind == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            hit = self.hit(QPointF(event.pos()))
            tip = hit.target.tip if hit and hit.target else ""
            QToolTip.showText(event.globalPos(), plain.tooltip(tip), self._canvas.viewport())
            return True
        elif kind == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            self._move(event.position())
            return True
        elif isinstance(event, QMouseEvent) and event.button() == Qt.MouseButton.LeftButton:
            if kind == QEvent.Type.MouseButtonPress:
                self._press(event.position())
            elif kind == QEvent.Type.MouseButtonRelease:
                self._release()
            else:
                self._double_click(event.position())
            self._canvas.redraw()
            return True
        return False

    def _press(self, point: QPointF) -> None:
        self._pressed, self._pressed_at, self._dragging = self.hit(point), point, False
        self._canvas.clear_selection()

    def _move(self, point: QPointF) -> None:
        self._now_at = point
        if self._pressed is None:
            self._hover(self.hit(point))
        elif self._dragging or (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance() / 2:
            self._dragging = True
            self._edge_timer.start()
            self._extend()

    def _release(self) -> None:
        hit, self._pressed = self._pressed, None
        self._edge_timer.stop()
        canvas, clipboard = self._canvas, QGuiApplication.clipboard()
        if canvas.selection:
            if clipboard.supportsSelection():
                clipboard.setText(canvas.selected_text(), QClipboard.Mode.Selection)
        elif hit and hit.target and hit.clickable:
            box = hit.target.box
            canvas.activated.emit(hit.row.message, hit.target, (hit.point.x() - box.left()) / max(1, box.width()))

    def _double_click(self, point: QPointF) -> None:
        hit = self.hit(point)
        if hit is None or hit.clickable:
            return
        if hit.text and hit.on_text:
            self._canvas.selection.select_text(hit.row.message, hit.text, *hit.text.word_at(hit.offset))
        elif hit.row.bubble and hit.point.y() >= hit.row.box.top():
            self._canvas.reply_requested.emit(hit.row.message)

    def _extend(self) -> None:
        start, end = self._pressed, self.hit(self._now_at, nearest=True)
        if start is None or end is None:
            return
        if start.row.message.key != end.row.message.key:
            self._canvas.selection.select_run(start.row.message, end.row.message)
        elif start.text:
            self._canvas.selection.select_text(start.row.message, start.text, start.offset, end.offset)
        else:
            self._canvas.selection.clear()
        self._canvas.redraw()

    def _scroll_at_edge(self) -> None:
        y = self._now_at.y()
        if beyond := min(0, y) + max(0, y - self._canvas.viewport().height()):
            self._canvas.scroll_by(max(-60, min(60, beyond)))
            self._extend()

    def _hover(self, hit: Hit | None) -> None:
        canvas = self._canvas
        shape = Qt.CursorShape.ArrowCursor
        if hit and hit.clickable:
            shape = Qt.CursorShape.PointingHandCursor
        elif hit and hit.on_text:
            shape = Qt.CursorShape.IBeamCursor
        canvas.viewport().setCursor(shape)
        before, canvas.hovered = canvas.hovered, hit.row.message.key if hit else None
        if before != canvas.hovered:
            canvas.redraw_message(before)
            canvas.redraw_message(canvas.hovered)
