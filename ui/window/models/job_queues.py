"""Runs the slow work that goes on beside the chat: indexing, transcribing, downloading and training."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, Signal

from agent.operations import Operation, PersonaOperation
from agent.operations.models import DownloadForChecks, DownloadModels, FindNeeds, Needs
from agent.workers.protocol import Failed, Progress
from ingest.common.phrases import Phrase
from ui.window.models.chats import Chats
from ui.window.models.runner import Runner, ignore
from ui.window.models.worker_client import JobHandle

if TYPE_CHECKING:
    from agent.operations.training import Outcome, Train

_QUIET_SECONDS = 0.6  # work that ends sooner is never shown
_SURE_SECONDS = 3


class BackgroundJob(QObject):
    """Follows the progress of one job at a time."""

    changed = Signal()

    def __init__(self, runner: Runner, chats: Chats) -> None:
        super().__init__(runner)
        self._runner, self._chats = runner, chats
        self.running: JobHandle | None = None
        self.progress: Progress | None = None
        self.paused = False
        self._started = 0.0
        self._mark: tuple[float, Progress] | None = None

    @property
    def worth_showing(self) -> bool:
        return self.progress is not None and (self.paused or time.monotonic() - self._started > _QUIET_SECONDS)

    @property
    def seconds_left(self) -> float | None:
        if self.paused or not self._mark or not self.progress or not self.progress.total:
            return None
        elapsed, made = time.monotonic() - self._mark[0], self.progress.done - self._mark[1].done
        if elapsed < _SURE_SECONDS or made <= 0:
            return None
        return (self.progress.total - self.progress.done) * elapsed / made

    def follow(self, running: JobHandle) -> None:
        self.running, self.paused, self._started = running, False, time.monotonic()
        running.progressed.connect(self._advance)
        running.ended.connect(self._end)
        self.changed.emit()

    def toggle_pause(self) -> None:
        if self.running:
            self.paused, self._mark = not self.paused, None
            self.running.pause(self.paused)
            self.changed.emit()

    def cancel(self) -> None:
        if self.running:
            self.running.cancel()

    def _advance(self, progress: Progress) -> None:
        if not self._mark or (self._mark[1].stage, self._mark[1].total) != (progress.stage, progress.total):
            self._mark = (time.monotonic(), progress)
        self.progress = progress
        self.changed.emit()

    def _end(self) -> None:
        self.running = self.progress = self._mark = None
        self.paused = False
        self.changed.emit()


class OperationQueue(BackgroundJob):
    """Runs one operation at a time, and keeps at most one waiting for each persona."""

    finished = Signal(str, object)  # a persona's id, and the operation's result

    def __init__(self, runner: Runner, chats: Chats) -> None:
        super().__init__(runner, chats)
        self.persona_id = ""  # of the latest that was started
        self.waiting: dict[str, PersonaOperation[object]] = {}

    def put_first(self, *operations: PersonaOperation[object]) -> None:
        first = {operation.persona_id: operation for operation in operations}
        self.waiting = first | self.waiting | first
        self._next()

    def cancel(self) -> None:
        self.waiting.clear()
        super().cancel()

    def _next(self) -> None:
        while self.waiting and not self.running:
            operation = self.waiting.pop(next(iter(self.waiting)))
            if self._chats.get(operation.persona_id):
                self.persona_id = operation.persona_id
                self.follow(self._runner.submit(operation, self._finish, self._fail))

    def _finish(self, result: object) -> None:
        self.finished.emit(self.persona_id, result)

    def _fail(self, failure: Failed) -> None:
        self._runner.failed.emit(failure)

    def _end(self) -> None:
        super()._end()
        self._next()


class JobQueue(OperationQueue):
    """Runs the same operation for one persona after another."""

    def __init__(self, runner: Runner, chats: Chats, operation: Callable[[str], PersonaOperation[object]]) -> None:
        super().__init__(runner, chats)
        self._operation = operation

    def add(self, *persona_ids: str) -> None:
        self.put_first(*map(self._operation, persona_ids))

    def _fail(self, failure: Failed) -> None:
        # The rest would fail in the same words, unless the fault lies in this persona's own folder.
        if self.persona_id not in failure.reason:
            self.waiting.clear()
        super()._fail(failure)


class Downloads(BackgroundJob):
    """Finds and fetches the models that the open chat still lacks. The language model is not fetched until `start`."""

    finished = Signal()

    def __init__(self, runner: Runner, chats: Chats) -> None:
        super().__init__(runner, chats)
        self._asking: JobHandle | None = None
        self.needs: Needs | None = None
        self.problems: list[Phrase] = []
        self.begun = False  # so the next start resumes
        self.put_off = False
        self._unasked = False

    @property
    def size(self) -> int:
        return (self.needs.model[1] if self.needs.model else 0) + self.needs.embedder if self.needs else 0

    def check(self) -> None:
        if self._asking:
            self._asking.cancel()
        if self._chats.current:
            self._asking = self._runner.submit(FindNeeds(self._chats.current.id), self._learn, ignore)

    def start(self) -> None:
        if self.needs and not self.running:
            self.problems, self.begun = [], True
            if self.needs.model:
                self._fetch(DownloadModels(self.needs.language, self.needs.lora))
            else:
                self._fetch(DownloadForChecks())

    def fetch_checks(self) -> None:
        """Has the memory model fetched unasked, once a run, when a chat is first open: the safety checks need it."""
        self._unasked = True

    def postpone(self, put_off: bool = True) -> None:
        self.put_off, self.problems = put_off, []
        self.changed.emit()

    def _fetch(self, download: Operation[list[Phrase]]) -> None:
        running = self._runner.submit(download, self._note, self._note_failure)
        running.told.connect(self.check)
        self.follow(running)

    def _learn(self, needs: Needs) -> None:
        self.needs = needs
        if needs.embedder and self._unasked and not self.running:
            self._unasked = False
            self._fetch(DownloadForChecks())
        self.changed.emit()

    def _note(self, problems: list[Phrase]) -> None:
        self.problems, self.needs = problems, None

    def _note_failure(self, failure: Failed) -> None:
        self.problems = [failure.reason]

    def _end(self) -> None:
        super()._end()
        self.check()
        self.finished.emit()


class Training(OperationQueue):
    """Learns one voice at a time. It goes on when its sheet is closed."""

    def __init__(self, runner: Runner, chats: Chats) -> None:
        super().__init__(runner, chats)
        self.losses: list[float] = []
        self.watched = False  # by a sheet, which shows the outcome itself

    def is_for(self, persona_id: str) -> bool:
        return bool(self.running) and self.persona_id == persona_id

    def start(self, training: "Train") -> None:
        """Queues a training behind those that wait."""
        self.waiting[training.persona_id] = training
        self._next()

    def follow(self, running: JobHandle) -> None:
        self.losses = []
        running.told.connect(self._take_losses)
        super().follow(running)

    def _next(self) -> None:
        super()._next()
        self._chats.changed.emit()

    def _take_losses(self, losses: list[float]) -> None:
        self.losses = losses
        self.changed.emit()

    def _finish(self, result: object) -> None:
        if not self.watched:
            self._runner.warned.emit(cast("Outcome", result).sentence)
        super()._finish(result)
