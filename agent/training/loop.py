"""Runs the steps of one training, with its checkpoints. Only the trainer's process imports this."""

import io
import math
import pickle
import time
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from random import Random

import torch

from agent.training.lora_model import LoraModel
from agent.training.protocol import Step, TrainingRequest, TrainingResult
from ingest.common import vault

_RATE = 5e-4
_SHORT_RUN = 50  # steps; a longer one goes more gently
_WARM_UP = 3  # steps
_LONGEST_STEP = 300.0  # seconds; more means that the computer slept
_SAVES = 25
_CHECKED = 4  # texts of each kind


def train(task: TrainingRequest) -> Generator[Step | TrainingResult, float, None]:
    """Takes at least one step. Time spent waiting at a `yield`, as in a pause, is not counted."""
    model = LoraModel(task.model, task.device)
    losses, seconds = _resume(model, task.checkpoint)
    step, saves = _step(task, losses, seconds, math.inf), -1
    while True:
        left = yield step
        if (step := _step(task, losses, seconds, left)).progress >= 1:
            break
        start = time.monotonic()
        example = task.examples[_example_at(len(losses), len(task.examples))]
        losses.append(model.train_step(example, _rate(len(losses), step.progress, task.steps)))
        took = min(time.monotonic() - start, _LONGEST_STEP)
        seconds += took
        step = _step(task, losses, seconds, left - took)
        if int(step.progress * _SAVES) > saves:
            _save(task.checkpoint, model.state() | {"losses": losses, "seconds": seconds})
            step, saves = replace(step, saved=True), int(step.progress * _SAVES)
    vault.write_bytes(task.adapter, model.converted())
    latest = {_example_at(number, len(task.examples)) for number in range(len(losses))[-_CHECKED:]}
    tokens, spans = task.held_out[0]
    yield TrainingResult(
        step,
        {index: model.longest_runs(task.examples[index]) for index in latest},
        {index: model.longest_runs(text) for index, text in enumerate(task.held_out[:_CHECKED])},
        model.probes(tokens, sorted({place for span in spans[:3] for place in (span[0], span[len(span) // 2])})),
    )


def _step(task: TrainingRequest, losses: list[float], seconds: float, left: float) -> Step:
    """Describes the progress. The time is up when one more step would not fit."""
    by_time = seconds / (seconds + max(0.0, left - seconds / len(losses))) if seconds else 0.0
    return Step(list(losses), seconds, min(1.0, max(len(losses) / task.steps, by_time)))


def _example_at(step: int, count: int) -> int:
    """Returns the index of a step's example. Each pass has its own order, which a resumed run finds again."""
    return Random(step // count).sample(range(count), count)[step % count]


def _rate(step: int, progress: float, steps: int) -> float:
    """Returns the learning rate, which is level for the first half and then falls to nearly nothing."""
    peak = _RATE * max(0.25, min(1.0, _SHORT_RUN / steps) ** 0.5)
    return peak * min((step + 1) / _WARM_UP, 1.0, 2 * (1 - progress) + 0.05)


def _save(path: Path, state: dict[str, object]) -> None:
    # Through memory, because PyTorch's own writer does not say that a disk is full.
    torch.save(state, content := io.BytesIO())
    vault.write_bytes(path, content.getvalue())


def _resume(model: LoraModel, path: Path) -> tuple[list[float], float]:
    """Restores the model and returns its losses and seconds. Without a whole checkpoint, it starts anew."""
    try:
        state = torch.load(io.BytesIO(vault.read_bytes(path)), map_location="cpu", weights_only=True)
    except (OSError, EOFError, RuntimeError, pickle.UnpicklingError):
        return [], 0.0
    model.restore(state)
    return state["losses"], state["seconds"]
