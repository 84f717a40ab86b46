"""Stand-ins for what lies behind the window: a worker without a process, and a reply that a test writes."""

import itertools
import pickle
import queue
import time
from contextlib import ExitStack
from types import SimpleNamespace

from msgspec.structs import astuple

from agent.chat.reply import Bubble, Reply
from agent.persona.mood import Mood
from agent.workers.host import Host
from agent.workers.protocol import Answer, Cancel, Pause, Start
from ingest.common.errors import Cancelled
from ingest.message import Message
from tests.checked import checked


class ThreadWorker:
    def __init__(self, stand_ins, open_context, on_event, keep_alive):
        self._stand_ins, self._on_event = stand_ins, on_event
        self._stack = ExitStack()
        self._host = Host(self._send, self._stack.enter_context(open_context()))
        self._tickets = itertools.count(1)

    def _send(self, event):
        self._on_event(pickle.loads(pickle.dumps(event)))

    def submit(self, operation):
        """A stand-in is found by the operation's name, and is called with its fields."""
        ticket, job = next(self._tickets), pickle.loads(pickle.dumps(operation))
        if stand_in := self._stand_ins.get(type(job).__name__):
            fields = astuple(job)
            job = SimpleNamespace(background=job.background, run=lambda *given: stand_in(*given, *fields))
        self._obey(Start(ticket, job))
        return ticket

    def cancel(self, ticket):
        self._obey(Cancel(ticket))

    def pause(self, ticket, paused):
        self._obey(Pause(ticket, paused))

    def answer(self, ticket, value):
        self._obey(Answer(ticket, pickle.loads(pickle.dumps(value))))

    def close(self):
        self._host.stop_all()
        self._stack.close()

    def _obey(self, command):
        self._host.obey(command)


class Script:
    """A reply task that writes only what the test hands it."""

    def __init__(self):
        self.calls = []  # the texts that each call was to answer
        self.cancelled = 0
        self._steps = queue.Queue()

    def say(self, *texts, pause=0.0, end=True, mood=None, needs_help=False, **extra):
        for text in texts:
            self._steps.put(
                Bubble(checked(Message("", "Ilse Brandt", False, text, extra={"generated": True, **extra})), pause)
            )
        if end:
            self._steps.put(Reply([], mood or Mood(), "", "script", "script", needs_help=needs_help))

    def fail(self, error):
        self._steps.put(error)

    def __call__(self, session, job, persona_id, again):
        self.calls.append(
            [message.text for message in session.personas.get(persona_id).messages.simulated(9) if message.mine]
        )
        while not job.stop.is_set():
            if self._steps.empty():
                time.sleep(0.005)
            elif isinstance(step := self._steps.get(), Bubble):
                job.tell(step)
            elif isinstance(step, Exception):
                raise step
            else:
                return step
        self.cancelled += 1
        raise Cancelled
