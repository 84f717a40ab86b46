"""Starts the trainer's process, reads its answers and ends it."""

import logging
import pickle
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, Any

from agent.training.libraries import damaged, environment
from agent.training.protocol import DeviceRequest, Failure, TrainingRequest
from ingest.common.cancellation import in_thread
from ingest.common.errors import UserError
from ingest.common.processes import ChildProcess

_ENVIRONMENT = {
    "HF_HUB_OFFLINE": "1",
    "GOMP_SPINCOUNT": "300",  # threads that spin would take the processor from a reply
    "PYTORCH_ENABLE_MPS_FALLBACK": "1",
}
_LOADING_ERRORS = ("ImportError", "ModuleNotFoundError", "OSError")  # as after an antivirus has taken a file

log = logging.getLogger(__name__)


def run_trainer(
    task: DeviceRequest | TrainingRequest, tick: Callable[[], None], libraries: Path | None = None
) -> Generator[Any, float, None]:
    """Yields the trainer's answers. What is sent to the generator reaches the trainer, and closing it kills that.

    `tick` is called while no answer comes, and may raise. `libraries` is where PyTorch was fetched to, if it was.
    """
    env = _ENVIRONMENT | environment(libraries)
    with closing(ChildProcess.python("-m", "agent.training.trainer", env=env)) as child:
        child.send(pickle.dumps(task))
        with closing(in_thread(_read(child.output), tick)) as answers:
            for answer in answers:
                if isinstance(answer, Failure):
                    log.warning("The trainer failed\n%s", answer.details)
                    if libraries and answer.reason.values.get("kind") in _LOADING_ERRORS:
                        raise damaged(libraries)
                    raise UserError(answer.reason.template, **answer.reason.values)
                child.send(pickle.dumps((yield answer)))
        if code := child.close(grace=60):
            log.warning("The trainer ended with code %s", code)
            raise UserError("Learning stopped, perhaps for lack of memory; close other programs and go on with it.")


def _read(pipe: IO[bytes]) -> Generator[Any, None, None]:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
