"""Moves an unpacked chat into the data folder. Wherever a kill strikes, the chat is the old one or the new one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import zip_longest
from pathlib import Path

from agent.backups import layout
from agent.storage.database import OLD_COPIES
from agent.storage.snapshots import write_over
from agent.storage.store import DATABASE_FILE
from ingest.common import vault
from ingest.common.cipher import Altered
from ingest.common.files import chunks_of, make_folder, naming, staged
from ingest.common.platform import flush, move


def move_in(source: Path, target: Path) -> None:
    make_folder(target.parent)
    move(source, target)


def copy_in(source: Path, target: Path) -> None:
    """Copies a file's bytes as they lie, within one data folder, whole or not at all."""
    make_folder(target.parent)
    with source.open("rb") as original, naming(target), staged(target) as partial, partial.open("wb") as copy:
        shutil.copyfileobj(original, copy)


def is_same(one: Path, other: Path) -> bool:
    """Compares two files' content, since no two encrypted files are alike."""
    with suppress(Altered, IsADirectoryError), vault.open_read(one) as first, vault.open_read(other) as second:
        return all(a == b for a, b in zip_longest(chunks_of(first), chunks_of(second)))
    return False


def overwrite_chat(unpacked: Path, folder: Path, quarantine: Path | None) -> None:
    """Writes the unpacked chat over the one in `folder`.

    It works in place, since a swap of folders has a moment with neither, and Windows renames none that is in use.
    With `quarantine` the database here is damaged: it is kept there, with every file that the backup lacks.
    """
    database, new = folder / DATABASE_FILE, unpacked / DATABASE_FILE
    saved = set(copied_files(unpacked))
    for name in saved:  # first, so that the new database never names a file that is missing
        if not (folder / name).exists():
            move_in(unpacked / name, folder / name)
    if quarantine:
        make_folder(quarantine)
        if database.is_file():
            copy_in(database, quarantine / DATABASE_FILE)  # a copy, so that the chat never drops off the list
        for log in folder.glob(f"{DATABASE_FILE}-*"):  # it would be played into the new database
            move_in(log, quarantine / log.name)
        flush_folders(folder)
        move(new, database)
    else:
        flush_folders(folder)
        write_over(database, new)
    for name in list(copied_files(folder)):
        if name.parts[0] == OLD_COPIES:
            continue
        path, wanted = folder / name, unpacked / name
        if name not in saved or (wanted.exists() and not is_same(path, wanted)):
            discard(path, quarantine and quarantine / name)
            if name in saved:
                move_in(wanted, path)
    shutil.rmtree(folder / "training", ignore_errors=True)  # its checkpoints belong to the chat that was here


def quarantine_in(folder: Path) -> Path:
    """Returns a folder for damaged files. It lies in the chat's, so that erasing the persona erases it too."""
    return folder / OLD_COPIES / datetime.now().strftime("damaged-%Y-%m-%d-%H%M%S")


def discard(path: Path, kept_as: Path | None) -> None:
    """Removes a file or folder, or moves it to `kept_as`."""
    if not path.exists():
        return
    if kept_as:
        move_in(path, kept_as)
    elif path.is_dir():
        shutil.rmtree(path)
    else:
        with suppress(PermissionError):  # Windows refuses while a player has it open, and nothing names it any more
            path.unlink()


def flush_folders(*trees: Path) -> None:
    """Flushes every folder in the trees, since a power cut can take back a file's name, however safe its content is."""
    for tree in trees:
        with naming(tree):
            flush([Path(here) for here, _, _ in os.walk(tree)])


def copied_files(folder: Path) -> Iterator[Path]:
    """Yields the files that a backup would copy, relative to the chat's folder. Links are the user's own, and stay."""
    for here, folders, names in os.walk(folder):
        if Path(here) == folder:
            folders[:], names = filter(layout.is_copied, folders[:]), [*filter(layout.is_copied, names)]
        yield from (path.relative_to(folder) for name in names if not (path := Path(here, name)).is_symlink())
