"""Has one chat's latest voice notes transcribed, before a reply or after the speech model is downloaded."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from agent.operations.chat import Listen
from agent.storage.messages import Stored
from agent.workers.protocol import Failed, Progress
from ui.window.models.runner import Runner
from ui.window.models.worker_client import JobHandle


class Listener(QObject):
    changed = Signal()
    heard = Signal(object, bool)  # the notes, whether or not they got a transcript, and whether a reply waits for them

    def __init__(self, persona_id: str, runner: Runner, parent: QObject) -> None:
        super().__init__(parent)
        self._id, self._runner = persona_id, runner
        self.running: JobHandle | None = None
        self.progress: Progress | None = None
        self.for_reply = False
        self.missing = 0  # bytes of the speech model, while its download is on offer

    def listen(self) -> None:
        """Listens for a reply, which waits for no download."""
        if self.running:  # the download, which listens when it is done
            self.heard.emit([], True)
        else:
            self._start(download=False)

    def download(self) -> None:
        self._cancel()
        self._start(download=True)

    def give_up(self) -> None:
        """Stops listening for a reply. A download goes on."""
        if self.for_reply:
            self._cancel()

    def dismiss(self) -> None:
        self._cancel()
        self.missing = 0
        self.changed.emit()

    def _start(self, download: bool) -> None:
        notes = self._runner.workspace.chat(self._id).unheard()
        done, failed = partial(self._finish, notes), partial(self._fail, notes)
        self.running, self.for_reply = self._runner.submit(Listen(self._id, download), done, failed), not download
        self.running.progressed.connect(self._advance)
        self.changed.emit()

    def _cancel(self) -> None:
        if self.running:
            self.running.cancel()
        self.running, self.progress, self.for_reply = None, None, False

    def _advance(self, progress: Progress) -> None:
        self.progress = progress
        self.changed.emit()

    def _finish(self, notes: list[Stored], missing: int) -> None:
        awaited = self.for_reply
        self.running, self.progress, self.for_reply, self.missing = None, None, False, missing
        self.heard.emit(notes, awaited)
        self.changed.emit()

    def _fail(self, notes: list[Stored], failure: Failed) -> None:
        self._runner.warned.emit(failure.reason)
        self._finish(notes, self.missing)
