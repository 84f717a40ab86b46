"""Reads what a server says went wrong, and words it for the user.

A server's own message can quote the key or the prompt, so it is searched but never shown or logged.
"""

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from typing import Any, Self
from urllib.parse import urlsplit

from agent.llm.provider import ContextOverflow, ProviderError
from agent.settings import Settings

_NO_CREDIT = re.compile(r"insufficient_quota|credit_balance_exhausted|credit balance is too low|insufficient credits")
_WRONG_KEY = re.compile(r"invalid_api_key|api_key_invalid|api key not valid|pass a valid api key|api key expired")
_FILTERED = re.compile(r"content_filter|content_policy|moderation|flagged|responsibleaipolicy|prohibited_content")
_OVERFLOW = re.compile(
    r"context[_ ](?:length|size|window)|(?:prompt|input) is too long|input token count.*exceeds|request too large"
)
_NO_MODEL = re.compile(r"model_not_found|deploymentnotfound|not a valid model|invalid model|no models loaded")
_REGION = re.compile(r"unsupported_country|location is not supported|not available in your (?:region|country)")


@dataclass
class Failure(Exception):
    """An error status, or an error object inside a 200 or a stream."""

    status: int
    param: str
    words: str
    retry_after: float | None = None
    context_tokens: int = 0  # the server's real size, where it tells that

    def __str__(self) -> str:
        return f"status {self.status}"

    __repr__ = __str__

    @classmethod
    def read(cls, status: int, body: Any, headers: Mapping[str, str] | None = None) -> Self:
        if isinstance(body, list) and body:  # Gemini
            body = body[0]
        if isinstance(body, dict):
            body = body.get("error") or body
        error = body if isinstance(body, dict) else {}
        if status == 200:
            code = str(error.get("code"))
            status = int(code) if code.isdecimal() and 400 <= int(code) < 600 else 500
        context = size if isinstance(size := error.get("n_ctx"), int) else 0
        return cls(status, str(error.get("param") or ""), str(body).lower(), _asked_pause(headers or {}), context)

    @property
    def transient(self) -> bool:
        """Returns whether the same request may work in a moment."""
        # Inside a stream the known causes come with no status of their own.
        return (self.status in (408, 409, 429) or self.status >= 500) and not self.has_known_cause

    @property
    def has_known_cause(self) -> bool:
        """Returns whether the cause is one that neither waiting nor another parameter would mend."""
        causes = (_NO_CREDIT, _OVERFLOW, _FILTERED, _WRONG_KEY, _NO_MODEL, _REGION)
        return any(cause.search(self.words) for cause in causes)

    @property
    def loading(self) -> bool:
        """Returns whether the model is still loading: llama.cpp listens before it is ready."""
        return self.status == 503 and "loading model" in self.words

    def explain(self, settings: Settings, model: str) -> ProviderError:
        who, status, words = receiver(settings), self.status, self.words
        if status == 402 or _NO_CREDIT.search(words):
            return ProviderError(
                "Your account at {provider} has no credit left; add some, or choose the built-in model in Settings.",
                provider=who,
            )
        if self.loading:
            return ProviderError("{provider} is still loading its model; try again in a minute.", provider=who)
        if status == 401 and not settings.api_key.strip():
            return no_key(settings)
        if status == 401 or _WRONG_KEY.search(words):
            return ProviderError("{provider} did not accept the key; enter a valid one in Settings.", provider=who)
        if "anthropic-workspace-id" in words:
            return ProviderError("This key needs a workspace; enter its id in Settings, or make a key inside one.")
        if _FILTERED.search(words):
            return filtered(settings)
        if status == 413 or _OVERFLOW.search(words):
            return no_room(settings)
        if _REGION.search(words):
            return ProviderError(
                "{provider} does not serve your country; choose the built-in model in Settings.", provider=who
            )
        if _NO_MODEL.search(words) or (status == 404 and model and "model" in words):
            return ProviderError(
                "{provider} has no model called {model}; choose one from the list in Settings.",
                provider=who,
                model=model,
            )
        if status in (404, 405) or 300 <= status < 400:
            return wrong_address(settings)
        if status == 403:
            return ProviderError(
                "{provider} denied access; check that the key may use this model, and from your country.", provider=who
            )
        if status == 429:
            return ProviderError("{provider} is limiting requests; wait a minute and try again.", provider=who)
        if status == 408 or status >= 500:
            return ProviderError(
                "{provider} is having trouble (error {status}); try again in a while.", provider=who, status=status
            )
        return ProviderError(
            "{provider} rejected the request (error {status}); choose another model in Settings.",
            provider=who,
            status=status,
        )


def _asked_pause(headers: Mapping[str, str]) -> float | None:
    """Returns the seconds that the server asks to wait. Azure counts milliseconds, and a gateway may name a date."""
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"[0-9]+(?:\.[0-9]+)?", value := headers.get(name, "").strip()):
            return float(value) / per_second
    try:
        date = parsedate_tz(headers.get("retry-after", ""))
        return max(0, mktime_tz(date) - time.time()) if date else None
    except (ValueError, OverflowError):
        return None


def receiver(settings: Settings) -> str:
    """Returns the provider's name for the user. A server of their own goes by its host and port."""
    if settings.provider != "custom":
        return settings.preset.title
    return urlsplit(settings.address).netloc.rpartition("@")[2]


def no_key(settings: Settings) -> ProviderError:
    return ProviderError(
        "{provider} needs a key; enter it in Settings, or set IMISSYOU_API_KEY.", provider=receiver(settings)
    )


def no_room(settings: Settings) -> ContextOverflow:
    """Blames the server's context size, since the user's message is cut to fit."""
    return ContextOverflow(
        "The conversation does not fit the model at {provider}; raise the context size there, or lower it in Settings.",
        provider=receiver(settings),
    )


def filtered(settings: Settings) -> ProviderError:
    return ProviderError(
        "{provider} declined to answer, over your message or an old one recalled with it; "
        "reword yours, or choose the built-in model in Settings.",
        provider=receiver(settings),
    )


def wrong_address(settings: Settings) -> ProviderError:
    return ProviderError(
        "The address at {host} does not answer like a chat server; check it in Settings.", host=settings.host
    )


def too_slow(settings: Settings) -> ProviderError:
    return ProviderError(
        "{provider} took too long to answer; try again, or choose a faster model in Settings.",
        provider=receiver(settings),
    )


def unreachable(settings: Settings) -> ProviderError:
    if settings.on_this_computer:
        return ProviderError(
            "{provider} is not answering on this computer; start its server, or check the address in Settings.",
            provider=receiver(settings),
        )
    return ProviderError(
        "{provider} can't be reached; check the connection, or the address and proxy in Settings.",
        provider=receiver(settings),
    )
