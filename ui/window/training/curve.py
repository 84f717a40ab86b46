"""Draws the loss of a training, step by step."""

from collections.abc import Sequence
from statistics import fmean

from PySide6.QtCore import QLocale, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ui.window.look.palette import faded
from ui.window.look.theme import Theme

_POINTS = 120


def format_loss(value: float) -> str:
    return QLocale().toString(value, "f", 2)


class LossCurve(QWidget):
    """Draws each step's loss as a dot, and their running mean as a line, since each step sees other messages."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.dots: list[float] = []
        self.line: list[float] = []
        self.setAccessibleName(self.tr("How much their words surprise the model; lower is better"))
        self.setFixedHeight(theme.scaled(18) + 100)

    def set_losses(self, losses: Sequence[float]) -> None:
        each = len(losses) // _POINTS + 1
        dots = self.dots = [fmean(losses[start : start + each]) for start in range(0, len(losses), each)]
        reach = len(dots) // 8 + 2
        self.line = [fmean(dots[max(0, at - reach) : at + reach + 1]) for at in range(len(dots))]
        self.setAccessibleDescription(" … ".join(map(format_loss, self.line[:1] + self.line[-1:])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, caption = self._theme.colors, self._theme.scaled(18)
        plot = QRectF(self._theme.scaled(34), 8, self.width() - self._theme.scaled(34) - 5, 86)
        with QPainter(self) as painter:
            painter.setFont(self._theme.font(11))
            painter.setPen(faded(colors.text, 0.08))
            for height in (plot.top(), plot.center().y(), plot.bottom()):
                painter.drawLine(round(plot.left()), round(height), self.width(), round(height))
            painter.setPen(faded(colors.text, 0.58))
            words = painter.fontMetrics().elidedText(self.accessibleName(), Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(QRect(0, 100, self.width(), caption), Qt.AlignmentFlag.AlignCenter, words)
            if self.dots:
                self._paint_losses(painter, plot)

    def _paint_losses(self, painter: QPainter, plot: QRectF) -> None:
        low, high, accent = min(self.dots) - 0.05, max(self.dots) + 0.05, self._theme.colors.accent
        for value, height in ((high, plot.top()), (low, plot.bottom())):
            painter.drawText(
                QRectF(0, height - 8, plot.left() - 4, 16), Qt.AlignmentFlag.AlignCenter, format_loss(value)
            )
        step = plot.width() / max(len(self.dots) - 1, 10)

        def points(values: Sequence[float]) -> list[QPointF]:
            shares = ((value - low) / (high - low) for value in values)
            return [QPointF(plot.left() + step * n, plot.bottom() - plot.height() * s) for n, s in enumerate(shares)]

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(faded(accent, 0.35), 4, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawPoints(points(self.dots))
        painter.setPen(QPen(accent, 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(points(self.line))
