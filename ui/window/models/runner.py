"""Runs the window's operations, at once or in a worker, and tells what they changed."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from agent.operations import Caller, Changed, Operation, Workspace
from agent.operations.upkeep import ReleaseChat
from agent.storage.data_dir import DataDir
from agent.workers.protocol import Failed
from ui.window.models.worker_client import JobHandle, WorkerClient

R = TypeVar("R")


class Runner(QObject):
    """The chat worker keeps the models loaded. The job worker ends with its last job, which gives its memory back."""

    changed = Signal(object)  # Changed, before the operation's result is handed over
    warned = Signal(object)  # Phrase
    failed = Signal(object)  # Failed, from work that has no place of its own to show a failure
    any_failed = Signal(object)  # Failed, from any work whose failure the user would be shown

    def __init__(self, home: DataDir, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = Workspace(home)
        self.chat_worker = WorkerClient(home.folder, "chat", keep_alive=True, parent=self)
        self.job_worker = WorkerClient(home.folder, "jobs", keep_alive=False, parent=self)

    def run(self, operation: Operation[R]) -> R:
        """Runs a quick operation on the window's thread. Raises UserError."""
        assert operation.worker == "jobs", "submit it to a worker"
        result = operation.run(self.workspace, Caller(warn=self.warned.emit))
        self.changed.emit(Changed(operation.changes, operation.chat_ids))
        return result

    def submit(
        self,
        operation: Operation[R],
        done: Callable[[R], object] | None = None,
        failed: Callable[[Failed], object] | None = None,
    ) -> JobHandle:
        """Sends an operation to its worker. Without `failed`, the main window shows a failure."""
        job = (self.chat_worker if operation.worker == "chat" else self.job_worker).submit(operation)
        job.changed.connect(self.changed)
        job.warned.connect(self.warned)
        job.failed.connect(failed or self.failed)
        if failed is not ignore:
            job.failed.connect(self.any_failed)
        if done:
            job.done.connect(done)
        return job

    @property
    def jobs(self) -> list[JobHandle]:
        return [*self.chat_worker.running.values(), *self.job_worker.running.values()]

    def jobs_on(self, chat_id: str) -> list[JobHandle]:
        return [job for job in self.jobs if chat_id in job.operation.chat_ids]

    def when_free(self, chat_id: str, then: Callable[[], object], released: bool = False) -> None:
        """Cancels a chat's jobs, and calls `then` once none has it open, since Windows can't erase an open file."""
        if users := self.jobs_on(chat_id):
            for each in users:
                each.cancel()
            users[0].ended.connect(partial(self.when_free, chat_id, then))
        elif self.job_worker.busy and not released:
            releasing = self.submit(ReleaseChat(chat_id, in_chat_worker=False), failed=ignore)
            releasing.ended.connect(partial(self.when_free, chat_id, then, True))
        else:
            then()

    def stop(self) -> None:
        self.chat_worker.stop()
        self.job_worker.stop()

    def close(self) -> None:
        """Waits for the workers to end. Call `stop` first."""
        self.chat_worker.close()
        self.job_worker.close()
        self.workspace.close()


def ignore(failure: Failed) -> None:
    """Drops the failure of work that nobody asked for. If it matters, the next reply meets it too."""
