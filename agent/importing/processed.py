"""Writes a persona's real chat as normalised files in `processed/`, and finds the files that are theirs."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from agent.importing.recognition import belongs_to
from agent.storage.database import StorageError
from agent.storage.keys import UNDONE_TAGS
from agent.storage.outline import Version
from agent.storage.real_messages import WHOLE, RealMessages
from agent.storage.state import Key
from agent.storage.store import PersonaStore
from ingest import processed
from ingest.chat import account_of
from ingest.common.cipher import Altered
from ingest.common.errors import UserError
from ingest.common.files import stamp_of
from ingest.reader import Options
from ingest.reading import read
from ingest.sides import TWO_SIDED, name_key

# The files as they were last written: their `_basis`, the key of their last message, and the highest key by then.
_SAVED = Key[tuple[object, int, int]]("processed", (None, 0, 0))


def save_processed(store: PersonaStore, folder: Path) -> list[Path]:
    """Writes the files. Call it after an import or an undo, once the chat is on show: chatting does not need them."""
    imports = store.imports.finished()
    if not imports:
        processed.remove(folder, store.id)
        return []
    accounts = (account_of(past.details["partner_key"]) for past in imports)
    header = {"name": store.name, "me": store.user_name, "partner": store.name, "kind": "personal"}
    if account := next(filter(None, accounts), None):
        header["partner_id"] = account
    name, part = processed.stem(store.name, store.id), RealMessages(store.database)
    paths, version = processed.paths_of(folder, name), store.outline.version()
    # Where nothing was edited, here or in the files, only what came since is written.
    basis, last, newest = store.state[_SAVED]
    rest = part.appended(last, newest) if basis == _basis(header, version, paths) else None
    if not rest or store.messages.real(1)[0].key != last:
        try:
            processed.write(folder, name, header, part.records(rest or WHOLE), extend=bool(rest))
        except UserError as error:
            if not isinstance(error.__cause__, Altered):
                raise
            processed.write(folder, name, header, part.records(WHOLE))
        for message in store.messages.real(1):
            with suppress(StorageError):  # the next call then writes everything
                store.state[_SAVED] = _basis(header, version, paths), message.key, version.key
    processed.remove(folder, store.id, keep=paths)
    return paths


def _basis(header: dict[str, str], version: Version, paths: list[Path]) -> list[object]:
    files = []
    with suppress(OSError):
        files = [list(stamp_of(path)) for path in paths]
    return [header, version.revision, files]


def processed_files(
    folder: Path, persona_id: str, store: PersonaStore | None, others: Mapping[str, PersonaStore | None] | None = None
) -> list[Path]:
    """Returns the persona's files, and the `data` verb's of their chat unless that is one of the `others`' too.

    Where a persona's store can't be read it is None, and their own file tells who they are.
    """
    headers = processed.headers(folder)
    marks = _marks_of(folder, headers, persona_id, store)
    for other_id, other in (others or {}).items() if marks else ():
        marks -= _marks_of(folder, headers, other_id, other)
    return [path for mark in sorted({persona_id, *marks}) for path in processed.marked(folder, mark)]


def _marks_of(
    folder: Path, headers: dict[str, dict[str, Any]], persona_id: str, store: PersonaStore | None
) -> set[str]:
    """Returns the tags of the `data` verb's files that hold this chat. A name only says which are worth reading."""
    marks, names, accounts = set[str](), set[str](), {headers.get(persona_id, {}).get("partner_id")}
    undone = set[str]()
    with suppress(StorageError):
        if store:
            undone.update(store.state[UNDONE_TAGS])
            for past in store.imports.all():
                marks.add(past.details["tag"])
                names |= {name_key(store.name), name_key(past.details["partner"])}
                accounts.add(account_of(past.details["partner_key"]))
    accounts -= {None}
    for mark, header in ((mark, header) for mark, header in headers.items() if processed.is_tag(mark)):
        account = header.get("partner_id")
        named = any(name_key(str(header.get(key) or "")) in names for key in ("name", "partner"))
        if account and accounts:
            marks |= {mark} if account in accounts else set()
        elif store and header.get("kind") in TWO_SIDED and (named or mark in marks):
            # Without an account the mark is made of names, and a namesake's chat gets the same one.
            with suppress(UserError, OSError):
                chats = read(processed.named(folder, f"[!.]*-{mark}.json"), Options()).chats
                marks = marks | {mark} if any(belongs_to(store, chat) for chat in chats) else marks - {mark}
    return marks | undone
