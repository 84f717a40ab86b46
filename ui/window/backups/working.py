"""Defines a sheet that runs one operation at a time in the job worker, and shows its progress and its failure."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from PySide6.QtWidgets import QWidget

from agent.operations import Operation
from agent.workers.protocol import Failed, Progress
from ui.window.models.services import Services
from ui.window.models.worker_client import JobHandle
from ui.window.phrases import said
from ui.window.widgets import Label, ProgressBar, Sheet, column, frame

R = TypeVar("R")


class WorkingSheet(Sheet):
    """Cancels its operation when closed. The status lies under the title, where a long list can't scroll it away."""

    def __init__(self, services: Services, owner: QWidget, title: str, width: int = 440) -> None:
        super().__init__(services.theme, owner, title, width)
        self.services = services
        self.problem = Label("", "danger")
        self._stage, self._line = Label("", "hint"), ProgressBar(self.theme)
        self._status = frame("content", column(self.problem, self._stage, self._line, margins=(0, 2, 0, 2)))
        self.header.addWidget(self._status)
        self._running: JobHandle | None = None
        self._waiting: Sequence[QWidget] = []
        self._then: Callable[[Any], object] = bool
        self._set_busy(False)
        self.closed.connect(self._cancel)

    def run(
        self, stage: str, waiting: Sequence[QWidget], operation: Operation[R], then: Callable[[R], object]
    ) -> JobHandle:
        """Submits the operation. `waiting` is disabled meanwhile, and `then` gets the result."""
        self._waiting, self._then = waiting, then
        self._stage.setText(stage)
        self._set_busy(True)
        running = self._running = self.services.runner.submit(operation, self._succeed, self._fail)
        running.progressed.connect(self._advance)
        return running

    def complain(self, problem: str) -> None:
        self._set_busy(False, problem)

    def _set_busy(self, busy: bool, problem: str = "") -> None:
        if busy:
            self.setFocus()
        else:
            self._running = None
        self.dismiss_on_veil = not busy
        self.problem.show_text(problem)
        self._line.set_progress(0, 0)
        self._stage.setVisible(busy)
        self._line.setVisible(busy)
        self._status.setVisible(busy or bool(problem))
        for widget in self._waiting:
            widget.setEnabled(not busy)

    def _advance(self, progress: Progress) -> None:
        self._stage.setText(said(progress.stage))
        self._line.set_progress(progress.done, progress.total)

    def _fail(self, failure: Failed) -> None:
        self.complain(said(failure.reason))

    def _succeed(self, result: object) -> None:
        self._set_busy(False)
        self._then(result)

    def _cancel(self) -> None:
        if self._running:
            self._running.cancel()
