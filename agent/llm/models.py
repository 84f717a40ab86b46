"""Gives the provider that the settings ask for, and downloads its model."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar, cast

from agent.llm.builtin import BuiltinProvider
from agent.llm.catalogue import CATALOGUE, GB, Machine, named, this_machine
from agent.llm.hub import Hub
from agent.llm.local_models import LocalModelStore
from agent.llm.openai_compatible import OpenAICompatibleProvider
from agent.llm.provider import LoraAdapter, Provider, ProviderError
from agent.llm.runtime.process import on_processor
from agent.llm.runtime.timing import EngineTimer
from agent.llm.server import Server
from agent.settings import PRESETS, Settings
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded
from ingest.common.progress import Report, silent

_CAPABLE_FILE_SIZE = 0.9 * GB  # about 1.5 billion weights at 4 bits

P = TypeVar("P", bound=Provider)


class Models:
    """Keeps the current provider, safely from any thread. `language` is a code such as "en", or empty when unknown."""

    def __init__(
        self,
        load_settings: Callable[[], Settings],
        hub: Hub,
        machine: Callable[[], Machine] = this_machine,
        timer: EngineTimer | None = None,
        prompts: Path | None = None,
    ) -> None:
        """Without a `timer`, the built-in model is chosen by memory alone, and runs on the processor.

        `prompts` is the folder in which it keeps what it has read.
        """
        self._load_settings, self._timer, self._prompts = load_settings, timer, prompts
        self._local_models = LocalModelStore(hub, machine, timer)
        self._lock = threading.Lock()
        self._current: Provider | None = None
        self._made_from: Hashable = None
        self._hub, self._machine = hub, machine
        self._others: dict[str, Models] = {}

    def beside(self, name: str, load_settings: Callable[[], Settings]) -> "Models":
        """Returns the models of a provider used along with the chosen one, so that neither unloads the other."""
        with self._lock:
            if name not in self._others:
                self._others[name] = Models(load_settings, self._hub, self._machine, self._timer)
            return self._others[name]

    def provider(self, language: str, lora: LoraAdapter | None = None) -> Provider | None:
        """Returns the provider, or None for quotes.

        It never downloads, and a built-in model loads at its first request. Raises ProviderError when the settings
        can't work.
        """
        with self._lock:
            settings = self._load_settings()
            if settings.provider not in PRESETS:
                raise ProviderError(
                    "There is no provider called {name}; set IMISSYOU_PROVIDER to one of {names}.",
                    name=settings.provider,
                    names=", ".join(PRESETS),
                )
            if twin := self._others.pop(settings.provider, None):
                twin._drop()  # or the built-in model would be in memory twice
            if settings.provider == "quotes":
                self._drop()
                return None
            if settings.provider == "builtin":
                if lora and (base := self._builtin(replace(settings, model=lora.model), "")):
                    return base.with_adapter(lora.adapter)
                return self._builtin(settings, language)
            return self._openai_compatible(settings)

    def offer(self, language: str, lora: LoraAdapter | None = None) -> tuple[str, int] | None:
        """Returns the name and size in bytes of the model that `download` would get."""
        settings = self._settings_for(lora)
        model = self._local_models.wanted(settings, language) if settings.provider == "builtin" else None
        return (model.name, model.size) if model else None

    def shortfall(self, language: str, lora: LoraAdapter | None = None) -> Phrase | None:
        """Says why no built-in model that makes sense writes this language, unless one does or is on offer."""
        settings = self._settings_for(lora)
        return self._local_models.shortfall(settings, language) if settings.provider == "builtin" else None

    def download(self, language: str, report: Report = silent, lora: LoraAdapter | None = None) -> list[Phrase]:
        """Gets what `offer` names, or the next best. Failures come back as warnings; it raises only Cancelled."""
        settings = self._settings_for(lora)
        return self._local_models.download(settings, language, report) if settings.provider == "builtin" else []

    def close(self) -> None:
        with self._lock:
            while self._others:
                self._others.popitem()[1].close()
            if self._current:
                self._current.close()
            self._current = self._made_from = None

    def _settings_for(self, lora: LoraAdapter | None) -> Settings:
        settings = self._load_settings()
        return replace(settings, model=lora.model) if lora else settings

    def _builtin(self, settings: Settings, language: str) -> BuiltinProvider | None:
        if settings.model and not named(settings.model):
            path = _own_file(settings.model)
            name, capable = path.stem, path.stat().st_size >= _CAPABLE_FILE_SIZE
        elif model := self._local_models.best(settings, language):
            path, name, capable = self._local_models.gguf(model), model.name, model.capable
        else:
            return None
        fastest = self._timer.fastest if self._timer and capable else on_processor  # a tiny model is fast anywhere
        server = Server(path, settings.threads, fastest=fastest, prompts=self._prompts)
        return self._cached((path, settings.threads), lambda: BuiltinProvider(server, name, capable))

    def _openai_compatible(self, settings: Settings) -> Provider:
        if not settings.consented and settings.address:
            raise ProviderError(
                "{provider} would receive parts of your chat; open Settings and agree to that first.",
                provider=settings.preset.title,
            )
        return self._cached(settings, lambda: OpenAICompatibleProvider(settings))

    def _cached(self, made_from: Hashable, make: Callable[[], P]) -> P:
        if self._current is None or made_from != self._made_from:
            self._drop()
            self._current, self._made_from = make(), made_from
        return cast(P, self._current)

    def _drop(self) -> None:
        """Lets the provider go without cutting it off, since another thread may still be waiting for its answer."""
        if isinstance(self._current, BuiltinProvider):
            self._current.engine.server.retire()
        self._current = self._made_from = None


def _own_file(name: str) -> Path:
    """Returns the checked path of the user's own GGUF file. Explorer's "Copy as path" adds quotes."""
    path = expanded(name.strip('"')).absolute()
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise ProviderError(
            "{name} is neither a readable file nor a built-in model; choose a GGUF file or one of {names}.",
            name=name,
            names=", ".join(model.name for model in CATALOGUE),
        ) from error
    if magic != b"GGUF":
        raise ProviderError("{name} is not a GGUF model; choose another file in Settings.", name=name)
    return path
