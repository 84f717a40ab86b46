"""Defines the bases of the sheets that take input, and of those that then run an operation in a worker."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from agent.operations import Operation
from agent.workers.protocol import Failed, Progress
from ingest.common.errors import UserError
from ui.window.models.services import Services
from ui.window.models.worker_client import JobHandle
from ui.window.phrases import explained, said
from ui.window.widgets import Button, Label, ProgressBar, Sheet, column, frame, row, show_message, toast

R = TypeVar("R")


class FormSheet(Sheet):
    """Takes input, so a stray click on the veil does not close it, and neither does a failure."""

    def __init__(self, services: Services, owner: QWidget, title: str, width: int = 400) -> None:
        super().__init__(services.theme, owner, title, width)
        self.services = services
        self.dismiss_on_veil = False
        self._problem: Label | None = None
        self._tabs: dict[QWidget, Button] = {}

    def add_action(self, verb: str, action: Callable[[], object]) -> Button:
        """Adds the button that Enter presses. A UserError from `action` goes to `complain`."""

        def act() -> None:
            try:
                action()
            except UserError as error:
                if self.isHidden():  # it has closed, so the window must tell
                    raise
                self.complain(explained(error))

        return self.add_button(verb, act, "primary")

    def problem_label(self) -> Label:
        """Returns a hidden label for the caller to place. Failures are then shown there, and not in a toast."""
        self._problem = Label("", "danger")
        self._problem.hide()
        return self._problem

    def complain(self, problem: str) -> None:
        if self._problem:
            announce(self._problem, problem)
        else:
            toast(self, problem)

    def add_tabs(self, pages: Mapping[str, QWidget]) -> None:
        """Adds the pages, with a tab for each under the title, and shows the first."""
        self._tabs = {page: Button(name, partial(self.show_page, page), "tab") for name, page in pages.items()}
        self.header.addLayout(row(*self._tabs.values(), None, spacing=2))
        self.add(*self._tabs)
        self.show_page(next(iter(self._tabs)))

    def show_page(self, chosen: QWidget) -> None:
        for page, tab in self._tabs.items():
            page.setVisible(page is chosen)
            tab.setCheckable(True)
            tab.setChecked(page is chosen)


class WorkingSheet(FormSheet):
    """Runs one operation at a time, and cancels it when closed.

    Its progress or failure is shown in `status`, under the title, where a long list can't scroll it away.
    """

    def __init__(self, services: Services, owner: QWidget, title: str, width: int = 440) -> None:
        super().__init__(services, owner, title, width)
        self._stage, self._line = Label("", "hint"), ProgressBar(self.theme)
        self.status = frame("content", column(self.problem_label(), self._stage, self._line))
        self.status.setContentsMargins(0, 2, 0, 2)
        self.header.addWidget(self.status)
        self._running: JobHandle | None = None
        self._waiting: Sequence[QWidget] = []
        self._then: Callable[..., object] = bool
        self._set_busy(False)
        self.closed.connect(self._cancel)

    def run(
        self, stage: str, waiting: Sequence[QWidget], operation: Operation[R], then: Callable[[R], object]
    ) -> JobHandle:
        """Submits the operation. `waiting` is disabled meanwhile, and `then` gets the result.

        `stage` stands above the bar until the operation names its own. If it is empty, only the bar is shown.
        """
        self._waiting, self._then = waiting, then
        self._set_busy(True)
        self._stage.show_text(stage)
        running = self._running = self.services.runner.submit(operation, self._succeed, self._fail)
        running.progressed.connect(self._advance)
        return running

    def complain(self, problem: str) -> None:
        self._set_busy(False, problem)

    def finish(self, text: str, notes: Sequence[str], verb: str, action: Callable[[], object] | None) -> None:
        """Closes, and tells the outcome: in a message if there are notes to read, or else in a toast with a button."""
        window, title = self.window(), self.title.text()
        self.dismiss()
        if notes:
            show_message(self.theme, window, title, "\n\n".join([text, *map(said, notes)]))
        else:
            toast(window, text, verb, action)

    def _set_busy(self, busy: bool, problem: str = "") -> None:
        if busy:
            self.setFocus()
        else:
            self._running = None
        self.dismiss_on_veil = not busy
        super().complain(problem)
        self._line.set_progress(0, 0)
        self._stage.setVisible(busy)
        self._line.setVisible(busy)
        self.status.setVisible(busy or bool(problem))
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


def announce(label: Label, text: str) -> None:
    """Shows a text, and has a screen reader say it, since the focus stays in the field."""
    if text and text != label.text():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(label, text))
    label.show_text(text)
