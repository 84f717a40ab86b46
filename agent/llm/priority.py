"""Lets side work on the built-in model give way to replies.

llama.cpp shares each batch between its slots, so beside a long side prompt a reply's tokens take seconds each.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from ingest.common.cancellation import raise_if_stopped

_POLL_SECONDS = 0.05


class Priority:
    """Counts the replies under way, safely from any thread."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._replies = 0
        self._side = threading.Lock()

    @property
    def replying(self) -> bool:
        return self._replies > 0

    @contextmanager
    def reply(self) -> Iterator[None]:
        """Holds side work back while the block runs."""
        with self._changed:
            self._replies += 1
        try:
            yield
        finally:
            with self._changed:
                self._replies -= 1
                self._changed.notify_all()

    @contextmanager
    def side_work(self, stop: threading.Event) -> Iterator[None]:
        """Lets one piece of side work run at a time, since two would push each other's prompts out of the cache."""
        while not self._side.acquire(timeout=_POLL_SECONDS):
            raise_if_stopped(stop)
        try:
            yield
        finally:
            self._side.release()

    def wait(self, stop: threading.Event) -> None:
        """Returns once no reply is under way. Raises Cancelled if `stop` is set before that."""
        with self._changed:
            while not self._changed.wait_for(lambda: not self.replying, _POLL_SECONDS):
                raise_if_stopped(stop)
