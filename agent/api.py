"""Implements the public Python API. It returns what the command line prints with --json, from the same operations."""

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import date
from pathlib import Path
from typing import Self, TypeVar

from agent.exports.formats import BOOK, BookOptions
from agent.operations import Caller, Operation, PersonaOperation, Record, Together, Workspace
from agent.operations.backups import BackUp, InspectBackup, Restore
from agent.operations.care import SetCare, SetPutAway, Status, care_record
from agent.operations.chat import Say, help_after
from agent.operations.importing import ImportChats, MergePersonas, UndoImport, import_record
from agent.operations.memories import OnThisDay, parse_day
from agent.operations.passcode import unlocked
from agent.operations.personas import (
    DeleteOriginals,
    ErasePersona,
    FindOriginals,
    ListPersonas,
    erasure_record,
    find_for_erasing,
)
from agent.operations.reports import Export, ExportBook
from agent.operations.search import Recall
from agent.operations.selfplay import TURNS, CreatePersona, ImportCard, ListSelfPlays, ResumeSelfPlay, RunSelfPlay
from agent.operations.training import Train, TrainingOptions
from agent.operations.upkeep import UpdateProfile, acquire
from agent.storage.data_dir import DataDir
from agent.storage.put_away import Days, PutAway
from ingest.common.errors import UserError
from ingest.common.faults import explain
from ingest.common.keyslots import given_passcode
from ingest.common.platform import expanded
from ingest.message import Message

File = str | os.PathLike[str]
OnMessage = Callable[[Record], object] | None
OnWarning = Callable[[str], object] | None
R = TypeVar("R")


class Error(Exception):
    """Any expected failure. Its text names the cause and the way out."""


def open_data(folder: File | None = None, *, passcode: str | None = None, on_warning: OnWarning = None) -> "Data":
    """Opens the app's data folder, or `folder`, as its one writer. Close it, or use it in a `with` block.

    A folder with a passcode needs `passcode`, or else IMISSYOU_PASSCODE.
    """
    return Data(folder, passcode=passcode, on_warning=on_warning)


class Data:
    """An open data folder. `persona` is an id or a name everywhere."""

    def __init__(
        self, folder: File | None = None, *, passcode: str | None = None, on_warning: OnWarning = None
    ) -> None:
        self._on_warning = on_warning
        self._passcode = given_passcode() if passcode is None else passcode
        home = DataDir(None if folder is None else Path(folder))
        with _explained(), ExitStack() as opened:
            opened.callback(home.release)
            home.settle()
            opened.enter_context(unlocked(home.folder, lambda: self._passcode))
            for warning in acquire(home, "program"):
                self._warn(warning)
            self._workspace: Workspace | None = opened.enter_context(closing(Workspace(home)))
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Unloads the models, drops the key and gives up the folder."""
        self._workspace, self._passcode = None, ""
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
        files, partners = [expanded(path) for path in paths], [partner] if partner else []
        return [import_record(result) for result in self._run(ImportChats(files, me, partners, into, index=index))]

    def undo(self, persona: str) -> Record:
        """Takes back their latest import: `{id, removed, restored, messages, backup}`. `restore` takes the backup."""
        return self._run(UndoImport(self._id(persona))).to_json()

    def merge(self, persona: str, *, into: str, index: bool = True) -> Record:
        """Makes one persona part of another: `{id, name, merged, messages, added, warnings, backup}`."""
        return self._run(MergePersonas(self._id(persona), self._id(into), index)).to_json()

    def create(self, name: str, prompt: str) -> Record:
        """Makes a persona from a description: `{id, name}`."""
        return self._run(CreatePersona(name, prompt))

    def import_card(self, path: File) -> Record:
        """Makes a persona from a SillyTavern card: `{id, name}`."""
        return self._run(ImportCard(expanded(path)))

    def erase(self, persona: str, *, delete_exports: bool = False) -> Record:
        """Erases a persona for good, with no safety copy: `{id, name, raw}`. Their exports in raw/ stay by default."""
        with self._using() as workspace:
            persona_id, name = find_for_erasing(workspace, persona)
        found = self._run(FindOriginals(persona_id))
        self._run(ErasePersona(persona_id))
        for warning in self._run(DeleteOriginals(found)) if delete_exports else ():
            self._warn(warning)
        return erasure_record(persona_id, name, found)

    def care(
        self,
        persona: str,
        *,
        relation: str | None = None,
        status: Status | None = None,
        avoid: Sequence[str] | None = None,
        put_away: Sequence[str] | None = None,
        real_words: bool | None = None,
        real_media: bool | None = None,
    ) -> Record:
        """Changes what is given, all or nothing. Returns `{relation, status, avoid, real_words, real_media, put_away}`.

        `avoid` and `put_away` replace the earlier lists. Days are like `2024-03-01` or `2024-03-01..2024-03-31`.
        """
        persona_id = self._id(persona)
        topics = None if avoid is None else _listed(avoid)
        steps: list[PersonaOperation[object]] = [SetCare(persona_id, relation, status, topics, real_words, real_media)]
        with self._using() as workspace:
            if put_away is not None:
                ranges = PutAway()
                for days in _listed(put_away):
                    ranges = ranges.adding(Days.parse(days))
                steps.append(SetPutAway(persona_id, ranges))
            self._run(Together(persona_id, steps))
            if put_away is not None:
                self._run(UpdateProfile(persona_id))
            return care_record(workspace.persona(persona_id))

    def personas(self) -> list[Record]:
        """Lists them by name: `[{id, name, messages}]`. Each chat that does not open is named in a warning."""
        return self._list(ListPersonas())

    def history(self, chat: str) -> list[Record]:
        """Returns every message of a persona or a self-play, oldest first."""
        with self._using() as workspace:
            return [message.record() for message in workspace.find_chat(chat).messages.all()]

    def search(self, persona: str, query: str, limit: int = 10) -> list[Record]:
        """Returns the real messages that a reply would recall, best first."""
        return [message.record() for message in self._run(Recall(self._id(persona), query, limit))]

    def memories(self, persona: str, on: date | str | None = None) -> list[Record]:
        """Returns the real messages of that day and month in other years, oldest first. The default is today."""
        with _explained():
            day = parse_day(on)
        return [message.record() for message in self._run(OnThisDay(self._id(persona), day))]

    def say(self, persona: str, text: str = "", *, attach: Sequence[str | Path] | str | Path = ()) -> Record:
        """Takes one stored turn: `{messages, emotion, trust, end, provider, model, needs_help, help}`."""
        persona_id = self._id(persona)
        with self._using() as workspace:
            files = [attach] if isinstance(attach, str | Path) else attach
            reply = self._run(Say(persona_id, text, [expanded(file) for file in files]))
            found = help_after(workspace, persona_id, [reply], text)
        return reply.to_json(found.to_json() if found else None)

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
        on_message: OnMessage = None,
    ) -> Record:
        """Lets two personas talk, or one with itself: `{id, messages, ended}`."""
        personas, roles = [first] if second is None else [first, second], os.fspath(template) if template else None
        return self._run(RunSelfPlay(personas, topic, turns, roles, _listed(providers), auto_end), on_message)

    def resume(
        self, selfplay: str, *, turns: int | None = None, say: str | None = None, on_message: OnMessage = None
    ) -> Record:
        """Goes on with a self-play, by its id, and returns all of it."""
        return self._run(ResumeSelfPlay(selfplay, turns, say), on_message)

    def selfplays(self) -> list[Record]:
        """Lists them oldest first: `[{id, name, personas, topic, turns, finished, ended}]`."""
        return self._list(ListSelfPlays())

    def export(self, chat: str, format: str, out: File, *, replace: bool = False) -> Path:
        """Writes a persona's chat or a self-play to a file, and returns its full path."""
        if format == BOOK:
            return self.book(chat, out, replace=replace)
        return self._save(Export(chat, format, Path(out), replace=replace))

    def book(
        self,
        persona: str,
        out: File,
        *,
        title: str = "",
        dedication: str = "",
        paper: str = "a5",
        days: str | None = None,
        favourites: bool = False,
        language: str = "",
        replace: bool = False,
    ) -> Path:
        """Writes the real messages as a PDF book, and returns its full path. `days` is "2024-03-01..2024-03-31"."""
        with _explained():
            span = None if days is None else Days.parse(days)
        options = BookOptions(title, dedication, paper.lower(), span, favourites, language)
        return self._save(ExportBook(persona, Path(out), options, replace))

    def train(self, persona: str, *, minutes: int | None = None, steps: int | None = None) -> Record:
        """Teaches the built-in model their voice: `{loss_before, loss_after, adopted}`, and how that was judged."""
        if any(limit is not None and limit < 1 for limit in (minutes, steps)):
            raise Error("Minutes and steps must be at least 1; name a larger number, or none.")
        return self._run(Train(self._id(persona), TrainingOptions(minutes, steps))).to_json()

    def backup(self, out: File, *personas: str, replace: bool = False, password: str = "") -> Record:
        """Writes these personas, or else all, to one file: `{path, bytes, personas, selfplays, warnings}`."""
        return self._run(BackUp(Path(out), personas, replace, password=password)).to_json()

    def backup_contents(self, path: File, *, password: str = "") -> Record:
        """Returns what a backup holds, beside what is here: `{made, personas, selfplays}`."""
        return self._run(InspectBackup(Path(path), password or self._passcode, insist=True)).to_json()

    def restore(self, path: File, *personas: str, existing: str | None = None, password: str = "") -> Record:
        """Brings back these personas of a backup, or else all: `{personas, selfplays, warnings, backup}`."""
        return self._run(Restore(Path(path), personas, existing, password or self._passcode)).to_json()

    def _run(self, operation: Operation[R], on_message: OnMessage = None) -> R:
        def tell(part: object) -> None:
            if on_message and isinstance(part, Message):
                on_message(part.record())

        with self._using() as workspace:
            return operation.run(workspace, Caller(warn=self._warn, tell=tell))

    def _save(self, export: Export | ExportBook) -> Path:
        exported = self._run(export)
        for note in exported.notes:
            self._warn(note)
        return exported.path

    def _list(self, operation: Operation[R]) -> R:
        """Warns through Python where there is no `on_warning`: a list that lacks a chat must not pass for whole."""
        warn = self._on_warning or warnings.warn
        with self._using() as workspace:
            return operation.run(workspace, Caller(warn=lambda problem: warn(str(problem))))

    def _id(self, persona: str) -> str:
        with self._using() as workspace:
            return workspace.personas.find(persona).id

    @contextmanager
    def _using(self) -> Iterator[Workspace]:
        if self._workspace is None:
            raise Error("The data folder was closed; open it again with `open_data`.")
        with _explained():
            yield self._workspace

    def _warn(self, warning: str) -> None:
        if self._on_warning:
            self._on_warning(str(warning))


def _listed(texts: Sequence[str]) -> Sequence[str]:
    """Takes one string for a list of one, and not for a list of letters."""
    return [texts] if isinstance(texts, str) else texts


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (UserError, OSError) as error:
        raise Error(str(explain(error)[0])) from error
