"""What a verb works with: the terminal and the data folder, each part opened only when it is needed."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from agent.home import FolderInUse, Home
from agent.storage.personas import Personas
from ingest.phrase import Phrase
from ingest.progress import Report
from ui.cli.console import Console

if TYPE_CHECKING:
    from agent.session import Session


class Context:
    def __init__(self, home: Home, console: Console, opened: ExitStack) -> None:
        self.home = home
        self.console = console
        self._opened = opened

    def own(self) -> None:
        """For a verb that writes. Raises FolderInUse."""
        from agent.owning import take_over

        if not self.home.owned:
            self._opened.callback(self.home.release)
            take_over(self.home, "command")

    def personas(self) -> Personas:
        """For a verb that needs no model."""
        return self._opened.enter_context(closing(Personas(self.home.personas)))

    def fetch(self, repo: str, files: Sequence[str], report: Report) -> Path:
        """A `Fetch`, through the user's mirror and proxy."""
        from agent.hub import Hub

        return Hub().fetch(repo, files, report)

    def session(self, writes: bool) -> "Session":
        from agent.session import Session
        from agent.settings import SettingsStore

        self.console.warn(*SettingsStore(self.home.folder).warnings())
        try:
            self.own()
        except FolderInUse:
            if writes:
                raise
            self.console.warn(Phrase("The app is open elsewhere, so this searches by words alone."))
        return self._opened.enter_context(closing(Session.open(self.home, self.home.owned)))
