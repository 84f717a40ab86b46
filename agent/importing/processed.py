"""A persona's real chat as normalised files in `processed/`."""

from pathlib import Path

from agent.importing.undoing import imports_of
from agent.storage.imports import ImportTable
from agent.storage.store import PersonaStore
from ingest import processed
from ingest.chat import Member


def save_processed(store: PersonaStore, folder: Path) -> list[Path]:
    """Call it after an import or an undo, once the chat is on show: it is not needed for chatting."""
    imports = imports_of(store)
    if not imports:
        processed.remove(folder, store.id)
        return []
    accounts = (Member(past.details["partner_key"], "", 0).account for past in imports)
    header = {"name": store.name, "me": store.user_name, "partner": store.name, "kind": "personal"}
    if account := next(filter(None, accounts), None):
        header["partner_id"] = account
    written = processed.write(folder, processed.stem(store.name, store.id), header, ImportTable(store).records())
    processed.remove(folder, store.id, keep=written)
    return written


def remove_processed(store: PersonaStore, folder: Path) -> None:
    """Call it before erasing a persona. It also removes what the `data` verb wrote about the same person."""
    processed.remove(folder, store.id)
    for past in ImportTable(store).all():
        processed.remove(folder, past.details["tag"])
