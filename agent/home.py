"""The data folder, and the lock that gives it one writer."""

from pathlib import Path

from filelock import FileLock, Timeout

from ingest.errors import UserError
from ingest.folders import data_folder


class FolderInUse(UserError):
    """Another window, command or program owns the data folder."""


class Home:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or data_folder()).expanduser().resolve()
        self.raw = self.folder / "raw"
        self.processed = self.folder / "processed"
        self.personas = self.folder / "personas"
        self.selfplays = self.folder / "selfplays"
        self.dialogues = self.folder / "dialogues"
        self.logs = self.folder / "logs"
        # The system drops this lock when its process dies, so a crash never leaves it stuck.
        self._lock = FileLock(self.folder / "owner.lock", thread_local=False)

    @property
    def owned(self) -> bool:
        return self._lock.is_locked

    def own(self) -> None:
        """Makes the folder if need be, private to this user, and becomes its one writer."""
        if self.owned:
            return
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for folder in (self.raw, self.processed, self.personas, self.selfplays, self.dialogues, self.logs):
                folder.mkdir(mode=0o700, exist_ok=True)
            self._lock.acquire(timeout=0)
        except Timeout:
            raise FolderInUse(
                "I Miss You is already using {folder}; close its window or let its command finish, then try again.",
                folder=self.folder,
            ) from None
        except OSError as error:
            raise UserError(
                "The data folder {folder} can't be written to ({reason}); mend that, or set IMISSYOU_HOME to another.",
                folder=self.folder,
                reason=error.strerror,
            ) from error

    def release(self) -> None:
        self._lock.release(force=True)
