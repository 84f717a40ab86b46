"""Carries a thread's result to an object of the window, which locking may delete at any moment."""

from collections.abc import Callable
from functools import cache

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal


class Relay(QObject):
    """Calls back on the GUI thread. It is never deleted, since a signal of an object that is being deleted crashes."""

    call = Signal(object, object)  # the receiver, and what to call on the GUI thread if that still exists

    def __init__(self) -> None:
        super().__init__()
        self.call.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, receiver: QObject, action: Callable[[], object]) -> None:
        if shiboken6.isValid(receiver):
            action()


@cache
def relay() -> Relay:
    """Returns the one relay. Call it on the GUI thread."""
    return Relay()
