"""Lets imports, undos, restores and erasures take turns, among the threads and workers of the data folder's owner."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

_PULSE_SECONDS = 0.1


class HistoryLock:
    """One for all personas, since an import may look into any of them. It is not reentrant."""

    def __init__(self, path: Path) -> None:
        self._threads = threading.Lock()
        self._processes = FileLock(path, mode=0o600, thread_local=False)

    def acquire(self, timeout: float) -> bool:
        if not self._threads.acquire(timeout=timeout):
            return False
        try:
            self._processes.acquire(timeout=timeout)
        except Timeout:
            self._threads.release()
            return False
        except OSError:  # erasing must work on a full disk
            pass
        return True

    def release(self) -> None:
        self._processes.release()
        self._threads.release()

    @contextmanager
    def held(self, pulse: Callable[[], object] = lambda: None) -> Iterator[None]:
        """`pulse` is called while it waits, and may raise to give up."""
        while not self.acquire(_PULSE_SECONDS):
            pulse()
        try:
            yield
        finally:
            self.release()
