"""A worker process whose events arrive on the GUI thread, as signals of each task."""

import time
from collections import deque
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from agent.operations.chat import open_session
from agent.workers.protocol import Done, Event, Failed, Outcome, Partial, Progress, Question, Task
from agent.workers.worker import Worker

_BUSY_SECONDS = 0.01  # after this long on events, the window gets its turn


class JobHandle(QObject):
    """One task. Once cancelled it sends only `ended`, which every task sends last."""

    progressed = Signal(object)  # Progress
    asked = Signal(object)
    told = Signal(object)
    done = Signal(object)
    failed = Signal(object)  # Failed
    ended = Signal()

    def __init__(self, worker: Worker, ticket: int, arguments: tuple[Any, ...]) -> None:
        super().__init__()
        self._worker, self._ticket = worker, ticket
        self.arguments = arguments
        self.cancelled = False
        self.over = False

    def cancel(self) -> None:
        self.cancelled = True
        self._worker.cancel(self._ticket)

    def pause(self, paused: bool) -> None:
        self._worker.pause(self._ticket, paused)

    def answer(self, value: Any) -> None:
        self._worker.answer(self._ticket, value)

    def receive(self, event: Event) -> None:
        self.over = isinstance(event, Outcome)
        match None if self.cancelled else event:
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


class WorkerClient(QObject):
    _arrived = Signal(object)

    def __init__(self, folder: Path, name: str, keep_alive: bool) -> None:
        super().__init__()
        self._running: dict[int, JobHandle] = {}
        self._closed = False
        self._events: deque[Event] = deque()
        self._breath = QTimer(self, singleShot=True, interval=1)
        self._breath.timeout.connect(self._deliver_waiting)
        self._arrived.connect(self._queue, Qt.ConnectionType.QueuedConnection)
        self._worker = Worker(partial(open_session, folder, name), self._arrived.emit, keep_alive)

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def submit(self, task: Task, *arguments: Any, background: bool = False) -> JobHandle:
        # A timer that fires while the app quits must not start the process again.
        ticket = 0 if self._closed else self._worker.submit(task, *arguments, background=background)
        running = self._running[ticket] = JobHandle(self._worker, ticket, arguments)
        return running

    def about(self, persona_id: str) -> list[JobHandle]:
        """The tasks whose first argument is this persona, or a list that holds it."""
        firsts = ((each, each.arguments[0]) for each in self._running.values() if each.arguments)
        return [each for each, first in firsts if persona_id in (first if isinstance(first, list) else [first])]

    def close(self) -> None:
        self._closed = True
        self._running.clear()
        self._worker.close()

    def _queue(self, event: Event) -> None:
        self._events.append(event)
        if not self._breath.isActive():
            self._deliver_waiting()

    def _deliver_waiting(self) -> None:
        started = time.monotonic()
        try:
            while self._events and time.monotonic() - started < _BUSY_SECONDS:
                self._deliver(self._events.popleft())
        finally:
            if self._events or time.monotonic() - started >= _BUSY_SECONDS:
                self._breath.start()

    def _deliver(self, event: Event) -> None:
        ending = isinstance(event, Outcome)
        if running := self._running.pop(event.ticket, None) if ending else self._running.get(event.ticket):
            running.receive(event)
