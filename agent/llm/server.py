"""Starts, asks and stops llama.cpp.

It has a process of its own: a crash on a bad file or an old processor can't take the app along, its output
goes nowhere, and unloading gives back all of its memory.
"""

import http.client
import json
import logging
import os
import secrets
import threading
import weakref
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypedDict

import psutil

from agent.llm import serve
from agent.llm.provider import ContextOverflow, ProviderError
from ingest.common.processes import ChildProcess

SLOTS = 2
CONTEXT_TOKENS = 4096
IDLE_SECONDS = 15 * 60
_ADAPTERS = 3  # held at once, so that switching between personas seldom loads anything

Request = dict[str, object]  # the JSON body for one of llama.cpp's routes

log = logging.getLogger(__name__)


class StreamEvent(TypedDict, total=False):
    content: str
    stop: bool
    stop_type: str
    timings: dict[str, float]


def usable_cores() -> int:
    """Returns how many threads to use. Hyper-threads add little, except on the smallest machines."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(allowed, max(2, psutil.cpu_count(logical=False) or 2), 8)


class Server:
    """Loads the model at the first request and again after a crash or a long rest. Safe from any thread."""

    def __init__(self, path: Path, threads: int = 0, idle_seconds: float = IDLE_SECONDS) -> None:
        self._path, self._threads, self._idle_seconds = path, threads or usable_cores(), idle_seconds
        self._lock = threading.RLock()
        self._process: _Process | None = None
        self._requests = 0
        self._timer: threading.Timer | None = None
        self._retired = False

    @property
    def address(self) -> tuple[int, str] | None:
        """Returns the loopback port and its key, while the model is loaded."""
        process = self._process
        return (process.port, process.key) if process and process.child.alive else None

    def ask(self, route: str, request: Request, adapter: Path | None = None) -> Any:
        """Returns the server's answer. `adapter` is a LoRA file that counts for this request alone."""
        with self._post(route, request, adapter) as response:
            return json.load(response)

    def stream(self, route: str, request: Request, adapter: Path | None = None) -> Generator[StreamEvent, None, None]:
        """Yields the server's events. Closing the generator hangs up, which makes the model stop."""
        with self._post(route, request | {"stream": True}, adapter) as response:
            for line in response:
                if line.startswith(b"data: "):
                    event = json.loads(line[6:].decode(errors="replace"))
                    if "error" in event:
                        raise _failure(event["error"])
                    yield event

    def retire(self) -> None:
        """Unloads once the requests in hand are answered."""
        self._retired = True
        self._unload_if_idle()

    def unload(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            if self._process:
                self._process.end()
            self._process = self._timer = None

    def _unload_if_idle(self) -> None:
        with self._lock:
            if not self._requests:
                self.unload()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Keeps the model from being unloaded as idle."""
        with self._lock:
            self._requests += 1
        try:
            yield
        finally:
            with self._lock:
                self._requests -= 1
                if not self._requests and self._process:
                    self._start_idle_timer()

    def _start_idle_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        # A retired model may be in the middle of a reply that takes several calls.
        self._timer = threading.Timer(5 if self._retired else self._idle_seconds, self._unload_if_idle)
        self._timer.daemon = True
        self._timer.start()

    def _running(self, adapter: Path | None) -> "_Process":
        with self._lock:
            if self._process and self._process.child.alive and adapter in (None, *self._process.adapters):
                return self._process
            # llama.cpp takes adapters only when it starts. The old process ends with the last request that holds it.
            held = [path for path in self._process.adapters if path != adapter] if self._process else []
            adapters = [*filter(Path.is_file, held), *([adapter] if adapter else [])]
            self._process = None
            self._process = _Process(self._path, self._threads, adapters[-_ADAPTERS:])
            return self._process

    @contextmanager
    def _post(self, route: str, request: Request, adapter: Path | None) -> Iterator[http.client.HTTPResponse]:
        with self.in_use():
            process = self._running(adapter)
            # All are named, for llama.cpp would otherwise keep a prompt that it had read through an adapter.
            if scales := [{"id": index, "scale": int(path == adapter)} for index, path in enumerate(process.adapters)]:
                request = request | {"lora": scales}
            # Half of an emoji, as cut text can hold, becomes "?" instead of invalid JSON.
            body = json.dumps(request, ensure_ascii=False).encode(errors="replace")
            headers = {"Authorization": f"Bearer {process.key}", "Content-Type": "application/json"}
            try:
                # http.client knows no proxies, so a prompt can't be routed off this computer.
                with closing(http.client.HTTPConnection("127.0.0.1", process.port, timeout=600)) as connection:
                    connection.request("POST", route, body, headers)
                    with connection.getresponse() as response:
                        if response.status != 200:
                            raise _failure(json.load(response).get("error", {}))
                        yield response
            except (OSError, http.client.HTTPException, ValueError) as error:
                raise stopped() from error


class _Process:
    def __init__(self, path: Path, threads: int, adapters: list[Path]) -> None:
        self.key = secrets.token_urlsafe(32)
        self.adapters = adapters
        options = {"path": str(path), "key": self.key, "threads": threads, "slots": SLOTS, "context": CONTEXT_TOKENS}
        options["adapters"] = [str(adapter) for adapter in adapters]
        # Threads that spin while they wait are many times slower once anything else wants a core.
        spinning = {"GOMP_SPINCOUNT": os.environ.get("GOMP_SPINCOUNT", "300")}
        try:
            child = self.child = ChildProcess(serve.__file__, env=spinning)
        except OSError as error:
            raise stopped() from error
        self.end = weakref.finalize(self, child.close, grace=2)
        child.send(json.dumps(options).encode() + b"\n")  # unlike arguments, this is hidden from other users
        address = child.output.readline()
        if not address:
            code = child.wait()
            self.end()
            log.warning("llama.cpp ended with code %s while loading", code)
            if code == serve.UNREADABLE_MODEL and adapters:
                raise ProviderError(
                    "The learned voice {path} can't be loaded; in the profile, go back or learn the voice again.",
                    path=str(adapters[-1]),
                )
            if code == serve.UNREADABLE_MODEL:
                raise ProviderError(
                    "The model {path} can't be loaded, being damaged or too large for the memory; "
                    "delete it, or choose another model in Settings.",
                    path=str(path),
                )
            if code == serve.MISSING_LIBRARY:
                raise ProviderError(
                    "The built-in model lacks a system library; "
                    "install the Visual C++ Redistributable on Windows, or the libgomp1 package on Linux."
                )
            raise ProviderError(
                "The built-in model can't start on this computer (code {code}); "
                "close other programs and try again, or choose another model in Settings.",
                code=code,
            )
        self.port = int(address.rpartition(b":")[2])


def stopped() -> ProviderError:
    return ProviderError("The built-in model stopped, perhaps for lack of memory; close other programs and try again.")


def _failure(error: dict[str, object]) -> ProviderError:
    """Passes on only the kind of error, since the server's own words may quote the prompt."""
    kind = error.get("type", "unknown")
    if kind == "exceed_context_size_error":
        return ContextOverflow("The message is too long for the model; send a shorter one.")
    return ProviderError(
        "The built-in model failed ({kind}); try again, or choose another model in Settings.", kind=kind
    )
