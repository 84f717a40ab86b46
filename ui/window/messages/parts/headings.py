"""Shows what stands above a message: its sender, where it came from, and the message that it answers."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QColor, QPainter, QPainterPath

from agent.storage.messages import Stored
from ui.window.look import dates
from ui.window.look.drawing import fill_rounded, paint_covering
from ui.window.look.icons import paint_icon
from ui.window.look.initials import color_index
from ui.window.look.palette import faded
from ui.window.messages import describe
from ui.window.messages.extras import get_str
from ui.window.messages.parts.part import Part
from ui.window.messages.scene import Action, Scene, Target
from ui.window.messages.text_line import TextLine


def headings(scene: Scene, message: Stored, limit: float, starts_run: bool) -> list[Part]:
    parts: list[Part] = []
    if (message.mine is None or scene.named) and starts_run and message.sender:
        color = scene.theme.colors.sender_names[color_index(message.sender_key or message.sender)]
        parts.append(Heading(scene, message, message.sender, limit, None if message.mine else color))
    if origin := describe.origin(message):
        parts.append(Heading(scene, message, origin, limit))
    if get_str(message.extra, "reply_to"):
        parts.append(Reply(scene, message, limit))
    if get_str(message.extra, "quote"):
        parts.append(QuoteMark(scene, message, limit))
    return parts


class Heading(Part):
    def __init__(self, scene: Scene, message: Stored, text: str, limit: float, color: QColor | None = None) -> None:
        super().__init__(scene, message)
        self.label = TextLine(text, scene.font(bold=True), limit)
        self.width, self.height, self.gap = self.label.width, self.label.height, 1
        self._color = color or self.colors.reply_name

    def paint(self, painter: QPainter) -> None:
        self.paint_line(painter, self.label, 0, 0, self._color)


class QuoteMark(Part):
    """Says that a generated message repeats a real one, and leads to it."""

    def __init__(self, scene: Scene, message: Stored, limit: float) -> None:
        super().__init__(scene, message)
        self._original = scene.messages.by_id(message.extra["quote"])
        if moment := dates.parse(self._original.timestamp if self._original else None):
            if message.type == "text":
                text = QCoreApplication.translate("Messages", "Quote from {date}")
            elif message.type == "image":
                text = QCoreApplication.translate("Messages", "Real photo from {date}")
            else:
                text = QCoreApplication.translate("Messages", "Real voice from {date}")
            text = text.format(date=dates.day(moment))
        else:
            text = QCoreApplication.translate("Messages", "Quote from the real chat")
        self._indent = scene.theme.scaled(15)
        self.label = TextLine(text, scene.font(12), limit - self._indent)
        self.width, self.height, self.gap = self._indent + self.label.width, self.label.height, 1

    def paint(self, painter: QPainter) -> None:
        size = self.scene.theme.scaled(10)
        paint_icon(painter, "quote", self.rect_at(0, 0, size, self.height), self.colors.reply_name, size, filled=True)
        self.paint_line(painter, self.label, self._indent, 0, self.colors.reply_name)

    def targets(self) -> list[Target]:
        tip = QCoreApplication.translate("Messages", "These words come from the real chat. Click to see where.")
        if self.message.type != "text":
            tip = QCoreApplication.translate("Messages", "They really sent this. Click to see where.")
        return [Target(self.box, Action.JUMP, self._original.id, tip)] if self._original else []


class Reply(Part):
    def __init__(self, scene: Scene, message: Stored, limit: float) -> None:
        super().__init__(scene, message)
        self._original = original = scene.messages.by_id(message.extra["reply_to"])
        self._picture = None
        if original and original.type in ("image", "video", "gif"):
            whole = scene.file(original) if original.type == "image" else None
            self._picture = scene.file(original, "thumbnail") or whole
        self._side = scene.theme.scaled(32)
        self._indent = 11 + (self._side + 3 if self._picture else 0)
        room = min(limit, scene.theme.scaled(300)) - self._indent - 6
        name = (original.sender if original else "") or QCoreApplication.translate("Messages", "Reply")
        missing = QCoreApplication.translate("Messages", "The message is not in this chat")
        text = describe.preview(original) if original else missing
        self.name = TextLine(name, scene.font(bold=True), room)
        self.line = TextLine(text, scene.font(), room)
        self.width = self._indent + max(self.name.width, self.line.width) + 6
        self.height, self.gap = 2 * self.name.height + 4, 4

    def paint(self, painter: QPainter) -> None:
        fill_rounded(painter, self.box, faded(self.colors.reply_bar, 0.12), 5)
        painter.save()
        painter.setClipRect(self.rect_at(0, 0, 3, self.height))
        fill_rounded(painter, self.box, self.colors.reply_bar, 5)
        painter.restore()
        if self._picture:
            self._paint_picture(painter, self._picture)
        self.paint_line(painter, self.name, self._indent, 2, self.colors.reply_name)
        color = self.colors.text if self._original else self.colors.time
        self.paint_line(painter, self.line, self._indent, 2 + self.name.height, color)

    def targets(self) -> list[Target]:
        return [Target(self.box, Action.JUMP, self._original.id)] if self._original else []

    def _paint_picture(self, painter: QPainter, path: Path) -> None:
        if image := self.scene.pictures.get(path, QSize(self._side, self._side) * painter.device().devicePixelRatioF()):
            box, shape = self.rect_at(7, (self.height - self._side) // 2, self._side, self._side), QPainterPath()
            shape.addRoundedRect(box, 4, 4)
            paint_covering(painter, shape, box, image)
