"""The lock that gives a data folder one writer."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ingest.common.errors import UserError

OWNER_LOCK = "owner.lock"
_ORPHAN_SECONDS = 5  # a worker whose owner died gives its tasks three


class FolderInUse(UserError):
    """Another window, command or program owns the data folder."""


class OwnerLock:
    """The system drops it when its process dies, so a crash never leaves it stuck."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = FileLock(folder / OWNER_LOCK, mode=0o600, thread_local=False)

    @property
    def held(self) -> bool:
        return self._lock.is_locked

    def acquire(self) -> None:
        """Makes the folder if need be, and waits for the workers of an owner that was killed."""
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire(timeout=0)
            for path in self._folder.glob("worker-*.lock"):
                orphan = FileLock(path, mode=0o600)
                orphan.acquire(timeout=_ORPHAN_SECONDS)
                drop(orphan)
        except Timeout:
            self.release()
            raise FolderInUse(
                "I Miss You is already using {folder}; close its window or let its command finish, then try again.",
                folder=self._folder,
            ) from None
        except OSError as error:
            self.release()
            raise unwritable(self._folder, error) from error

    def release(self) -> None:
        self._lock.release(force=True)

    def __enter__(self) -> None:
        self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()


def drop(lock: FileLock) -> None:
    lock.release()
    with suppress(OSError):
        Path(lock.lock_file).unlink()


def unwritable(folder: Path, error: OSError) -> UserError:
    return UserError(
        "The data folder {folder} can't be written to ({reason}); mend that, or set IMISSYOU_HOME to another.",
        folder=folder,
        reason=error.strerror,
    )
