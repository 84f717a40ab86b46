"""Says how each kind of file gets from under one key, or none, to under another."""

import os
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from agent.storage.database import Damaged
from agent.storage.rekeying import rekey
from ingest.common import vault
from ingest.common.files import STAGED, naming

_STEP = 1 << 22  # bytes between two pulses

Pulse = Callable[[int], None]  # takes the number of bytes just done, and may raise Cancelled


def convert_file(source: Path, target: Path, pulse: Pulse) -> None:
    """Copies the content. A plain file that the user or the system put into a locked folder is taken as it is."""
    encrypted = vault.key_of(source) and vault.is_encrypted(source)
    with vault.open_read(source) if encrypted else source.open("rb") as original, vault.open_write(target) as copy:
        while chunk := original.read(_STEP):
            with naming(target):
                copy.write(chunk)
            pulse(len(chunk))
    about = source.stat()
    os.utime(target, ns=(about.st_atime_ns, about.st_mtime_ns))  # safety copies expire by it


def _convert_database(source: Path, target: Path, pulse: Pulse) -> None:
    rekey(source, target)
    pulse(source.stat().st_size)


def _convert_old_copy(source: Path, target: Path, pulse: Pulse) -> None:
    """Converts a copy from before a migration or a repair. A damaged one is kept byte for byte, as a mere file."""
    try:
        if not vault.is_encrypted(source):
            _convert_database(source, target, pulse)
            return
    except Damaged:
        if vault.key_of(source):
            raise
    for suffix in ("", "-wal"):
        if (path := source.with_name(source.name + suffix)).exists():
            convert_file(path, target.with_name(target.name + suffix), pulse)


class Kind(NamedTuple):
    pattern: str  # of the path in the data folder; a star matches slashes too
    convert: Callable[[Path, Path, Pulse], None] | None  # None leaves the file behind
    hidden: bool = False  # whether its name tells something


_KINDS = (
    Kind(f"*{STAGED}", None),
    Kind("prompts*", None),  # the model's engine can keep them only in the clear
    Kind("*/*/media/*", convert_file, hidden=True),
    Kind("processed/*", convert_file, hidden=True),
    Kind("dialogues/*", convert_file, hidden=True),
    Kind("templates/*", convert_file, hidden=True),
    Kind("personas/*/vectors*", None),  # `convert_vectors` takes them together
    Kind("*.db-wal", None),  # it is read with its database
    Kind("*.db-shm", None),
    Kind("*/*/backups/*.db", _convert_old_copy),
    Kind("*/*/backups/*.json", convert_file, hidden=True),  # a repair keeps processed/ and dialogues/ there
    Kind("*/*/chat.db", _convert_database),
    Kind("*", convert_file),
)


def kind_of(name: Path) -> Kind:
    return next(kind for kind in _KINDS if fnmatchcase(name.as_posix(), kind.pattern))
