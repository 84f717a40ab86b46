"""Raw text continued one token at a time, so that the caller can choose each one."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event

from agent.llm.engine import Engine
from agent.llm.provider import Candidate
from ingest.errors import Cancelled

_SLOT = 0
_CANDIDATES = 60


@dataclass(frozen=True)
class Stepper:
    engine: Engine

    def tokenize(self, text: str, first: bool = False) -> list[int]:
        return self.engine.tokenize(text, first)

    def read(self, text: str, stop: Event) -> None:
        self.engine.generate(text, _SLOT, {"n_predict": 0}, stop)

    def likely_next(self, tokens: Sequence[int], stop: Event) -> list[Candidate]:
        if stop.is_set():
            raise Cancelled
        request = {"prompt": list(tokens), "id_slot": _SLOT, "cache_prompt": True, "n_predict": 1, "temperature": 0}
        request |= {"n_probs": _CANDIDATES, "response_fields": ["completion_probabilities"]}
        # The server withholds the chances if its own pick is half a character, so it is made to pick a line end.
        answer = self.engine.server.ask("/completion", request | {"logit_bias": [["\n", 1000]]})
        likeliest = answer["completion_probabilities"][0]["top_logprobs"]
        return [Candidate(each["id"], bytes(each["bytes"]), each["logprob"]) for each in likeliest]
