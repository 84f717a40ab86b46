"""The model that runs inside the app."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from threading import Event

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


class Builtin:
    name = "builtin"
    remote = False
    context_tokens = CONTEXT_TOKENS

    def __init__(self, engine: Engine, model: str, capable: bool) -> None:
        self.engine, self.model, self.capable = engine, model, capable
        self._reply_slot, self._side_slot = _REPLY_SLOT, _SIDE_SLOT
        self._seats: dict[int, Builtin] = {}

    def seated(self, slot: int) -> "Builtin":
        """The same model, kept to one slot, so that two speakers who alternate both keep their prompt cached."""
        if slot not in self._seats:
            seat = self._seats[slot] = copy(self)
            seat._reply_slot = seat._side_slot = slot
        return self._seats[slot]

    def tokenize(self, text: str, first: bool = False) -> list[int]:
        return self.engine.tokenize(text, first)

    def read(self, text: str, stop: Event) -> None:
        self.engine.generate(text, self._reply_slot, {"n_predict": 0}, stop)

    def likely_next(self, tokens: Sequence[int], stop: Event) -> list[Candidate]:
        if stop.is_set():
            raise Cancelled
        request = _ONE_STEP | {"prompt": tokens, "id_slot": self._reply_slot}
        [step] = self.engine.server.ask("/completion", request)["completion_probabilities"]
        return [Candidate(each["id"], bytes(each["bytes"]), each["logprob"]) for each in step["top_logprobs"]]

    def chat(self, prompt: Prompt, stop: Event) -> Completion:
        options = {"n_predict": prompt.max_tokens, "temperature": prompt.temperature}
        answer = self.engine.generate(prompt, self._side_slot, options, stop)
        return replace(answer, text=without_thinking(answer.text))

    def close(self) -> None:
        self.engine.server.unload()
