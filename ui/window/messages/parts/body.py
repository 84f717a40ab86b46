"""Shows what a bubble says in words: its text or its poll, and the reactions under that."""

from PySide6.QtCore import QCoreApplication, QLocale, QPointF, QRectF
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

_POLL_BAR = 18  # a bar and the space around it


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


class Poll(Part):
    """Shows a poll with its results."""

    def __init__(self, scene: Scene, message: Stored, limit: float) -> None:
        super().__init__(scene, message)
        self.width = min(limit, scene.theme.scaled(280))
        self._indent = scene.theme.scaled(44)
        self._question = RichText(message.text, scene.font(bold=True), self.width, self.colors.text)
        options = get_dicts(message.extra, "options")
        votes = [max(0, int(get_number(option, "voters"))) for option in options]
        self._options: list[tuple[RichText, TextLine, float]] = []
        for option, count in zip(options, votes, strict=True):
            text = RichText(get_str(option, "text"), scene.font(), self.width - self._indent, self.colors.text)
            percent = dates.number(round(100 * count / (sum(votes) or 1))) + QLocale().percent()
            self._options.append((text, TextLine(percent, scene.font(12, bold=True)), count / (max(votes) or 1)))
        total = QCoreApplication.translate("Messages", "Votes: {count}").format(count=dates.number(sum(votes)))
        self._total = TextLine(total, scene.font(), self.width)
        self.height = self._question.height + 10 + sum(text.height + _POLL_BAR for text, _, _ in self._options)
        self.height += self._total.height
        self.last_line_width, self.gap = self._total.width, 4

    def paint(self, painter: QPainter) -> None:
        self._paint_text(painter, self._question, 0, 0)
        y = self._question.height + 10
        for text, percent, share in self._options:
            self.paint_line(painter, percent, self._indent - percent.width - 8, y + 1, self.colors.text)
            self._paint_text(painter, text, self._indent, y)
            y += text.height
            length = max(5, share * (self.box.width() - self._indent))
            fill_rounded(painter, self.rect_at(self._indent, y + 4, length, 5), self.colors.circle)
            y += _POLL_BAR
        self.paint_line(painter, self._total, 0, y, self.colors.time)

    def _paint_text(self, painter: QPainter, text: RichText, x: float, y: float) -> None:
        text.paint(painter, self.rect_at(x, y, text.width, text.height).topLeft(), self.colors.text)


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
            count = self.rect_at(x + 10 + chip.picture.width, y, chip.count.width, height)
            chip.count.paint_centred(painter, count, ink)

    def targets(self) -> list[Target]:
        # The real history is read-only.
        action = Action.REACT if self.message.simulated else Action.EXPLAIN
        return [Target(self._box(chip), action, chip.emoji, ", ".join(chip.names)) for chip in self._chips]

    def _box(self, chip: _Chip) -> QRectF:
        return self.rect_at(chip.place.x(), chip.place.y(), chip.place.width(), chip.place.height())
