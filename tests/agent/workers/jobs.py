"""Jobs for a real worker process to import."""

import os
import time
from dataclasses import dataclass

from ingest.common.errors import UserError
from ingest.common.phrases import Phrase


@dataclass
class Call:
    """Makes a job of a function."""

    function: object
    arguments: tuple = ()
    background: bool = False

    def run(self, context, caller):
        return self.function(context, caller, *self.arguments)


def add(context, job, a, b):
    return a + b


def refuse(context, job):
    raise UserError("No {thing} here.", thing="tea")


def break_down(context, job):
    raise ValueError("a private " + "message")


def die(context, job):
    os._exit(9)


def ask(context, job):
    job.tell("first")
    return job.ask("which?")


def count(context, job):
    while True:
        context.append(None)
        job.report(Phrase("Counting"), len(context), 0)
        time.sleep(0.001)


def watch(context, job):
    """How far a counting task gets while this one runs."""
    before = len(context)
    time.sleep(0.2)
    return len(context) - before
