"""Starts, watches and ends child processes. None of them opens a console window on Windows."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Self, cast

from ingest.common.folders import PROJECT

PASSCODE_VARIABLE = "IMISSYOU_PASSCODE"
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def run_program(
    command: Sequence[str | Path],
    data: bytes = b"",
    timeout: float | None = None,
    env: Mapping[str, str] | None = None,
    cwd: str | None = None,
) -> subprocess.CompletedProcess[bytes]:
    """Runs a program to its end and returns what it printed. Raises OSError, which after `timeout` is TimeoutError."""
    try:
        return subprocess.run(
            command,
            input=data,
            capture_output=True,
            timeout=timeout,
            env=_without_passcode({**os.environ, **(env or {})}),
            cwd=cwd,
            creationflags=_NO_CONSOLE,
        )
    except subprocess.TimeoutExpired:
        raise TimeoutError from None


class ChildProcess:
    """A running program, with a pipe in each direction. Starting it may raise OSError."""

    def __init__(
        self,
        command: Sequence[str | Path],
        env: Mapping[str, str],
        cwd: str | None = None,
        descriptors: Sequence[int] = (),
        own_session: bool = False,
    ) -> None:
        """`env` is its whole environment. With `own_session`, Ctrl+C in a terminal does not reach it."""
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=cwd,
            env=_without_passcode(env),
            pass_fds=descriptors,
            start_new_session=own_session,
            creationflags=_NO_CONSOLE,
        )
        self._input = cast(IO[bytes], self._process.stdin)
        self.output = cast(IO[bytes], self._process.stdout)
        self.pid, self.kill = self._process.pid, self._process.kill

    @classmethod
    def python(cls, *arguments: str | Path, env: Mapping[str, str]) -> Self:
        """Starts a Python that can import the app, with `env` added to this process's environment.

        Unlike a child of `multiprocessing`, it does not run the main script of a program that uses the API again.
        """
        path = os.pathsep.join(filter(None, [str(PROJECT), os.environ.get("PYTHONPATH")]))
        return cls([sys.executable, "-P", *arguments], {**os.environ, "PYTHONPATH": path, **env})

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def send(self, content: bytes) -> None:
        with suppress(OSError):  # it has died, which the end of its output tells
            self._input.write(content)
            self._input.flush()

    def close(self, grace: float = 0) -> int:
        """Closes the child's input, and kills it unless it then ends within `grace` seconds. Returns its exit code."""
        with suppress(OSError):
            self._input.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(grace)
        self.kill()
        code = self._process.wait()
        self.output.close()
        return code


def lower_priority(pid: int, idle: bool = False) -> None:
    """Makes a process and its later children give way to the window, or with `idle` to everything."""
    if sys.platform == "win32":
        import psutil  # elsewhere the window is spared this import

        with suppress(psutil.Error):
            psutil.Process(pid).nice(psutil.IDLE_PRIORITY_CLASS if idle else psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, 19 if idle else 10)


def _without_passcode(env: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in env.items() if name != PASSCODE_VARIABLE}
