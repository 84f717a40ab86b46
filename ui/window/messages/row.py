"""Lays out a message across the view's width: the pills before it, its bubble, and what stands beside that."""

from datetime import date
from functools import cached_property

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from agent.storage.messages import Stored
from agent.storage.views import Fold, FoldedMessages
from ui.window.look import dates
from ui.window.look.drawing import fill_rounded
from ui.window.look.icons import paint_icon
from ui.window.look.initials import paint_initials
from ui.window.look.palette import faded
from ui.window.messages import describe
from ui.window.messages.bubble import Bubble, Joints
from ui.window.messages.excerpt import Excerpt
from ui.window.messages.pills import Pill
from ui.window.messages.scene import Action, Delivery, Scene, Target
from ui.window.messages.text_line import TextLine

WIDE = 880
QUICK_REACTION = "❤"
_WIDEST_BUBBLE = 430
_NEAR, _FAR = 16, 56
_AVATAR, _GUTTER = 33, 40
_RUN_SECONDS = 900


def day_of(message: Stored | None) -> date | None:
    moment = dates.parse(message.timestamp) if message else None
    return moment.date() if moment else None


def pill_centre(scene: Scene, width: int) -> float:
    """Returns the x on which pills are centred: the column of bubbles, which in a wide view keeps to one side."""
    if width < WIDE:
        return width / 2
    middle = min(width, scene.theme.scaled(_WIDEST_BUBBLE) + 2 * (_NEAR + _GUTTER)) / 2
    return width - middle if scene.mirrored else middle


class Row:
    """Holds one laid-out message. Coordinates count from the row's own top."""

    def __init__(self, scene: Scene, width: int, before: Stored | None, message: Stored, after: Stored | None) -> None:
        self.message = message
        self.day = day_of(message)
        self.height = 0.0
        self.pills: list[Pill] = []
        self.date_pill: Pill | None = None
        self.unread_bar: QRectF | None = None
        self.bubble: Bubble | None = None
        self.avatar: QRectF | None = None
        self._scene = scene
        self._width = width
        self._folds: list[Target] = []
        if isinstance(scene.messages, FoldedMessages) and (opened := scene.messages.opened_at(message)):
            self._add_fold(describe.put_away(opened), opened, opened=True)
        self._excerpted = isinstance(scene.messages, Excerpt)
        if isinstance(scene.messages, Excerpt) and (heading := scene.messages.headings.get(message.key)):
            self._add_pill(heading, scene.theme.colors.accent)
        if message.simulated and not (before and before.simulated):
            self._add_boundary(has_history=before is not None)
        if self.day and self.day != day_of(before):
            self.date_pill = self._add_pill(dates.day(self.day))
        if message.key == scene.first_unread:
            self.unread_bar = QRectF(0, self.height + 8, width, scene.theme.scaled(32))
            self.height = self.unread_bar.bottom() + 2
        self.joints = Joints(
            on_right=(bool(message.mine) and width < WIDE) != scene.mirrored,
            above=self._joined(before, message),
            below=self._joined(message, after),
        )
        if isinstance(message, Fold):
            self.box = self._add_fold(describe.notice(message), message.days, opened=False)
        else:
            self.box = self._add_pill(describe.notice(message)).box if message.type == "service" else self._add_bubble()
        if after is None:
            if not (message.simulated or self._excerpted):
                self._add_boundary(has_history=True)
            self.height += 6

    @property
    def messenger(self) -> str:
        return self._scene.messenger(self.message)

    def paint(self, painter: QPainter, selected: bool = False, span: tuple[int, int] | None = None) -> None:
        colors = self._scene.theme.colors
        for pill in self.pills:
            pill.paint(painter)
        if self.unread_bar:
            painter.fillRect(self.unread_bar, colors.unread_bar)
            label = TextLine(QCoreApplication.translate("Messages", "Unread messages"), self._scene.font(bold=True))
            shift = pill_centre(self._scene, self._width) - self._width / 2
            label.paint_centred(painter, self.unread_bar.translated(shift, 0), colors.unread_text)
        if self.avatar:
            paint_initials(painter, self.avatar, self.message.sender, self.message.sender_key)
        if self.bubble:
            painter.translate(self.box.topLeft())
            self.bubble.paint(painter, selected, span)
            painter.translate(-self.box.topLeft())
        if self._failed():
            fill_rounded(painter, self._button(), colors.danger)
            paint_icon(painter, "retry", self._button(), colors.on_accent, 16)
        elif self._excerpted:
            fill_rounded(painter, self._button(), colors.pill)
            paint_icon(painter, "right", self._button(), colors.on_accent, 18, mirrored=self._scene.mirrored)

    def paint_hover(self, painter: QPainter) -> None:
        if self._takes_reactions():
            colors = self._scene.theme.colors
            fill_rounded(painter, self._button(), colors.down_button)
            paint_icon(painter, "heart", self._button(), colors.danger, 15, filled=True)

    def targets(self) -> list[Target]:
        """Returns the row's targets, the uppermost first."""
        found = list(self._fixed_targets)
        if self._failed():
            tip = QCoreApplication.translate("Messages", "Try again")
            found.insert(0, Target(self._button(), Action.RETRY, tip=tip))
        elif self._excerpted:
            tip = QCoreApplication.translate("Messages", "Show in the chat")
            found.append(Target(self._button(), Action.JUMP, self.message.id, tip))
        elif self._takes_reactions():
            found.append(Target(self._button(), Action.REACT, QUICK_REACTION))
        return found

    def target_at(self, point: QPointF) -> Target | None:
        return next((target for target in self.targets() if target.box.contains(point)), None)

    def in_text(self, point: QPointF) -> QPointF:
        """Converts a point to the coordinates of the message's text."""
        body = self.bubble.body if self.bubble else None
        return point - self.box.topLeft() - (body.corner if body else QPointF())

    @cached_property
    def _fixed_targets(self) -> list[Target]:
        found = [each.moved(self.box.x(), self.box.y()) for each in self.bubble.targets()] if self.bubble else []
        return found + self._folds + ([Target(self.date_pill.box, Action.DATE, self.day)] if self.date_pill else [])

    def _failed(self) -> bool:
        return self._scene.delivery is Delivery.FAILED and self._scene.unanswered[-1:] == [self.message.key]

    def _takes_reactions(self) -> bool:
        return self.message.generated and self.bubble is not None

    def _button(self) -> QRectF:
        left = self.box.left() - 34 if self.joints.on_right else self.box.right() + 6
        return QRectF(left, self.box.bottom() - 31, 28, 28)

    def _joined(self, upper: Stored | None, lower: Stored | None) -> bool:
        if upper is None or lower is None or "service" in (upper.type, lower.type):
            return False
        if (upper.mine, upper.simulated) != (lower.mine, lower.simulated) or lower.key == self._scene.first_unread:
            return False
        if upper.mine is None and (upper.sender_key, upper.sender) != (lower.sender_key, lower.sender):
            return False
        first, second = dates.parse(upper.timestamp), dates.parse(lower.timestamp)
        if first is None or second is None:
            return first is second
        return first.date() == second.date() and abs((second - first).total_seconds()) < _RUN_SECONDS

    def _add_boundary(self, has_history: bool) -> None:
        if has_history:
            text = QCoreApplication.translate("Messages", "The real chat ends here. What follows is an AI simulation.")
        else:
            text = QCoreApplication.translate("Messages", "This whole chat is an AI simulation.")
        self.height += 4
        self._add_pill(text, faded("#6c61df", 0.55 if self._scene.theme.night else 0.85))
        self.height += 2

    def _add_fold(self, text: str, days: tuple[date, date], opened: bool) -> QRectF:
        if opened:
            offer = QCoreApplication.translate("Messages", "Fold again or bring back")
        else:
            offer = QCoreApplication.translate("Messages", "Look inside or bring back")
        box = self._add_pill(f"{text}\n{offer}").box
        self._folds.append(Target(box, Action.FOLD, days))
        return box

    def _add_pill(self, text: str, fill: QColor | None = None) -> Pill:
        theme = self._scene.theme
        middle = pill_centre(self._scene, self._width)
        limit = 2 * min(middle, self._width - middle) - 24
        pill = Pill(theme, text, middle, self.height + 10, limit, fill)
        self.pills.append(pill)
        self.height = pill.box.bottom() + 2
        return pill

    def _add_bubble(self) -> QRectF:
        wide = self._width >= WIDE
        margin = _NEAR + (_GUTTER if wide else 0)
        limit = min(self._scene.theme.scaled(_WIDEST_BUBBLE), self._width - margin - _FAR)
        self.bubble = bubble = Bubble(self._scene, self.message, limit, self.joints)
        left = self._width - margin - bubble.width if self.joints.on_right else margin
        box = QRectF(left, self.height + (0 if self.joints.above else 6), bubble.width, bubble.height)
        if wide and not self.joints.below:
            x = self._width - 14 - _AVATAR if self.joints.on_right else 14
            self.avatar = QRectF(x, box.bottom() - _AVATAR, _AVATAR, _AVATAR)
        self.height = box.bottom() + 2
        return box
