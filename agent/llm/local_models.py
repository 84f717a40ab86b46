"""Chooses which built-in model to use and which to download, and downloads it."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec

from agent.llm.catalogue import GB, LADDER, Machine, Model, named, this_machine
from agent.llm.hub import DownloadError, Hub, Refused
from agent.llm.provider import ProviderError
from agent.llm.runtime.timing import EngineTimer
from agent.settings import Settings
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent

ASK_AGAIN_AFTER = 7 * 24 * 3600
ASK_AGAIN_WITHOUT_A_MODEL_AFTER = 3600
_LONGEST_TURN = 15  # seconds; a model that needs more gives way to a smaller one
_MAX_KEPT_SOURCE = 2 * GB  # larger downloads go once they are converted; only training needs them again


class LocalModelStore:
    def __init__(
        self, hub: Hub, machine: Callable[[], Machine] = this_machine, timer: EngineTimer | None = None
    ) -> None:
        self._hub, self._timer = hub, timer
        self._refusals_file = hub.cache / "refusals.json"
        # Judged once, so that what is downloaded is what was offered.
        self._machine = cache(machine)
        self._suits = cache(lambda model: self._machine().suits(model))

    def best(self, settings: Settings, language: str) -> Model | None:
        """Returns the best of the models that are here."""
        here = [model for model in _candidates(settings, language) if self.has(model)]
        fitting = (model for model in here if self._machine().total_memory >= model.least_total_memory)
        return next(fitting, here[-1] if here else None)

    def wanted(self, settings: Settings, language: str) -> Model | None:
        """Returns the model to download. With a model here, that is only a better one that was refused a while ago."""
        best, refusals = self.best(settings, language), self._refusals()
        patience = ASK_AGAIN_AFTER if best else ASK_AGAIN_WITHOUT_A_MODEL_AFTER
        slow = None  # but better than no model
        for model in _candidates(settings, language):
            if model is best:
                break
            if settings.model:
                return model
            # Refusals are kept for each way to the hub, so a new mirror or proxy is tried at once.
            if abs(time.time() - refusals.get(_refusal_key(model, settings), 0)) < patience:
                continue
            ever_refused = any(key.startswith(f"{model.name} ") for key in refusals)
            if (ever_refused or not best) and self._suits(model):
                if self._fast_enough(model):
                    return model
                slow = model
        return None if best else slow

    def shortfall(self, settings: Settings, language: str) -> Phrase | None:
        """Says why no model that makes sense writes this language, unless one does or is on offer."""
        if self.wanted(settings, language) or (settings.model and not named(settings.model)):
            return None
        if model := self.best(settings, language):
            too_small = Phrase(
                "{model} is too small to make sense; clear the model's name in Settings to get a better one.",
                model=model.name,
            )
            return None if model.capable else too_small
        if not (candidates := _candidates(settings, language)):
            return Phrase(
                "{model} can't write this chat's language, so replies are their real words; "
                "choose another model in Settings.",
                model=settings.model,
            )
        if not any(map(self._suits, candidates)):
            return Phrase(
                "This computer has too little memory for a model that makes sense, so replies are their real words; "
                "another provider in Settings can write new ones."
            )
        return Phrase(
            "No model that makes sense in this chat's language could be downloaded, so replies are their real words; "
            "a mirror, a proxy or a copied folder of models in Settings may help."
        )

    def download(self, settings: Settings, language: str, report: Report) -> list[Phrase]:
        """Downloads the best model that the hub does not refuse. Returns what went wrong, and raises only Cancelled."""
        failures: dict[str, DownloadError] = {}
        try:
            while (model := self.wanted(settings, language)) and model.name not in failures:
                try:
                    self._hub.fetch(model.repo, model.files, report)
                except DownloadError as error:
                    failures[model.name] = error
                    if settings.model or not (isinstance(error, Refused) or self.best(settings, language)):
                        return [error.phrase]
                    self._remember_refusal(model, settings)
            best = self.best(settings, language)
            if best:
                self.gguf(best, report)
        except (DownloadError, ProviderError) as error:
            return [error.phrase]
        if not failures:
            return []
        first = next(iter(failures))
        if best:
            return [
                Phrase(
                    "{wanted} could not be downloaded, so the smaller {model} writes instead; "
                    "a mirror, a proxy or a copied folder of models in Settings may help.",
                    wanted=first,
                    model=best.name,
                )
            ]
        return [
            Phrase(
                "Neither {wanted} nor another model for this language could be downloaded, so replies are quotes "
                "from the real chat; a mirror, a proxy or a copied folder of models in Settings may help.",
                wanted=first,
            )
        ]

    def gguf(self, model: Model, report: Report = silent) -> Path:
        """Returns the file to load for a model that is here, converted first if need be."""
        target = self._converted(model)
        if target.is_file():
            return target
        folder = self._hub.local(model.repo, model.files)
        if folder is None:
            raise ProviderError("The files of {model} have gone; try again to download them.", model=model.name)
        if not model.needs_converting:
            return folder / model.files[0]
        from agent.llm.convert import convert

        with self._hub.writing(target.parent, lambda: report(Phrase("Preparing {model}", model=model.name), 0, 0)):
            if not target.is_file():
                self._hub.need_room(model.converted_size)
                convert(folder, target, report, model.quantisation)
                if folder == target.parent and model.size > _MAX_KEPT_SOURCE:
                    for weights in folder.glob("*.safetensors"):
                        weights.unlink()
        return target

    def _fast_enough(self, model: Model) -> bool:
        speed = self._timer.timing().speed if self._timer and model.weights else None
        # On busy cores the estimate comes out too low.
        return not speed or speed.turn_seconds(model.weights) <= _LONGEST_TURN * (2 if speed.busy else 1)

    def _converted(self, model: Model) -> Path:
        return self._hub.cache / "models" / model.repo / f"{model.name}-{model.quantisation}.gguf"

    def has(self, model: Model) -> bool:
        return self._converted(model).is_file() or self._hub.local(model.repo, model.files) is not None

    def _refusals(self) -> dict[str, float]:
        try:
            return msgspec.json.decode(self._refusals_file.read_bytes(), type=dict[str, float])
        except (OSError, ValueError):
            return {}

    def _remember_refusal(self, model: Model, settings: Settings) -> None:
        refusals = self._refusals() | {_refusal_key(model, settings): time.time()}
        with suppress(OSError):  # losing it only costs one more request
            self._refusals_file.write_bytes(msgspec.json.encode(refusals))


def _candidates(settings: Settings, language: str) -> list[Model]:
    chosen = [named(settings.model)] if settings.model else LADDER
    return [model for model in chosen if model and model.writes(language)]


def _refusal_key(model: Model, settings: Settings) -> str:
    """Names a model and a way to the hub, which is hashed because a proxy's address can hold a password."""
    return f"{model.name} {sha256(f'{settings.mirror} {settings.proxy}'.encode()).hexdigest()[:8]}"
