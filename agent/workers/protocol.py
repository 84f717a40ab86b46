"""Defines what passes between a worker process and its owner. Each job's commands and events carry its ticket."""

from typing import Any

from msgspec import Struct

from agent.workers.job import Job
from ingest.common.phrases import Phrase


class _Ticketed(Struct, frozen=True):
    ticket: int


class Start(_Ticketed, frozen=True):
    job: Job


class Cancel(_Ticketed, frozen=True):
    pass


class Pause(_Ticketed, frozen=True):
    paused: bool


class Answer(_Ticketed, frozen=True):
    value: Any


class Progress(_Ticketed, frozen=True):
    stage: Phrase
    done: int
    total: int  # 0 while unknown


class Warned(_Ticketed, frozen=True):
    warning: Phrase


class Question(_Ticketed, frozen=True):
    """The job waits until its owner answers or cancels."""

    value: Any


class Partial(_Ticketed, frozen=True):
    """A part of the result is ready early."""

    value: Any


class Done(_Ticketed, frozen=True):
    value: Any


class Failed(_Ticketed, frozen=True):
    reason: Phrase
    details: str = ""  # for a bug: where it happened, with no message text


class Stopped(_Ticketed, frozen=True):
    pass


Command = Start | Cancel | Pause | Answer
Outcome = Done | Failed | Stopped  # every job ends in exactly one
Event = Progress | Warned | Question | Partial | Outcome
