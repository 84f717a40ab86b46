"""What a verb works with: the terminal and the data folder, each part opened only when it is needed."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from ingest.common.errors import UserError
from ingest.common.locking import FolderInUse
from ingest.common.logs import start_log
from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ui.cli.console import Console

if TYPE_CHECKING:
    from agent.session import Session


class Context:
    def __init__(self, home: DataDir, console: Console, opened: ExitStack) -> None:
        self.home = home
        self.console = console
        self._opened = opened
        start_log(home.logs, "command")

    def own(self) -> None:
        """For a verb that writes. Raises FolderInUse."""
        from agent.operations.recovery import acquire_and_recover

        if not self.home.owned:
            self._opened.callback(self.home.release)
            acquire_and_recover(self.home, "command")

    def personas(self) -> Personas:
        """For a verb that needs no model."""
        return self._opened.enter_context(closing(Personas(self.home.personas)))

    def fetch(self, repo: str, files: Sequence[str], report: Report) -> Path:
        """A `Fetch`, through the user's mirror and proxy."""
        from agent.llm.hub import Hub

        return Hub().fetch(repo, files, report)

    def session(self, writes: bool) -> "Session":
        from agent.persona.profile import load_user
        from agent.session import Session
        from agent.settings import SettingsStore

        problems = SettingsStore(self.home.folder).warnings()
        load_user(self.home.folder, problems)
        self.console.warn(*problems)
        try:
            self.own()
        except UserError as error:
            if writes:
                raise
            elsewhere = Phrase("The app is open elsewhere, so this searches by words alone.")
            self.console.warn(elsewhere if isinstance(error, FolderInUse) else error.phrase)
        return self._opened.enter_context(closing(Session.open(self.home, self.home.owned)))
