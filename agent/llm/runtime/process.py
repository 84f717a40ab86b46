"""Starts one llama.cpp server: the fast build's program, or else the wheel in a Python of its own."""

import http.client
import json
import os
import re
import secrets
import shutil
import socket
import sys
import tempfile
import threading
import weakref
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from agent.llm.runtime import builds, serve
from ingest.common.processes import ChildProcess

SLOTS = 2
CONTEXT_TOKENS = 4096
# Larger batches are read a little faster, but a stop is noticed only between them.
_BATCH, _WHEEL_BATCH = 256, 64
_READY = b'"state":"ready"'
_OPTIONS = (
    "--host 127.0.0.1 --api-key-file key --alias builtin --no-ui --no-slots --offline --log-disable "
    "--threads-http 4 --no-warmup --no-kv-unified --no-cache-idle-slots --cache-ram 0 --load-mode none"
)  # `serve` gives the reasons


@dataclass(frozen=True)
class Setup:
    """A way to run a model."""

    build: Path | None  # None for the wheel
    threads: int
    reading_threads: int
    device: str = ""  # llama.cpp's name for a graphics card, such as Vulkan0

    @property
    def name(self) -> str:
        return f"{'llama-server' if self.build else 'xllamacpp'}, {self.device or f'CPU × {self.threads}'}"


class NotStarted(Exception):
    def __init__(self, code: int) -> None:
        self.code = code


def installed_build() -> Path | None:
    return builds.FOLDER if any(builds.FOLDER.glob("llama-server*")) else None


def usable_cores() -> int:
    """Returns how many threads suit most computers. Hyper-threads add little, except on the smallest."""
    return min(allowed_cores(), max(2, psutil.cpu_count(logical=False) or 2), 8)


def allowed_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_processor(threads: int = 0) -> Setup:
    """Returns the setup for a computer that was not timed."""
    threads = threads or usable_cores()
    return Setup(installed_build(), threads, threads)


class Process:
    """A server with its model loaded. It ends when its input closes, as it does when the app is killed."""

    def __init__(
        self,
        setup: Setup,
        model: Path,
        adapters: Sequence[str] = (),
        descriptors: Sequence[int] = (),
        prompts: Path | None = None,
        patience: float = 3600,
    ) -> None:
        """Raises NotStarted, also after `patience` seconds. `prompts` is a folder that slots can be saved in."""
        self.setup, self.key = setup, secrets.token_urlsafe(32)
        port = _free_port()
        arguments = [
            *_OPTIONS.split(),
            *("--port", str(port), "--model", str(model.absolute()), "--device", setup.device or "none"),
            *f"--parallel {SLOTS} --ctx-size {SLOTS * CONTEXT_TOKENS} -b {_BATCH} -ub {_BATCH}".split(),
            *f"--threads {setup.threads} --threads-batch {setup.reading_threads}".split(),
            *(["--lora", ",".join('"{}"'.format(path.replace('"', '""')) for path in adapters)] if adapters else []),
            *(["--slot-save-path", str(prompts)] if prompts else []),
        ]
        options: dict[str, object] = {"path": str(model.absolute()), "adapters": adapters, "key": self.key}
        options |= {"device": setup.device, "threads": setup.threads, "reading_threads": setup.reading_threads}
        options |= {"batch": _BATCH if setup.device else _WHEEL_BATCH, "slots": SLOTS, "context": CONTEXT_TOKENS}
        options["prompts"] = f"{prompts}{os.sep}" if prompts else ""
        with _started(setup.build, bool(setup.device), arguments, patience, self.key, descriptors) as child:
            self.child = child
            self.end = weakref.finalize(self, child.close)
            if setup.build:
                self.port = port if any(_READY in line for line in child.output) else 0
            else:
                self.port = int(_ask_wheel(child, options).rpartition(b":")[2] or 0)
            if not self.port:
                code = child.close(grace=10)
                raise NotStarted(serve.UNREADABLE_MODEL if setup.build and code == 1 else code)

    @contextmanager
    def post(self, route: str, request: object, timeout: float = 600) -> Iterator[http.client.HTTPResponse]:
        """Raises OSError or HTTPException. http.client knows no proxies, so no prompt is routed off this computer."""
        # Half of an emoji, as cut text can hold, becomes "?" instead of invalid JSON.
        body = json.dumps(request, ensure_ascii=False).encode(errors="replace")
        headers = {"Authorization": f"Bearer {self.key}", "Content-Type": "application/json"}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=timeout)) as connection:
            connection.request("POST", route, body, headers)
            with connection.getresponse() as response:
                yield response


def graphics_cards(build: Path | None) -> list[str]:
    """Returns the devices that a build can use besides the processor. A driver that crashes or hangs gives none."""
    with suppress(NotStarted), _started(build, True, ["--list-devices"], patience=20) as child:
        listed = child.output.read() if build else _ask_wheel(child, {})
        child.close()
        return re.findall(r"\b(?:Vulkan|CUDA|MTL)\d+(?=:)", listed.decode(errors="replace"))
    return []


@contextmanager
def _started(
    build: Path | None, gpu: bool, arguments: list[str], patience: float, key: str = "", descriptors: Sequence[int] = ()
) -> Iterator[ChildProcess]:
    """Starts the process in a private folder, which holds the key while the block runs."""
    # llama.cpp takes options from the environment and from the user's configuration, and some write prompts to files.
    env = {name: value for name, value in os.environ.items() if not name.upper().startswith("LLAMA_")}
    env.pop("GGML_BACKEND_PATH", None)
    env |= dict.fromkeys(["XDG_CONFIG_HOME", "APPDATA", "PROGRAMDATA"] if build else [], ".")
    # Threads that spin for long are many times slower once anything else wants a core. Those that sleep at once write
    # an eighth slower.
    env.setdefault("GOMP_SPINCOUNT", "10000")
    env["GGML_NO_BACKTRACE"] = "1"
    if build:
        command = [*_program(build), *arguments]
        if key:  # as a router's child, a server says when it is ready and watches its input
            env["LLAMA_SERVER_ROUTER_PORT"] = "0"
        if backend := gpu and next((build / builds.GPU).glob("*"), None):
            env["GGML_BACKEND_PATH"] = str(backend)
    else:
        command = [sys.executable, "-P", serve.__file__]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            Path(folder, "key").write_text(key if build else "")  # other users can read arguments
            # Ctrl+C in a terminal is for the app to handle.
            child = ChildProcess(command, env, folder, descriptors, own_session=True)
        except OSError as error:
            raise NotStarted(error.errno or 0) from error
        weakref.finalize(child, shutil.rmtree, folder, ignore_errors=True)  # Windows keeps a working folder till then
        deadline = threading.Timer(patience, child.kill)
        deadline.daemon = True
        deadline.start()
        try:
            yield child
        finally:
            deadline.cancel()


def _program(build: Path) -> list[str]:
    if sys.platform == "win32":
        return [str(build / "llama-server.exe")]
    return [str(build / "ld-linux-x86-64.so.2"), "--library-path", "$ORIGIN", str(build / "llama-server")]


def _free_port() -> int:
    """Returns a port for the server, which tells its own only in its log. If another takes it, it does not start."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def _ask_wheel(child: ChildProcess, options: object) -> bytes:
    child.send(json.dumps(options).encode() + b"\n")
    return child.output.readline().strip()
