"""Notices that the user has left the window alone."""

from collections.abc import Callable
from time import time

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QWindow

_TYPES = QEvent.Type
_INPUT = {_TYPES.KeyPress, _TYPES.MouseButtonPress, _TYPES.MouseMove, _TYPES.Wheel, _TYPES.TouchBegin}


class IdleWatch(QObject):
    """Goes by the wall clock, since timers stand still while the computer sleeps. 0 minutes is never.

    While the user is `occupied`, as by a film, the time counts as used.
    """

    idle = Signal()

    def __init__(
        self, window: QWindow, minutes: Callable[[], int], occupied: Callable[[], bool], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._minutes, self._occupied, self._latest = minutes, occupied, time()
        window.installEventFilter(self)  # a filter on the application would slow every paint
        timer = QTimer(self, interval=1000)
        timer.timeout.connect(self.tick)
        timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            if self._check():  # the key that wakes the computer must not keep the chats open
                return True
            self._latest = time()
        return False

    def tick(self) -> None:
        if not self._check() and self._minutes() and self._occupied():
            self._latest = time()

    def _check(self) -> bool:
        if overdue := 0 < self._minutes() * 60 <= abs(time() - self._latest):
            self._latest = time()
            self.idle.emit()
        return overdue
