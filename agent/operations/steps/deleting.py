"""Holds every step that destroys something, but for erasing a persona. Each first makes a safety copy.

Each returns the copy, which `restore` takes to undo it, or None where there was nothing to destroy.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from agent.backups.purging import purge_deleted
from agent.backups.trash import Action, partial_copy, summary_of
from agent.chat import attachments
from agent.chat.dialogues import UNREFLECTED, Dialogues
from agent.chat.live_chat import LiveChat
from agent.game.places import Places
from agent.persona.persona import Persona
from agent.profile.facts.known import delete_fact
from agent.profile.personality import set_drift
from agent.profile.summary import SUMMARY
from agent.selfplay.plays import SelfPlays
from agent.selfplay.templates import Template, TemplateError, Templates
from agent.storage.changes import MESSAGES, STATE, Change, own_rows
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from agent.storage.places import EventTable
from agent.storage.snapshots import ChatSummary
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError
from ingest.common.files import remove
from ingest.common.progress import Report, silent

if TYPE_CHECKING:
    from agent.importing.results import UndoResult


def undo_import(
    home: DataDir, store: PersonaStore, key: int | None = None, report: Report = silent
) -> tuple["UndoResult", Path]:
    """Takes back the import with this key, or the latest."""
    # The window deletes the quick things itself, and must not wait for the importer to load.
    from agent.backups.saving import safety_copy
    from agent.importing import undo

    key = undo.import_to_undo(store, key)
    with safety_copy(home, [store.id], Action.UNDO, report) as copy:
        undone = undo.roll_back(store, key)
        purge_deleted(store, home.dialogues)
    return undone, copy


def clear_simulated(home: DataDir, store: PersonaStore) -> Path | None:
    """Deletes the simulated messages, and the facts, summary, mood and dialogues that grew from them.

    A reflection that is under way stores no mood once "unreflected" is gone, and the next one takes back its files.
    """
    chat, dialogues = LiveChat(store), home.dialogues / store.id

    def clear() -> None:
        store.messages.delete(store.outline.simulated_after(0))
        chat.mark_read()
        del store.state[SUMMARY]
        del store.state[UNREFLECTED]
        set_drift(chat.persona, {})
        store.moods.clear()

    copy = _undoable(home, store, Action.CLEAR, [clear], dialogues.glob("*.json"))
    with suppress(OSError):  # the next reflection tries again, and tells what is wrong
        remove(dialogues)
    return copy


def delete_messages(home: DataDir, store: PersonaStore, ids: Iterable[str]) -> Path | None:
    copy = _undoable(home, store, Action.MESSAGES, [partial(LiveChat(store).delete, *ids)])
    with suppress(OSError, UserError):  # the next reflection tries again
        Dialogues(store, home.dialogues).follow_changes()
    return copy


def delete_facts(home: DataDir, store: PersonaStore, keys: Iterable[int]) -> Path | None:
    return _undoable(home, store, Action.FACTS, [partial(delete_fact, Persona(store), key) for key in keys])


def remove_place(home: DataDir, store: PersonaStore, path: Sequence[str]) -> Path | None:
    return _undoable(home, store, Action.PLACES, [partial(Places(store).remove, path)])


def forget_events(home: DataDir, store: PersonaStore) -> Path | None:
    return _undoable(home, store, Action.EVENTS, [EventTable(store.database).clear])


def delete_selfplay(home: DataDir, plays: SelfPlays, play_id: str) -> Path:
    """Deletes a self-play. Its files are copied as they are, so that one which does not open can come back too."""
    folder, name = home.selfplays / play_id, play_id
    with suppress(UserError):
        name = plays.get(play_id).store.name
    cast = [each.name for each in Personas(home.personas).folders() if plays.has_part(each.name, folder)]
    plays.release(play_id)
    files = [path for path in sorted(folder.rglob("*")) if not path.name.endswith("-shm")]
    copy = partial_copy(home, Action.SELFPLAY, files, selfplays={play_id: ChatSummary(name, 0, None, [], cast)})
    plays.erase(play_id)
    return copy


def delete_template(home: DataDir, template: Template) -> Path:
    templates = Templates(home.folder)
    if not template.own:
        raise TemplateError("“{name}” comes with the app; only your own can be deleted.", name=template.title)
    copy = partial_copy(home, Action.TEMPLATE, [templates.path_of(template)])
    templates.path_of(template).unlink()
    return copy


def replace_template(home: DataDir, template: Template) -> tuple[Template, Path | None]:
    """Saves it in place of the user's own of that name."""
    templates = Templates(home.folder)
    path = templates.path_of(template)
    copy = partial_copy(home, Action.TEMPLATE, [path]) if path.exists() else None
    return templates.save(template), copy


def _undoable(
    home: DataDir,
    store: PersonaStore,
    action: Action,
    steps: Iterable[Callable[[], object]],
    files: Iterable[Path] = (),
) -> Path | None:
    """Runs the steps, and makes a safety copy of the rows that they changed before their transaction commits."""
    with store.database.transaction():
        before, attached = own_rows(store), attachments.files_of(store.messages.simulated(-1))
        for step in steps:
            step()
        change = Change.between(before, own_rows(store))
        if all(row.table == STATE for row in change.removed):
            return None
        about = summary_of(store, sum(row.table == MESSAGES for row in change.removed))
        orphans = attachments.unused(store, attached - attachments.files_of(store.messages.simulated(-1)))
        copy = partial_copy(home, action, [*files, *orphans], about, change=change.to_json())
    attachments.remove_files(orphans)
    return copy
