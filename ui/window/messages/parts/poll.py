"""Shows a poll with its results."""

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QPainter

from agent.storage.messages import Stored
from ui.window.look import dates
from ui.window.look.drawing import fill_rounded
from ui.window.messages.extras import get_dicts, get_number, get_str
from ui.window.messages.parts.part import Part
from ui.window.messages.scene import Scene
from ui.window.messages.text import RichText
from ui.window.messages.text_line import TextLine

_BAR = 18  # a bar and the space around it


class Poll(Part):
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
        self.height = self._question.height + 10 + sum(text.height + _BAR for text, _, _ in self._options)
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
            y += _BAR
        self.paint_line(painter, self._total, 0, y, self.colors.time)

    def _paint_text(self, painter: QPainter, text: RichText, x: float, y: float) -> None:
        text.paint(painter, self.rect_at(x, y, text.width, text.height).topLeft(), self.colors.text)
