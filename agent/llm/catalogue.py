"""The built-in models, and which of them suit a computer and a language."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from ingest.phrase import Phrase

GB = 1_000_000_000
_SAFETENSORS = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


@dataclass(frozen=True)
class Model:
    name: str
    about: Phrase
    repo: str
    files: tuple[str, ...]
    size: int  # bytes to download
    memory: int  # bytes while loaded: weights, both slots and scratch
    multilingual: bool = False
    capable: bool = False
    least_total_memory: int = 0
    least_gflops: int = 0

    @property
    def needs_converting(self) -> bool:
        return not self.files[0].endswith(".gguf")

    def writes(self, language: str) -> bool:
        """`language` is a code such as "en" or "pt-BR", or empty when unknown."""
        return self.multilingual or language.lower().replace("_", "-").partition("-")[0] in ("", "en")


QWEN_4B = Model(
    "Qwen3-4B-Instruct-2507",
    Phrase("The best replies, in many languages. For a fast computer with 12 GB of memory or more."),
    "unsloth/Qwen3-4B-Instruct-2507-GGUF",
    ("Qwen3-4B-Instruct-2507-Q4_K_M.gguf",),
    size=2_497_281_120,
    memory=int(3.9 * GB),
    multilingual=True,
    capable=True,
    least_total_memory=11 * GB,  # on an 8 GB laptop the whole app is to stay under 3.5 GB
    least_gflops=250,  # 7 GFLOP a token: the 300 new tokens of a turn are read within ten seconds
)
QWEN_2B = Model(
    "Qwen3-1.7B",
    Phrase("Good replies, in many languages. For most computers."),
    "unsloth/Qwen3-1.7B-GGUF",
    ("Qwen3-1.7B-Q4_K_M.gguf",),
    size=1_107_409_472,
    memory=int(2.2 * GB),
    multilingual=True,
    capable=True,
    least_total_memory=5 * GB,
)
QWEN_600M = Model(
    "Qwen3-0.6B",
    Phrase("Simple replies, in many languages. Small enough to learn a voice without a graphics card."),
    "Qwen/Qwen3-0.6B",
    _SAFETENSORS,
    size=1_515_000_000,
    memory=int(1.7 * GB),
    multilingual=True,
)
SMOL_360M = Model(
    "SmolLM2-360M-Instruct",
    Phrase("Simple replies, in English only. For old or small computers."),
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    _SAFETENSORS,
    size=725_784_078,
    memory=int(0.8 * GB),
)
SMOL_135M = Model(
    "SmolLM2-135M-Instruct",
    Phrase("The smallest, in English only. It often makes no sense."),
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    _SAFETENSORS,
    size=271_169_733,
    memory=int(0.4 * GB),
)

LADDER = (QWEN_4B, QWEN_2B, SMOL_360M)  # best first
CATALOGUE = (QWEN_4B, QWEN_2B, QWEN_600M, SMOL_360M, SMOL_135M)


def named(name: str) -> Model | None:
    """By its name, with or without the publisher."""
    wanted = name.rpartition("/")[2].lower().removesuffix("-gguf")
    if name.lower().endswith(".gguf"):
        return None
    return next((model for model in CATALOGUE if model.name.lower() == wanted), None)


@dataclass(frozen=True)
class Machine:
    total_memory: int
    free_memory: int
    gflops: Callable[[], float]  # measured only when the choice hangs on it

    def suits(self, model: Model) -> bool:
        if model is LADDER[-1]:
            return True
        # A system gives back about a gigabyte of caches and sleeping programs without slowing down.
        if self.total_memory < model.least_total_memory or self.free_memory + GB < model.memory:
            return False
        return not model.least_gflops or self.gflops() >= model.least_gflops


def this_machine() -> Machine:
    import psutil

    memory = psutil.virtual_memory()
    return Machine(memory.total, memory.available, _measure_gflops)


def _measure_gflops() -> float:
    """Reading a prompt is matrix multiplication. The best of a few tries ignores a busy moment."""
    import numpy as np

    side = 1024
    matrix = np.ones((side, side), np.float32)
    seconds = []
    for _ in range(6):
        start = time.perf_counter()
        np.matmul(matrix, matrix)
        seconds.append(time.perf_counter() - start)
    return 2 * side**3 / min(seconds) / 1e9
