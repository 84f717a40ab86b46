import sys
from contextlib import closing, nullcontext
from functools import partial
from queue import Queue

import psutil
import pytest

from agent.workers.protocol import Done, Failed, Partial, Progress, Question, Stopped
from agent.workers.worker import Worker
from tests.agent.workers import jobs
from tests.agent.workers.jobs import Call


class Events(Queue):
    def next(self, *kinds):
        while not isinstance(event := self.get(timeout=60), kinds):
            assert isinstance(event, Progress)
        return event


@pytest.fixture
def events():
    return Events()


@pytest.fixture
def worker(events):
    with closing(Worker(partial(nullcontext, []), events.put)) as worker:
        yield worker


def test_results_and_failures_come_back_in_words(worker, events):
    assert Done(worker.submit(Call(jobs.add, (1, 2))), 3) == events.next(Done)
    worker.submit(Call(jobs.refuse))
    reason = events.next(Failed).reason
    assert (reason, reason.template) == ("No tea here.", "No {thing} here.")
    worker.submit(Call(jobs.break_down))
    bug = events.next(Failed)
    assert "ValueError" in bug.reason
    assert "break_down" in bug.details
    assert "private message" not in bug.details + bug.reason


def test_a_task_can_tell_and_ask(worker, events):
    ticket = worker.submit(Call(jobs.ask))
    assert (events.next(Partial).value, events.next(Question).value) == ("first", "which?")
    worker.answer(ticket, "this")
    assert events.next(Done).value == "this"


def test_background_work_yields_and_can_be_cancelled_while_paused(worker, events):
    ticket = worker.submit(Call(jobs.count, background=True))
    events.next(Progress)
    worker.submit(Call(jobs.watch))
    assert events.next(Done).value <= 1
    worker.pause(ticket, True)
    worker.cancel(ticket)
    assert events.next(Stopped).ticket == ticket


def test_a_dead_worker_fails_its_tasks_and_is_started_again(worker, events):
    ticket = worker.submit(Call(jobs.die))
    assert events.next(Failed).ticket == ticket
    worker.submit(Call(jobs.add, (2, 2)))
    assert events.next(Done).value == 4


@pytest.mark.skipif(sys.platform == "win32", reason="a venv's python.exe starts the real one as its child")
def test_a_job_process_ends_with_its_last_task(events):
    with closing(Worker(partial(nullcontext, []), events.put, keep_alive=False)) as worker:
        ticket = worker.submit(Call(jobs.ask))
        process = psutil.Process(worker.pid)
        worker.answer(ticket, None)
        events.next(Partial), events.next(Question), events.next(Done)
        assert worker.pid is None
    assert not process.is_running()


def test_a_worker_gives_way_to_the_window_from_its_first_moment(worker):
    worker.submit(Call(jobs.add, (1, 2)))
    lowered = [psutil.BELOW_NORMAL_PRIORITY_CLASS] if sys.platform == "win32" else range(10, 21)
    assert psutil.Process(worker.pid).nice() in lowered
