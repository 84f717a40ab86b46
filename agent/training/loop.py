"""The steps of one training, with its checkpoints. Only the trainer's process imports this."""

import io
import os
import pickle
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

import torch

from agent.training.protocol import Learned, Step, Training
from agent.training.student import Student
from ingest.systems import move

_RATE = 5e-4
_SHORT_RUN = 50  # steps; a longer one goes more gently
_WARM_UP = 3  # steps
_SAVES = 25
_CHECKED = 4  # texts of each kind


def train(task: Training) -> Iterator[Step | Learned]:
    """Time spent waiting at a `yield`, as in a pause, is not counted."""
    student = Student(task.model, task.device)
    losses, seconds = _resume(student, task.checkpoint)
    yield (step := _step(task, losses, seconds))
    while step.progress < 1:
        start = time.monotonic()
        lesson = task.lessons[_lesson_at(len(losses), len(task.lessons))]
        losses.append(student.learn(lesson, _rate(len(losses), step.progress, task.steps)))
        # A computer that slept in the middle of a step has not used up the time.
        seconds += min(time.monotonic() - start, max(120.0, task.seconds / 50))
        earlier, step = step, _step(task, losses, seconds)
        if len(losses) == 1 or int(step.progress * _SAVES) > int(earlier.progress * _SAVES):
            _save(task.checkpoint, student.state() | {"losses": losses, "seconds": seconds})
            step = replace(step, saved=True)
        yield step
    student.convert(task.adapter)
    latest = {_lesson_at(number, len(task.lessons)) for number in range(len(losses))[-_CHECKED:]}
    tokens, spans = task.unseen[0]
    yield Learned(
        step,
        {index: student.longest_runs(task.lessons[index]) for index in latest},
        {index: student.longest_runs(text) for index, text in enumerate(task.unseen[:_CHECKED])},
        student.probes(tokens, sorted({place for span in spans[:3] for place in (span[0], span[len(span) // 2])})),
    )


def _step(task: Training, losses: list[float], seconds: float) -> Step:
    return Step(list(losses), seconds, min(1.0, max(len(losses) / task.steps, seconds / task.seconds)))


def _lesson_at(step: int, lessons: int) -> int:
    """Each pass has its own order, which a resumed run finds again."""
    return Random(step // lessons).sample(range(lessons), lessons)[step % lessons]


def _rate(step: int, progress: float, steps: int) -> float:
    """Level for the first half, then down to nearly nothing."""
    peak = _RATE * max(0.25, min(1.0, _SHORT_RUN / steps) ** 0.5)
    return peak * min((step + 1) / _WARM_UP, 1.0, 2 * (1 - progress) + 0.05)


def _save(path: Path, state: dict[str, object]) -> None:
    # Through memory, because PyTorch's own writer does not say that a disk is full.
    torch.save(state, content := io.BytesIO())
    part = path.with_suffix(".part")
    with part.open("wb") as out:
        out.write(content.getbuffer())
        out.flush()
        os.fsync(out.fileno())
    move(part, path)


def _resume(student: Student, path: Path) -> tuple[list[float], float]:
    """Without a whole checkpoint, it starts at the beginning."""
    try:
        with path.open("rb") as file:
            state = torch.load(file, map_location="cpu", weights_only=True)
    except (OSError, EOFError, RuntimeError, pickle.UnpicklingError):
        return [], 0.0
    student.restore(state)
    return state["losses"], state["seconds"]
