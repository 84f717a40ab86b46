"""A running task's line to its owner."""

import threading
import time
from collections.abc import Callable
from typing import Any

from agent.workers.protocol import Event, Partial, Progress, Question
from ingest.common.errors import Cancelled
from ingest.common.phrases import Phrase

_REPORT_SECONDS = 0.1


class Job:
    def __init__(
        self, ticket: int, send: Callable[[Event], None], changed: threading.Condition, must_yield: Callable[[], bool]
    ) -> None:
        self.stop = threading.Event()
        self.paused = False
        self.answers: list[Any] = []
        self._ticket = ticket
        self._send = send
        self._changed = changed
        self._must_yield = must_yield
        self._reported = (0.0, "")

    def report(self, stage: Phrase, done: int, total: int) -> None:
        """A `Report`: it also holds the task while paused or while more urgent work runs."""
        now = time.monotonic()
        at, last_stage = self._reported
        if now - at >= _REPORT_SECONDS or stage != last_stage:
            self._reported = (now, stage)
            self._send(Progress(self._ticket, stage, done, total))
        self._wait(lambda: not self.paused and not self._must_yield())

    def ask(self, question: Any) -> Any:
        self._send(Question(self._ticket, question))
        self._wait(lambda: bool(self.answers))
        return self.answers.pop(0)

    def tell(self, part: Any) -> None:
        self._send(Partial(self._ticket, part))

    def _wait(self, ready: Callable[[], bool]) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.stop.is_set() or ready())
        if self.stop.is_set():
            raise Cancelled
