"""Finds the device to train on, and its speed: with PyTorch, or by estimate before that has been downloaded."""

import statistics
import sys
import time
from typing import Any

import psutil

from agent.training.protocol import Device
from ingest.common.errors import UserError

_GPU_SHARE = 0.3  # of a card's speed that one short example at a time can use
_FORESEEN_GFLOPS = {"cuda": 1500.0, "mps": 600.0}  # cautious guesses; the real pace corrects the plan


def detect_device(wanted: str) -> Device:
    """Returns the fastest device that really works. Only the trainer's process may call this."""
    import torch

    def speed(kind: str, side: int) -> float:
        return _gflops(torch.ones(side, side, dtype=torch.bfloat16, device=kind).float())

    processor = speed("cpu", 1024)
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    for kind in (kind for kind, here in present.items() if here and wanted in ("", kind)):
        try:
            if kind == "cuda":
                free = torch.cuda.mem_get_info()[0]
            else:
                free = min(psutil.virtual_memory().available, torch.mps.recommended_max_memory())
            return Device(kind, free, _GPU_SHARE * speed(kind, 2048), processor)
        except (RuntimeError, TypeError):  # a card too old for this PyTorch, or a system without 16-bit numbers
            continue
    return _processor(wanted, processor)


def foresee_device(wanted: str, card_memory: int) -> Device:
    """Estimates what PyTorch will find, so that a plan, or why there is none, is shown before any download."""
    import numpy as np

    processor = _gflops(np.ones((1024, 1024), np.float32))
    if wanted in ("", "cuda") and card_memory:
        return Device("cuda", card_memory, _FORESEEN_GFLOPS["cuda"], processor)
    if wanted in ("", "mps") and sys.platform == "darwin":
        return Device("mps", psutil.virtual_memory().available, _FORESEEN_GFLOPS["mps"], processor)
    return _processor(wanted, processor)


def _processor(wanted: str, gflops: float) -> Device:
    """Falls back on the processor, unless another device was asked for by name."""
    if wanted not in ("", "cpu"):
        raise UserError("PyTorch can't use a {device} device here; train on the processor instead.", device=wanted)
    return Device("cpu", psutil.virtual_memory().available, gflops, gflops)


def _gflops(matrix: Any) -> float:
    """Times the square of a numpy or PyTorch matrix.

    It takes the median of a few tries, because a computer that is busy now will be busy while it trains.
    """
    seconds = []
    for _ in range(9):
        start = time.perf_counter()
        (matrix @ matrix)[0, 0].item()  # reading a value waits for the device
        seconds.append(time.perf_counter() - start)
    return 2 * len(matrix) ** 3 / statistics.median(seconds) / 1e9
