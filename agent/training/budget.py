"""Keeps a training within its time, at the pace that the computer really has."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from agent.llm.adapters.plan import Plan

_ASLEEP = 120.0  # seconds without a sign of work; Windows' clock runs on while the computer sleeps
_RECENT = 5  # steps
_SHORTEST_COMPARISON = 0.25  # roughly, of a whole one: the trainer's checks, eight messages and one reply


class Stopwatch:
    """Counts seconds of work. It must be read often, since it takes a long gap for sleep."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now, self._read_at = now, now()
        self._seconds, self._running = 0.0, True

    def read(self) -> float:
        earlier, self._read_at = self._read_at, self._now()
        if self._running:
            self._seconds += min(self._read_at - earlier, _ASLEEP)
        return self._seconds

    @contextmanager
    def stopped(self) -> Iterator[None]:
        self.read()
        was_running, self._running = self._running, False
        try:
            yield
        finally:
            self.read()
            self._running = was_running


class Budget:
    """Shares out what is left of a plan's time."""

    def __init__(self, plan: Plan, clock: Callable[[], float]) -> None:
        self._plan, self._clock, self._end = plan, clock, plan.seconds
        self._marks: list[float] = []

    def for_steps(self, spent: float) -> float:
        """Returns how much longer the steps may go on.

        Ask before the first and after each, with their seconds so far.
        """
        plan, now = self._plan, self._clock()
        if spent and not self._marks:  # before an interruption, perhaps under a longer plan
            self._end = max(self._end - spent, now + comparison_reserve(plan.comparing_seconds, plan.seconds))
        marks = self._marks = [*self._marks[-_RECENT:], now]
        slowness = 1.0
        if len(marks) > 1 and plan.device == "cpu":  # a card's pace says nothing of the comparison's
            slowness = (now - marks[0]) / (len(marks) - 1) / plan.step_seconds
        return self._end - now - comparison_reserve(plan.comparing_seconds * slowness, plan.seconds)

    def in_time(self, share: float) -> Callable[[], bool]:
        """Tells whether work that starts now is still within this share of the time that is left."""
        start = self._clock()
        allowed = share * (self._end - start)
        return lambda: self._clock() - start < allowed


def comparison_reserve(needed: float, budget: float) -> float:
    """Returns the comparison's seconds. It can shrink, so it gets over half only where its shortest form needs that."""
    return max(min(needed, budget / 2), _SHORTEST_COMPARISON * needed)
