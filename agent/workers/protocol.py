"""What passes between a worker process and its owner."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ingest.common.phrases import Phrase

Task = Callable[..., Any]
"""A module-level function `task(context, job, *arguments)`. Its arguments and its result are pickled."""


@dataclass(frozen=True)
class Start:
    ticket: int
    task: Task
    arguments: tuple[Any, ...]
    background: bool


@dataclass(frozen=True)
class Cancel:
    ticket: int


@dataclass(frozen=True)
class Pause:
    ticket: int
    paused: bool


@dataclass(frozen=True)
class Answer:
    ticket: int
    value: Any


@dataclass(frozen=True)
class Progress:
    ticket: int
    stage: Phrase
    done: int
    total: int  # 0 while unknown


@dataclass(frozen=True)
class Question:
    """The task waits until its owner answers or cancels."""

    ticket: int
    value: Any


@dataclass(frozen=True)
class Partial:
    """A part of the result that is ready early."""

    ticket: int
    value: Any


@dataclass(frozen=True)
class Done:
    ticket: int
    value: Any


@dataclass(frozen=True)
class Failed:
    ticket: int
    reason: Phrase
    details: str = ""  # for a bug: where it happened, with no message text


@dataclass(frozen=True)
class Stopped:
    ticket: int


Command = Start | Cancel | Pause | Answer
Outcome = Done | Failed | Stopped  # every task ends in exactly one
Event = Progress | Question | Partial | Outcome
