"""Keeps the safety copies in trash/ for a while, one for each step that destroyed something, so that it can be undone.

Each is a backup file. A whole one holds personas as they were, and a partial one only what the step took away.
A passcode encrypts them as it does any other file in the folder.
"""

import io
import os
import secrets
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path, PurePosixPath

from agent.backups import layout
from agent.backups.archive import Manifest, Reader, Writer, open_backup
from agent.backups.envelope import Keys
from agent.llm.adapters.stored import Adapters
from agent.persona.persona import Persona
from agent.storage.data_dir import DataDir
from agent.storage.database import Damaged, StorageError
from agent.storage.snapshots import ChatSummary
from agent.storage.store import PersonaStore
from ingest.common import vault
from ingest.common.cipher import Altered
from ingest.common.errors import UserError
from ingest.common.files import remove, staged
from ingest.common.folders import BACKUP_SUFFIX
from ingest.common.platform import flush

KEPT_DAYS = 30
CHANGE_FILE = "change.json"  # in a partial copy's persona
_DAY_SECONDS = 24 * 3600


class Action(StrEnum):
    """The step that a copy was made for."""

    UNDO = "undo"
    REPLACE = "replace"
    MERGE = "merge"
    CLEAR = "clear"
    MESSAGES = "messages"
    FACTS = "facts"
    PLACES = "places"
    EVENTS = "events"
    VOICE = "voice"
    SELFPLAY = "selfplay"
    TEMPLATE = "template"


@dataclass(frozen=True)
class SafetyCopy:
    path: Path
    action: str
    names: list[str]  # of its chats, or its template
    made: datetime

    @property
    def until(self) -> datetime:
        return self.made + timedelta(KEPT_DAYS)

    def to_json(self) -> dict[str, object]:
        made, until = (moment.isoformat(" ", "seconds") for moment in (self.made, self.until))
        return {"backup": str(self.path), "action": self.action, "names": self.names, "made": made, "until": until}


def copies(home: DataDir) -> list[SafetyCopy]:
    """Returns the copies that can be read, newest first."""
    found = []
    for path in _paths(home):
        if manifest := _manifest(home, path):
            names = [chat.name for chat in (manifest.personas | manifest.selfplays).values()]
            made = datetime.fromtimestamp(path.stat().st_mtime)
            found.append(SafetyCopy(path, manifest.action, names or [Path(n).stem for n in manifest.files], made))
    return sorted(found, key=lambda copy: (copy.made, copy.path), reverse=True)


def new_path(home: DataDir, action: Action) -> Path:
    """Returns a path that names nobody, since the name would outlast an erasure in a terminal's history."""
    return home.trash / f"{datetime.now():%Y-%m-%d-%H%M%S}-{action}-{secrets.token_hex(3)}{BACKUP_SUFFIX}"


@contextmanager
def writing(home: DataDir, path: Path) -> Iterator[Path]:
    """Gives a file to fill. Once the block has ended, the copy would outlast a power cut."""
    sweep(home)
    try:
        home.trash.mkdir(mode=0o700, exist_ok=True)
        with staged(path) as partial:
            yield partial
        flush([path, home.trash, home.folder])
    except OSError as error:
        raise StorageError(
            "Nothing was changed, since no safety copy could be made in {path} ({reason}); mend that and try again.",
            path=home.trash,
            reason=error.strerror,
        ) from error


@contextmanager
def _packing(home: DataDir, path: Path) -> Iterator[Writer]:
    with writing(home, path) as partial, vault.open_write(partial) as file, closing(Writer(file)) as writer:
        yield writer


def partial_copy(
    home: DataDir,
    action: Action,
    files: Iterable[Path],
    personas: Mapping[str, ChatSummary] | None = None,
    selfplays: Mapping[str, ChatSummary] | None = None,
    change: bytes = b"",
) -> Path:
    """Copies files of the data folder, and the `change` to the rows of its one persona."""
    path = new_path(home, action)
    with _packing(home, path) as writer:
        for each in files:
            if each.is_file() and not each.is_symlink():
                _add(writer, PurePosixPath(*each.parent.relative_to(home.folder).parts, vault.name_of(each)), each)
        if change and personas:
            writer.add(PurePosixPath(layout.PERSONAS, *personas, CHANGE_FILE), io.BytesIO(change))
        made = datetime.now().isoformat(" ", "seconds")
        writer.describe(Manifest(made, dict(personas or {}), dict(selfplays or {}), writer.files, action, True))
    return path


def _add(writer: Writer, name: PurePosixPath, path: Path) -> None:
    """Adds a file. Under a passcode a damaged one can't be read at all, and must not stand in the way of deleting."""
    if layout.is_database(str(name)):
        with suppress(Damaged):
            writer.add_database(name, path)
    elif not (vault.key_of(path) and layout.is_beside_database(str(name))):
        with suppress(Altered), vault.open_read(path) as source:
            writer.add(name, source)


def discard(copy: Path) -> None:
    for path in copy.parent.glob(f"{copy.stem}.*"):
        path.unlink(missing_ok=True)


def empty(home: DataDir) -> None:
    for path in home.trash.glob("*"):
        remove(path)


def sweep(home: DataDir, starting: bool = False) -> None:
    """Removes the expired copies, and what a kill left. Unless the app is `starting`, that must be a day old."""
    for path in home.trash.glob("*"):
        days = (0 if starting else 1) if path.name.startswith(".") else KEPT_DAYS  # a hidden file may be in use
        with suppress(OSError):  # the next sweep tries again
            if time.time() - path.lstat().st_mtime >= days * _DAY_SECONDS:
                remove(path)


def remove_persona(home: DataDir, persona_id: str) -> list[Path]:
    """Takes a persona out of the copies that hold others too, and returns the files that must be erased with them."""
    theirs = [*home.trash.glob(".*"), *home.trash.glob(f"*.{persona_id}.json")]
    for path in _paths(home):
        manifest = _manifest(home, path)
        if manifest is None or _is_mixed_in(manifest, persona_id):
            theirs.append(path)  # one that can't be read may be anybody's, and helps nobody
        elif persona_id in manifest.personas and not _rewrite_without(home, path, manifest, persona_id):
            theirs.append(path)
    return theirs


def _is_mixed_in(manifest: Manifest, persona_id: str) -> bool:
    """Tells whether a copy holds the person under another id: in a self-play, or as one of two joined personas."""
    joined = manifest.action == Action.MERGE and persona_id in manifest.personas
    return joined or any(persona_id in chat.cast for chat in (manifest.personas | manifest.selfplays).values())


def _rewrite_without(home: DataDir, path: Path, manifest: Manifest, without: str) -> bool:
    """Rewrites a copy without a persona. Returns False if it holds no other, or on a full disk: erasing must work."""
    if not (others := {key: summary for key, summary in manifest.personas.items() if key != without}):
        return False
    try:
        made = path.stat().st_mtime
        with _packing(home, path) as writer, closing(open_backup(home, path)) as reader:
            for name in (name for name in manifest.files if name.split("/")[1] in others):
                with reader.open(name) as source:
                    writer.add(PurePosixPath(name), source)
            writer.describe(replace(manifest, personas=others, files=writer.files))
        os.utime(path, (made, made))
    except (UserError, OSError):
        return False
    return True


def _paths(home: DataDir) -> list[Path]:
    return sorted(home.trash.glob(f"[!.]*{BACKUP_SUFFIX}"))


def _manifest(home: DataDir, path: Path) -> Manifest | None:
    keys = Keys(folder=vault.key_of(home.folder))  # a locked folder raises: its copies must not pass for damaged
    with suppress(UserError, OSError), closing(Reader(path, keys)) as reader:
        return reader.manifest
    return None


def forget_voice(home: DataDir, store: PersonaStore) -> Path | None:
    """Deletes the learned voice, and returns its safety copy. The checkpoint of an unfinished training is not kept."""
    adapters = Adapters(Persona(store))
    files = sorted(adapters.folder.glob("*"))
    copy = partial_copy(home, Action.VOICE, files, summary_of(store)) if files else None
    adapters.forget()
    return copy


def summary_of(store: PersonaStore, messages: int = 0) -> dict[str, ChatSummary]:
    return {store.id: ChatSummary(store.name, messages, None, [], [])}
