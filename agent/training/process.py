"""Starts the trainer, hears its answers and ends it.

It is not a multiprocessing child, which would run the main script of a program that uses the API a second time.
"""

import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, Any

from agent.training.protocol import Failure, Survey, Training
from ingest.common.cancellation import in_thread
from ingest.common.errors import UserError

log = logging.getLogger(__name__)


def run_trainer(task: Survey | Training, tick: Callable[[], None]) -> Generator[Any, float, None]:
    """Its answers; what is sent to the result reaches the trainer, and closing it kills the process.

    `tick` is called while no answer comes, and may raise.
    """
    ours = {
        "PYTHONPATH": os.pathsep.join(filter(None, [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")])),
        "HF_HUB_OFFLINE": "1",
        "GOMP_SPINCOUNT": "300",  # threads that spin would take the processor from a reply
        "PYTORCH_ENABLE_MPS_FALLBACK": "1",
    }
    child = subprocess.Popen(
        [sys.executable, "-P", "-m", "agent.training.trainer"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=dict(os.environ) | ours,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert child.stdin and child.stdout
    try:
        _send(child.stdin, pickle.dumps(task))
        with closing(in_thread(_read(child.stdout), tick)) as answers:
            for answer in answers:
                if isinstance(answer, Failure):
                    log.warning("The trainer failed\n%s", answer.details)
                    raise UserError(answer.reason.template, **answer.reason.values)
                _send(child.stdin, pickle.dumps((yield answer)))
        if child.wait():
            log.warning("The trainer ended with code %s", child.returncode)
            raise UserError("Learning stopped, perhaps for lack of memory; close other programs and go on with it.")
    finally:
        child.kill()
        child.wait()
        with suppress(OSError):
            child.stdin.close()


def _send(pipe: IO[bytes], content: bytes) -> None:
    with suppress(OSError):  # it died, which the end of its answers tells
        pipe.write(content)
        pipe.flush()


def _read(pipe: IO[bytes]) -> Generator[Any, None, None]:
    with pipe, suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
