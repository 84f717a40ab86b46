"""Finds, opens, creates and erases the personas of a data folder, each of which has a folder."""

import logging
import os
import secrets
import shutil
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from agent.storage import removal
from agent.storage.database import StorageError
from agent.storage.keys import NAME, PURGED, USER_NAME
from agent.storage.store import DATABASE_FILE, PersonaStore, open_existing
from ingest.common.errors import UserError
from ingest.common.files import closed_on_failure
from ingest.common.phrases import Phrase
from ingest.common.platform import flush, move

# A folder is hidden while it is being made or erased, so a kill never leaves half a persona in the list.
_NEW = ".new-"

_log = logging.getLogger(__name__)


class Personas:
    """Keeps each store open once, for all threads. Callers don't close the stores that they get."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._open: dict[str, PersonaStore] = {}
        self._lock = threading.Lock()

    def ids(self) -> list[str]:
        found = (path.parent.name for path in self.folder.glob(f"*/{DATABASE_FILE}"))
        return sorted(name for name in found if not name.startswith("."))

    def folders(self) -> list[Path]:
        """Returns the personas' folders, also those that have lost their database."""
        return [folder for folder in sorted(self.folder.glob("[!.]*")) if folder.is_dir()]

    def get(self, persona_id: str) -> PersonaStore:
        with self._lock:
            if persona_id not in self._open:
                if not self._has(persona_id):
                    raise _unknown(persona_id)
                self._open[persona_id] = _opened(self.folder / persona_id)
            return self._open[persona_id]

    def all(self, problems: list[Phrase] | None = None) -> list[PersonaStore]:
        """Returns the stores that open. A damaged one must not hide the others, so it is only named in `problems`."""
        stores = []
        for persona_id in self.ids():
            try:
                stores.append(self.get(persona_id))
            except StorageError as error:
                if problems is not None:
                    problems.append(error.phrase)
        return stores

    def find(self, id_or_name: str) -> PersonaStore:
        """Returns the persona with this id or full name, or the only one with this first name."""
        if id_or_name in self.ids():
            return self.get(id_or_name)
        problems: list[Phrase] = []
        if found := id_by_name({store.id: store.name for store in self.all(problems)}, id_or_name):
            return self.get(found)
        if problems:  # it may be the one that does not open
            raise StorageError(problems[0].template, **problems[0].values)
        raise _unknown(id_or_name)

    @contextmanager
    def creating(self, name: str, user_name: str) -> Iterator[PersonaStore]:
        """Gives a new persona, which joins the others only if the block ends well. Afterwards, `get` it by its id."""
        persona_id = new_id()
        with self.staging_folder() as folder:
            with PersonaStore(persona_id, folder) as store:
                store.state[NAME] = name
                store.state[USER_NAME] = user_name
                store.state[PURGED] = True
                yield store
            move(folder, self.folder / persona_id)
            with suppress(OSError):  # the persona is there by now, so the import must not be called failed
                flush([self.folder])

    @contextmanager
    def staging_folder(self) -> Iterator[Path]:
        """Gives a hidden folder beside the personas, which is removed when the block ends, or at the next `sweep`."""
        folder = self.folder / f"{_NEW}{new_id()}-{os.getpid()}"
        folder.mkdir(mode=0o700, parents=True)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def release(self, persona_id: str) -> None:
        """Closes the store; Windows can't erase a folder with open files."""
        with self._lock:
            if store := self._open.pop(persona_id, None):
                store.close()

    def erase(self, persona_id: str, along: Sequence[Path] = ()) -> None:
        """Erases the persona, and `along` in the data folder's other folders. After a kill, `sweep` removes those."""
        if persona_id not in self.ids():
            raise _unknown(persona_id)
        self.release(persona_id)
        removal.erase(self.folder / persona_id, along, self.folder.parent)

    def sweep(self, while_working: bool = False) -> None:
        """Removes what a kill left. The data folder's owner calls it before any work, or else with `while_working`."""
        for folder in self.folder.glob(f"{_NEW}*"):
            if not while_working or _abandoned(folder):
                shutil.rmtree(folder, ignore_errors=True)
        for folder in self.folder.glob(f"{removal.ERASED}*"):
            try:
                removal.finish(folder, self.folder.parent)
            except (StorageError, OSError) as error:  # the next start tries again, and `doctor` tells of it
                _log.warning("An erasure is unfinished: %s", error)

    def close(self) -> None:
        for persona_id in list(self._open):
            self.release(persona_id)

    def _has(self, persona_id: str) -> bool:
        """Tells whether `ids` would list the persona, without looking into every folder."""
        names = os.listdir(self.folder) if self.folder.is_dir() else []  # noqa: PTH208
        return persona_id in names and persona_id[0] != "." and (self.folder / persona_id / DATABASE_FILE).exists()


def id_by_name(names: Mapping[str, str], name: str) -> str | None:
    """Returns the id that has this full name, or else this first name. Raises UserError where several have it."""
    wanted = name.strip().casefold()
    ids = [key for key in names if names[key].casefold() == wanted]
    ids = ids or [key for key in names if names[key].casefold().startswith(wanted + " ")]
    if len(ids) > 1:
        raise UserError(
            "Several personas are called “{name}”; use one of their ids: {ids}.", name=name, ids=", ".join(ids)
        )
    return ids[0] if ids else None


def new_id() -> str:
    return "p" + secrets.token_hex(4)


def _opened(folder: Path) -> PersonaStore:
    """Opens a store and reads what every list of personas reads, so that damage to that stops only this one."""
    with closed_on_failure(open_existing(folder)) as store:
        store.imports.all()
        store.state[NAME]
        store.messages.last()
    return store


def _abandoned(folder: Path) -> bool:
    """Tells whether the process that was making the folder has died."""
    import psutil

    maker = folder.name.removeprefix(_NEW).partition("-")[2]
    return maker.isdecimal() and not psutil.pid_exists(int(maker))


def _unknown(name: str) -> UserError:
    return UserError("There is no persona “{name}”; import a chat first, or see the list with `personas`.", name=name)
