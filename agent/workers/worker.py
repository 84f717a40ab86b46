"""Starts a worker process, sends it jobs and listens for their events."""

import itertools
import logging
import multiprocessing
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from agent.workers.host import serve
from agent.workers.job import Job
from agent.workers.protocol import Answer, Cancel, Command, Event, Failed, Outcome, Pause, Start
from ingest.common.phrases import Phrase
from ingest.common.processes import lower_priority
from ingest.common.vault import held_keys

_EXIT_SECONDS = 5

_log = logging.getLogger(__name__)


class Worker:
    """Starts its process on the first job, and again after it died.

    `open_context` must pickle; what it opens is every job's context. `on_event` is called on a private
    thread. Without `keep_alive` the process ends with its last job, which gives its memory back.
    """

    def __init__(
        self,
        open_context: Callable[[], AbstractContextManager[object]],
        on_event: Callable[[Event], None],
        keep_alive: bool = True,
    ) -> None:
        self._open_context = open_context
        self._on_event = on_event
        self._keep_alive = keep_alive
        self._tickets = itertools.count(1)
        self._lock = threading.Lock()
        self._current: _Child | None = None
        self._children: set[_Child] = set()

    @property
    def pid(self) -> int | None:
        child = self._current
        return child.process.pid if child else None

    def submit(self, job: Job) -> int:
        """Starts a job, and returns the ticket that its events carry."""
        with self._lock:
            if self._current is None:
                self._current = _Child(self._open_context, self._listen)
                self._children.add(self._current)
            ticket = next(self._tickets)
            self._current.send(Start(ticket, job))
            self._current.tickets.add(ticket)
        return ticket

    def cancel(self, ticket: int) -> None:
        self._tell(Cancel(ticket))

    def pause(self, ticket: int, paused: bool) -> None:
        self._tell(Pause(ticket, paused))

    def answer(self, ticket: int, value: object) -> None:
        self._tell(Answer(ticket, value))

    def close(self) -> None:
        """Stops every job and waits for the process. Jobs that end this way send no event."""
        with self._lock:
            children, self._current = list(self._children), None
            for child in children:
                child.tickets.clear()
                child.send(None)
        for child in children:
            child.listener.join(_EXIT_SECONDS)
            if child.listener.is_alive():
                child.process.kill()
                child.listener.join()

    def _tell(self, command: Command) -> None:
        with self._lock:
            if self._current:
                self._current.send(command)

    def _listen(self, child: "_Child") -> None:
        while event := child.receive():
            if self._accept(child, event):
                self._on_event(event)
        child.process.join()
        if child.process.exitcode:
            _log.error("A worker ended with code %s", child.process.exitcode)
        with self._lock:
            child.pipe.close()
            self._children.discard(child)
            if self._current is child:
                self._current = None
            lost = sorted(child.tickets)
        reason = Phrase("The app's background work stopped unexpectedly, perhaps for lack of memory; try again.")
        for ticket in lost:
            self._on_event(Failed(ticket, reason, f"The worker exited with code {child.process.exitcode}."))

    def _accept(self, child: "_Child", event: Event) -> bool:
        with self._lock:
            if event.ticket not in child.tickets:
                return False
            if isinstance(event, Outcome):
                child.tickets.remove(event.ticket)
                if not child.tickets and not self._keep_alive:
                    self._current = None
                    child.send(None)
            return True


class _Child:
    def __init__(self, open_context: Callable[[], object], listen: Callable[["_Child"], None]) -> None:
        # Spawn everywhere: a fork would copy Qt's threads and the data folder's lock. It is no `ChildProcess`, since
        # on Windows a thread that waits on standard input can hang another that is loading a library.
        context = multiprocessing.get_context("spawn")
        self.tickets: set[int] = set()
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=serve, args=(far_end, open_context))
        self.process.start()
        if self.process.pid:
            lower_priority(self.process.pid)  # its imports and then a model can fill every core
        far_end.close()
        with suppress(OSError):
            self.pipe.send(held_keys())
        self.listener = threading.Thread(target=listen, args=(self,), daemon=True)
        self.listener.start()

    def receive(self) -> Event | None:
        """Returns the next event, or None once the process is ending."""
        try:
            event: Event = self.pipe.recv()
        except (EOFError, OSError):
            return None
        except Exception:  # nobody can tell whose event it was, and its job must not be waited for in vain
            _log.exception("A worker's event can't be read")
            self.process.kill()
            return None
        return event

    def send(self, command: Command | None) -> None:
        with suppress(OSError):  # it died, and the listener reports that
            self.pipe.send(command)
