"""Defines what an operation is, and how it says what it changed."""

from collections.abc import Sequence
from enum import Flag, auto
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from agent.operations.workspace import Workspace
from agent.workers.job import Caller

R = TypeVar("R", covariant=True)
Record = dict[str, Any]  # one JSON object, as the command line prints it and the API returns it
WorkerName = Literal["chat", "jobs"]


class Change(Flag):
    """What an operation changed. The window's views refresh from this."""

    NOTHING = 0
    LIST = auto()  # a persona or a self-play came or went
    DETAILS = auto()  # something stored with a chat that no flag below covers
    MESSAGES = auto()  # messages were edited, hidden or deleted, so a reply under way may be out of date
    HISTORY = auto()  # the real messages, which must be indexed and learned again
    KNOWLEDGE = auto()  # what the persona may know or say, or who they are
    PROMPT = auto()  # what the next reply is written from
    VOICE = auto()  # the learned voice that is in use


class Changed(Struct, frozen=True):
    """An operation that learns only as it runs which chats it changes tells one of these for each."""

    what: Change
    chat_ids: Sequence[str]


class Operation(Struct, Generic[R], frozen=True):
    """A use case with its arguments, which gives an `R` when it is run. It pickles, and so can be sent to a worker.

    A subclass overrides any of the properties below, usually with a plain value: `changes = Change.DETAILS`.
    """

    @property
    def changes(self) -> Change:
        """Returns what has changed in `chat_ids` once it has succeeded."""
        return Change.NOTHING

    @property
    def chat_ids(self) -> Sequence[str]:
        """Returns the personas and self-plays that it touches. Erasing one of them cancels it first."""
        return ()

    @property
    def needs_lock(self) -> bool:
        """Tells whether only the data folder's owner may run it."""
        return bool(self.changes)

    @property
    def needs_models(self) -> bool:
        """Tells whether it uses loaded models or vector indexes."""
        return False

    @property
    def worker(self) -> WorkerName:
        """Names the worker that runs it for the window. Only the chat worker holds the models, and always runs."""
        return "chat" if self.needs_models else "jobs"

    @property
    def background(self) -> bool:
        """Tells whether it gives way to other operations in its worker, at each `Caller.report`."""
        return False

    def run(self, workspace: Workspace, caller: Caller) -> R:
        raise NotImplementedError


class SecretOperation(Operation[R], frozen=True):
    """An operation that holds a passcode or a password, and so never shows its fields."""

    def __repr__(self) -> str:
        return type(self).__name__


class PersonaOperation(Operation[R], frozen=True):
    """An operation on one persona."""

    persona_id: str

    @property
    def chat_ids(self) -> Sequence[str]:
        return (self.persona_id,)


class Together(PersonaOperation[Path | None], frozen=True):
    """Runs quick operations on one persona in one transaction. Returns the safety copy, if one of them made one."""

    operations: Sequence[PersonaOperation[object]]

    @property
    def changes(self) -> Change:
        return reduce(or_, (operation.changes for operation in self.operations), Change.NOTHING)

    def run(self, workspace: Workspace, caller: Caller) -> Path | None:
        with workspace.personas.get(self.persona_id).database.transaction():
            results = [operation.run(workspace, caller) for operation in self.operations]
        return next((result for result in results if isinstance(result, Path)), None)
