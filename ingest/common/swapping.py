"""Replaces several parts of the data folder at once. After a kill, the folder's next owner finishes or discards it."""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ingest.common.files import staged
from ingest.common.platform import flush, move

WORK = ".converting"
_NEW, _OLD, _PLAN = "new", "old", "plan.json"


@contextmanager
def building(folder: Path) -> Iterator[Path]:
    """Gives a folder for the new parts, which is removed when the block ends, unless `commit` was called."""
    work = folder / WORK
    try:
        for each in (work, work / _NEW, work / _OLD):
            each.mkdir(mode=0o700)
        yield work / _NEW
    finally:
        if not is_committed(folder):
            shutil.rmtree(work, ignore_errors=True)


def commit(folder: Path, arriving: Sequence[str], leaving: Sequence[str]) -> None:
    """Decides that these new parts take their places, and those others go, in this order. `finish` does it."""
    work = folder / WORK
    flush([*work.rglob("*"), work, folder])
    with staged(work / _PLAN) as plan:
        plan.write_text(json.dumps([arriving, leaving]), "ascii")


def is_committed(folder: Path) -> bool:
    """Tells whether the folder may be part old and part new, so that nobody may read it."""
    return os.path.lexists(folder / WORK / _PLAN)


def finish(folder: Path) -> None:
    """Carries out what was committed, and erases the rest. It only renames and removes, so it needs no room or key."""
    work = folder / WORK
    if is_committed(folder):
        flush([work])
        arriving, leaving = json.loads((work / _PLAN).read_bytes())
        for name in (*arriving, *leaving):
            new = work / _NEW / name
            if (new.exists() or name in leaving) and os.path.lexists(folder / name):
                _set_aside(folder / name, work / _OLD)
            if new.exists():
                move(new, folder / name)
        flush([folder, work / _NEW])
        (work / _PLAN).unlink()
        flush([work])
    shutil.rmtree(work, ignore_errors=True)  # `doctor` tells of what is left


def _set_aside(path: Path, old: Path) -> None:
    # A program may have made the part again, empty, since a kill.
    move(path, old / f"{len(list(old.iterdir()))}-{path.name}")
