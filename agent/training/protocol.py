"""Defines what passes between the trainer's process and the app: tokens and numbers, never text."""

from dataclasses import dataclass, field
from pathlib import Path

from ingest.common.phrases import Phrase
from ingest.common.vault import held_keys

Tokens = tuple[list[int], list[range]]  # a text, and where the partner's messages lie in it


@dataclass(frozen=True)
class DeviceRequest:
    """Asks for the `Device`."""

    threads: int
    kind: str = ""  # empty for the best there is


@dataclass(frozen=True)
class Device:
    kind: str  # cuda, mps or cpu
    memory: int  # free bytes
    gflops: float
    processor_gflops: float


@dataclass(frozen=True)
class TrainingRequest:
    """Asks for each `Step` and then the `TrainingResult`. A `Step` is answered with the seconds left for more."""

    model: Path
    checkpoint: Path
    adapter: Path  # where the result goes
    device: str
    threads: int
    examples: list[Tokens]
    held_out: list[Tokens]
    steps: int
    keys: dict[str, str] = field(default_factory=held_keys, repr=False)  # for the files, under a passcode


@dataclass(frozen=True)
class Step:
    losses: list[float]  # of every step so far
    seconds: float  # that they took
    progress: float  # from 0 to 1, by steps or by time, whichever runs out first
    saved: bool = False


@dataclass(frozen=True)
class Probe:
    """The likeliest next tokens after a prompt, with their chances."""

    prompt: list[int]
    tuned: dict[int, float]
    plain: dict[int, float]


@dataclass(frozen=True)
class TrainingResult:
    last: Step
    # For each of their messages in a text, the longest run of tokens that the model would write unprompted.
    runs_in_training: dict[int, list[int]]
    runs_in_held_out: dict[int, list[int]]
    probes: list[Probe]


@dataclass(frozen=True)
class Failure:
    reason: Phrase
    details: str
