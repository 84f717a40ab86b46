"""The inside of a worker process: each task runs on a thread of its own."""

import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from multiprocessing.connection import Connection
from typing import Any

from agent.workers.job import Job
from agent.workers.protocol import Answer, Cancel, Command, Done, Event, Failed, Outcome, Pause, Start, Stopped
from ingest.common.errors import Cancelled
from ingest.common.faults import explain, replace_missing_streams

_GRACE_SECONDS = 3


def serve(pipe: Connection, open_context: Callable[[], AbstractContextManager[Any]]) -> None:
    """Runs tasks until the owner says so or dies."""
    replace_missing_streams()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole group; the owner decides
    with open_context() as context:
        host = _Host(pipe, context)
        with suppress(EOFError, OSError):
            while (command := pipe.recv()) is not None:
                host.obey(command)
        if not host.wind_down():
            # A thread is stuck in a long native call, and closing what it uses would crash it.
            os._exit(0)


class _Host:
    def __init__(self, pipe: Connection, context: Any) -> None:
        self._pipe = pipe
        self._context = context
        self._sending = threading.Lock()
        self._changed = threading.Condition()
        self._jobs: dict[int, Job] = {}
        self._urgent: set[int] = set()

    def obey(self, command: Command) -> None:
        with self._changed:
            job = self._jobs.get(command.ticket)
            match command:
                case Start():
                    self._start(command)
                case Cancel() if job:
                    job.stop.set()
                case Pause() if job:
                    job.paused = command.paused
                case Answer() if job:
                    job.answers.append(command.value)
            self._changed.notify_all()

    def wind_down(self) -> bool:
        deadline = time.monotonic() + _GRACE_SECONDS
        with self._changed:
            for job in self._jobs.values():
                job.stop.set()
            self._changed.notify_all()
            return self._changed.wait_for(lambda: not self._jobs, deadline - time.monotonic())

    def _start(self, start: Start) -> None:
        job = Job(start.ticket, self._send, self._changed, lambda: start.background and bool(self._urgent))
        self._jobs[start.ticket] = job
        if not start.background:
            self._urgent.add(start.ticket)
        threading.Thread(target=self._run, args=(start, job), daemon=True).start()

    def _run(self, start: Start, job: Job) -> None:
        try:
            self._send(Done(start.ticket, start.task(self._context, job, *start.arguments)))
        except BaseException as error:  # a panic in a native library is no Exception, and the owner must hear of it
            self._send(_outcome(start.ticket, error))
        finally:
            with self._changed:
                del self._jobs[start.ticket]
                self._urgent.discard(start.ticket)
                self._changed.notify_all()

    def _send(self, event: Event) -> None:
        with self._sending, suppress(OSError):  # the owner is gone, and `serve` is about to notice
            self._pipe.send(event)


def _outcome(ticket: int, error: BaseException) -> Outcome:
    return Stopped(ticket) if isinstance(error, Cancelled) else Failed(ticket, *explain(error))
