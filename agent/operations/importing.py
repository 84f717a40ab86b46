"""Imports chats, takes an import back, and joins two personas."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

import assets
from agent.operations import Caller, Change, Changed, Operation, PersonaOperation, Record, Workspace
from agent.operations.upkeep import BuildIndex, Transcribe, UpdateProfile
from agent.storage.data_dir import DataDir
from agent.storage.imports import Import as Import
from ingest.chat import Member
from ingest.common import vault
from ingest.common.cancellation import raise_if_stopped
from ingest.common.errors import UserError
from ingest.common.faults import explain
from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ingest.message import Message

if TYPE_CHECKING:
    from agent.importing.results import ImportResult, MergeResult

DEMO = assets.FOLDER / "demo" / "result.json"


@dataclass(frozen=True)
class LikeName:
    """A persona who may be the same person as a chat's member. Only the user can tell."""

    id: str
    name: str


@dataclass(frozen=True)
class Found:
    """A chat that was read, without its bulk."""

    index: int
    name: str
    count: int
    two_sided: bool
    members: list[Member]
    me: Member | None
    partner: Member | None
    sides_guessed: bool
    suggested: bool
    warnings: list[Phrase]
    review: list[Message] | None  # all its messages, where they were read from pictures
    recognised: bool = False  # as it is shown, it would join a persona by itself
    alike: dict[str, LikeName] = field(default_factory=dict)  # by a member's key


@dataclass(frozen=True)
class DateDoubt:
    order: str
    first: str | None  # the chat's first and last timestamps, read in that order
    last: str | None


@dataclass(frozen=True)
class Survey:
    """The question of `ImportInteractively`. Its answer is a list of `Pick`, or a date order in which to read again."""

    chats: list[Found]
    warnings: list[Phrase]
    dates: DateDoubt | None


@dataclass(frozen=True)
class Pick:
    """One persona to make or grow."""

    chat: int
    me: Member | None
    partner: Member
    into: str | None = None
    separate: bool = False
    corrected: list[Message] | None = None  # in place of the chat's messages; `sender_key` tells whose each is
    names: dict[str, str] = field(default_factory=dict)  # new names for members, by key


class ImportChats(Operation["list[ImportResult]"], frozen=True):
    """Imports without a question, and tells each `ImportResult`. With `index` it also builds the vectors and learns."""

    paths: Sequence[Path]
    me: str | None = None
    partners: Sequence[str] = ()
    into: str | None = None
    date_order: str | None = None
    index: bool = False
    changes = Change.LIST

    @property
    def needs_models(self) -> bool:
        return self.index

    def run(self, workspace: Workspace, caller: Caller) -> "list[ImportResult]":
        from agent.importing.importer import import_files

        if not self.paths:
            raise UserError("There is nothing to import; name at least one file or folder.")
        with history_lock(workspace, caller):
            results = import_files(
                workspace.personas,
                self.paths,
                me=self.me,
                partners=self.partners,
                into=self.into,
                date_order=self.date_order,
                report=caller.report,
                fetch=workspace.fetch,
            )
        in_the_clear = EncryptOriginals(self.paths).run(workspace, caller)
        for result in results[:1]:
            result.warnings.extend(in_the_clear)
        for result in results:
            result.warnings.extend(try_saving_processed(workspace, caller, result.id))
            _announce(caller, result)
        for result in results if self.index else ():
            result.warnings.extend(LearnImported(result.id).run(workspace, caller))
            result.warnings.extend(learn_voice(workspace, result, caller.report))
        return results


class ImportInteractively(Operation[None], frozen=True):
    """Reads, asks with a `Survey` which chats to take, and tells each `ImportResult` as soon as it is stored."""

    paths: Sequence[Path]
    pasted: bool = False  # the one path holds pasted text; sent down the pipe, a long one would stall the window
    changes = Change.LIST

    def run(self, workspace: Workspace, caller: Caller) -> None:
        from agent.importing.importer import Importer
        from agent.operations.steps.choosing import choose_chats, without_flags

        chosen, importer = choose_chats(workspace, caller, self), Importer(workspace.personas, caller.report)
        with history_lock(workspace, caller):
            for chat, pick, alone in chosen:
                result = importer.add(chat, pick.into, separate=pick.separate, either_way=alone)
                _announce(caller, replace(result, warnings=without_flags(result.warnings)))
        caller.warn_all(EncryptOriginals(self.paths).run(workspace, caller))


class EncryptOriginals(Operation[list[Phrase]], frozen=True):
    """Encrypts what has been put into raw/ of a folder with a passcode, and returns the warnings."""

    imported: Sequence[Path] = ()  # these are known to be all there

    def run(self, workspace: Workspace, caller: Caller) -> list[Phrase]:
        from agent.importing.originals import encrypt_dropped

        if not has_unencrypted_originals(workspace.home):
            return []
        with history_lock(workspace, caller):
            return encrypt_dropped(workspace.home, self.imported)


class LearnImported(PersonaOperation[list[Phrase]], frozen=True):
    """Transcribes if the settings say so, indexes and learns, and returns the warnings. The window queues the three."""

    changes = Change.DETAILS
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> list[Phrase]:
        from agent.memory.index.chroma import IndexUnavailable

        def announce(size: int) -> None:
            caller.warn(speech_download_notice(size))

        warnings = workspace.session.fetch_embedder(caller.report)
        try:
            if workspace.settings.load().transcribe_voice:
                Transcribe(self.persona_id).run(workspace, replace(caller, tell=announce))
        except (UserError, OSError, MemoryError) as error:  # the chat works without transcripts
            warnings.append(explain(error)[0])
        try:
            BuildIndex(self.persona_id).run(workspace, caller)
        except IndexUnavailable as error:  # the chat works without vectors
            warnings.append(error.phrase)
        UpdateProfile(self.persona_id).run(workspace, caller)
        return warnings


class SaveProcessed(PersonaOperation[None], frozen=True):
    """Writes the JSON and CSV copies of the real messages in processed/."""

    def run(self, workspace: Workspace, caller: Caller) -> None:
        from agent.importing.processed import save_processed

        with history_lock(workspace, caller):
            save_processed(workspace.personas.get(self.persona_id), workspace.home.processed)


class SwapSides(PersonaOperation[None], frozen=True):
    """Makes the user's real messages the persona's, and theirs the user's."""

    changes = Change.HISTORY | Change.KNOWLEDGE

    def run(self, workspace: Workspace, caller: Caller) -> None:
        from agent.importing.swapping import swap_sides

        with history_lock(workspace, caller):
            swap_sides(workspace.personas.get(self.persona_id))


@dataclass(frozen=True)
class UndoneImport:
    id: str
    removed: int
    restored: int  # messages that are again as they were before it
    messages: int  # that are left
    backup: Path  # the safety copy

    def to_json(self) -> Record:
        return vars(self) | {"backup": str(self.backup)}


class UndoImport(PersonaOperation[UndoneImport], frozen=True):
    """Takes back the import with this key, or else the latest."""

    key: int | None = None
    save_processed: bool = True  # the window does that after any change of history
    changes = Change.HISTORY | Change.KNOWLEDGE

    def run(self, workspace: Workspace, caller: Caller) -> UndoneImport:
        from agent.operations.steps.deleting import undo_import

        with workspace.home.changing_history.held(lambda: caller.report(Phrase("Backing up"), 0, 0)):
            store = workspace.personas.get(self.persona_id)
            undone, copy = undo_import(workspace.home, store, self.key, caller.report)
        if self.save_processed:
            caller.warn_all(try_saving_processed(workspace, caller, self.persona_id))
        return UndoneImport(store.id, undone.removed, undone.restored, store.messages.count(), copy)


class MergePersonas(Operation["MergeResult"], frozen=True):
    """Makes one persona part of another. With `index` it also builds the vectors and learns.

    Like `Restore`, it first asks with each id, so that other processes can let go of the chat. It has no `chat_ids`,
    since letting go of a chat cancels the operations that name it.
    """

    persona_id: str
    into: str
    index: bool = False
    changes = Change.LIST

    @property
    def needs_models(self) -> bool:
        return self.index

    def run(self, workspace: Workspace, caller: Caller) -> "MergeResult":
        from agent.operations.steps.joining import check_joinable, join

        with history_lock(workspace, caller):
            check_joinable(workspace.personas.get(self.persona_id), workspace.personas.get(self.into))
            for chat_id in (self.persona_id, self.into):
                caller.ask(chat_id)
                workspace.release(chat_id)
            result = join(workspace, self.persona_id, self.into, caller.report)
        result.warnings.extend(try_saving_processed(workspace, Caller(), self.into))
        result.warnings.extend(LearnImported(self.into).run(workspace, caller) if self.index else ())
        return result


def learn_voice(workspace: Workspace, result: "ImportResult", report: Report) -> list[Phrase]:
    """Runs the training that follows an import, if any does. The import has succeeded, so it only returns warnings."""
    from agent.operations.training import training_after

    if not (training := training_after(result, workspace.session.settings())):
        return []
    try:
        outcome = training.run(workspace, Caller(report))
    except UserError as error:
        return [error.phrase]
    return [] if outcome.adopted else [outcome.sentence]


def has_unencrypted_originals(home: DataDir) -> bool:
    """Tells whether `EncryptOriginals` has anything to do."""
    if not vault.has_passcode(home.folder):
        return False
    from agent.importing.originals import unencrypted

    return bool(unencrypted(home))


def speech_download_notice(size: int) -> Phrase:
    return Phrase("The speech model is downloaded once: {size} MB.", size=size // 10**6)


def import_record(result: "ImportResult") -> Record:
    record = {"id": result.id, "name": result.name, "messages": result.messages, "added": result.added}
    return record | {"warnings": [*map(str, result.warnings)]} | ({"swapped": True} if result.swapped else {})


def history_lock(workspace: Workspace, caller: Caller) -> AbstractContextManager[None]:
    """Waits until no other import, undo, restore or erasure runs. The wait can be cancelled."""
    return workspace.home.changing_history.held(lambda: raise_if_stopped(caller.stop))


def try_saving_processed(workspace: Workspace, caller: Caller, persona_id: str) -> list[Phrase]:
    """Returns a failure as a warning, since the chat is stored by now, and works without these copies."""
    try:
        SaveProcessed(persona_id).run(workspace, caller)
    except UserError as error:
        return [error.phrase]
    return []


def _announce(caller: Caller, result: "ImportResult") -> None:
    caller.tell(Changed(Change.HISTORY, [result.id]))
    caller.tell(result)
