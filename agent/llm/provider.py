"""Defines what the app asks of a language model."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Literal, Protocol, runtime_checkable

from ingest.common.errors import UserError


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
    opening: str = ""  # the answer's first words, where a model can be given them
    photos: Sequence[bytes] = ()  # JPEGs that go with the last turn, for a `VisionModel` alone
    lasting: bool = False  # holds only what is stored, so a `LocalModel` may keep it for the next run


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool = False  # ended by the token limit


@dataclass(frozen=True)
class LoraAdapter:
    """A persona's trained adapter, and the built-in model that it fits."""

    model: str
    adapter: Path


@runtime_checkable
class LocalModel(Protocol):
    """A provider that runs inside the app, and so can read ahead and hand a reply over as it is written."""

    @property
    def tuned(self) -> bool:
        """Returns whether it was trained on this person's messages."""

    def writes(self, language: str) -> bool: ...

    def has_read(self, prompt: Prompt) -> bool:
        """Returns whether it holds the start of this prompt, so that only the end is left to read."""

    def read(self, prompt: Prompt, stop: Event) -> None:
        """Reads up to the end of the last turn's text. The start that the next prompt shares is not read again."""

    def reply(self, prompt: Prompt, stop: Event) -> Generator[Completion, None, None]:
        """Yields the answer so far, which counts as cut off until it is whole. Closing it stops the model."""


@runtime_checkable
class VisionModel(Protocol):
    """A provider that can be sent pictures."""

    may_see: bool  # the user has allowed it their photos

    def sees(self, stop: Event) -> bool:
        """Returns whether its model really makes pictures out. Raises ProviderError."""


class Provider(Protocol):
    name: str
    model: str
    context_tokens: int
    remote: bool  # prompts leave this computer
    capable: bool  # large enough to follow instructions, such as "summarise" or "rate"

    def chat(self, prompt: Prompt, stop: Event) -> Completion:
        """Returns the answer. Raises ProviderError, or Cancelled soon after `stop` is set."""

    def close(self) -> None: ...


def room_in(provider: Provider, fixed_tokens: int, most: int) -> int:
    """Returns the bytes left beside a prompt's fixed part, at two a token, which is safe for Persian and Chinese."""
    return min(max((provider.context_tokens - fixed_tokens) * 2, 600), most)
