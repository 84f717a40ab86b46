"""Finds the fastest device that really works. Only the trainer's process imports this."""

import time

import psutil
import torch

from agent.training.protocol import Device
from ingest.common.errors import UserError

_GPU_SHARE = 0.3  # of a card's speed that one short example at a time can use


def detect_device(wanted: str) -> Device:
    processor = _gflops("cpu")
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    for kind in (kind for kind, here in present.items() if here and wanted in ("", kind)):
        try:
            return Device(kind, _free_memory(kind), _GPU_SHARE * _gflops(kind), processor)
        except (RuntimeError, TypeError):  # a card too old for this PyTorch, or a system without 16-bit numbers
            continue
    if wanted not in ("", "cpu"):
        raise UserError("PyTorch can't use a {device} device here; train on the processor instead.", device=wanted)
    return Device("cpu", _free_memory("cpu"), processor, processor)


def _free_memory(kind: str) -> int:
    if kind == "cuda":
        return torch.cuda.mem_get_info()[0]
    free = psutil.virtual_memory().available
    return min(free, torch.mps.recommended_max_memory()) if kind == "mps" else free


def _gflops(kind: str) -> float:
    """Returns the median speed of a few tries, because a computer that is busy now will be busy while it trains."""
    side = 1024 if kind == "cpu" else 2048
    matrix = torch.ones(side, side, dtype=torch.bfloat16, device=kind).float()
    seconds = []
    for _ in range(9):
        start = time.perf_counter()
        (matrix @ matrix)[0, 0].item()  # reading a value waits for the device
        seconds.append(time.perf_counter() - start)
    return 2 * side**3 / sorted(seconds)[4] / 1e9
