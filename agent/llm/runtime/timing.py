"""Times the engine on this computer, to choose its device and threads, and a model that is fast enough."""

import http.client
import json
import logging
import platform
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
import psutil

from agent.llm.runtime.process import (
    NotStarted,
    Process,
    Setup,
    allowed_cores,
    graphics_cards,
    installed_build,
    on_processor,
)

_TURN_READ, _TURN_WRITTEN = 150, 25  # tokens of a usual turn, whose start is cached
_CLEARLY_FASTER = 1.2  # less may be chance
_PATIENCE = 30  # seconds; a graphics driver first compiles its programs
_DAY = 24 * 3600
_READ, _WRITTEN, _TRIES = 64, 12, 3
_SAME_ANSWER = 0.5  # nats between a graphics card's best chance and the processor's

log = logging.getLogger(__name__)


class Speed(msgspec.Struct, frozen=True):
    """In weights a second, which is tokens a second times the model's weights."""

    reading: float
    writing: float
    busy: bool = False  # other programs had the cores, so the figures are estimates
    answer: float = 0  # the logarithm of the best token's chance

    def turn_seconds(self, weights: float) -> float:
        return weights * (_TURN_READ / self.reading + _TURN_WRITTEN / self.writing)


class Timing(msgspec.Struct, frozen=True):
    device: str
    threads: int
    reading_threads: int
    speed: Speed | None  # None where the engine could not be timed
    computer: str = ""
    expires: float = 0


Measure = Callable[[Setup], Speed | None]


def choose(usual: Setup, thread_counts: set[int], cards: list[str], measure: Measure) -> Timing:
    """Returns the usual setup, but for what is clearly faster."""
    if not (first := measure(usual)):
        return Timing("", usual.threads, usual.threads, None)
    speeds = {usual.threads: first}
    for count in () if first.busy else sorted(thread_counts - {usual.threads}):
        if (speed := measure(replace(usual, threads=count, reading_threads=count))) and not speed.busy:
            speeds[count] = speed
    favour = {count: _CLEARLY_FASTER if count == usual.threads else 1 for count in speeds}
    writers = max(speeds, key=lambda count: speeds[count].writing * favour[count])
    readers = max(speeds, key=lambda count: speeds[count].reading * favour[count])
    device, best = "", Speed(speeds[readers].reading, speeds[writers].writing, first.busy)
    for card in cards:
        speed = measure(replace(usual, device=card))
        right = speed and abs(speed.answer - first.answer) < _SAME_ANSWER  # some drivers compute nonsense
        if speed and right and speed.turn_seconds(_CLEARLY_FASTER) < best.turn_seconds(1):
            device, best = card, Speed(speed.reading, speed.writing, first.busy)
    return Timing(device, writers, readers, best)


@contextmanager
def trial(width: int = 2048, layers: int = 4) -> Iterator[Measure]:
    """Gives a way to time setups. The model is 137 MB, which is more than a processor's cache holds."""
    from agent.llm.runtime.trial_model import write_trial_model

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        weights = write_trial_model(model := Path(folder, "trial.gguf"), width, layers)

        def measure(setup: Setup) -> Speed | None:
            with suppress(NotStarted, OSError, http.client.HTTPException, ValueError, LookupError, psutil.Error):
                process = Process(setup, model, patience=_PATIENCE)
                try:
                    return _speed(process, weights)
                finally:
                    process.end()
            return None

        yield measure


def _speed(process: Process, weights: int) -> Speed:
    request = {"prompt": list(range(40, 40 + _READ)), "n_predict": _WRITTEN, "cache_prompt": False, "id_slot": 0}
    request |= {"temperature": 0, "ignore_eos": True, "n_probs": 1, "logit_bias": [[100, 1000]]}
    watched = psutil.Process(process.child.pid)
    answers: list[Any] = []
    started, used = time.monotonic(), sum(watched.cpu_times()[:2])
    while len(answers) < _TRIES and (len(answers) < 2 or time.monotonic() - started < 2):
        with process.post("/completion", request, _PATIENCE) as response:
            answers.append(json.load(response))
    share = (sum(watched.cpu_times()[:2]) - used) / (time.monotonic() - started) / process.setup.threads
    # The wheel's Python may be a launcher, whose child does the work.
    busy = not process.setup.device and 0 < share < 0.6 and not watched.children()
    reading, writing = (
        max(answer["timings"][f"{part}_per_second"] for answer in answers) * weights / (share if busy else 1)
        for part in ("prompt", "predicted")
    )
    return Speed(
        reading, writing, busy, float(answers[0]["completion_probabilities"][0]["top_logprobs"][0]["logprob"] or 0)
    )


def time_the_engine() -> Timing:
    usual = on_processor()
    counts = {max(1, usual.threads // 2), min(allowed_cores(), 16)}
    with suppress(OSError), trial() as measure:  # there may be no room for its model
        return choose(usual, counts, graphics_cards(usual.build), measure)
    return Timing("", usual.threads, usual.threads, None)


class EngineTimer:
    """Times the engine when first asked, and keeps the result in the cache. Safe from any thread."""

    def __init__(self, cache: Path, measure: Callable[[], Timing] = time_the_engine) -> None:
        self._file, self._measure = cache / "engine-timing.json", measure
        self._lock = threading.Lock()
        self._timing: Timing | None = None

    def fastest(self) -> Setup:
        timing = self.timing()
        return Setup(installed_build(), timing.threads, timing.reading_threads, timing.device)

    def timing(self) -> Timing:
        with self._lock:
            self._timing = self._timing or self._stored() or self._new()
            return self._timing

    def _stored(self) -> Timing | None:
        with suppress(OSError, ValueError):
            timing = msgspec.json.decode(self._file.read_bytes(), type=Timing)
            return timing if timing.computer == _computer() and time.time() < timing.expires else None
        return None

    def _new(self) -> Timing:
        timing = self._measure()
        log.info("timed the engine: %s", timing)
        # Drivers and graphics cards change, and a disturbed timing is soon repeated.
        lasts = 30 * _DAY if timing.speed and not timing.speed.busy else _DAY / 24
        timing = msgspec.structs.replace(timing, computer=_computer(), expires=time.time() + lasts)
        with suppress(OSError):  # losing it only costs another timing
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_bytes(msgspec.json.encode(timing))
        return timing


def _computer() -> str:
    """Returns what a timing holds for. A cache can be copied to another computer."""
    build = installed_build()
    return f"{platform.node()} {allowed_cores()} {build.stat().st_mtime if build else 'wheel'}"
