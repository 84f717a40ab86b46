"""Defines how long work tells its progress and learns that it should stop."""

from collections.abc import Callable

from ingest.common.phrases import Phrase

Report = Callable[[Phrase, int, int], None]
"""Called often with (what is being done, done, total); total is 0 while unknown.

It raises `Cancelled` to stop the work, and may block to pause it.
"""

CancelCheck = Callable[[], None]
"""Called often by work that has no progress to tell. It raises `Cancelled` to stop the work."""

Advance = Callable[[int], None]
"""Works like a `CancelCheck`, and takes the number of bytes just handled."""


def silent(stage: Phrase, done: int, total: int) -> None:
    """Ignores a report, for callers that show no progress."""


class ByteProgress:
    """Reports progress in bytes."""

    def __init__(self, report: Report, stage: Phrase, total: int) -> None:
        self._report, self._stage, self._total = report, stage, total
        self._done = 0

    def advance(self, count: int = 0) -> None:
        """Counts bytes as done. With no count it only gives the user a chance to cancel."""
        self._done = min(self._done + count, self._total)
        self._report(self._stage, self._done, self._total)
