"""Sends requests to an OpenAI-compatible server, through the `openai` SDK."""

import codecs
import json
import logging
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import TYPE_CHECKING, Any

from agent.llm.failures import Failure, no_key, too_slow, unreachable, wrong_address
from agent.llm.provider import ProviderError
from agent.settings import Settings
from agent.settings.proxies import proxy_for

if TYPE_CHECKING:
    import httpx2
    import openai

END: dict[str, object] = {}  # stands for the mark that ends a stream

_PLAIN_HEADERS = {"host", "accept", "accept-encoding", "connection", "content-length", "content-type", "user-agent"}
_OPENAI_HEADERS = {"openai-organization", "openai-project"}


class ConnectionBroken(Exception):
    """The connection ended before the answer did."""


class Connection:
    """Raises Failure for what the server refuses, ConnectionBroken for a dropped line, else ProviderError."""

    def __init__(self, settings: Settings, timeout: float) -> None:
        _check(settings)
        self._settings, self._timeout = settings, timeout

    def models(self) -> list[str]:
        with self._client() as client:
            answer = client.get("/models", cast_to=object)
        listed = answer.get("data") or [] if isinstance(answer, dict) else answer
        if not isinstance(listed, list):
            raise wrong_address(self._settings)
        return [str(model["id"]) for model in listed if isinstance(model, dict) and model.get("id")]

    def chunks(self, request: dict[str, object]) -> Generator[dict[str, object], None, None]:
        """Yields a stream's chunks and then END, or the one answer of a server that did not stream."""
        from openai import Stream

        with self._client() as client:
            stream = client.post(
                "/chat/completions", body=request, cast_to=object, stream=True, stream_cls=Stream[object]
            )
            with stream:
                kind = stream.response.headers.get("content-type", "")
                if "html" in kind:
                    raise wrong_address(self._settings)
                heard = time.monotonic()

                def in_time(parts: Iterable[bytes]) -> Iterator[bytes]:
                    """Applies the timeout, which a gateway's keep-alive lines would otherwise hold off for ever."""
                    for part in parts:
                        yield part
                        if time.monotonic() - heard > self._timeout:
                            raise too_slow(self._settings)

                parts = in_time(stream.response.iter_bytes())
                for chunk in [json.loads(b"".join(parts))] if "json" in kind else _events(parts):
                    if isinstance(chunk, list) or (isinstance(chunk, dict) and _is_error(chunk)):
                        raise Failure.read(200, chunk)
                    if isinstance(chunk, dict):
                        yield chunk
                    heard = time.monotonic()

    @contextmanager
    def _client(self) -> Iterator["openai.OpenAI"]:
        import httpx2
        import openai

        logging.getLogger("openai").setLevel(logging.WARNING)  # below this level it logs whole prompts
        settings = self._settings
        timeout = httpx2.Timeout(self._timeout, connect=min(10, self._timeout))
        try:
            proxy = proxy_for(settings.address, settings.proxy)
            http = httpx2.Client(
                transport=httpx2.HTTPTransport(proxy=proxy, trust_env=not settings.on_this_computer),
                follow_redirects=False,  # the user agreed to this address and no other
                event_hooks={"request": [self._set_headers]},
            )
        except (ValueError, httpx2.InvalidURL):
            raise ProviderError(
                "The proxy's address can't be used; write it like http://host:port in Settings."
            ) from None
        # No error is chained, since the server's words would show in a traceback.
        try:
            with http:
                # The SDK's own retries would repeat a request that failed for lack of credit.
                yield openai.OpenAI(
                    api_key="unused", base_url=settings.address, timeout=timeout, max_retries=0, http_client=http
                )
        except openai.APIStatusError as error:
            raise Failure.read(error.status_code, error.body, error.response.headers) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause = error if isinstance(error, httpx2.HTTPError) else error.__cause__
            if isinstance(cause, httpx2.ReadTimeout | httpx2.WriteTimeout):
                raise too_slow(settings) from None
            if isinstance(cause, httpx2.RemoteProtocolError | httpx2.ReadError | httpx2.DecodingError):
                raise ConnectionBroken from None
            raise unreachable(settings) from None
        except (ValueError, httpx2.InvalidURL):
            raise wrong_address(settings) from None

    def _set_headers(self, request: "httpx2.Request") -> None:
        """Sets the key, and hides from other servers the SDK's headers about this computer and from OPENAI_*."""
        settings = self._settings
        allowed = _PLAIN_HEADERS | _OPENAI_HEADERS if settings.host == "api.openai.com" else _PLAIN_HEADERS
        for name in set(request.headers) - allowed:
            del request.headers[name]
        key = settings.api_key.strip()
        if key:
            request.headers["Authorization"] = f"Bearer {key}"
        if settings.provider == "anthropic":
            if request.method == "GET":  # its list of models belongs to its own API
                request.headers.update({"x-api-key": key, "anthropic-version": "2023-06-01"})
            if settings.workspace:
                request.headers["anthropic-workspace-id"] = settings.workspace


def _events(parts: Iterable[bytes]) -> Iterator[Any]:
    """Parses a stream with its end mark, which the SDK hides and which alone shows some answers to be whole."""
    rest = b""
    for part in chain(parts, [b"\n"]):
        *lines, rest = (rest + part).split(b"\n")
        for line in lines:
            field, _, data = line.removeprefix(codecs.BOM_UTF8).partition(b":")
            if field == b"data" and data.strip() == b"[DONE]":
                yield END
                return
            if field in (b"data", b"error") and data.strip():  # the second is older llama.cpp's
                try:
                    event = json.loads(data.decode(errors="replace"))
                except ValueError:
                    raise ConnectionBroken from None
                yield event if field == b"data" else {"error": event}


def _is_error(chunk: dict[str, object]) -> bool:
    return bool(chunk.get("error")) or chunk.get("object") == "error"  # the second is vLLM's


def _check(settings: Settings) -> None:
    key = settings.api_key.strip()
    if not settings.address.startswith(("http://", "https://")):
        raise ProviderError(
            "{provider} needs an address like https://host/v1; enter it in Settings, or set IMISSYOU_BASE_URL.",
            provider=settings.preset.title,
        )
    if settings.preset.needs_key and not key:
        raise no_key(settings)
    if not (key.isascii() and key.isprintable()):
        raise ProviderError("The key holds a space or an unusual character; copy it again from the provider's site.")
