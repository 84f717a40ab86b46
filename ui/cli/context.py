"""Gives a verb what it works with: the terminal and the data folder."""

from collections.abc import Callable
from contextlib import ExitStack
from threading import Event
from typing import Any, TypeVar

from agent.operations import Caller, Operation, Workspace
from agent.storage.data_dir import DataDir
from ingest.common.cancellation import raise_if_stopped
from ingest.common.errors import UserError
from ingest.common.logs import start_log
from ingest.common.phrases import Phrase
from ui.cli.console import Console

R = TypeVar("R")


class Context:
    def __init__(self, home: DataDir, console: Console, opened: ExitStack) -> None:
        self.home, self.console = home, console
        opened.enter_context(home.visiting())
        start_log(home.logs, "command")
        opened.callback(home.release)
        self.workspace = Workspace(home)
        self.stop = Event()  # cancels the operation that is running
        self._opened = opened
        self._settings_checked = False

    def unlock(self, ask: Callable[[], str] | None) -> None:
        """Holds the folder's key until the verb ends. `ask` gives the passcode; None is for a verb that needs none."""
        from agent.operations.passcode import unlocked

        self._opened.enter_context(unlocked(self.home.folder, ask))
        self._opened.callback(self.workspace.close)  # first, since closing may still write

    def run(self, operation: Operation[R], tell: Callable[[Any], object] = lambda part: None) -> R:
        """Runs the operation in this process, with its progress and its warnings on standard error."""
        if operation.needs_models and not self._settings_checked:
            self._settings_checked = True
            self.console.warn(*self.workspace.settings_warnings())
        if operation.needs_lock:
            self.own()
        return operation.run(self.workspace, Caller(self._report, self.console.warn, tell, stop=self.stop))

    def persona_id(self, id_or_name: str) -> str:
        try:
            return self.workspace.personas.find(id_or_name).id
        except UserError:
            if self.home.owned or self.try_to_own():
                raise
        return self.workspace.personas.find(id_or_name).id  # recovery may have put back what a kill had moved aside

    def own(self) -> None:
        """Takes the data folder's lock. Raises FolderInUse."""
        from agent.operations.upkeep import acquire

        if not self.home.owned:
            self.workspace.personas.close()  # recovery may rewrite a chat that was opened to find its id
            self.console.warn(*acquire(self.home, "command"))

    def try_to_own(self) -> UserError | None:
        """Takes the lock if it can, for a verb that also works without. Returns why it could not."""
        try:
            self.own()
        except UserError as error:
            return error
        return None

    def _report(self, stage: Phrase, done: int, total: int) -> None:
        raise_if_stopped(self.stop)
        self.console.report(stage, done, total)
