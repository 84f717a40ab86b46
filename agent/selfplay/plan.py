"""Defines what a self-play is about, and who takes part."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Side:
    persona: str  # an id
    name: str  # as shown in this self-play; the two always differ
    provider: str = ""  # empty follows Settings
    role: str = ""
    instructions: str = ""


@dataclass(frozen=True)
class Plan:
    """The template's words are copied in, so that editing the template never changes a self-play under way."""

    sides: tuple[Side, Side]  # the first one opens
    topic: str
    turns: int
    auto_end: bool = True
    template: str = ""  # its title
    scene: str = ""
    opening: str = ""

    def changed(self, providers: Sequence[str] = (), auto_end: bool | None = None) -> Self:
        """Returns a copy with what is given. A single provider serves both sides."""
        first, second = self.sides
        if providers:
            first, second = replace(first, provider=providers[0]), replace(second, provider=providers[-1])
        return replace(self, sides=(first, second), auto_end=self.auto_end if auto_end is None else auto_end)
