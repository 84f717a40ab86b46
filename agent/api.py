"""The public Python API. It returns what the command line prints with --json, from the same code."""

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from threading import Event
from typing import Any, Self

from agent.backups.preview import preview_backup
from agent.backups.restoring import restore
from agent.backups.saving import back_up
from agent.exports.exporting import export, find_chat
from agent.llm.adapters.plan import TrainingOptions
from agent.operations.import_chats import import_chats
from agent.operations.recovery import acquire_and_recover
from agent.operations.turn import take_turn
from agent.persona.profile import load_user
from agent.selfplay.characters import import_card, make_persona
from agent.selfplay.plays import SelfPlays
from agent.selfplay.runner import TURNS, Callbacks, resume_selfplay, run_selfplay
from agent.session import Session
from agent.storage.data_dir import DataDir
from agent.storage.database import StorageError
from agent.storage.snapshots import summarise
from agent.storage.store import DATABASE_FILE
from agent.training.pipeline import TrainingPipeline
from ingest.common.errors import UserError
from ingest.common.faults import explain
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded
from ingest.common.progress import silent
from ingest.reader import Options

Record = dict[str, Any]
File = str | os.PathLike[str]


class Error(Exception):
    """Any expected failure. Its text names the cause and the way out."""


def open_data(folder: File | None = None, *, on_warning: Callable[[str], object] | None = None) -> "Data":
    """Opens the app's data folder, or `folder`, as its one writer. Close it, or use it in a `with` block."""
    return Data(folder, on_warning=on_warning)


class Data:
    """An open data folder. `persona` is an id or a name everywhere."""

    def __init__(self, folder: File | None = None, *, on_warning: Callable[[str], object] | None = None) -> None:
        self._on_warning = on_warning
        home = DataDir(None if folder is None else Path(folder))
        with _explained(), ExitStack() as opened:
            opened.callback(home.release)
            acquire_and_recover(home, "program")
            self._session: Session | None = opened.enter_context(closing(Session.open(home, owner=True)))
            self._plays = opened.enter_context(closing(SelfPlays(home)))
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Unloads the models and gives up the folder."""
        self._session = None
        self._opened.close()

    def import_chat(
        self,
        *paths: File,
        me: str | None = None,
        partner: str | None = None,
        into: str | None = None,
        index: bool = True,
    ) -> list[Record]:
        """Makes or grows personas from exports: `[{id, name, messages, added, warnings}]`."""
        with self._using() as session:
            if not paths:
                raise UserError("There is nothing to import; name at least one file or folder.")
            files, partners = [expanded(path) for path in paths], [partner] if partner else []
            indexer = (lambda: session) if index else None
            options = Options(me=me, fetch=session.hub.fetch)
            return import_chats(session.home, session.personas, files, options, partners, into, indexer)

    def create(self, name: str, prompt: str) -> Record:
        """A persona from a description: `{id, name}`."""
        with self._using() as session:
            made = make_persona(session.personas, name, prompt)
            return {"id": made.id, "name": made.store.name}

    def import_card(self, path: File) -> Record:
        """A persona from a SillyTavern card: `{id, name}`."""
        with self._using() as session:
            made = import_card(session.personas, expanded(path), load_user(session.home.folder).name)
            return {"id": made.id, "name": made.store.name}

    def personas(self) -> list[Record]:
        """`[{id, name, messages}]`, by name. Each chat that does not open is named in a warning."""
        with self._using() as session, self._naming_problems() as problems:
            rows = []
            for folder in session.personas.folders():
                try:
                    summary = summarise(folder / DATABASE_FILE)
                    rows.append({"id": folder.name, "name": summary.name, "messages": summary.messages})
                except StorageError as error:
                    problems.append(error.phrase)
            return sorted(rows, key=lambda row: str(row["name"]).casefold())

    def history(self, chat: str) -> list[Record]:
        """Every message of a persona or a self-play, oldest first."""
        with self._using() as session:
            return [message.record() for message in find_chat(session.personas, self._plays, chat).messages.all()]

    def search(self, persona: str, query: str, limit: int = 10) -> list[Record]:
        """The real messages that a reply would recall, best first."""
        with self._using() as session:
            found = session.search(session.personas.find(persona).id, query, limit) if limit > 0 else []
            return [message.record() for message in found]

    def say(self, persona: str, text: str) -> Record:
        """One stored turn of the chat: `{messages, emotion, trust, end, provider, model, needs_help, help}`."""
        with self._using() as session:
            persona_id = session.personas.find(persona).id
            reply = take_turn(session, persona_id, text, silent, self._warn)
            return reply.to_json(session.help(persona_id, text).to_json() if reply.needs_help else None)

    def selfplay(
        self,
        first: str,
        second: str | None = None,
        *,
        topic: str,
        turns: int = TURNS,
        template: File | None = None,
        providers: Sequence[str] = (),
        auto_end: bool = True,
        on_message: Callable[[Record], object] | None = None,
    ) -> Record:
        """Two personas talk, or one with itself: `{id, messages, ended}`."""
        personas, roles = [first] if second is None else [first, second], template and os.fspath(template)
        providers = [providers] if isinstance(providers, str) else providers
        with self._using() as session:
            audience = self._audience(on_message)
            return run_selfplay(session, audience, personas, topic, turns, roles or None, providers, auto_end)

    def resume(
        self,
        selfplay: str,
        *,
        turns: int | None = None,
        say: str | None = None,
        on_message: Callable[[Record], object] | None = None,
    ) -> Record:
        """Goes on with a self-play, by its id, and returns all of it."""
        with self._using() as session:
            return resume_selfplay(session, self._audience(on_message), selfplay, turns, say)

    def selfplays(self) -> list[Record]:
        """`[{id, name, personas, topic, turns, finished, ended}]`, oldest first."""
        with self._using(), self._naming_problems() as problems:
            return [play.to_json() for play in self._plays.all(problems)]

    def export(self, chat: str, format: str, out: File, *, replace: bool = False) -> Path:
        """Writes a persona's chat or a self-play to a file, and returns its full path."""
        with self._using() as session:
            store = find_chat(session.personas, self._plays, chat)
            exported = export(session.home, store, format, Path(out), reader=session.reader, replace=replace)
        for warning in exported.notes:
            self._warn(warning)
        return exported.path

    def train(self, persona: str, *, minutes: int | None = None, steps: int | None = None) -> Record:
        """Teaches the built-in model their voice: `{loss_before, loss_after, adopted}`, and how that was judged."""
        with self._using() as session:
            if any(limit is not None and limit < 1 for limit in (minutes, steps)):
                raise UserError("Minutes and steps must be at least 1; name a larger number, or none.")
            teacher = TrainingPipeline(session, session.personas.find(persona).id)
            return teacher.train(teacher.plan(TrainingOptions(minutes, steps)), Event()).to_json()

    def backup(self, out: File, *personas: str, replace: bool = False) -> Record:
        """Writes these personas, or else all, to one file: `{path, bytes, personas, selfplays, warnings}`."""
        with self._using() as session:
            return back_up(session.home, Path(out), personas, replace).to_json()

    def backup_contents(self, path: File) -> Record:
        """What a backup holds, beside what is here: `{made, personas, selfplays}`."""
        with self._using() as session:
            return preview_backup(session.home, Path(path)).to_json()

    def restore(self, path: File, *personas: str, existing: str | None = None) -> Record:
        """Brings back these personas of a backup, or else all: `{personas, selfplays, warnings, backup}`."""
        with self._using() as session:

            def release(chat_id: str) -> None:
                session.release(chat_id)
                self._plays.release(chat_id)

            return restore(session.home, Path(path), personas, existing, release=release).to_json()

    @contextmanager
    def _using(self) -> Iterator[Session]:
        if self._session is None:
            raise Error("The data folder was closed; open it again with `open_data`.")
        with _explained():
            yield self._session

    @contextmanager
    def _naming_problems(self) -> Iterator[list[Phrase]]:
        """A list that lacks a chat must not pass for a whole one, so without `on_warning` Python's warnings tell."""
        problems: list[Phrase] = []
        yield problems
        for problem in problems:
            (self._on_warning or warnings.warn)(str(problem))

    def _warn(self, warning: str) -> None:
        if self._on_warning:
            self._on_warning(str(warning))

    def _audience(self, on_message: Callable[[Record], object] | None) -> Callbacks:
        return Callbacks(lambda message: on_message and on_message(message.record()), self._warn, silent)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (UserError, OSError) as error:
        raise Error(str(explain(error)[0])) from error
