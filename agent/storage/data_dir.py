"""Names the parts of the data folder, and holds the lock that gives it one writer."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from fnmatch import fnmatchcase
from pathlib import Path

from ingest.common import swapping
from ingest.common.errors import UserError
from ingest.common.files import STAGED, make_private
from ingest.common.folders import data_folder, raw_folders
from ingest.common.locking import OWNER_LOCK, Lock, OwnerLock, unwritable
from ingest.common.platform import allow_open_files, expanded
from ingest.common.vault import GUARD, KEY_FILE, READABLE, stored

OWN_FILES = (OWNER_LOCK, "history.lock", KEY_FILE, GUARD, *READABLE, "me.json", "templates")
# What a passcode converts, at the top of the data folder. Exports in raw/ are encrypted where they lie.
PARTS = ("personas", "selfplays", "trash", "dialogues", "processed", "templates", "prompts", "me.*", "avatar-*", STAGED)
# The files whose names tell something, so that a passcode encrypts those too. A star matches slashes as well.
# A repair keeps what it finds of processed/ and dialogues/ in the chat's backups/.
HIDDEN_NAMES = ("*/*/media/*", "processed/*", "dialogues/*", "templates/*", "*/*/backups/*.json")


def place_in(folder: Path, name: str) -> Path:
    """Returns where a file lies in the data folder, or in one that is laid out like it, given its plain path there."""
    hidden = any(fnmatchcase(name, pattern) for pattern in HIDDEN_NAMES)
    return stored(folder / name) if hidden else folder / name


class DataDir:
    def __init__(self, folder: Path | None = None) -> None:
        allow_open_files()
        self.folder = expanded(folder or data_folder()).resolve()
        self.raw = self.folder / "raw"
        self.raws = raw_folders(self.folder)
        self.processed = self.folder / "processed"
        self.personas = self.folder / "personas"
        self.selfplays = self.folder / "selfplays"
        self.dialogues = self.folder / "dialogues"
        self.logs = self.folder / "logs"
        self.trash = self.folder / "trash"
        self.parts = (self.raw, self.processed, self.personas, self.selfplays, self.dialogues, self.logs, self.trash)
        self._lock = OwnerLock(self.folder)
        self._visit = Lock(self.folder / f"visitor-{secrets.token_hex(4)}.lock", best_effort=True)
        # Imports, undos, restores and erasures take turns. It is one lock for all personas, since an import may look
        # into any of them, and erasing must work on a full disk.
        self.changing_history = Lock(self.folder / "history.lock", best_effort=True)

    def without_training(self) -> AbstractContextManager[None]:
        """Holds the lock of a training, which writes without owning the folder. Raises UserError if one is running."""

        def refuse() -> None:
            raise UserError("A voice is being learned; wait for that to end or stop it, and try again.")

        return Lock(self.folder / "training.lock").held(refuse)

    @property
    def owned(self) -> bool:
        return self._lock.held

    def own(self) -> None:
        """Makes the folder if need be, private to this user, and becomes its one writer."""
        if self.owned:
            return
        self._lock.acquire()
        self._visit.delete()
        try:
            for folder in self.parts:
                folder.mkdir(mode=0o700, exist_ok=True)
            self._keep_private()
        except OSError as error:
            self.release()
            raise unwritable(self.folder, error) from error

    def release(self) -> None:
        self._lock.release()

    def settle(self) -> None:
        """Ends a conversion that a kill cut short, which comes before even reading. Raises FolderInUse if it runs."""
        if not self.owned and (self.folder / swapping.WORK).exists():
            with self._lock:
                pass

    @contextmanager
    def visiting(self) -> Iterator[None]:
        """Keeps a passcode from being set or removed under a command that does not own the folder."""
        try:
            if self.folder.is_dir():
                self._visit.acquire()
            self.settle()
            yield
        finally:
            self._visit.delete()

    def require_no_visitor(self) -> None:
        """Raises UserError beside a command that is `visiting`. A conversion must have begun, to keep others out."""
        for lock in map(Lock, self.folder.glob("visitor-*.lock")):
            if not lock.acquire():
                raise UserError("A command is still using {folder}; let it finish, and try again.", folder=self.folder)
            lock.delete()

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Makes the next owner wait for this worker, which outlives a killed owner by a moment."""
        # Where nothing can be written, nothing can be spoilt.
        lock = Lock(self.folder / f"worker-{os.getpid()}.lock", best_effort=True)
        lock.acquire()
        try:
            yield
        finally:
            lock.delete()

    def _keep_private(self) -> None:
        """Closes the folders to other users, since a checkout, a copy or an unpacked archive leaves them open."""
        for path in (*self.parts, *(self.folder / name for name in OWN_FILES)):
            make_private(path, within=path != self.raw)
        for folder in (*self.personas.iterdir(), *self.selfplays.iterdir()):
            make_private(folder)
        # Others depend on a folder such as /tmp or the user's home, so there only the app's own parts are closed.
        about = self.folder.stat()
        shared = about.st_mode & stat.S_ISVTX or Path.home().resolve().is_relative_to(self.folder)
        if os.name == "posix" and about.st_uid == os.getuid() and not shared:
            make_private(self.folder, within=False)
