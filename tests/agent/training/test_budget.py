from dataclasses import replace

import pytest

from agent.llm.adapters.plan import Plan
from agent.training.budget import Budget, Stopwatch

PLAN = Plan("tiny", "cpu", 90, 90, 900, 900, step_seconds=10, comparing_seconds=150)


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def left_after(plan, loading, *steps, spent=0):
    budget = Budget(plan, clock := Clock())
    for seconds in (loading, *steps):
        clock.now += seconds
        left = budget.for_steps(spent)
    return left


@pytest.mark.parametrize(
    ("plan", "steps", "kept"),
    [
        (PLAN, [], 150),
        (PLAN, [5, 5], 75),
        (PLAN, [20, 20], 300),
        (PLAN, [40], 450),
        (PLAN, [200], 750),
        (PLAN, [90, *[10] * 5], 150),
        (replace(PLAN, device="cuda"), [1, 1], 150),
    ],
)
def test_the_comparison_is_left_its_time_at_the_latest_pace(plan, steps, kept):
    assert left_after(plan, 100, *steps) == 900 - 100 - sum(steps) - kept


def test_steps_from_before_an_interruption_count_but_leave_the_comparison_whole():
    assert left_after(PLAN, 30, spent=400) == 900 - 400 - 30 - 150
    assert left_after(PLAN, 30, spent=4000) == 0


def test_a_stopwatch_counts_neither_pauses_nor_a_night_of_sleep():
    watch = Stopwatch(clock := Clock())
    with watch.stopped():
        with watch.stopped():
            clock.now += 50
        clock.now += 50
    clock.now += 7
    assert watch.read() == 7
    clock.now += 8 * 3600
    assert watch.read() == 7 + 120
