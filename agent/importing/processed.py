"""A persona's real chat as normalised files in `processed/`."""

from contextlib import suppress
from pathlib import Path

from agent.storage.database import StorageError
from agent.storage.imports import ImportTable
from agent.storage.outline import Outline, Version
from agent.storage.real_part import WHOLE, RealPart
from agent.storage.store import PersonaStore
from ingest import processed
from ingest.chat import account_of
from ingest.sides import plain

UNDONE_TAGS = "undone_tags"  # in a persona's state: the `data` verb's marks of the imports that were taken back
_SAVED = "processed"  # likewise: what the files held when they were last written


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
    name, part = processed.stem(store.name, store.id), RealPart(store.database)
    paths, version = processed.paths_of(folder, name), Outline(store.database).version()
    # Where nothing was edited, here or in the files, only what came since is written.
    basis, last, newest = store.state.get(_SAVED) or (None, 0, 0)
    rest = part.appended(last, newest) if basis == _basis(header, version, paths) else None
    if not rest or store.messages.real(1)[0].key != last:
        processed.write(folder, name, header, part.records(rest or WHOLE), extend=bool(rest))
        for message in store.messages.real(1):
            with suppress(StorageError):  # the next call then writes everything
                store.state.set(_SAVED, [_basis(header, version, paths), message.key, version.key])
    processed.remove(folder, store.id, keep=paths)
    return paths


def _basis(header: dict[str, str], version: Version, paths: list[Path]) -> list[object]:
    files = []
    with suppress(OSError):
        files = [[status.st_size, status.st_mtime_ns] for status in map(Path.stat, paths)]
    return [header, version.revision, files]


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
