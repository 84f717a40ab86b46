"""Learning one voice: the estimate beside the time taken, the loss, the memory, and a reply meanwhile.

python -m tests.benchmarks.training EXPORT [--minutes 15]
"""

import argparse
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from statistics import median
from threading import Event, Thread

import psutil

from agent.home import Home
from agent.importing import import_files
from agent.session import Session
from agent.training.plan import Wishes
from agent.training.teaching import Teacher
from agent.turn import get_ready
from ingest.message import Message
from ingest.progress import silent
from tests.benchmarks.measuring import duration, figure, remark, scratch_folder, timed

LINES = ["how was your day?", "I finally fixed the bike", "it has been raining here all week"]


def reply_time(session, persona_id):
    """The same dice each time, and the prompt's head already read."""
    responder = session.responder(persona_id)
    responder.dice = Random(1)
    responder.warm([], Event())
    return duration(median(timed(responder.reply, [Message("", "", True, line)], Event()).seconds for line in LINES))


def trainer_memory():
    with suppress(psutil.Error):
        trainers = (each for each in psutil.Process().children() if "agent.training.trainer" in each.cmdline())
        return sum(each.memory_info().rss for each in trainers)
    return 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    parser.add_argument("--minutes", type=int, default=15)
    given = parser.parse_args()
    with scratch_folder() as folder:
        (home := Home(folder)).own()
        with closing(Session.open(home, False)) as chat, closing(Session.open(home, False)) as school:
            persona_id = import_files(chat.personas, [given.export])[0].id
            get_ready(chat, persona_id, silent)
            quiet = reply_time(chat, persona_id)
            started, learning, outcomes = time.monotonic(), Event(), []
            plan = (teacher := Teacher(school, persona_id)).plan(Wishes(given.minutes))
            work = Thread(target=lambda: outcomes.append(teacher.teach(plan, Event(), lambda _: learning.set())))
            work.start()
            while work.is_alive() and not learning.wait(1):
                pass
            busy, peak = reply_time(chat, persona_id), 0
            while work.is_alive():
                peak = max(peak, trainer_memory())
                work.join(0.1)
            [outcome], took = outcomes, time.monotonic() - started
            figure(f"{len(outcome.losses)} steps on {plan.base}", duration(took), f"said {plan.expected_seconds:.0f} s")
            figure(
                "Loss on unseen messages", f"{outcome.loss_after:.2f}, {outcome.verdict}", f"{outcome.loss_before:.2f}"
            )
            figure("The trainer's peak memory", f"{peak / 1e6:.0f} MB")
            figure("A whole reply while it learns", busy, quiet)
            figure("A whole reply afterwards", reply_time(chat, persona_id), quiet)
            remark(*outcome.samples)
        home.release()


if __name__ == "__main__":
    main()
