"""Paints photos in a grid under the names of their months, newest first. Only the rows in view cost anything."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from agent.storage.messages import Stored
from ingest.common.vault import file_inside
from ui.window.look.drawing import fill_rounded, mirrored, paint_covering, paint_line, smooth_painter
from ui.window.look.icons import paint_icon
from ui.window.look.theme import Theme
from ui.window.messages.accessibility import announce
from ui.window.messages.extras import get_str
from ui.window.messages.media.pictures import PictureCache
from ui.window.widgets.buttons import ENTER_KEYS

_TILE, _GAP, _EDGE, _HEADING = 116, 4, 14, 38
_DECODED = QSize(150, 150)  # the same at any width, so that resizing decodes nothing anew


class Gallery(QAbstractScrollArea):
    chosen = Signal(object)  # Stored, like the next
    enlarged = Signal(object)
    menu_requested = Signal(object, QPoint)
    scrolled = Signal(str)  # the month at the top

    def __init__(self, theme: Theme, folder: Path) -> None:
        super().__init__()
        self.photos: list[Stored] = []
        self.stars: set[str] = set()
        self.pictures = PictureCache(self)
        self._theme = theme
        self._file = cache(partial(file_inside, folder))
        self._months: dict[str, range] = {}  # of indexes into `photos`
        self._rows: list[tuple[str, range]] = []  # a month's heading has no photos
        self._tops = [0]  # of each row, and then the end
        self._side = _TILE
        self._current: int | None = None
        self.setAccessibleName(self.tr("Photos"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setMouseTracking(True)
        self.verticalScrollBar().setSingleStep(32)
        self.verticalScrollBar().valueChanged.connect(self._tell_month)
        self.pictures.arrived.connect(self.viewport().update)

    def show_months(self, months: Mapping[str, Sequence[Stored]]) -> None:
        self.photos, self._months, self._current = [], {}, None
        for name, photos in months.items():
            self._months[name] = range(len(self.photos), len(self.photos) + len(photos))
            self.photos += reversed(photos)
        self._arrange()
        self.verticalScrollBar().setValue(0)

    def scroll_to_month(self, name: str) -> None:
        self.verticalScrollBar().setValue(self._tops[self._rows.index((name, range(0)))])

    def reveal(self, index: int) -> None:
        """Makes a photo the current one, and scrolls no further than it takes to see it."""
        self._current, bar = index, self.verticalScrollBar()
        top = self._tops[self._row_of(index)]
        bar.setValue(
            min(top - self._theme.scaled(_HEADING), max(bar.value(), top + self._side + _EDGE - bar.pageStep()))
        )
        self.viewport().update()

    def tiles(self) -> dict[int, QRect]:
        """Returns the boxes of the photos in view, by their indexes."""
        step = self._side + _GAP
        return {
            index: mirrored(self.viewport(), QRect(_EDGE + place * step, top, self._side, self._side))
            for top, _, indexes in self._in_view()
            for place, index in enumerate(indexes)
        }

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = self._theme, self.viewport().rect()
        with smooth_painter(self.viewport(), images=True) as painter:
            painter.fillRect(area, theme.colors.window)
            for top, name, indexes in self._in_view():
                if not indexes:
                    heading = QRect(_EDGE, top + 6, area.width() - 2 * _EDGE, theme.scaled(_HEADING) - 6)
                    paint_line(painter, heading, name, theme.font(14, bold=True), theme.colors.text)
            for index, box in reversed(self.tiles().items()):  # the last that is asked for is decoded first
                self._paint_tile(painter, index, box)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (index := self._index_at(event.position().toPoint())) != self._current:
            self._current = index
            self.viewport().setCursor(
                Qt.CursorShape.ArrowCursor if index is None else Qt.CursorShape.PointingHandCursor
            )
            self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and index is not None:
            self.chosen.emit(self.photos[index])

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        index = self._current if by_key else self._index_at(event.pos())
        if index is not None:
            point = self.tiles().get(index, self.viewport().rect()).center() if by_key else event.pos()
            self.menu_requested.emit(self.photos[index], self.viewport().mapToGlobal(point))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current, forwards = Qt.Key(event.key()), self._current, -1 if self.isRightToLeft() else 1
        steps = {Qt.Key.Key_Left: -forwards, Qt.Key.Key_Right: forwards, Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if key in steps and self.photos:
            if current is None:
                index = next(iter(self.tiles()), 0)
            elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                index = self._beside(current, steps[key])
            else:
                index = min(max(0, current + steps[key]), len(self.photos) - 1)
            self.reveal(index)
            announce(self, self.photos[index])
        elif current is not None and key in (*ENTER_KEYS, Qt.Key.Key_Space):
            (self.enlarged if key == Qt.Key.Key_Space else self.chosen).emit(self.photos[current])
        else:
            super().keyPressEvent(event)

    def _paint_tile(self, painter: QPainter, index: int, box: QRect) -> None:
        colors, photo, shape = self._theme.colors, self.photos[index], QPainterPath()
        shape.addRoundedRect(box, 6, 6)
        path = self._file(get_str(photo.extra, "path")) or self._file(get_str(photo.extra, "thumbnail"))
        image = self.pictures.get(path, _DECODED * self.devicePixelRatioF()) if path else None
        painter.fillPath(shape, colors.hover)
        if image:
            paint_covering(painter, shape, box.toRectF(), image)
        elif image is not None or path is None:
            paint_icon(painter, "image-off", box, colors.icon)
        if photo.id in self.stars:
            mark = QRect(box.right() - 25, box.bottom() - 25, 22, 22)
            fill_rounded(painter, mark, colors.media_pill)
            paint_icon(painter, "star", mark, colors.on_accent, 12, filled=True)
        if index == self._current:
            painter.strokePath(shape, QPen(colors.accent, 2))

    def _arrange(self) -> None:
        room, bar = self.viewport().width() - 2 * _EDGE + _GAP, self.verticalScrollBar()
        columns, share = max(3, room // _TILE), bar.value() / max(1, self._tops[-1])
        self._side, self._rows, self._tops = max(1, room // columns - _GAP), [], [0]
        heading = self._theme.scaled(_HEADING)
        for name, indexes in self._months.items():
            for part in (range(0), *(indexes[at : at + columns] for at in range(0, len(indexes), columns))):
                self._rows.append((name, part))
                self._tops.append(self._tops[-1] + (self._side + _GAP if part else heading))
        bar.setRange(0, max(0, self._tops[-1] + _EDGE - self.viewport().height()))
        bar.setPageStep(self.viewport().height())
        bar.setValue(round(share * self._tops[-1]))
        self.viewport().update()

    def _in_view(self) -> list[tuple[int, str, range]]:
        start = self.verticalScrollBar().value()
        first, last = (bisect_right(self._tops, y) for y in (start, start + self.viewport().height()))
        return [(self._tops[row] - start, *self._rows[row]) for row in range(first - 1, min(last, len(self._rows)))]

    def _index_at(self, point: QPoint) -> int | None:
        return next((index for index, box in self.tiles().items() if box.contains(point)), None)

    def _row_of(self, index: int) -> int:
        return next(row for row, (_, indexes) in enumerate(self._rows) if index in indexes)

    def _beside(self, index: int, step: int) -> int:
        """Returns the photo below or above, also across a month's heading."""
        row = self._row_of(index)
        place = self._rows[row][1].index(index)
        near = (self._rows[each][1] for each in (row + step, row + 2 * step) if 0 <= each < len(self._rows))
        return next((indexes[min(place, len(indexes) - 1)] for indexes in near if indexes), index)

    def _tell_month(self) -> None:
        if rows := self._in_view():
            self.scrolled.emit(rows[0][1])
