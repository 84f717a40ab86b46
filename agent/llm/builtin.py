"""The model that runs inside the app."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any

from agent.llm.engine import Engine
from agent.llm.provider import Candidate, Completion, Prompt
from agent.llm.server import CONTEXT_TOKENS
from agent.llm.thinking import without_thinking
from ingest.errors import Cancelled

_REPLY_SLOT, _SIDE_SLOT = 0, 1
_ONE_STEP = {
    "cache_prompt": True,
    "n_predict": 1,
    "n_probs": 60,
    "temperature": 0,
    "response_fields": ["completion_probabilities"],
    # llama.cpp withholds the chances if its own pick is half a character. This bias does not touch them.
    "logit_bias": [["\n", 1000]],
}
_LONG_LIST = 3000  # tokens


class Builtin:
    name = "builtin"
    remote = False
    context_tokens = CONTEXT_TOKENS

    def __init__(self, engine: Engine, model: str, capable: bool) -> None:
        self.engine, self.model, self.capable = engine, model, capable
        self.adapter: Path | None = None
        self._reply_slot, self._side_slot = _REPLY_SLOT, _SIDE_SLOT
        self._views: dict[tuple[Path | None, int, int], Builtin] = {}

    @property
    def tuned(self) -> bool:
        return self.adapter is not None

    def with_adapter(self, adapter: Path | None) -> "Builtin":
        """The same model, continuing logs in one person's learned voice. `chat` stays plain: it follows orders."""
        return self._view(adapter, self._reply_slot, self._side_slot)

    def seated(self, slot: int) -> "Builtin":
        """The same model, kept to one slot, so that two speakers who alternate both keep their prompt cached."""
        return self._view(self.adapter, slot, slot)

    def tokenize(self, text: str, first: bool = False) -> list[int]:
        return self.engine.tokenize(text, first)

    def read(self, text: str, stop: Event) -> None:
        self.engine.generate(text, self._reply_slot, {"n_predict": 0}, stop, self.adapter)

    def likely_next(self, tokens: Sequence[int], stop: Event) -> list[Candidate]:
        [step] = self._step(tokens, {}, stop)
        return [Candidate(each["id"], bytes(each["bytes"]), each["logprob"]) for each in step["top_logprobs"]]

    def log_chance(self, tokens: Sequence[int], token: int, stop: Event) -> float:
        """That `token` comes next."""
        # Made to pick the token, llama.cpp tells its unbiased chance, unless it is half a character.
        if forced := self._step(tokens, {"n_probs": 1, "logit_bias": [[token, 1000]]}, stop):
            return float(forced[0]["logprob"])
        [step] = self._step(tokens, {"n_probs": _LONG_LIST}, stop)
        chances = {each["id"]: each["logprob"] for each in step["top_logprobs"]}
        return float(chances.get(token, min(chances.values())))

    def chat(self, prompt: Prompt, stop: Event) -> Completion:
        options = {"n_predict": prompt.max_tokens, "temperature": prompt.temperature}
        answer = self.engine.generate(prompt, self._side_slot, options, stop)
        return replace(answer, text=without_thinking(answer.text))

    def close(self) -> None:
        self.engine.server.unload()

    def _step(self, tokens: Sequence[int], options: dict[str, Any], stop: Event) -> list[Any]:
        if stop.is_set():
            raise Cancelled
        request = _ONE_STEP | options | {"prompt": tokens, "id_slot": self._reply_slot}
        return list(self.engine.server.ask("/completion", request, self.adapter).get("completion_probabilities") or ())

    def _view(self, adapter: Path | None, reply_slot: int, side_slot: int) -> "Builtin":
        """Views are kept, because what a writer has counted is cached by the model's identity."""
        key = adapter, reply_slot, side_slot
        if key == (self.adapter, self._reply_slot, self._side_slot):
            return self
        if key not in self._views:
            view = self._views[key] = copy(self)
            view.adapter, view._reply_slot, view._side_slot = key
        return self._views[key]
