"""The one voice that is being learned. It goes on when its sheet is closed."""

from typing import TYPE_CHECKING, cast

from ui.window.models.chats import Chats
from ui.window.models.job_queues import OperationQueue
from ui.window.models.runner import Runner
from ui.window.models.worker_client import JobHandle

if TYPE_CHECKING:
    from agent.operations.training import Outcome, Plan


class Training(OperationQueue):
    def __init__(self, runner: Runner, chats: Chats) -> None:
        super().__init__(runner, chats)
        self.losses: list[float] = []
        self.watched = False  # by a sheet, which shows the outcome itself

    def is_for(self, persona_id: str) -> bool:
        return bool(self.running) and self.persona_id == persona_id

    def start(self, persona_id: str, plan: "Plan | int") -> None:
        """Queues a training by its plan, or by the minutes to plan for."""
        from agent.operations.training import Train, TrainingOptions

        self.waiting[persona_id] = Train(persona_id, TrainingOptions(plan) if isinstance(plan, int) else plan)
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
