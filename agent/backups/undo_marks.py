"""Notes beside a whole safety copy how its step left each persona, so that an undo can tell what came since.

The note is a list of marks: one for each row, import and file. It holds no words.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from agent.backups.install import copied_files
from agent.importing.media import FOLDER
from agent.storage.changes import Row
from agent.storage.keys import SWAPS
from agent.storage.store import PersonaStore
from ingest.common import vault


def write(copy: Path, store: PersonaStore, rows: Iterable[Row]) -> None:
    marks = [*(row.digest for row in rows), *import_marks(store), *file_marks(store.folder).values()]
    vault.write_bytes(_path(copy, store.id), json.dumps(marks).encode())


def read(copy: Path, persona_id: str) -> set[str]:
    """Returns the marks, or none after a kill or where the copy was moved: then everything counts as written since."""
    with suppress(OSError, ValueError, TypeError):
        return set(json.loads(vault.read_bytes(_path(copy, persona_id))))
    return set()


def import_marks(store: PersonaStore) -> set[str]:
    """Returns a mark for each import, and for a swap of sides, which changes the real chat as an import does."""
    swaps = {f"swaps {count}"} if (count := store.state[SWAPS]) else set()
    return swaps | {f"import {past.key} {past.at}" for past in store.imports.finished()}


def file_marks(folder: Path) -> dict[Path, str]:
    """Returns a mark for each file that no import brings."""
    names = (name for name in copied_files(folder) if not name.is_relative_to(FOLDER))
    return {name: f"file {plain_name(folder, name)} {(folder / name).stat().st_mtime_ns}" for name in names}


def plain_name(folder: Path, name: Path) -> str:
    """Returns a file's name as the database has it, which stays the same when a passcode is set or removed."""
    return name.with_name(vault.name_of(folder / name)).as_posix()


def _path(copy: Path, persona_id: str) -> Path:
    return copy.with_suffix(f".{persona_id}.json")
