"""Handles keys in the message view: Up and Down pick a message, Left and Right a target in it, and Enter acts."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from agent.storage.messages import Stored
from ui.window.messages.accessibility import announce
from ui.window.messages.canvas import Canvas
from ui.window.messages.scene import Action, Target
from ui.window.messages.timeline import Timeline, VisibleRow

_Key = Qt.Key


class KeyboardHandler:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._run_start: Stored | None = None

    def current(self) -> VisibleRow | None:
        """Returns the row that the keyboard is on, if it is in view."""
        timeline, focused = self._canvas.timeline, self._canvas.focused
        return timeline.placed(focused[0]) if timeline and focused else None

    def handle(self, event: QKeyEvent) -> bool:
        canvas, timeline, key = self._canvas, self._canvas.timeline, event.key()
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        shifted = held == Qt.KeyboardModifier.ShiftModifier
        if timeline is None or not timeline.visible:
            return False
        if key in (_Key.Key_Home, _Key.Key_End):
            timeline.seek(float(key == _Key.Key_End))
        elif held and not shifted:
            return False
        elif key in (_Key.Key_PageUp, _Key.Key_PageDown):
            canvas.scroll_page(-1 if key == _Key.Key_PageUp else 1)
        elif key in (_Key.Key_Up, _Key.Key_Down):
            self._step(timeline, -1 if key == _Key.Key_Up else 1, shifted)
        elif (current := self.current()) is None:
            return False
        elif key in (_Key.Key_Left, _Key.Key_Right):
            self._cycle(current, 1 if (key == _Key.Key_Right) != canvas.isRightToLeft() else -1)
        elif key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self._activate(current)
        else:
            return False
        canvas.follow_timeline()
        return True

    def chosen(self, current: VisibleRow) -> Target | None:
        """Returns the target that Left and Right have picked in that row."""
        box = self._canvas.focused[1] if self._canvas.focused else None
        return next((target for target in _targets(current) if box and target.box == box), None)

    def _step(self, timeline: Timeline, step: int, extend: bool) -> None:
        current = self.current()
        index = current.index + step if current else timeline.visible[-1].index
        row = timeline.row(index)
        if row is None:
            return
        if not extend:
            self._run_start = None
            self._canvas.selection.clear()
        else:
            if self._run_start is None or not self._canvas.selection:
                self._run_start = (current.row if current else row).message
            self._canvas.selection.select_run(self._run_start, row.message)
        self._canvas.focused = (row.message.key, None)
        timeline.reveal(index)
        announce(self._canvas, row.message)

    def _cycle(self, current: VisibleRow, step: int) -> None:
        stops = [None, *_targets(current)]
        target = stops[(stops.index(self.chosen(current)) + step) % len(stops)]
        self._canvas.focused = (current.row.message.key, target.box if target else None)

    def _activate(self, current: VisibleRow) -> None:
        # Reacting and the calendar are too easy to set off by mistake, so they have to be picked first.
        obvious = [target for target in _targets(current) if target.action not in (Action.REACT, Action.DATE)]
        obvious.sort(key=lambda target: target.action is Action.JUMP)
        if target := self.chosen(current) or next(iter(obvious), None):
            self._canvas.activated.emit(current.row.message, target, 0.0)
        elif current.row.bubble:
            self._canvas.reply_requested.emit(current.row.message)


def _targets(placed: VisibleRow) -> list[Target]:
    return [target for target in placed.row.targets() if target.action not in (Action.EXPLAIN, Action.SEEK)]
