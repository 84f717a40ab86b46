"""Lists personas, and erases one for good."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

from agent.operations import Caller, Change, Operation, PersonaOperation, Record, Workspace
from agent.storage.data_dir import DataDir
from agent.storage.database import Damaged, TooNew, Unwritable, damaged
from agent.storage.store import DATABASE_FILE
from ingest.common.errors import UserError
from ingest.common.faults import explain
from ingest.common.phrases import Phrase

if TYPE_CHECKING:
    from agent.backups.results import Originals


class ListPersonas(Operation[list[Record]], frozen=True):
    """Returns `{id, name, messages}` for each, by name, and warns of each chat that does not open."""

    def run(self, workspace: Workspace, caller: Caller) -> list[Record]:
        ids = workspace.personas.ids()
        lost = (folder / DATABASE_FILE for folder in workspace.personas.folders() if folder.name not in ids)
        problems = [Unopened.of(database.parent, damaged(database)).problem for database in lost]
        rows = []
        for store in sorted(workspace.personas.all(problems), key=lambda store: store.name.casefold()):
            try:
                rows.append({"id": store.id, "name": store.name, "messages": store.messages.count()})
            except UserError as error:
                problems.append(error.phrase)
        caller.warn_all(problems)
        return rows


class ErasePersona(PersonaOperation[None], frozen=True):
    """Erases all that the app keeps about a person, with no safety copy. The window first lets go of the chat."""

    changes = Change.LIST
    needs_models = True

    def run(self, workspace: Workspace, caller: Caller) -> None:
        from agent.operations.steps.erasing import erase

        for play_id in workspace.selfplays.ids():
            workspace.selfplays.release(play_id)
        erase(workspace.session, self.persona_id)


class FindOriginals(PersonaOperation["Originals"], frozen=True):
    """Finds the user's own exports of this chat in raw/. A chat that does not open has none."""

    def run(self, workspace: Workspace, caller: Caller) -> "Originals":
        from agent.backups.originals import find_originals
        from agent.backups.results import Originals

        if self.persona_id not in (store.id for store in workspace.personas.all()):
            return Originals()
        return find_originals(workspace.home, workspace.personas.get(self.persona_id), caller.report)


class DeleteOriginals(Operation[list[Phrase]], frozen=True):
    """Deletes what `FindOriginals` found, and returns a warning for each file that stayed."""

    found: "Originals"

    def run(self, workspace: Workspace, caller: Caller) -> list[Phrase]:
        from agent.backups.originals import delete_originals

        return delete_originals(workspace.home, self.found)


def find_for_erasing(workspace: Workspace, id_or_name: str) -> tuple[str, str]:
    """Returns a persona's id and name. One that does not open, or has lost its database, is found only by its id."""
    personas = workspace.personas
    ids = [folder.name for folder in personas.folders()]
    if id_or_name in ids and id_or_name not in personas.ids():
        return id_or_name, id_or_name
    try:
        store = personas.find(id_or_name)
    except (Damaged, Unwritable):
        if id_or_name not in ids:
            raise
        return id_or_name, id_or_name
    # After a damaged chat was imported again, its name fits only the sound one.
    if id_or_name != store.id and len(personas.all()) < len(ids):
        raise UserError("A chat that does not open may have this name too; use an id, which `doctor` lists.")
    return store.id, store.name


def name_in_raw(home: DataDir, export: Path) -> str:
    from agent.backups.originals import within_raw

    return str(within_raw(home, export))


def erasure_record(persona_id: str, name: str, found: "Originals") -> Record:
    """Returns what became of the exports that were found before a persona was erased."""
    kept = [path for path in found.exports if path.exists()]
    raw = {"deleted": [path for path in found.exports if path not in kept], "kept": kept, "shared": found.shared}
    return {"id": persona_id, "name": name, "raw": {key: [*map(str, paths)] for key, paths in raw.items()}}


@dataclass(frozen=True)
class Unopened:
    """A persona or a self-play whose folder is there, but whose database does not open."""

    folder: Path
    problem: Phrase
    damaged: bool
    newer: bool
    selfplay: bool
    name: str = ""
    copy: Path | None = None  # of the real messages, in processed/

    @property
    def id(self) -> str:
        return self.folder.name

    @classmethod
    def of(cls, folder: Path, error: Exception, copies: Path | None = None) -> Self:
        """`copies` is where a persona's processed files lie, which still know the name. A self-play has none."""
        from ingest import processed

        database = folder / DATABASE_FILE
        try:
            database.stat()
        except OSError as lacking:  # a folder that may not be entered is no damage
            error = damaged(database) if isinstance(lacking, FileNotFoundError) else lacking
        state = folder, explain(error)[0], isinstance(error, Damaged), isinstance(error, TooNew), copies is None
        if copies is None or not (header := processed.headers(copies).get(folder.name)):
            return cls(*state)
        whole = iter(processed.named(copies, f"[!.]*-{folder.name}.json"))  # a hidden one was cut short
        return cls(*state, str(header.get("name") or ""), next(whole, None))
