"""What the app asks of a language model."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Literal, Protocol, runtime_checkable

from ingest.errors import UserError


class ProviderError(UserError):
    """The model gave no answer."""


class ContextOverflow(ProviderError):
    """The prompt was too long; a shorter one may work."""


@dataclass(frozen=True)
class Turn:
    role: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True)
class Prompt:
    system: str
    turns: Sequence[Turn]  # alternating, the user's last
    max_tokens: int = 200
    temperature: float = 0.8


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool = False  # ended by the token limit


@dataclass(frozen=True, slots=True)
class Candidate:
    token: int
    piece: bytes  # perhaps part of a character; empty for a control token
    log_chance: float

    @property
    def ends_line(self) -> bool:
        return not self.piece or b"\n" in self.piece


@dataclass(frozen=True)
class Tuning:
    """A persona's learned voice: an adapter, and the built-in model that it fits."""

    model: str
    adapter: Path


@runtime_checkable
class Steerable(Protocol):
    """A provider that also continues raw text one token at a time, so that the caller can choose each one."""

    @property
    def tuned(self) -> bool:
        """It was trained on this person's messages."""

    def tokenize(self, text: str, first: bool = False) -> list[int]:
        """Control tokens in `text` stay plain text. `first` is for the start of a prompt."""

    def read(self, text: str, stop: Event) -> None:
        """Reads a prompt ahead. The start that a prompt shares with the one before is never read again."""

    def likely_next(self, tokens: Sequence[int], stop: Event) -> list[Candidate]: ...

    def __hash__(self) -> int: ...


class Provider(Protocol):
    name: str
    model: str
    context_tokens: int
    remote: bool  # prompts leave this computer
    capable: bool  # large enough to follow instructions, such as "summarise" or "rate"

    def chat(self, prompt: Prompt, stop: Event) -> Completion:
        """Raises ProviderError, or Cancelled soon after `stop` is set."""

    def close(self) -> None: ...
