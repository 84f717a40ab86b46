"""Runs inside a worker process, and gives each job a thread of its own."""

import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from multiprocessing.connection import Connection

from agent.workers.job import Caller, Job
from agent.workers.protocol import (
    Answer,
    Cancel,
    Command,
    Done,
    Event,
    Failed,
    Partial,
    Pause,
    Progress,
    Question,
    Start,
    Stopped,
    Warned,
)
from ingest.common.errors import Cancelled
from ingest.common.faults import explain, replace_missing_streams
from ingest.common.phrases import Phrase
from ingest.common.vault import adopt_keys

_GRACE_SECONDS = 3
_REPORT_SECONDS = 0.1


def serve(pipe: Connection, open_context: Callable[[], AbstractContextManager[object]]) -> None:
    """Runs jobs until the owner says so or dies."""
    replace_missing_streams()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole group; the owner decides
    try:
        adopt_keys(pipe.recv())
    except (EOFError, OSError):  # the owner has died already
        return
    with open_context() as context:
        host = Host(pipe.send, context)
        with suppress(EOFError, OSError):
            while (command := pipe.recv()) is not None:
                host.obey(command)
        if not host.stop_all():
            # A thread is stuck in a long native call, and closing what it uses would crash it.
            os._exit(0)


class Host:
    """Starts and steers jobs as the owner commands, and sends their events back."""

    def __init__(self, send: Callable[[Event], None], context: object) -> None:
        self.changed = threading.Condition()
        self.running: dict[int, _RunningJob] = {}
        self._send, self._context = send, context
        self._sending = threading.Lock()

    def obey(self, command: Command) -> None:
        with self.changed:
            running = self.running.get(command.ticket)
            match command:
                case Start(ticket, job):
                    running = self.running[ticket] = _RunningJob(self, ticket, job.background)
                    threading.Thread(target=self._run, args=(ticket, job, running.caller), daemon=True).start()
                case Cancel() if running:
                    running.caller.stop.set()
                case Pause() if running:
                    running.paused = command.paused
                case Answer() if running:
                    running.answers.append(command.value)
            self.changed.notify_all()

    def stop_all(self) -> bool:
        """Cancels every job, and returns whether they all ended in time."""
        with self.changed:
            for running in self.running.values():
                running.caller.stop.set()
            self.changed.notify_all()
            return self.changed.wait_for(lambda: not self.running, _GRACE_SECONDS)

    def send(self, event: Event) -> None:
        with self._sending, suppress(OSError):  # the owner is gone, and `serve` is about to notice
            self._send(event)

    def _run(self, ticket: int, job: Job, caller: Caller) -> None:
        try:
            self.send(Done(ticket, job.run(self._context, caller)))
        except Cancelled:
            self.send(Stopped(ticket))
        except BaseException as error:  # a panic in a native library is no Exception, and the owner must hear of it
            self.send(Failed(ticket, *explain(error)))
        finally:
            with self.changed:
                del self.running[ticket]
                self.changed.notify_all()


class _RunningJob:
    """Backs a job's `Caller`: it sends what the job tells, and holds the job while it must wait."""

    def __init__(self, host: Host, ticket: int, background: bool) -> None:
        self.background, self.paused = background, False
        self.answers: list[object] = []
        self.caller = Caller(
            self._report,
            warn=lambda warning: host.send(Warned(ticket, warning)),
            tell=lambda part: host.send(Partial(ticket, part)),
            ask=self._ask,
        )
        self._host, self._ticket = host, ticket
        self._reported = (0.0, "")

    def _report(self, stage: Phrase, done: int, total: int) -> None:
        now = time.monotonic()
        at, last_stage = self._reported
        if now - at >= _REPORT_SECONDS or stage != last_stage:
            self._reported = (now, stage)
            self._host.send(Progress(self._ticket, stage, done, total))
        self._wait(self._may_go_on)

    def _may_go_on(self) -> bool:
        must_yield = self.background and not all(each.background for each in self._host.running.values())
        return not self.paused and not must_yield

    def _ask(self, question: object) -> object:
        self._host.send(Question(self._ticket, question))
        self._wait(lambda: bool(self.answers))
        return self.answers.pop(0)

    def _wait(self, ready: Callable[[], bool]) -> None:
        with self._host.changed:
            self._host.changed.wait_for(lambda: self.caller.stop.is_set() or ready())
        if self.caller.stop.is_set():
            raise Cancelled
