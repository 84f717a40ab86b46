"""Draws a scene from above, with the persona and the user as two faces. The user's can be dragged."""

from PySide6.QtCore import (
    QEasingCurve,
    QLineF,
    QMarginsF,
    QPointF,
    QRectF,
    QSignalBlocker,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from agent.game.scene import ARENA, OBJECT, Scene, Spot
from agent.operations.game import Position
from agent.persona.look import Look
from agent.persona.mood import Mood
from ui.window.avatar import avatar_pixmap
from ui.window.look.drawing import fill_rounded, smooth_painter
from ui.window.look.palette import faded
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation

_FACE = 42  # pixels
_STEP = 0.5  # metres a key press
_ROOM = QMarginsF(1.1, 1.1, 1.1, 0.9)  # metres around a room's objects
_ARMS_LENGTH = 1.2
_WALK_MS_PER_METRE = 220
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


def to_plan(position: Position) -> QPointF:
    """Converts a game position to the plan's metres, with the game's z running up the screen."""
    return QPointF(position[0], -position[2])


def to_position(point: QPointF) -> Position:
    return point.x(), 0.0, -point.y()


class Plan(QWidget):
    moved = Signal()

    def __init__(
        self, theme: Theme, scene: Scene, chat: Conversation, own_look: Look, near: float, start: dict[str, Position]
    ) -> None:
        super().__init__()
        self._theme, self._chat, self._own_look, self._near = theme, chat, own_look, near
        self.user, self.persona = to_plan(start["user"]), to_plan(start["persona"])
        self._gaze: QPointF | None = None
        self.objects = {spot: to_plan(spot.position) for spot in scene.spots if spot.kind == OBJECT and spot.position}
        self._rooms = {spot.path[-1]: self._floor(spot) for spot in scene.spots if spot.kind == ARENA}
        self._bounds = QRectF()
        for floor in self._rooms.values():
            self._bounds |= floor
        self._walk = QVariantAnimation(self)
        self._walk.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._walk.valueChanged.connect(self._put_persona)
        self.setAccessibleName(self.tr("The scene from above"))
        self.setAccessibleDescription(self.tr("Drag yourself, or walk with the arrow keys."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(200)
        chat.changed.connect(self.update)

    @property
    def at_hand(self) -> str:
        """Returns the name of the object that the user could touch, if any."""
        reach, name = min((QLineF(point, self.user).length(), spot.path[-1]) for spot, point in self.objects.items())
        return name if reach <= _ARMS_LENGTH else ""

    def pixel(self, point: QPointF) -> QPointF:
        return self._view().map(point)

    def look_at(self, target: QPointF | None) -> None:
        self._gaze = target
        self.update()

    def walk_to(self, target: QPointF) -> None:
        """Walks the persona to within arm's length of the target."""
        self.look_at(None)
        if (way := QLineF(self.persona, target).length()) > _ARMS_LENGTH:
            start, end = self.persona, target + (self.persona - target) * (_ARMS_LENGTH / way)
            self._walk.stop()
            with QSignalBlocker(self._walk):  # setting either end reports a value of the last walk
                self._walk.setStartValue(start)
                self._walk.setEndValue(end)
                self._walk.setDuration(round(way * _WALK_MS_PER_METRE))
            self._walk.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._put_user(self._view().inverted()[0].map(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if arrow := _ARROWS.get(Qt.Key(event.key())):
            self._put_user(self.user + QPointF(*arrow) * _STEP)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, view = self._theme.colors, self._view()
        with smooth_painter(self) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            fill_rounded(painter, self.rect(), colors.search_field, 12)
            painter.setFont(self._theme.font(12, bold=True))
            for name, floor in self._rooms.items():
                painter.setPen(faded(colors.icon, 0.35))
                painter.setBrush(colors.window)
                painter.drawRoundedRect(box := view.mapRect(floor), 10, 10)
                painter.setPen(colors.secondary)
                painter.drawText(box.adjusted(10, 6, 0, 0), name)
            painter.setPen(QPen(faded(colors.accent, 0.6), 1, Qt.PenStyle.DashLine))
            painter.setBrush(faded(colors.accent, 0.1))
            painter.drawEllipse(view.map(self.persona), self._near * view.m11(), self._near * view.m11())
            if self._gaze is not None:
                painter.setPen(QPen(colors.accent, 2, Qt.PenStyle.DotLine))
                painter.drawLine(view.map(self.persona), view.map(self._gaze))
            painter.setFont(self._theme.font(12))
            for spot, point in self.objects.items():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colors.icon)
                painter.drawEllipse(view.map(point), 4, 4)
                self._caption(painter, view.map(point) + QPointF(0, 5), spot.path[-1])
            self._paint_faces(painter)

    def _paint_faces(self, painter: QPainter) -> None:
        chat, colors, ratio = self._chat, self._theme.colors, self.devicePixelRatioF()
        theirs = avatar_pixmap(chat.look, chat.mood, _FACE, ratio, chat.store.folder, chat.personality)
        mine = avatar_pixmap(self._own_look, Mood(), _FACE, ratio)
        radius = _FACE / 2
        painter.setFont(self._theme.font(12, bold=True))
        for point, face, name, rim in (
            (self.persona, theirs, chat.name.partition(" ")[0], colors.window),
            (self.user, mine, self.tr("You"), colors.text if self.hasFocus() else colors.accent),
        ):
            centre = self.pixel(point)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(rim)
            painter.drawEllipse(centre, radius + 2, radius + 2)
            painter.drawPixmap(centre - QPointF(radius, radius), face)
            self._caption(painter, centre + QPointF(0, radius + 2), name)

    def _caption(self, painter: QPainter, top: QPointF, text: str) -> None:
        painter.setPen(self._theme.colors.text)
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, 120)
        painter.drawText(QRectF(top.x() - 60, top.y(), 120, 30), Qt.AlignmentFlag.AlignHCenter, shown)

    def _floor(self, room: Spot) -> QRectF:
        inside = [point for spot, point in self.objects.items() if spot.path[:-1] == room.path]
        xs, ys = [point.x() for point in inside], [point.y() for point in inside]
        return QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys))).marginsAdded(_ROOM)

    def _view(self) -> QTransform:
        """Returns the transform from metres to pixels."""
        scale = min((self.width() - 24) / self._bounds.width(), (self.height() - 24) / self._bounds.height())
        shift = QRectF(self.rect()).center() - self._bounds.center() * scale
        return QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def _put_user(self, point: QPointF) -> None:
        box = self._bounds.adjusted(0.3, 0.3, -0.3, -0.6)
        self.user = QPointF(min(max(point.x(), box.left()), box.right()), min(max(point.y(), box.top()), box.bottom()))
        self.look_at(None)
        self.moved.emit()

    def _put_persona(self, point: QPointF) -> None:
        self.persona = point
        self.update()
        self.moved.emit()
