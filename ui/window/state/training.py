"""The one voice that is being learned. It goes on when its sheet is closed."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from agent.tasks import training
from ui.window.state.chats import Chats
from ui.window.state.chores import Chore
from ui.window.state.work import Work

if TYPE_CHECKING:
    from agent.training.outcome import Outcome
    from agent.training.plan import Plan


class Training(Chore):
    finished = Signal(str)  # the persona's id, once it has an outcome

    def __init__(self, jobs: Work, chats: Chats) -> None:
        super().__init__()
        self._jobs, self._chats = jobs, chats
        self._waiting: dict[str, Plan | int] = {}
        self.persona_id = ""
        self.losses: list[float] = []
        self.watched = False  # by a sheet, which shows the outcome itself

    def is_for(self, persona_id: str) -> bool:
        return bool(self.running) and self.persona_id == persona_id

    def start(self, persona_id: str, planned: "Plan | int") -> None:
        """Takes a plan, or minutes to plan for. It waits for its turn."""
        self._waiting[persona_id] = planned
        self._next()

    def cancel(self) -> None:
        self._waiting.clear()
        super().cancel()

    def _next(self) -> None:
        while self._waiting and not self.running:
            persona_id, planned = self._waiting.popitem()
            if self._chats.get(persona_id):
                self.persona_id, self.losses = persona_id, []
                running = self._jobs.submit(training.train, persona_id, planned, background=True)
                running.told.connect(self._take)
                running.done.connect(self._conclude)
                self.follow(running)
        self._chats.changed.emit()

    def _end(self) -> None:
        super()._end()
        self._next()

    def _take(self, losses: list[float]) -> None:
        self.losses = losses
        self.changed.emit()

    def _conclude(self, outcome: "Outcome") -> None:
        if not self.watched:
            self._chats.warned.emit(outcome.sentence)
        self._chats.warm()
        self.finished.emit(self.persona_id)
