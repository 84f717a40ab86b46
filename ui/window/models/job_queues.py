"""Slow work that goes on beside the chat: indexing, transcribing and downloading."""

import time
from typing import Any

from PySide6.QtCore import QObject, Signal

from agent.operations import chat, models
from agent.workers.protocol import Failed, Progress, Task
from ingest.common.phrases import Phrase
from ui.window.models.chats import Chats
from ui.window.models.worker_client import JobHandle, WorkerClient

_QUIET_SECONDS = 0.6  # work that ends sooner is never shown
_SURE_SECONDS = 3


class BackgroundJob(QObject):
    """The progress of one task at a time."""

    changed = Signal()
    failed = Signal(object)  # Failed

    def __init__(self) -> None:
        super().__init__()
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
        running.failed.connect(self.failed)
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


class Queued(BackgroundJob):
    """Works for one persona after another. `_waiting` holds their ids in turn, each with what `_begin` needs."""

    def __init__(self, work: WorkerClient, chats: Chats) -> None:
        super().__init__()
        self._work, self._chats = work, chats
        self._waiting: dict[str, Any] = {}

    def cancel(self) -> None:
        self._waiting.clear()
        super().cancel()

    def _begin(self, persona_id: str, detail: Any) -> JobHandle:
        raise NotImplementedError

    def _next(self) -> None:
        while self._waiting and not self.running:
            persona_id = next(iter(self._waiting))
            detail = self._waiting.pop(persona_id)
            if self._chats.get(persona_id):
                self.follow(self._begin(persona_id, detail))

    def _end(self) -> None:
        super()._end()
        self._next()


class JobQueue(Queued):
    """Runs one background task for each persona. What the task tells is shown as a warning."""

    finished = Signal(str, object)  # a persona's id, and the task's result

    def __init__(self, work: WorkerClient, task: Task, chats: Chats) -> None:
        super().__init__(work, chats)
        self._task = task

    def add(self, *persona_ids: str) -> None:
        self._waiting = dict.fromkeys([*persona_ids, *self._waiting])
        self._next()

    def _begin(self, persona_id: str, detail: None) -> JobHandle:
        running = self._work.submit(self._task, persona_id, background=True)
        running.failed.connect(self._give_up)
        running.done.connect(self._report)
        running.told.connect(self._chats.warned)
        return running

    def _give_up(self, failure: Failed) -> None:
        """The rest would fail in the same words, unless the fault lies in this persona's own folder."""
        if not (self.running and self.running.arguments[0] in failure.reason):
            self._waiting.clear()

    def _report(self, result: object) -> None:
        if self.running:
            self.finished.emit(self.running.arguments[0], result)


class Downloads(BackgroundJob):
    """What the open chat still lacks. The language model is not fetched until `start`."""

    finished = Signal()

    def __init__(self, talker: WorkerClient, jobs: WorkerClient, chats: Chats) -> None:
        super().__init__()
        self._talker, self._jobs, self._chats = talker, jobs, chats
        self._asking: JobHandle | None = None
        self.needs: chat.Needs | None = None
        self.problems: list[Phrase] = []
        self.begun = False  # so the next start resumes
        self.put_off = False
        self._unasked = False

    @property
    def size(self) -> int:
        return (self.needs.model[1] if self.needs.model else 0) + self.needs.embedder if self.needs else 0

    def look(self) -> None:
        if self._asking:
            self._asking.cancel()
        if self._chats.current:
            self._asking = self._talker.submit(chat.needs, self._chats.current.id)
            self._asking.done.connect(self._learn)

    def start(self) -> None:
        if self.needs and not self.running:
            self.problems, self.begun = [], True
            if self.needs.model:
                self._fetch(models.download, self.needs.language, self.needs.lora)
            else:
                self._fetch(models.download_for_checks)

    def fetch_checks(self) -> None:
        """The safety checks need the memory model, so it comes unasked, once a run, when a chat is first open."""
        self._unasked = True

    def postpone(self, put_off: bool = True) -> None:
        self.put_off, self.problems = put_off, []
        self.changed.emit()

    def _fetch(self, task: Task, *arguments: object) -> None:
        running = self._jobs.submit(task, *arguments)
        running.told.connect(self.look)
        running.done.connect(self._note)
        running.failed.connect(self._note_failure)
        self.follow(running)

    def _learn(self, needs: chat.Needs) -> None:
        self.needs = needs
        if needs.embedder and self._unasked and not self.running:
            self._unasked = False
            self._fetch(models.download_for_checks)
        self.changed.emit()

    def _note(self, problems: list[Phrase]) -> None:
        self.problems, self.needs = problems, None

    def _note_failure(self, failure: Failed) -> None:
        self.problems = [failure.reason]

    def _end(self) -> None:
        super()._end()
        self.look()
        self.finished.emit()
