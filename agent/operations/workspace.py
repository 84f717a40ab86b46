"""Gives operations one data folder to work on, and opens each part of it when it is first needed."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError
from ingest.common.logs import start_log
from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ingest.common.swapping import is_committed

if TYPE_CHECKING:
    from agent.chat.live_chat import LiveChat
    from agent.llm.hub import Hub
    from agent.persona.persona import Persona
    from agent.selfplay.plays import SelfPlays
    from agent.session import Session
    from agent.settings import SettingsStore


class Workspace:
    """Making one costs nothing. `session` is slow to import, so the window's own thread never uses it."""

    def __init__(self, home: DataDir, for_owner: bool = False) -> None:
        """`for_owner` is for a worker, whose parent process holds the folder's lock."""
        if is_committed(home.folder):
            raise UserError("The passcode is still being set or removed; close the app, and start it again.")
        self.home = home
        self._for_owner = for_owner
        self._opened = ExitStack()
        self.personas = Personas(home.personas)

    @cached_property
    def session(self) -> "Session":
        """Returns the models and the indexes. It has vectors only if the folder was owned when it was first used."""
        from agent.session import Session

        owner = self._for_owner or self.home.owned
        return self._opened.enter_context(closing(Session.open(self.home, owner, self.personas)))

    @cached_property
    def selfplays(self) -> "SelfPlays":
        """These stay open, so a worker opens its own for each operation: Windows can't erase an open file."""
        from agent.selfplay.plays import SelfPlays

        return self._opened.enter_context(closing(SelfPlays(self.home)))

    @cached_property
    def settings(self) -> "SettingsStore":
        from agent.settings import SettingsStore

        return SettingsStore(self.home.folder)

    @cached_property
    def hub(self) -> "Hub":
        from agent.llm.hub import Hub

        return Hub(self.settings.load)

    def fetch(self, repo: str, files: Sequence[str], report: Report) -> Path:
        """Downloads a reader's model through the user's mirror and proxy. Only this loads the hub."""
        return self.hub.fetch(repo, files, report)

    def settings_warnings(self) -> list[Phrase]:
        """Returns what is wrong with the saved settings and with the user's own profile."""
        from agent.persona.profile import load_user

        problems = self.settings.warnings()
        load_user(self.home.folder, problems)
        return problems

    def chat(self, persona_id: str) -> "LiveChat":
        from agent.chat.live_chat import LiveChat

        return LiveChat(self.personas.get(persona_id))

    def persona(self, persona_id: str) -> "Persona":
        return self.chat(persona_id).persona

    def find_chat(self, id_or_name: str) -> PersonaStore:
        """Returns the store of a persona or of a self-play."""
        from agent.selfplay.plays import find_chat

        return find_chat(self.personas, self.selfplays, id_or_name)

    def sweep(self) -> None:
        """Removes the folders that a kill left half made or half erased. It is quick, and only for the owner."""
        self.personas.sweep()
        Personas(self.home.selfplays).sweep()

    def release(self, chat_id: str) -> None:
        """Closes what is open of a chat whose files are about to be replaced or erased."""
        self.personas.release(chat_id)
        for part in ("session", "selfplays"):
            if opened := vars(self).get(part):
                opened.release(chat_id)

    def close(self) -> None:
        """Closes all that is open. What is used afterwards opens again."""
        with closing(self.personas):
            self._opened.close()
        for part in ("session", "selfplays"):
            vars(self).pop(part, None)


@contextmanager
def open_in_worker(folder: Path, log_name: str) -> Iterator[Workspace]:
    """Opens a worker's workspace. The process that starts the worker must own the data folder."""
    home = DataDir(folder)
    start_log(home.logs, log_name)
    with home.serving(), closing(Workspace(home, for_owner=True)) as workspace:
        workspace.session  # noqa: B018  # before the jobs' threads can race to open it
        yield workspace
