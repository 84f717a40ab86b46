"""Erases a folder, and files elsewhere that belong to it, so that a kill leaves all of them or none."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from agent.storage.database import StorageError
from ingest.common.files import remove
from ingest.common.platform import move

ERASED = ".erased-"
PROMPTS = "prompts"  # in the data folder: what the built-in model has read
_LIST = "erase-too.json"


def erase(folder: Path, along: Sequence[Path], root: Path) -> None:
    """Erases the folder and `along`, which lie under `root`. Renaming the folder, which lists them, commits that."""
    hidden = folder.with_name(ERASED + folder.name)
    if hidden.exists():
        finish(hidden, root)
    try:
        (folder / _LIST).write_text(json.dumps([path.relative_to(root).as_posix() for path in along]), "ascii")
    except OSError:  # erasing must work on a full disk
        for path in along:
            remove(path)
    try:
        move(folder, hidden)
    except OSError as error:
        with suppress(OSError):
            (folder / _LIST).unlink()
        raise StorageError(
            "{path} can't be erased ({reason}); close any program that has its files open, and try again.",
            path=folder,
            reason=error.strerror,
        ) from error
    finish(hidden, root)


def finish(hidden: Path, root: Path) -> None:
    """Removes all that it can. The list goes last, and stays for the next start if anything is left."""
    failures = []
    # Where the persona was restored since, the files on the list are theirs again.
    along = [] if hidden.with_name(hidden.name.removeprefix(ERASED)).exists() else _listed(hidden, root)
    for path in [*along, *kept_prompts(hidden), *(path for path in hidden.iterdir() if path.name != _LIST)]:
        try:
            remove(path)
        except OSError as error:
            failures.append((path, error))
    if failures:
        raise StorageError(
            "{path} could not be erased ({reason}); close any program that has it open, then start the app again.",
            path=failures[0][0],
            reason=failures[0][1].strerror,
        )
    remove(hidden)


def kept_prompts(chat_folder: Path) -> list[Path]:
    """Returns the files in which the built-in model may hold a chat's words. A copy of a chat elsewhere has none."""
    in_place = chat_folder.parent.name in ("personas", "selfplays")
    return list((chat_folder.parent.parent / PROMPTS).glob("*.prompt")) if in_place else []


def _listed(hidden: Path, root: Path) -> list[Path]:
    try:
        names = json.loads((hidden / _LIST).read_bytes())
    except (FileNotFoundError, ValueError):
        return []
    # Only what lies directly in one of the data folder's own folders.
    parts = (Path(name).parts for name in names if not Path(name).anchor)
    return [root.joinpath(*each) for each in parts if len(each) == 2 and ".." not in each]
