"""The one voice that is being learned. It goes on when its sheet is closed."""

from typing import TYPE_CHECKING, cast

from ui.window.models.chats import Chats
from ui.window.models.job_queues import OperationQueue
from ui.window.models.runner import Runner
from ui.window.models.worker_client import JobHandle

if TYPE_CHECKING:
    from agent.operations.training import Outcome, Train


class Training(OperationQueue):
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
