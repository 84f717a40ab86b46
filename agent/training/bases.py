"""Lists the built-in models that can be trained, and what that takes."""

from dataclasses import dataclass

from agent.llm.catalogue import GB, QWEN_2B, QWEN_4B, QWEN_600M, SMOL_3B, SMOL_135M, SMOL_360M, Model, named, shards
from ingest.common.errors import UserError

_TRAINING_FLOP = 5.8  # a weight and a token, as timed against a plain matrix product
_CHECKING_FLOP = 30_000  # a weight, for one model's part of the comparison


@dataclass(frozen=True)
class Base:
    model: Model  # what the adapter runs on
    repo: str  # the same weights, unquantised
    files: tuple[str, ...]
    size: int  # bytes to download
    weights: int
    scratch: float  # gigabytes beside the weights, for the longest example

    @property
    def name(self) -> str:
        return self.model.name

    @property
    def memory(self) -> int:
        return 2 * self.weights + int(self.scratch * GB)

    @property
    def disk(self) -> int:
        """Returns the bytes for the adapter, and for two checkpoints while one replaces the other."""
        return self.weights * 2 // 3

    def seconds_to_learn(self, tokens: int, gflops: float) -> float:
        return tokens * self.weights * _TRAINING_FLOP / (gflops * 1e9)

    def seconds_to_check(self, gflops: float) -> float:
        return self.weights * _CHECKING_FLOP / (gflops * 1e9)


def _unquantised(model: Model, weights: int, scratch: float) -> Base:
    return Base(model, model.repo, model.files, model.size, weights, scratch)


BASES = (  # largest first
    Base(QWEN_4B, "Qwen/Qwen3-4B-Instruct-2507", ("config.json", *shards(3)), 8_045_000_000, 4_022_000_000, 12),
    _unquantised(SMOL_3B, 3_075_000_000, 8),
    Base(QWEN_2B, "Qwen/Qwen3-1.7B", ("config.json", *shards(2)), 4_064_000_000, 1_721_000_000, 7.5),
    _unquantised(QWEN_600M, 596_000_000, 4.5),
    _unquantised(SMOL_360M, 362_000_000, 3.3),
    _unquantised(SMOL_135M, 135_000_000, 2),
)


def base_named(name: str) -> Base:
    """Finds a base by its name, with or without the publisher, or raises UserError."""
    if base := next((base for base in BASES if base.model is named(name)), None):
        return base
    names = ", ".join(base.name for base in BASES)
    raise UserError("{name} can't be trained; use one of {names}.", name=name, names=names)


def weights_of(model: str) -> int:
    """Returns a model's number of weights: a guess for a file of the user's own, and 0 for no model."""
    known = {base.name: base.weights for base in BASES}
    return known.get(model, known[QWEN_2B.name]) if model else 0
