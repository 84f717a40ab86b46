"""Decides which rows are in view. It scrolls from a message and an offset, so nothing off screen is measured."""

from dataclasses import dataclass

from agent.storage.messages import Stored
from ui.window.messages.pager import MessagePager
from ui.window.messages.row import Row
from ui.window.messages.scene import Scene

_ROWS_KEPT = 150
_NARROWEST = 240
_PAST_THE_END = -(2**20)  # a row placed this high leaves the view empty, so the view rests on the chat's end


@dataclass(slots=True)
class VisibleRow:
    index: int
    top: int
    row: Row


@dataclass(frozen=True, slots=True)
class Anchor:
    """Records where a bubble stood in the view. It outlasts a reload and a change of size."""

    key: int
    position: int
    y: float


class Timeline:
    def __init__(self, scene: Scene, width: int, height: int, counts: dict[object, int]) -> None:
        self.scene = scene
        self.pages = MessagePager(scene.messages, counts)
        self.visible: list[VisibleRow] = []
        self.at_end = True
        self._width, self._height = max(_NARROWEST, width), height
        self._rows: dict[int, Row] = {}

    def row(self, index: int) -> Row | None:
        message = self.pages.at(index)
        if message is None:
            return None
        if message.key not in self._rows:
            if len(self._rows) >= _ROWS_KEPT:
                del self._rows[next(iter(self._rows))]
            before, after = self.pages.at(index - 1), self.pages.at(index + 1)
            self._rows[message.key] = Row(self.scene, self._width, before, message, after)
        return self._rows[message.key]

    def placed(self, key: int) -> VisibleRow | None:
        return next((each for each in self.visible if each.row.message.key == key), None)

    def nearest(self, y: float) -> VisibleRow | None:
        return next((each for each in reversed(self.visible) if each.top <= y), next(iter(self.visible), None))

    def anchor(self) -> Anchor | None:
        """Returns the current anchor, or None at the end of the chat, where the view follows new messages."""
        return None if self.at_end else self._anchors()[0]

    def load_at(self, anchor: Anchor | None) -> None:
        """Reads the chat afresh, and scrolls to the anchor or else to the end."""
        self._rows.clear()
        found = self.scene.messages.by_keys([anchor.key]) if anchor else []
        index = self.pages.open_at(found[0].position if found else anchor.position if anchor else None)
        row = self.row(index)
        self._lay_out_from(index, anchor.y - row.box.top() if anchor and row else _PAST_THE_END)

    def reload(self) -> None:
        """Keeps the first visible message that still exists where it is, or follows the end."""
        anchors = [] if self.at_end else self._anchors()
        left = {message.key for message in self.scene.messages.by_keys(anchor.key for anchor in anchors)}
        self.load_at(next((anchor for anchor in anchors if anchor.key in left), next(iter(anchors), None)))

    def resize(self, width: int, height: int, *, restyle: bool = False) -> None:
        width = max(_NARROWEST, width)
        if restyle or width != self._width:
            self._rows.clear()
        self._width, self._height = width, height
        if not self.visible:
            return
        kept = self.visible[-1 if self.at_end else 0]
        if row := self.row(kept.index):
            top = _PAST_THE_END if self.at_end else kept.top + kept.row.box.top() - row.box.top()
            self._lay_out_from(kept.index, top)

    def scroll(self, pixels: float) -> None:
        if self.visible:
            self._lay_out_from(self.visible[0].index, self.visible[0].top - pixels)

    def show(self, message: Stored, *, centred: bool) -> None:
        """Brings a message to the middle of the view, or its pills to the top."""
        index = self.pages.index_of(message.key)
        if index is None:
            self._rows.clear()
            index = self.pages.open_at(message.position)
        if row := self.row(index):
            self._lay_out_from(index, max(8, (self._height - row.box.height()) / 2) - row.box.top() if centred else 0)

    def reveal(self, index: int) -> None:
        """Scrolls no further than it takes to see a message."""
        row = self.row(index)
        if row is None or not self.visible:
            return
        first, last = self.visible[0], self.visible[-1]
        if index < first.index or (index == first.index and first.top < 0):
            self._lay_out_from(index, 0)
        elif index > last.index or (index == last.index and last.top + row.height > self._height):
            self._lay_out_from(index, max(0, self._height - row.height))

    def far_from_end(self, pixels: int) -> bool:
        if self.at_end:
            return False
        index, bottom = self.visible[-1].index, float(self.visible[-1].top)
        while bottom - self._height <= pixels and (row := self.row(index)):
            index, bottom = index + 1, bottom + row.height
        return bottom - self._height > pixels

    def extent(self) -> tuple[float, float]:
        """Returns how many messages lie above the view, and how many outside it in all."""
        if not self.visible:
            return 0, 0
        first, last = self.visible[0], self.visible[-1]
        above = max(0, first.index - min(0, first.top) / first.row.height)
        below = 0 if self.at_end else self.pages.total - last.index - (self._height - last.top) / last.row.height
        return above, above + max(0, below)

    def seek(self, fraction: float) -> None:
        if fraction >= 1:
            self.load_at(None)
            return
        index, part = divmod(fraction * self.extent()[1], 1)
        wanted = int(index)
        if not self.pages.holds(wanted):
            self._rows.clear()
            wanted = self.pages.open_at(self.pages.position_near(wanted))
        if row := self.row(wanted):
            self._lay_out_from(wanted, -part * row.height)

    def _anchors(self) -> list[Anchor]:
        return [Anchor(p.row.message.key, p.row.message.position, p.top + p.row.box.top()) for p in self.visible]

    def _lay_out_from(self, index: int, top: float) -> None:
        """Puts a row at `top`, or as near as the ends of the chat allow. A short chat rests on the bottom."""
        top = round(top)
        while top > 0 and (row := self.row(index - 1)):
            index, top = index - 1, top - int(row.height)
        rows, y = [], min(0, top)
        while y < self._height and (row := self.row(index)):
            rows.append(VisibleRow(index, y, row))
            index, y = index + 1, y + int(row.height)
        self.at_end = not rows or (y <= self._height and self.pages.at(index) is None)
        if self.at_end:
            rows, y = [], self._height
            while y > 0 and (row := self.row(index - 1)):
                index, y = index - 1, y - int(row.height)
                rows.insert(0, VisibleRow(index, y, row))
        self.visible = [each for each in rows if each.top + each.row.height > 0]
