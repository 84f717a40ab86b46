"""Defines how long work tells its progress and learns that it should stop."""

from collections.abc import Callable

from ingest.common.phrases import Phrase

Report = Callable[[Phrase, int, int], None]
"""Called often with (what is being done, done, total); total is 0 while unknown.

It raises `Cancelled` to stop the work, and may block to pause it.
"""


def silent(stage: Phrase, done: int, total: int) -> None:
    """Ignores a report, for callers that show no progress."""
