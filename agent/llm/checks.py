"""Serves the Settings dialog's list of models and its Test button. Both block, and send nothing of any chat."""

from contextlib import closing
from threading import Event

from agent.llm.catalogue import LADDER
from agent.llm.hub import Hub
from agent.llm.models import Models
from agent.llm.openai_compatible import OpenAICompatibleProvider
from agent.llm.provider import Prompt, Turn
from agent.settings import Settings
from ingest.common.phrases import Phrase

_TEST_PROMPT = Prompt("Answer in one word.", [Turn("user", "Say hello.")], max_tokens=16)


def list_models(settings: Settings) -> list[str]:
    """Lists the provider's models, or raises ProviderError. Azure gives none, as it does not list deployments."""
    if settings.provider == "builtin":
        return [model.name for model in LADDER]
    if settings.provider in ("quotes", "azure"):
        return []
    return sorted(set(OpenAICompatibleProvider(settings, timeout=20).models()), key=str.lower)


def check(settings: Settings, hub: Hub | None = None, stop: Event | None = None) -> Phrase:
    """Asks the model for one word and says how that went. Raises ProviderError; never downloads."""
    if settings.provider == "quotes":
        return Phrase("Quotes need no model, so this works.")
    with closing(Models(settings.agreed, hub or Hub(settings.agreed))) as models:
        provider = models.provider("")
        if provider is not None:
            provider.chat(_TEST_PROMPT, stop or Event())
            return Phrase("{model} answered, so this works.", model=provider.model)
        if offer := models.offer(""):
            return Phrase(
                "{model} ({megabytes} MB) has yet to be downloaded; until then, replies are quotes from the real chat.",
                model=offer[0],
                megabytes=round(offer[1] / 1e6),
            )
        return Phrase("No model could be downloaded; name a mirror, a proxy or a folder of models, or choose a file.")
