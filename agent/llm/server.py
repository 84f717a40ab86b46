"""Starts, asks and stops llama.cpp.

It has a process of its own: a crash on a bad file or an old processor can't take the app along, its output
goes nowhere, and unloading gives back all of its memory.
"""

import http.client
import json
import logging
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict

from agent.llm.adapters.loading import loadable, unloadable
from agent.llm.provider import ContextOverflow, ProviderError
from agent.llm.runtime import serve
from agent.llm.runtime.process import NotStarted, Process, Setup, on_processor
from ingest.common import vault
from ingest.common.platform import ascii_path

_IDLE_SECONDS = 15 * 60
_ILLEGAL_INSTRUCTION = {-signal.SIGILL, 0xC000001D}
_ADAPTERS = 3  # held at once, so that switching between personas seldom loads anything

Request = dict[str, object]  # the JSON body for one of llama.cpp's routes

log = logging.getLogger(__name__)


class StreamEvent(TypedDict, total=False):
    content: str
    stop: bool
    stop_type: str


class Server:
    """Loads the model at the first request and again after a crash or a long rest. Safe from any thread."""

    def __init__(
        self,
        path: Path,
        threads: int = 0,
        idle_seconds: float = _IDLE_SECONDS,
        fastest: Callable[[], Setup] = on_processor,
        prompts: Path | None = None,
    ) -> None:
        """`fastest` is asked at the first request. `threads`, unless 0, overrules its threads.

        `prompts` is the folder for `KeptPrompts`.
        """
        self.path, self.prompts = path, prompts
        self._threads, self._idle_seconds, self._fastest = threads, idle_seconds, fastest
        self.setup: Setup | None = None  # the one that last worked
        self._lock = threading.RLock()
        self._process: Process | None = None
        self._adapters: list[Path] = []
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
    def _in_use(self) -> Iterator[None]:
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

    def _running(self, adapter: Path | None) -> tuple[Process, list[Path]]:
        with self._lock:
            old = self._process
            if old and old.child.alive and adapter in (None, *self._adapters):
                return old, self._adapters
            if old and not old.child.alive:
                self.setup = replace(old.setup, device="")  # the graphics driver may be what crashed
            # llama.cpp takes adapters only when it starts. The old process ends with the last request that holds it.
            held = [path for path in self._adapters if path != adapter] if old else []
            adapters = [*filter(Path.is_file, held), *([adapter] if adapter else [])][-_ADAPTERS:]
            self._process = old = None
            self._process, self._adapters = self._start(adapters), adapters
            return self._process, adapters

    def _start(self, adapters: list[Path]) -> Process:
        """Tries the graphics card, then the processor, then the wheel."""
        best = self.setup or self._fastest()
        if self._threads:
            best = replace(best, threads=self._threads, reading_threads=self._threads)
        codes = []
        for setup in dict.fromkeys([best, replace(best, device=""), replace(best, device="", build=None)]):
            try:
                with loadable([path.absolute() for path in adapters]) as plain:
                    process = Process(setup, self.path, plain.paths, plain.descriptors, self._prompts_folder())
            except NotStarted as error:
                log.warning("llama.cpp (%s) ended with code %s while loading", setup.name, error.code)
                codes.append(error.code)
            else:
                self.setup = setup
                return process
        raise _not_started(codes, self.path, adapters)

    def _prompts_folder(self) -> Path | None:
        with suppress(OSError):  # llama.cpp does not start without a folder that it is given
            if self.prompts and not vault.root_of(self.prompts):
                self.prompts.mkdir(mode=0o700, exist_ok=True)
                folder = ascii_path(self.prompts.absolute())
                # On Windows it looks for this one path in the system's code page.
                return folder if sys.platform != "win32" or str(folder).isascii() else None
        return None

    @contextmanager
    def _post(self, route: str, request: Request, adapter: Path | None) -> Iterator[http.client.HTTPResponse]:
        with self._in_use():
            process, adapters = self._running(adapter)
            # All are named, for llama.cpp would otherwise keep a prompt that it had read through an adapter.
            if scales := [{"id": index, "scale": int(path == adapter)} for index, path in enumerate(adapters)]:
                request = request | {"lora": scales}
            try:
                with process.post(route, request) as response:
                    if response.status != 200:
                        raise _failure(json.load(response).get("error", {}))
                    yield response
            except (OSError, http.client.HTTPException, ValueError) as error:
                raise stopped() from error


def _not_started(codes: list[int], model: Path, adapters: list[Path]) -> ProviderError:
    if serve.UNREADABLE_MODEL in codes and adapters:
        return unloadable(adapters[-1])
    if serve.UNREADABLE_MODEL in codes:
        return ProviderError(
            "The model {path} can't be loaded, being damaged or too large for the memory; "
            "delete it, or choose another model in Settings.",
            path=str(model),
        )
    if serve.MISSING_LIBRARY in codes:
        return ProviderError(
            "The built-in model lacks a system library; "
            "install the Visual C++ Redistributable on Windows, or the libgomp1 package on Linux."
        )
    if codes[-1] in _ILLEGAL_INSTRUCTION:
        return ProviderError(
            "The engine for this processor is missing; install the app again while connected to the internet, "
            "or choose another provider in Settings."
        )
    return ProviderError(
        "The built-in model can't start on this computer (code {code}); "
        "close other programs and try again, or choose another model in Settings.",
        code=codes[-1],
    )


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
