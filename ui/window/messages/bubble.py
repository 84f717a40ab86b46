"""Lays out and paints one message's bubble: its parts, their places, and the outline around them."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from agent.storage.messages import Stored
from ui.window.look.palette import faded
from ui.window.messages.extras import get_dicts, get_str
from ui.window.messages.parts.body import BodyText, Poll, Reactions
from ui.window.messages.parts.cards import card
from ui.window.messages.parts.headings import headings
from ui.window.messages.parts.part import Part
from ui.window.messages.parts.time_label import TimeLabel
from ui.window.messages.parts.visuals import BigEmoji, Picture, Visual, visual
from ui.window.messages.scene import Scene, Target

PAD_X, PAD_Y = 11, 8
_RADIUS, _JOINED_RADIUS = 16, 6
_BEFORE_TIME = 12


@dataclass(frozen=True, slots=True)
class Joints:
    """Says on which side a bubble stands, and whether it continues a run of messages above or below."""

    on_right: bool  # the side of the sender, and of the tail
    above: bool
    below: bool


class Bubble:
    def __init__(self, scene: Scene, message: Stored, limit: float, joints: Joints) -> None:
        self._scene = scene
        self._joints = joints
        self.stamp = TimeLabel(scene, message)
        self._colors = self.stamp.colors
        self.body: BodyText | None = None
        self.width = self.height = 0.0
        self.outline = QPainterPath()
        picture = visual(scene, message, limit)
        self._bare = picture if isinstance(picture, Visual) and picture.bare else None
        self.parts = self._choose_parts(message, limit, picture)
        if self._bare:
            self._arrange_bare(self._bare)
        else:
            self._arrange(limit)

    def paint(self, painter: QPainter, selected: bool, span: tuple[int, int] | None) -> None:
        colors = self._colors
        if selected:
            # The usual grey is lost on the selection's colour.
            colors = colors._replace(time=faded(colors.text, 0.6))
        for part in (self.stamp, *self.parts):
            part.colors = colors
        if colors.shadow.alpha():
            painter.fillPath(self.outline.translated(0, 1.5), colors.shadow)
        painter.fillPath(self.outline, colors.selected if selected else colors.fill)
        if span and self.body:
            self.body.paint_selection(painter, *span)
        for part in self.parts:
            part.paint(painter)
            if selected and isinstance(part, Picture) and not part.bare:
                painter.fillPath(self.outline, faded(colors.selected, 0.35))
        self.stamp.paint(painter)

    def targets(self) -> list[Target]:
        return [target for part in (self.stamp, *self.parts) for target in part.targets()]

    def _choose_parts(self, message: Stored, limit: float, picture: Part | None) -> list[Part]:
        scene = self._scene
        room = limit - 2 * PAD_X
        if picture and not self._bare:
            room = min(room, max(picture.width, scene.theme.scaled(260)) - 2 * PAD_X)
        parts = headings(scene, message, room, starts_run=not self._joints.above)
        if picture:
            parts.append(picture)
        elif message.type == "poll":
            parts.append(Poll(scene, message, room))
        elif message.type != "text":
            parts.append(card(scene, message, room))
        shown_already = message.type == "poll" or (message.type == "text" and picture)
        if not shown_already and (message.type == "text" or message.text or get_str(message.extra, "transcript")):
            self.body = BodyText(scene, message, room)
            parts.append(self.body)
        if get_dicts(message.extra, "reactions"):
            parts.append(Reactions(scene, message, room, on_wallpaper=bool(self._bare)))
        return parts

    def _arrange(self, limit: float) -> None:
        last, stamp = self.parts[-1], self.stamp
        self.width = max(part.width + (0 if isinstance(part, Visual) else 2 * PAD_X) for part in self.parts)
        picture = next((part for part in self.parts if isinstance(part, Picture)), None)
        beside = stamp.width + _BEFORE_TIME if stamp.width else 0
        shared_width = math.inf if last.last_line_width is None else last.last_line_width + beside + 2 * PAD_X
        shares = shared_width <= (max(self.width, min(limit, 260)) if picture else limit)
        self.width = math.ceil(max(self.width, shared_width if shares else stamp.width + 2 * PAD_X))
        y = 0.0 if self.parts[0] is picture else PAD_Y
        for part in self.parts:
            y += 4 if part is picture and y else 0
            inset = 0 if part is picture else PAD_X
            part.box = QRectF(inset, y, self.width - 2 * inset, part.height)
            y += part.height + part.gap
        self.height = last.box.bottom()
        if last is picture:
            stamp.pill = self._scene.theme.colors.media_pill
            self._place_stamp(self.width - 13, self.height - 7)
        else:
            if shares and last is self.body and self.body.text.from_right != self._scene.mirrored:
                # Text that runs against the window keeps to its own side, as far as the time allows.
                last.box = last.rect_at(0, 0, max(last.width, last.box.width() - beside), last.height)
            self.height += PAD_Y + (0 if shares or not stamp.width else stamp.height - 2)
            self._place_stamp(self.width - PAD_X, self.height - 4)
        tail = not self._joints.below and last is not picture
        self.outline = _outline(self.width, self.height, self._joints, tail)
        if picture:
            picture.shape = self.outline

    def _arrange_bare(self, picture: Visual) -> None:
        """Puts the picture straight on the wallpaper, and any text in small bubbles above and below it."""
        stamp = self.stamp
        stamp.pill = self._scene.theme.colors.pill
        beside = stamp.width + 18 if isinstance(picture, BigEmoji) and stamp.width else 0
        written = [part for part in self.parts if part is not picture and not isinstance(part, Reactions)]
        widths = [part.width + (2 * PAD_X if part in written else 0) for part in self.parts]
        self.width = math.ceil(max(*widths, picture.width + beside))
        y = 0.0
        for part, width in zip(self.parts, widths, strict=True):
            width += beside if part is picture else 0
            box = QRectF(self.width - width if self._joints.on_right else 0, y, width, part.height)
            if part in written:
                box.adjust(0, 0, 0, 10)
                self.outline.addRoundedRect(box, 12, 12)
                part.box = box.adjusted(PAD_X, 5, -PAD_X, -5)
            else:
                part.box = box
            if part is picture:
                left, top = width - stamp.width - 7, part.height - stamp.height - 5
                stamp.box = part.rect_at(left, top, stamp.width, stamp.height)
                part.box = part.rect_at(0, 0, part.width, part.height)
            y = box.bottom() + 3
        self.height = y - 3

    def _place_stamp(self, end: float, bottom: float) -> None:
        left = self.width - end if self._scene.mirrored else end - self.stamp.width
        self.stamp.box = QRectF(left, bottom - self.stamp.height, self.stamp.width, self.stamp.height)


def _outline(width: float, height: float, joints: Joints, tail: bool) -> QPainterPath:
    """Returns the bubble's shape. It is built with the sender on the left, and mirrored if need be."""
    large = 2 * min(_RADIUS, height / 2, width / 2)
    top = 2 * _JOINED_RADIUS if joints.above else large
    bottom = 2 * _JOINED_RADIUS if joints.below else large
    path = QPainterPath()
    path.moveTo(0, top / 2)
    path.arcTo(0, 0, top, top, 180, -90)
    path.arcTo(width - large, 0, large, large, 90, -90)
    path.arcTo(width - large, height - large, large, large, 0, -90)
    if tail:
        path.lineTo(-5.5, height)
        path.quadTo(-6.8, height - 0.5, -5.8, height - 1.4)
        path.quadTo(0, height - 4, 0, height - 11)
    else:
        path.arcTo(0, height - bottom, bottom, bottom, 270, -90)
    path.closeSubpath()
    return QTransform(-1, 0, 0, 1, width, 0).map(path) if joints.on_right else path
