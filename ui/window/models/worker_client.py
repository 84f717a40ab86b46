"""Runs a worker process, and hands over its events on the GUI thread, as signals of each job."""

import time
from collections import deque
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from agent.operations import Changed, Operation, open_in_worker
from agent.workers.protocol import Done, Event, Failed, Outcome, Partial, Progress, Question, Warned
from agent.workers.worker import Worker

_BUSY_SECONDS = 0.01  # after this long on events, the window gets its turn


class JobHandle(QObject):
    """Follows one operation. Once cancelled it sends only `changed`, and `ended`, which every job sends last.

    Its signals go once it has ended. Its attributes and methods can still be used.
    """

    progressed = Signal(object)  # Progress
    asked = Signal(object)
    told = Signal(object)
    done = Signal(object)
    failed = Signal(object)  # Failed
    warned = Signal(object)  # Phrase
    changed = Signal(object)  # Changed
    ended = Signal()

    def __init__(self, worker: Worker, ticket: int, operation: Operation[object], parent: QObject) -> None:
        super().__init__(parent)
        self._worker, self._ticket = worker, ticket
        self.operation = operation
        self.cancelled = False
        self.over = False

    def cancel(self) -> None:
        self.cancelled = True
        self._worker.cancel(self._ticket)

    def pause(self, paused: bool) -> None:
        self._worker.pause(self._ticket, paused)

    def answer(self, value: object) -> None:
        self._worker.answer(self._ticket, value)

    def receive(self, event: Event) -> None:
        self.over = isinstance(event, Outcome)
        match event:  # a cancel may come just after something was stored
            case Partial(value=Changed() as change):
                self.changed.emit(change)
                return
            case Done():
                self.changed.emit(Changed(self.operation.changes, self.operation.chat_ids))
        match None if self.cancelled else event:
            case Warned(warning=warning):
                self.warned.emit(warning)
            case Progress():
                self.progressed.emit(event)
            case Question(value=value):
                self.asked.emit(value)
            case Partial(value=value):
                self.told.emit(value)
            case Done(value=value):
                self.done.emit(value)
            case Failed():
                self.failed.emit(event)
        if self.over:
            self.ended.emit()
            self.deleteLater()  # else a slot that refers to this job would keep both alive, with any password in it


class WorkerClient(QObject):
    _arrived = Signal(object)

    def __init__(self, folder: Path, name: str, keep_alive: bool, parent: QObject) -> None:
        super().__init__(parent)
        self.running: dict[int, JobHandle] = {}
        self._closed = False
        self._events: deque[Event] = deque()
        self._pause = QTimer(self, singleShot=True, interval=1)
        self._pause.timeout.connect(self._deliver_waiting)
        self._arrived.connect(self._queue, Qt.ConnectionType.QueuedConnection)
        self._worker = Worker(partial(open_in_worker, folder, name), self._arrived.emit, keep_alive)

    @property
    def busy(self) -> bool:
        return bool(self.running)

    def submit(self, operation: Operation[object]) -> JobHandle:
        # A timer that fires while the app quits must not start the process again.
        ticket = 0 if self._closed else self._worker.submit(operation)
        self.running[ticket] = JobHandle(self._worker, ticket, operation, self)
        return self.running[ticket]

    def stop(self) -> None:
        """Takes no more jobs, and hands over no more events."""
        self._closed = True
        self.running.clear()

    def close(self) -> None:
        self._worker.close()

    def _queue(self, event: Event) -> None:
        self._events.append(event)
        if not self._pause.isActive():
            self._deliver_waiting()

    def _deliver_waiting(self) -> None:
        started = time.monotonic()
        try:
            while self._events and time.monotonic() - started < _BUSY_SECONDS:
                self._deliver(self._events.popleft())
        finally:
            if self._events or time.monotonic() - started >= _BUSY_SECONDS:
                self._pause.start()

    def _deliver(self, event: Event) -> None:
        ending = isinstance(event, Outcome)
        if running := self.running.pop(event.ticket, None) if ending else self.running.get(event.ticket):
            running.receive(event)
