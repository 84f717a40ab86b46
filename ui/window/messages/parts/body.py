"""Shows a message's own text, and the reactions under it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from agent.storage.messages import Stored
from ui.window.look import dates
from ui.window.look.drawing import fill_rounded
from ui.window.look.palette import faded
from ui.window.messages import opening
from ui.window.messages.extras import get_dicts, get_number, get_str
from ui.window.messages.parts.part import Part
from ui.window.messages.scene import Action, Scene, Target
from ui.window.messages.text import RichText
from ui.window.messages.text_line import TextLine, in_color


class BodyText(Part):
    """Shows the text or caption, after a voice message's transcript."""

    def __init__(self, scene: Scene, message: Stored, limit: float) -> None:
        super().__init__(scene, message)
        transcript = get_str(message.extra, "transcript")
        lead = transcript + "\n" if transcript and message.text else transcript
        entities = [
            {**each, "start": get_number(each, "start") + len(lead)} for each in get_dicts(message.extra, "entities")
        ]
        revealed = message.key in scene.revealed
        self.text = RichText(lead + message.text, scene.font(), limit, self.colors.link, entities, revealed=revealed)
        self.width, self.height, self.gap = self.text.width, self.text.height, 4
        self.last_line_width = self.text.last_line_width(scene.mirrored)

    @property
    def corner(self) -> QPointF:
        return QPointF(self.box.right() - self.width, self.box.top()) if self.text.from_right else self.box.topLeft()

    def paint(self, painter: QPainter) -> None:
        self.text.paint(painter, self.corner, self.colors.text)

    def paint_selection(self, painter: QPainter, start: int, end: int) -> None:
        for box in self.text.boxes(start, end):
            painter.fillRect(box.translated(self.corner), self.colors.selected)

    def targets(self) -> list[Target]:
        found = [Target(box, Action.REVEAL) for span in self.text.spoilers for box in self.text.boxes(*span)]
        for link in self.text.links:
            tip = opening.ascii_url(link.url) if opening.is_misleading(link.shown, link.url) else ""
            boxes = self.text.boxes(link.start, link.end)
            found += [Target(box, Action.LINK, (link.shown, link.url), tip) for box in boxes]
        return [target.moved(self.corner.x(), self.corner.y()) for target in found]


class _Chip:
    def __init__(self, scene: Scene, reaction: dict[str, object]) -> None:
        by = reaction.get("by")
        self.names = [str(name) for name in by] if isinstance(by, list) else []
        self.chosen = scene.user_name in self.names
        self.emoji = get_str(reaction, "emoji")
        self.picture = TextLine(in_color(self.emoji) or "⭐", scene.font(14), scene.theme.scaled(60))
        self.count = TextLine(dates.number(max(1, int(get_number(reaction, "count")))), scene.font(12, bold=True))
        self.place = QRectF(0, 0, round(self.picture.width + self.count.width) + 18, scene.theme.scaled(24))


class Reactions(Part):
    def __init__(self, scene: Scene, message: Stored, limit: float, on_wallpaper: bool) -> None:
        super().__init__(scene, message)
        self._on_wallpaper = on_wallpaper
        self._chips = [_Chip(scene, each) for each in get_dicts(message.extra, "reactions")]
        x = y = 0.0
        for chip in self._chips:
            if x and x + chip.place.width() > limit:
                x, y = 0, y + chip.place.height() + 4
            chip.place.moveTo(x, y)
            x = chip.place.right() + 4
            self.last_line_width = chip.place.right()
            self.width, self.height = max(self.width, self.last_line_width), chip.place.bottom()

    def paint(self, painter: QPainter) -> None:
        theme = self.scene.theme.colors
        for chip in self._chips:
            if chip.chosen:
                fill, ink = self.colors.circle, theme.on_accent
            elif self._on_wallpaper:
                fill, ink = theme.pill, theme.on_accent
            else:
                fill, ink = faded(self.colors.circle, 0.18 if self.message.mine else 0.12), self.colors.reply_name
            fill_rounded(painter, self._box(chip), fill)
            x, y, height = chip.place.x(), chip.place.y(), chip.place.height()
            chip.picture.paint_centred(painter, self.rect_at(x + 6, y, chip.picture.width, height), ink)
            chip.count.paint_centred(
                painter, self.rect_at(x + 10 + chip.picture.width, y, chip.count.width, height), ink
            )

    def targets(self) -> list[Target]:
        # The real history is read-only.
        action = Action.REACT if self.message.simulated else Action.EXPLAIN
        return [Target(self._box(chip), action, chip.emoji, ", ".join(chip.names)) for chip in self._chips]

    def _box(self, chip: _Chip) -> QRectF:
        return self.rect_at(chip.place.x(), chip.place.y(), chip.place.width(), chip.place.height())
