"""Says how each kind of file gets from under one key, or none, to under another."""

import os
import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path

from agent.storage.data_dir import HIDDEN_NAMES
from agent.storage.database import Damaged
from agent.storage.snapshots import rekey
from ingest.common import vault
from ingest.common.files import STAGED, chunks_of, naming
from ingest.common.progress import Advance

_VECTORS = re.compile(r"personas/[^/]+/vectors([./].*)?")  # `convert_vectors` takes them together

Converter = Callable[[Path, Path, Advance], None]


def _convert_file(source: Path, target: Path, advance: Advance) -> None:
    """Copies the content. A plain file that the user or the system put into a locked folder is taken as it is."""
    encrypted = vault.key_of(source) and vault.is_encrypted(source)
    with vault.open_read(source) if encrypted else source.open("rb") as original, vault.open_write(target) as copy:
        for chunk in chunks_of(original):
            with naming(target):
                copy.write(chunk)
            advance(len(chunk))
    about = source.stat()
    os.utime(target, ns=(about.st_atime_ns, about.st_mtime_ns))  # safety copies expire by it


def _convert_database(source: Path, target: Path, advance: Advance) -> None:
    rekey(source, target)
    advance(source.stat().st_size)


def _convert_old_copy(source: Path, target: Path, advance: Advance) -> None:
    """Converts a copy from before a migration or a repair. A damaged one is kept byte for byte, as a mere file."""
    try:
        if not vault.is_encrypted(source):
            _convert_database(source, target, advance)
            return
    except Damaged:
        if vault.key_of(source):
            raise
    for suffix in ("", "-wal"):
        if (path := source.with_name(source.name + suffix)).exists():
            _convert_file(path, target.with_name(target.name + suffix), advance)


# By the path in the data folder, in which a star matches slashes too. The first that fits counts.
_KINDS: dict[str, Converter | None] = {
    f"*{STAGED}": None,
    "prompts*": None,  # the model's engine can keep them only in the clear
    **dict.fromkeys(HIDDEN_NAMES, _convert_file),
    "*/*/chat.db-wal": None,  # it is read with its database
    "*/*/backups/*.db-wal": None,
    "*.db-shm": None,
    "*/*/backups/*.db": _convert_old_copy,
    "*/*/chat.db": _convert_database,
    "*": _convert_file,
}


def converter_of(name: str) -> Converter | None:
    """Returns the function that converts the file at this path, or None if the file is left behind."""
    if _VECTORS.fullmatch(name):
        return None
    return next(convert for pattern, convert in _KINDS.items() if fnmatchcase(name, pattern))
