"""Defines what a worker runs, and how a running job reaches whoever started it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event
from typing import Any, Protocol

from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent


def _ignore(value: object) -> None:
    pass


@dataclass(frozen=True)
class Caller:
    """The one who waits for a job. By default it ignores all that it is told, and answers questions with None."""

    report: Report = silent  # in a worker it also holds a job that is paused, and raises Cancelled
    warn: Callable[[Phrase], object] = _ignore
    tell: Callable[[Any], Any] = _ignore  # hands over a part of the result that is ready early
    ask: Callable[[Any], Any] = _ignore  # waits for the answer
    stop: Event = field(default_factory=Event)

    def warn_all(self, warnings: list[Phrase]) -> None:
        for warning in warnings:
            self.warn(warning)


class Job(Protocol):
    """A job and its result are pickled. `context` is what the worker has open."""

    @property
    def background(self) -> bool:
        """Returns whether it waits in `Caller.report` while other jobs run."""

    def run(self, context: Any, caller: Caller, /) -> object: ...
