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
    """Gives a folder for the new parts, which is removed when the block ends, with the old ones after a `swap`."""
    work = folder / WORK
    try:
        for each in (work, work / _NEW, work / _OLD):
            each.mkdir(mode=0o700)
        yield work / _NEW
    finally:
        if not is_committed(folder):
            shutil.rmtree(work, ignore_errors=True)


def swap(folder: Path, arriving: Sequence[str], leaving: Sequence[str]) -> None:
    """Puts these new parts in their places and takes those others away, in this order: all of them or none."""
    work, moved = folder / WORK, list[tuple[Path, Path]]()
    flush([*work.rglob("*"), work, folder])
    with staged(work / _PLAN) as plan:
        plan.write_text(json.dumps([arriving, leaving]), "ascii")
    try:
        _carry_out(folder, moved)
    except BaseException:  # Windows renames no folder while another program has a file open in it
        for source, target in reversed(moved):
            if os.path.lexists(target) and not os.path.lexists(source):
                move(target, source)
        _end(folder)
        raise
    _end(folder)


def is_committed(folder: Path) -> bool:
    """Tells whether the folder may be part old and part new, so that nobody may read it."""
    return os.path.lexists(folder / WORK / _PLAN)


def finish(folder: Path) -> None:
    """Carries out a swap that a kill cut short, and erases the rest. That needs neither room nor a key."""
    if is_committed(folder):
        _carry_out(folder, [])
        _end(folder)
    shutil.rmtree(folder / WORK, ignore_errors=True)  # `doctor` tells of what is left


def _carry_out(folder: Path, moved: list[tuple[Path, Path]]) -> None:
    """Makes the plan's renames, going on from wherever an earlier try stopped."""
    work = folder / WORK
    flush([work])
    arriving, leaving = json.loads((work / _PLAN).read_bytes())
    for name in (*arriving, *leaving):
        new, steps = work / _NEW / name, []
        if (new.exists() or name in leaving) and os.path.lexists(folder / name):
            # It is numbered, since a program may have made the part again after a kill.
            steps.append((folder / name, work / _OLD / f"{len(list((work / _OLD).iterdir()))}-{name}"))
        if new.exists():
            steps.append((new, folder / name))
        for step in steps:
            moved.append(step)  # first, since Ctrl+C strikes just as a rename returns
            move(*step)


def _end(folder: Path) -> None:
    work = folder / WORK
    flush([folder, work / _NEW, work / _OLD])
    (work / _PLAN).unlink()
    flush([work])
