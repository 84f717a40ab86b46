"""The one voice that is being learned. It goes on when its sheet is closed."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from agent.operations import training
from ui.window.models.chats import Chats
from ui.window.models.job_queues import Queued
from ui.window.models.worker_client import JobHandle, WorkerClient

if TYPE_CHECKING:
    from agent.llm.adapters.outcome import Outcome
    from agent.llm.adapters.plan import Plan


class Training(Queued):
    finished = Signal(str)  # the persona's id, once it has an outcome

    def __init__(self, jobs: WorkerClient, chats: Chats) -> None:
        super().__init__(jobs, chats)
        self.persona_id = ""
        self.losses: list[float] = []
        self.watched = False  # by a sheet, which shows the outcome itself

    def is_for(self, persona_id: str) -> bool:
        return bool(self.running) and self.persona_id == persona_id

    def start(self, persona_id: str, planned: "Plan | int") -> None:
        """Takes a plan, or minutes to plan for. It waits for its turn."""
        self._waiting[persona_id] = planned
        self._next()

    def _begin(self, persona_id: str, detail: "Plan | int") -> JobHandle:
        self.persona_id, self.losses = persona_id, []
        running = self._work.submit(training.train, persona_id, detail, background=True)
        running.told.connect(self._take)
        running.done.connect(self._conclude)
        return running

    def _next(self) -> None:
        super()._next()
        self._chats.changed.emit()

    def _take(self, losses: list[float]) -> None:
        self.losses = losses
        self.changed.emit()

    def _conclude(self, outcome: "Outcome") -> None:
        if not self.watched:
            self._chats.warned.emit(outcome.sentence)
        self._chats.warm()
        self.finished.emit(self.persona_id)
