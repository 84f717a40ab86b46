"""Locks on files. The system drops one when its process dies, so a crash never leaves it stuck."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ingest.common import swapping
from ingest.common.errors import UserError

OWNER_LOCK = "owner.lock"
_ORPHAN_SECONDS = 5  # a worker whose owner died gives its tasks three
_TICK_SECONDS = 0.1


class FolderInUse(UserError):
    """Another window, command or program owns the data folder."""


class Lock:
    """Lets threads and processes take turns. It is not reentrant, and any thread may release it.

    With `best_effort`, a lock file that can't be made, as on a full disk, leaves only threads taking turns.
    """

    def __init__(self, path: Path, best_effort: bool = False, private: bool = True) -> None:
        self._path, self._best_effort = path, best_effort
        self._threads = threading.Lock()
        self._file = FileLock(path, mode=0o600, thread_local=False) if private else FileLock(path, thread_local=False)

    @property
    def is_held(self) -> bool:
        return self._threads.locked()

    def acquire(self, timeout: float = 0) -> bool:
        """Returns False if another still holds the lock after `timeout` seconds."""
        if not self._threads.acquire(timeout=timeout):
            return False
        try:
            self._file.acquire(timeout=timeout)
        except BaseException as error:
            busy = isinstance(error, Timeout)
            if self._best_effort and isinstance(error, OSError) and not busy:
                return True
            self._threads.release()
            if not busy:
                raise
            return False
        return True

    def release(self) -> None:
        """Releases the lock, if it is held."""
        if self.is_held:
            self._file.release()
            self._threads.release()

    def delete(self) -> None:
        """Releases the lock and removes its file."""
        self.release()
        with suppress(OSError):
            self._path.unlink()

    @contextmanager
    def held(self, tick: Callable[[], object] = lambda: None) -> Iterator[None]:
        """Holds the lock for a block. `tick` is called while it waits, and may raise to give up."""
        while not self.acquire(_TICK_SECONDS):
            tick()
        try:
            yield
        finally:
            self.release()


class OwnerLock:
    """Gives a data folder one writer."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = Lock(folder / OWNER_LOCK)

    @property
    def held(self) -> bool:
        return self._lock.is_held

    def acquire(self) -> None:
        """Makes the folder if need be, waits for the workers of an owner that was killed, and ends its conversion."""
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if (self.held or self._lock.acquire()) and all(map(_has_left, self._folder.glob("worker-[0-9]*.lock"))):
                swapping.finish(self._folder)
                return
        except OSError as error:
            self.release()
            raise unwritable(self._folder, error) from error
        self.release()
        raise FolderInUse(
            "I Miss You is already using {folder}; close its window or let its command finish, then try again.",
            folder=self._folder,
        )

    def release(self) -> None:
        self._lock.release()

    def __enter__(self) -> None:
        self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()


def _has_left(worker_lock: Path) -> bool:
    lock = Lock(worker_lock)
    if acquired := lock.acquire(_ORPHAN_SECONDS):
        lock.delete()
    return acquired


def unwritable(folder: Path, error: OSError) -> UserError:
    return UserError(
        "The data folder {folder} can't be written to ({reason}); mend that, or set IMISSYOU_HOME to another.",
        folder=folder,
        reason=error.strerror,
    )
