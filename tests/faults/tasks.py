"""Tasks for a real worker process."""

import time


def panic(session, job):
    raise type("PanicException", (BaseException,), {})


class Unreadable:
    def __reduce__(self):
        return int, ("no number",)


def babble(session, job):
    return Unreadable()


def write_late(session, job, path):
    """Like a batch that is under way when the owner dies."""
    job.tell("begun")
    job.stop.wait()
    time.sleep(0.3)
    path.write_text("done")
