"""What writes a reply's text."""

from collections.abc import Iterator
from dataclasses import dataclass
from threading import Event
from typing import Protocol

from agent.replies.brief import Brief
from agent.replies.guard import Guard
from agent.replies.shape import Shape
from agent.storage.messages import Stored


@dataclass(frozen=True)
class Draft:
    text: str
    shape: Shape


class Writer(Protocol):
    def write(self, brief: Brief, guard: Guard, stop: Event) -> Iterator[Draft]:
        """Each message as soon as it is written. It yields none that the guard refuses, and so perhaps none at all."""

    def shown(self, brief: Brief) -> list[Stored]:
        """The real messages that the prompt gives as examples of the voice."""
