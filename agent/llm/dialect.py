"""Learns which parameters a server takes: a first guess for each provider, mended by what the server rejects."""

import re
from base64 import b64encode
from typing import Any, cast

from agent.llm.failures import Failure
from agent.llm.provider import Prompt

_TOKEN_FIELDS = ("max_tokens", "max_completion_tokens")
_ROOM_TO_THINK = 4096


class Dialect:
    def __init__(self, provider: str) -> None:
        self._provider = provider
        # Ollama ignores the newer field, which leaves no limit at all; OpenAI's newer models reject the older one.
        self._token_fields = list(_TOKEN_FIELDS[::-1] if provider in ("openai", "azure") else _TOKEN_FIELDS)
        self._efforts = ["none", "minimal", "low"] if provider in ("openai", "azure", "gemini", "ollama") else []
        self._suspected: list[str] = []  # efforts that were given up on a mere guess
        self._dropped: set[str] = set()
        self._extra_tokens = 0

    def request(self, model: str, prompt: Prompt) -> dict[str, object]:
        hottest = 1.0 if self._provider == "anthropic" else 2.0
        request: dict[str, object] = {
            "model": model,
            "messages": self._messages(prompt),
            "stream": True,
            "temperature": min(prompt.temperature, hottest),
        }
        if self._token_fields:
            request[self._token_fields[0]] = prompt.max_tokens + self._extra_tokens
        if self._efforts:
            request["reasoning_effort"] = self._efforts[0]
        if self._extra_tokens and self._provider == "custom":  # the switch of llama.cpp and vLLM, once it is needed
            request["chat_template_kwargs"] = {"enable_thinking": False}
        return {name: value for name, value in request.items() if name not in self._dropped}

    def learn(self, request: dict[str, object], failure: Failure) -> bool:
        """Gives up the parameter that `failure` names. False when that would not help."""
        if failure.status not in (400, 422):
            return False

        def named(pattern: str) -> bool:
            return bool(re.search(rf"\b(?:{pattern})\b", failure.param or failure.words))

        for name in ("temperature", "stream"):
            if name in request and named(name):
                self._dropped.add(name)
                return True
        for name in _TOKEN_FIELDS:
            if name in request and named(name):
                self._token_fields = [other for other in self._token_fields if other != name]
                return True
        if "reasoning_effort" in request and named(r"reasoning[_ .]effort|think(?:ing)?"):
            unknown = re.search(r"unrecognized|unknown (?:name|param)|unsupported.parameter", failure.words)
            self._efforts = [] if unknown else [e for e in self._efforts if e != request["reasoning_effort"]]
            return True
        has_system = cast(list[dict[str, str]], request["messages"])[0]["role"] == "system"
        if has_system and re.search(
            r"(?:system|developer)\W+(?:role|message|instruction|prompt)|does not support .system", failure.words
        ):
            self._dropped.add("system")
            return True
        if "chat_template_kwargs" in request:  # no standard field, so the first suspect where none is named
            self._dropped.add("chat_template_kwargs")
            return True
        return self._provider == "gemini" and not failure.has_known_cause and self._try_next_effort(request)

    def note_answer(self) -> None:
        """Records that the request was taken, so that what was given up on a guess stays so."""
        self._suspected = []

    def note_unmarked_thoughts(self) -> None:
        """Stops telling Ollama not to think, since it then no longer marks the thoughts of a model that does anyway."""
        if self._provider == "ollama":
            self._efforts = []

    def make_room(self) -> bool:
        """Raises the limit for a model that spent all of it on thoughts. Returns False if that was tried already."""
        tried, self._extra_tokens = self._extra_tokens, _ROOM_TO_THINK
        return not tried

    def _try_next_effort(self, request: dict[str, object]) -> bool:
        """Drops an effort, as Gemini refuses one without naming it. If having none fails too, they all come back."""
        if effort := request.get("reasoning_effort"):
            self._suspected.append(str(effort))
            self._efforts = [other for other in self._efforts if other != effort]
            return True
        self._efforts, self._suspected = self._suspected, []
        return False

    def _messages(self, prompt: Prompt) -> list[dict[str, Any]]:
        """Returns one system message, then alternating roles with the user's at both ends, for strict templates."""
        turns: list[tuple[str, str]] = [(turn.role, turn.text) for turn in prompt.turns if turn.text.strip()]
        if not turns or turns[0][0] != "user":
            turns.insert(0, ("user", "…"))
        if turns[-1][0] != "user":  # llama.cpp would continue that message, and others refuse it
            turns.append(("user", "…"))
        if prompt.system:
            turns.insert(0, ("user" if "system" in self._dropped else "system", prompt.system))
        messages: list[dict[str, Any]] = []
        for role, text in turns:
            text = text.encode(errors="replace").decode()  # half of an emoji can't be sent
            if messages and messages[-1]["role"] == role:
                messages[-1]["content"] += f"\n{text}"
            else:
                messages.append({"role": role, "content": text})
        if prompt.photos:
            urls = (f"data:image/jpeg;base64,{b64encode(photo).decode()}" for photo in prompt.photos)
            pictures = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
            messages[-1]["content"] = [*pictures, {"type": "text", "text": messages[-1]["content"]}]
        return messages
