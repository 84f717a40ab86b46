"""Undoes an import: what only it brought goes, and what it replaced returns."""

import logging
from dataclasses import replace
from pathlib import Path

from agent.importing.media import remove_unused
from agent.importing.processed import save_processed
from agent.importing.results import UndoResult
from agent.importing.swapping import swap_sides
from agent.importing.writer import BATCH, short_write
from agent.storage.imports import Link
from agent.storage.keys import UNDONE_TAGS
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError

_log = logging.getLogger(__name__)


def undo_import(store: PersonaStore, key: int | None = None) -> UndoResult:
    """Undoes the import with this key, or the latest. The simulated chat is not touched."""
    return roll_back(store, import_to_undo(store, key))


def import_to_undo(store: PersonaStore, key: int | None) -> int:
    keys = [past.key for past in store.imports.finished()]
    if not keys or (key is not None and key not in keys):
        raise UserError("{name} has no such import to undo; look at the list of their imports.", name=store.name)
    return keys[-1] if key is None else key


def recover_imports(personas: Personas, processed: Path | None = None) -> None:
    """Removes the imports that a kill left unfinished. For the data folder's owner, while no import runs.

    It raises nothing: one damaged persona, or a full disk, must not stop the user from reading or erasing.
    """
    for store in personas.all():
        try:
            if roll_back_unfinished(store) and processed:
                save_processed(store, processed)
        except UserError as error:
            _log.warning("An unfinished import is left for later: %s", error.phrase.template)


def roll_back_unfinished(store: PersonaStore) -> bool:
    unfinished = store.imports.unfinished()
    for past in reversed(unfinished):
        roll_back(store, past.key)
    return bool(unfinished)


def roll_back(store: PersonaStore, key: int) -> UndoResult:
    store.imports.reopen(key)
    removed = restored = 0
    for links in store.imports.link_pages(key, BATCH):
        with short_write(store):
            alone = [link.message for link in links if link.alone]
            store.messages.delete(alone)
            restored += sum(_restore(store, link) for link in links if not link.alone)
            store.imports.unlink(key, [link.message for link in links])
        removed += len(alone)
    remove_unused(store)
    tags = {past.details["tag"] for past in store.imports.all() if past.key == key}
    store.state[UNDONE_TAGS] = sorted(tags.union(store.state[UNDONE_TAGS]) - {""})
    with store.database.transaction():
        if any(past.key == key and past.details.get("swapped") for past in store.imports.all()):
            swap_sides(store)
        store.imports.remove(key)
    return UndoResult(removed, restored, store.messages.count())


def _restore(store: PersonaStore, link: Link) -> bool:
    if not link.replaced:
        return False
    if link.later:
        # A later import holds the better version too, so the old one returns when that is undone.
        store.imports.link(link.later, [(link.message, link.replaced)])
        return False
    for current in store.messages.by_keys([link.message]):
        heard = {key: value for key, value in current.extra.items() if key == "transcript"}
        store.messages.update(replace(link.replaced, extra=link.replaced.extra | heard))
        # Only a message that had no date can have been moved.
        if not link.replaced.timestamp:
            store.messages.move([(store.messages.free_position(link.replaced.position, link.message), link.message)])
    return True
