"""Runs what needs this process's keys and would stall the window: checking a passcode, converting, closing down."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

Then = Callable[[BaseException | None], object]


class Errands(QObject):
    """One thread takes them in order, so that none can bring back a key that a later one drops."""

    _ended = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._thread = ThreadPoolExecutor(1, "errands")
        self._waiting: list[tuple[QObject, Then]] = []
        self._ended.connect(self._hand_over, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def run(self, work: Callable[[], object], owner: QObject, then: Then) -> None:
        """Calls `then` on the window's thread with the error or None, if `owner` is still there."""
        self._waiting.append((owner, then))
        self._thread.submit(work).add_done_callback(lambda done: self._ended.emit(done.exception()))

    def close(self) -> None:
        self._thread.shutdown()
        self._waiting.clear()

    def _hand_over(self, error: BaseException | None) -> None:
        if self._waiting:
            owner, then = self._waiting.pop(0)
            if isValid(owner):
                then(error)
