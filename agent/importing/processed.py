"""A persona's real chat as normalised files in `processed/`."""

from contextlib import suppress
from pathlib import Path

from agent.storage.database import StorageError
from agent.storage.imports import ImportTable
from agent.storage.store import PersonaStore
from ingest import processed
from ingest.chat import account_of
from ingest.sides import plain

UNDONE_TAGS = "undone_tags"  # in a persona's state: the `data` verb's marks of the imports that were taken back


def save_processed(store: PersonaStore, folder: Path) -> list[Path]:
    """Call it after an import or an undo, once the chat is on show: it is not needed for chatting."""
    imports = [past for past in ImportTable(store).all() if past.finished]
    if not imports:
        processed.remove(folder, store.id)
        return []
    accounts = (account_of(past.details["partner_key"]) for past in imports)
    header = {"name": store.name, "me": store.user_name, "partner": store.name, "kind": "personal"}
    if account := next(filter(None, accounts), None):
        header["partner_id"] = account
    written = processed.write(folder, processed.stem(store.name, store.id), header, ImportTable(store).records())
    processed.remove(folder, store.id, keep=written)
    return written


def processed_files(folder: Path, persona_id: str, store: PersonaStore | None) -> list[Path]:
    """The persona's own, and what the `data` verb wrote about the same person, from any export.

    Without a `store` that can be read, the persona's own file tells who they are.
    """
    headers = processed.headers(folder)
    own = headers.get(persona_id, {})
    marks, names, accounts = {persona_id}, {own.get("partner")}, {own.get("partner_id")}
    with suppress(StorageError):
        if store:
            names.add(store.name)
            marks.update(store.state.get(UNDONE_TAGS, ()))
            for past in ImportTable(store).all():
                marks.add(past.details["tag"])
                names.add(past.details["partner"])
                accounts.add(account_of(past.details["partner_key"]))
    called, accounts = {plain(name) for name in names if name}, accounts - {None}
    for mark, header in headers.items():
        account = header.get("partner_id")
        named = any(plain(str(header.get(key) or "")) in called for key in ("name", "partner"))
        # A namesake with another account is someone else.
        if processed.is_tag(mark) and (account in accounts if account and accounts else named):
            marks.add(mark)
    return [path for mark in sorted(marks) for path in processed.marked(folder, mark)]
