"""Starts, watches and ends child processes. None of them opens a console window on Windows."""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

from ingest.common.folders import PROJECT

PASSCODE_VARIABLE = "IMISSYOU_PASSCODE"
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def child_environment() -> dict[str, str]:
    """Returns this process's environment without the passcode."""
    return {name: value for name, value in os.environ.items() if name != PASSCODE_VARIABLE}


def run_program(
    command: Sequence[str | Path],
    data: bytes = b"",
    timeout: float | None = None,
    env: Mapping[str, str] | None = None,
    cwd: str | None = None,
) -> subprocess.CompletedProcess[bytes]:
    """Runs a program to its end and returns what it printed. Raises OSError, which after `timeout` is TimeoutError."""
    environment = {**child_environment(), **(env or {})}
    try:
        return subprocess.run(
            command,
            input=data,
            capture_output=True,
            timeout=timeout,
            env=environment,
            cwd=cwd,
            creationflags=_NO_CONSOLE,
        )
    except subprocess.TimeoutExpired:
        raise TimeoutError from None


class ChildProcess:
    """A Python that runs a part of the app, with a pipe in each direction. Starting it may raise OSError.

    Unlike a child of `multiprocessing`, it does not run the main script of a program that uses the API a second time.
    """

    def __init__(self, *arguments: str | Path, env: Mapping[str, str]) -> None:
        path = os.pathsep.join(filter(None, [str(PROJECT), os.environ.get("PYTHONPATH")]))
        self._process = subprocess.Popen(
            [sys.executable, "-P", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**child_environment(), "PYTHONPATH": path, **env},
            creationflags=_NO_CONSOLE,
        )
        self._input = cast(IO[bytes], self._process.stdin)
        self.output = cast(IO[bytes], self._process.stdout)

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def send(self, content: bytes) -> None:
        with suppress(OSError):  # it has died, which the end of its output tells
            self._input.write(content)
            self._input.flush()

    def wait(self, tick: Callable[[], None] = lambda: None) -> int:
        """Returns the exit code. `tick` is called meanwhile, and may raise."""
        while True:
            with suppress(subprocess.TimeoutExpired):
                return self._process.wait(0.1)
            tick()

    def close(self, grace: float = 0) -> None:
        """Closes the child's input, and kills it unless it then ends within `grace` seconds."""
        with suppress(OSError):
            self._input.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(grace)
        self._process.kill()
        self._process.wait()
        self.output.close()


def lower_priority(pid: int, idle: bool = False) -> None:
    """Makes a process and its later children give way to the window, or with `idle` to everything."""
    if sys.platform == "win32":
        import psutil  # elsewhere the window is spared this import

        with suppress(psutil.Error):
            psutil.Process(pid).nice(psutil.IDLE_PRIORITY_CLASS if idle else psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, 19 if idle else 10)
