"""Runs in the trainer's process. After each answer it waits to be asked for the next, so it ends when the app does."""

import os
import pickle
import signal
import sys
from collections.abc import Generator
from contextlib import suppress

from agent.training.protocol import DeviceRequest, Failure, TrainingRequest
from ingest.common.faults import explain
from ingest.common.processes import lower_priority
from ingest.common.vault import adopt_keys


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the app to handle
    lower_priority(os.getpid(), idle=True)  # a reply goes first
    with os.fdopen(os.dup(1), "wb") as pipe, suppress(EOFError, StopIteration):
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        answer = next(answers := _answers(pickle.load(sys.stdin.buffer)))
        while True:
            pickle.dump(answer, pipe)
            pipe.flush()
            answer = answers.send(pickle.load(sys.stdin.buffer))


def _answers(task: DeviceRequest | TrainingRequest) -> Generator[object, float, None]:
    try:
        import torch

        torch.set_num_threads(task.threads)
        torch.set_float32_matmul_precision("high" if torch.cuda.is_available() else "highest")
        if isinstance(task, DeviceRequest):
            from agent.training.devices import detect_device

            yield detect_device(task.kind)
        else:
            from agent.training.loop import train

            adopt_keys(task.keys)
            yield from train(task)
    except Exception as error:
        # Each of PyTorch's allocators has words of its own.
        short = isinstance(error, RuntimeError) and any(w in str(error) for w in ("out of memory", "Allocator"))
        yield Failure(*explain(MemoryError() if short else error))


if __name__ == "__main__":
    main()
