"""Learning one voice: the time taken beside the budget, the loss, the memory, and a reply meanwhile.

python -m tests.benchmarks.training EXPORT [--minutes 15]
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from threading import Event

import psutil

from agent.importing.importer import import_files
from agent.llm.adapters.plan import TrainingOptions
from agent.operations.steps.turn import fetch_models
from agent.session import Session
from agent.storage.data_dir import DataDir
from agent.training.pipeline import TrainingPipeline
from ingest.common.progress import silent
from ingest.message import Message
from tests.benchmarks.measuring import duration, figure, remark, scratch_folder, timed

LINES = ["how was your day?", "I finally fixed the bike", "it has been raining here all week"]


def reply_time(session, persona_id):
    """Uses the same seed each time, with the start of the prompt already read."""
    responder = session.responder(persona_id)
    responder.rng = Random(1)
    responder.warm([], Event())
    return duration(median(timed(responder.reply, [Message("", "", True, line)], Event()).seconds for line in LINES))


def trainer_memory():
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            if "agent.training.trainer" in child.cmdline():
                return max(each.memory_info().rss for each in (child, *child.children()))  # Windows has a launcher
    return 0


class Run:
    """One training, with the moment at which each of its stages began."""

    def __init__(self, session, persona_id, minutes):
        self.learning, self.stages, self.peak = Event(), {}, 0
        self._session, self._persona_id, self._minutes = session, persona_id, minutes

    def train(self):
        started = time.monotonic()
        teacher = TrainingPipeline(self._session, self._persona_id, self._report)
        self.plan = teacher.plan(TrainingOptions(self._minutes))
        outcome = teacher.train(self.plan, Event(), lambda losses: self.learning.set())
        self.ended = time.monotonic()
        self.seconds = self.ended - started
        return outcome

    def _report(self, stage, done, total):
        self.stages.setdefault(str(stage), time.monotonic())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    parser.add_argument("--minutes", type=int, default=15)
    given = parser.parse_args()
    with scratch_folder() as folder:
        (home := DataDir(folder)).own()
        with closing(Session.open(home, False)) as chat, closing(Session.open(home, False)) as school:
            persona_id = import_files(chat.personas, [given.export])[0].id
            fetch_models(chat, persona_id, silent)
            quiet, busy = reply_time(chat, persona_id), None
            run = Run(school, persona_id, given.minutes)
            with ThreadPoolExecutor() as threads:
                work = threads.submit(run.train)
                while wait([work], 0.25).not_done:
                    run.peak = max(run.peak, trainer_memory())
                    if run.learning.is_set() and not busy:
                        busy = threads.submit(reply_time, chat, persona_id)
            outcome, plan = work.result(), run.plan
            limits = f"a budget of {duration(plan.seconds)}, and {duration(plan.expected_seconds)} foretold"
            figure(f"A whole training, {len(outcome.losses)} steps on {plan.base}", duration(run.seconds), limits)
            loss = f"{outcome.loss_after:.2f}, {outcome.verdict}"
            figure("Loss on unseen messages", loss, f"{outcome.loss_before:.2f} before")
            figure("The trainer's peak memory", f"{run.peak / 1e6:.0f} MB")
            figure("A whole reply while it learns", busy.result(), f"{quiet} before")
            figure("A whole reply afterwards", reply_time(chat, persona_id), f"{quiet} before")
            for (stage, start), (_, end) in pairwise([*run.stages.items(), ("", run.ended)]):
                remark(f"{stage}: {duration(end - start)}")
            remark(f"Foreseen: {duration(plan.step_seconds)} a step, {duration(plan.comparing_seconds)} to compare")
            remark(f"The steps alone: {duration(outcome.seconds)}", *outcome.samples)
        home.release()


if __name__ == "__main__":
    main()
