"""Lets llama.cpp, which takes only paths, load adapters that are encrypted."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from agent.llm.provider import ProviderError
from ingest.common import vault
from ingest.common.processes import ChildProcess

# It outlives a killed app, and tries for a minute, since Windows deletes no file that llama.cpp still has open.
_REMOVER = """
import os, shutil, sys, time
print(flush=True)
sys.stdin.read()
for _ in range(600):
    shutil.rmtree(sys.argv[1], ignore_errors=True)
    if not os.path.exists(sys.argv[1]):
        break
    time.sleep(0.1)
"""


@dataclass(frozen=True)
class Loadable:
    paths: list[str]
    descriptors: tuple[int, ...]  # which llama.cpp's process must inherit


@contextmanager
def loadable(adapters: Sequence[Path]) -> Iterator[Loadable]:
    """Gives paths that hold the plain adapters until the block ends, which it should once the model has loaded."""
    paths, descriptors = [], []
    with ExitStack() as held:
        for adapter in adapters:
            try:
                if not vault.key_of(adapter):
                    paths.append(str(adapter))
                elif sys.platform == "win32":
                    paths.append(str(held.enter_context(watched_copy(adapter))))
                else:
                    _decrypt(adapter, file := held.enter_context(_nameless_file()))
                    descriptors.append(file.fileno())
                    paths.append(f"/dev/fd/{file.fileno()}")
            except OSError as error:
                raise unloadable(adapter) from error
        yield Loadable(paths, tuple(descriptors))


def unloadable(adapter: Path) -> ProviderError:
    return ProviderError(
        "The learned voice {path} can't be loaded; in the profile, go back or learn the voice again.", path=str(adapter)
    )


@contextmanager
def watched_copy(adapter: Path) -> Iterator[Path]:
    """Gives a named copy, which another process deletes when the block or this process ends.

    Windows has files that go when they are closed, but refuses to open one for llama.cpp, whose `fopen` does not
    share the right to delete. The folder lies beside the personas, where the next start sweeps what a power cut left.
    """
    folder = adapter.parents[2] / f".new-{os.urandom(4).hex()}-{os.getpid()}"
    remover = ChildProcess.python("-I", "-S", "-c", _REMOVER, folder, env={})
    try:
        if not remover.output.readline():
            raise ChildProcessError
        folder.mkdir(mode=0o700)
        # Windows keeps a short-lived file in memory while there is room.
        flags = getattr(os, "O_SHORT_LIVED", 0)
        with open(folder / adapter.name, "xb", opener=lambda name, usual: os.open(name, usual | flags, 0o600)) as file:
            _decrypt(adapter, file)
        yield folder / adapter.name
    finally:
        remover.close(grace=5)


def _nameless_file() -> IO[bytes]:
    """Returns a file that goes with the last process that holds it. On Linux it lies in memory."""
    return os.fdopen(os.memfd_create("voice"), "w+b") if sys.platform == "linux" else tempfile.TemporaryFile()


def _decrypt(adapter: Path, file: IO[bytes]) -> None:
    with vault.open_read(adapter) as source:
        shutil.copyfileobj(source, file)
    file.flush()
    file.seek(0)  # on macOS, whoever opens /dev/fd shares this position
