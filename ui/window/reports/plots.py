"""Draws an analysis's charts with pyqtgraph. Import this only when one is to be shown: the library is slow to load."""

import math
from datetime import date, datetime, time

import PySide6.QtWidgets  # noqa: F401  # first, so that pyqtgraph takes this binding

# isort: split
import pyqtgraph
from PySide6.QtCore import QEvent, QLocale, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip

from agent.exports.charts import Chart, Point
from ui.window.look import dates, plain
from ui.window.look.palette import faded
from ui.window.look.theme import Theme
from ui.window.phrases import said

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_PRESS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Plot(pyqtgraph.PlotWidget):
    """Shows one chart. The library's titles and legends read HTML, so they are not used; its ticks are plain text."""

    picked = Signal(object)  # Point

    def __init__(self, theme: Theme, chart: Chart) -> None:
        super().__init__(background=theme.colors.window, enableMenu=False)
        self._theme, self.chart = theme, chart
        self.marks: list[tuple[QRectF, str, Point]] = []  # each bar or cell: its place, its words and its point
        self._current = -1
        self.setAccessibleName(said(chart.title))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAcceptDrops(False)
        self.setFixedHeight(theme.scaled(140))
        self.setMinimumWidth(1)
        self.plotItem.hideButtons()
        self.plotItem.setMouseEnabled(False, False)
        for side in ("left", "bottom"):
            axis = self.plotItem.getAxis(side)
            axis.setPen(faded(theme.colors.text, 0))
            axis.setTextPen(faded(theme.colors.text, 0.58))
            axis.setStyle(tickFont=theme.font(10), tickLength=0, tickTextOffset=4, hideOverlappingLabels=False)
        self.plotItem.getAxis("left").setWidth(theme.scaled(36))
        self.plotItem.layout.setContentsMargins(0, theme.scaled(8), 0, 0)
        if chart.kind == "heat":
            self._draw_heat()
        else:
            self._draw_bars()
        self._ring = pyqtgraph.BarGraphItem(x0=[0], y0=[0], width=0, height=0, pen=theme.colors.text, brush=(0,) * 4)
        self._ring.hide()
        self.plotItem.addItem(self._ring, ignoreBounds=True)

    def _draw_bars(self) -> None:
        chart, boxes, colors = self.chart, [], []
        tops = [0.0] * len(chart.labels)
        width = 0.84 / (len(chart.series) if chart.kind == "grouped" else 1)
        for column, label in enumerate(chart.labels):
            for place, series in enumerate(chart.series):
                if (point := series.points[column]).value:
                    left, bottom = (place * width, 0) if chart.kind == "grouped" else (0, tops[column])
                    boxes.append(QRectF(column - 0.42 + left, bottom, width, point.value))
                    colors.append(QColor(series.tint))
                    tops[column] = max(tops[column], bottom + point.value)
                    self._mark(boxes[-1], series.name, label, point)
        step = _round_step(max(tops) / 3)
        levels = [step * n for n in range(int(max(tops) // step) + 1)]
        for level in levels:
            self.plotItem.addLine(y=level, pen=faded(self._theme.colors.text, 0.08))
        self._fill(boxes, colors)
        self.plotItem.getAxis("left").setTicks([[(level, self._amount(level)) for level in levels]])
        ticks = [(n, _short(chart.labels[n])) for n in chart.ticks(3)]
        self.plotItem.getAxis("bottom").setTicks([ticks])
        room = len(tops) * 0.1 if chart.kind == "stacked" else 0  # for half of the last date
        self.plotItem.setRange(xRange=(-0.5, len(tops) - 0.5 + room), yRange=(0, max(tops)), padding=0)

    def _draw_heat(self) -> None:
        chart, boxes, colors = self.chart, [], []
        most = max(point.value for series in chart.series for point in series.points)
        for day, series in enumerate(chart.series):
            for hour, point in enumerate(series.points):
                boxes.append(QRectF(hour + 0.08, day + 0.06, 0.84, 0.88))
                if point.value:
                    colors.append(faded(series.tint, 0.2 + 0.8 * point.value / most))
                    self._mark(boxes[-1], series.name, chart.labels[hour], point)
                else:
                    colors.append(faded(self._theme.colors.text, 0.05))
        self._fill(boxes, colors)
        self.plotItem.getAxis("left").setTicks([[(n + 0.5, said(each.name)) for n, each in enumerate(chart.series)]])
        self.plotItem.getAxis("bottom").setTicks([[(hour + 0.5, dates.number(hour)) for hour in range(0, 24, 3)]])
        self.plotItem.invertY()
        self.plotItem.setRange(xRange=(0, 24), yRange=(0, 7), padding=0)

    def _fill(self, boxes: list[QRectF], colors: list[QColor]) -> None:
        lefts, bottoms, widths, heights = zip(*(box.getRect() for box in boxes), strict=True)
        no_pen = pyqtgraph.mkPen(None)
        self.plotItem.addItem(
            pyqtgraph.BarGraphItem(x0=lefts, y0=bottoms, width=widths, height=heights, brushes=colors, pen=no_pen)
        )

    def _mark(self, box: QRectF, name: str, label: str | date, point: Point) -> None:
        when = dates.day(label) if isinstance(label, date) else said(label)
        self.marks.append((box, f"{said(name)}, {when}: {self._amount(point.value)}", point))

    def _amount(self, value: float) -> str:
        return dates.number(round(value)) + QLocale().percent() * self.chart.shares

    def _at(self, place: QPoint) -> int | None:
        """Returns the mark under the pointer, or else the nearest in its column, since a low bar is hard to hit."""
        spot = self.plotItem.vb.mapSceneToView(self.mapToScene(place))
        reach = 0.08 if self.chart.kind != "grouped" else 0
        near = [
            (max(box.top() - spot.y(), spot.y() - box.bottom()), index)
            for index, (box, _, _) in enumerate(self.marks)
            if box.left() - reach <= spot.x() <= box.right() + reach
        ]
        return min(near)[1] if near and (self.chart.kind != "heat" or min(near)[0] <= 0.06) else None

    def _point_at(self, index: int) -> None:
        self._current = index
        box, words, _ = self.marks[index]
        self._ring.setOpts(x0=[box.x()], y0=[box.y()], width=box.width(), height=box.height())
        self._ring.show()
        self.setAccessibleDescription(words)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over = self._at(event.position().toPoint()) is not None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if over else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (index := self._at(event.position().toPoint())) is not None:
            self._point_at(index)
            self.picked.emit(self.marks[index][2])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Does nothing, since the library would look for a drag that it never saw begin."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # it scrolls the profile

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self._point_at((self._current + step) % len(self.marks))
        elif event.key() in _PRESS and self._current >= 0:
            self.picked.emit(self.marks[self._current][2])
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point_at(max(0, self._current))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            index = self._at(event.pos())
            QToolTip.showText(event.globalPos(), "" if index is None else plain.tooltip(self.marks[index][1]), self)
            return True
        return bool(super().viewportEvent(event))


def _short(label: str | date) -> str:
    return dates.brief(datetime.combine(label, time()), datetime.max) if isinstance(label, date) else said(label)


def _round_step(least: float) -> int:
    """Rounds up to 1, 2, 5, 10, 20 and so on."""
    unit = 10 ** max(0, math.floor(math.log10(least)))
    return int(next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= least))
