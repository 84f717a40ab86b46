"""Writes a file that the user named: whole or not at all, over another only if told to, and never over our own data."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from agent.storage.data_dir import OWN_FILES, DataDir
from ingest.common.errors import UserError
from ingest.common.files import staged
from ingest.common.folders import is_backup
from ingest.common.platform import expanded, flush
from ingest.common.vault import GUARD, root_of

_SQLITE = b"SQLite format 3\0"


@contextmanager
def output_file(home: DataDir, out: Path, replace: bool = False, backup: bool = False) -> Iterator[Path]:
    """Gives a private file to fill, which takes the place of `out` only if the block ends well.

    Afterwards it is on the disk itself, since the user may pull that out, or erase the original, next.
    Only a `backup` takes the place of one.
    """
    try:
        target = Path(os.path.realpath(expanded(out)))
        _check(home, target, replace, backup)
        made = sum(not folder.exists() for folder in target.parents)
        target.parent.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError, RuntimeError) as error:
        raise _unwritable(out, error) from error
    try:
        with staged(target) as partial:
            yield partial
            flush([partial])  # before it takes the place of an earlier one
            _check(home, target, replace, backup)  # a file may have got this name meanwhile
        flush([target, *target.parents[: made + 1]])
    except OSError as error:
        raise _unwritable(out, error) from error


def _check(home: DataDir, target: Path, replace: bool, backup: bool) -> None:
    if target.exists() and not target.is_file():
        raise UserError("{path} is a folder or a device; give the name of a file to write.", path=target)
    if _is_ours(home, target):
        raise UserError("{path} belongs to the app's own data; choose a file in another folder.", path=target)
    if not backup and root_of(target):
        raise UserError(
            "An export is not encrypted, so {path} would undo the passcode; choose another folder.", path=target
        )
    if not backup and is_backup(target):
        raise UserError("{path} is a backup, which an export never writes over; choose another name.", path=target)
    if target.exists():
        with target.open("rb") as existing:
            if existing.read(len(_SQLITE)) == _SQLITE:
                raise UserError("{path} is a database, which is never written over; choose another name.", path=target)
        if not replace:
            raise UserError("{path} exists already; choose another name, or add --replace.", path=target)


def _is_ours(home: DataDir, target: Path) -> bool:
    """Tells whether the file would lie among the databases, or replace a setting or an original export."""
    if target.name.casefold() in OWN_FILES and _same(target.parent, home.folder):
        return True
    folders = [home.personas, home.selfplays, home.trash, home.folder / GUARD, *(home.raws if target.exists() else [])]
    return any(_same(parent, folder) for parent in target.parents for folder in folders)


def _same(path: Path, other: Path) -> bool:
    # By identity too, since Windows and macOS ignore the case of names.
    return path == other or (path.exists() and other.exists() and path.samefile(other))


def _unwritable(out: Path, error: Exception) -> UserError:
    return UserError(
        "{path} can't be written ({reason}); close any program that has it open, or choose another place.",
        path=out,
        reason=getattr(error, "strerror", None) or error,
    )
