"""Runs what needs this process's keys and would stall the window: checking a passcode, converting, closing down."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from PySide6.QtCore import QObject
from shiboken6 import isValid

from agent.operations import Caller, Operation, Workspace
from agent.storage.data_dir import DataDir
from ui.window.models.relay import relay

Then = Callable[[BaseException | None], object]


class SerialExecutor(QObject):
    """Runs work in order on one thread, so that none can bring back a key that a later one drops."""

    def __init__(self) -> None:
        super().__init__()
        self._thread = ThreadPoolExecutor(1, "serial")
        self._waiting: list[tuple[QObject, Then]] = []
        self._relay = relay()

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def run(self, work: Callable[[], object], owner: QObject, then: Then) -> None:
        """Calls `then` on the window's thread with the error or None, if `owner` is still there."""
        self._waiting.append((owner, then))
        running = self._thread.submit(work)
        running.add_done_callback(lambda done: self.tell(self, partial(self._hand_over, done.exception())))

    def tell(self, receiver: QObject, action: Callable[[], object]) -> None:
        """Lets the work have `action` called on the window's thread, if `receiver` is still there."""
        self._relay.call.emit(receiver, action)

    def close(self) -> None:
        self._thread.shutdown()
        self._waiting.clear()

    def _hand_over(self, error: BaseException | None) -> None:
        if self._waiting:
            owner, then = self._waiting.pop(0)
            if isValid(owner):
                then(error)


def run_in_this_process(operation: Operation[None], home: DataDir, caller: Caller) -> None:
    """Runs an operation in a workspace of its own, since the window's is closed or belongs to its thread."""
    with closing(Workspace(home)) as workspace:
        operation.run(workspace, caller)
