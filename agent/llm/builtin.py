"""Provides the model that runs inside the app."""

from collections.abc import Generator, Sequence
from contextlib import closing
from copy import copy
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any

from agent.llm.catalogue import named
from agent.llm.engine import Engine, finish
from agent.llm.kept_prompts import KeptPrompts
from agent.llm.priority import Priority
from agent.llm.provider import Completion, Prompt
from agent.llm.runtime.process import CONTEXT_TOKENS
from agent.llm.server import Request, Server
from agent.llm.thinking import without_thinking
from ingest.common.cancellation import raise_if_stopped

_REPLY_SLOT, _SIDE_SLOT = 0, 1
_SIDE_STEP = 16  # tokens of a side prompt that are read at a time; a reply waits for one step at most
_MIN_P = 0.15  # of the best token's chance; less likely ones are where a small model loses the thread
_ONE_TOKEN_REQUEST: Request = {
    "cache_prompt": True,
    "n_predict": 1,
    "n_probs": 60,
    "temperature": 0,
    "response_fields": ["completion_probabilities"],
    # llama.cpp withholds the chances if its own pick is half a character. This bias does not touch them.
    "logit_bias": [["\n", 1000]],
}
_LONG_LIST = 3000  # tokens


class BuiltinProvider:
    name = "builtin"
    remote = False
    context_tokens = CONTEXT_TOKENS

    def __init__(self, server: Server, model: str, capable: bool) -> None:
        self._listed = named(model)  # None for a file of the user's own
        self.engine = Engine(server, self._listed.template_switch if self._listed else "")
        self.model, self.capable = model, capable
        self.adapter: Path | None = None
        self._reply_slot, self._side_slot = _REPLY_SLOT, _SIDE_SLOT
        self._priority = Priority()
        self._kept = KeptPrompts(server)
        self._cached_starts: dict[int, object] = {}  # how the prompt in each slot starts

    @property
    def tuned(self) -> bool:
        return self.adapter is not None

    def writes(self, language: str) -> bool:
        return self._listed is None or self._listed.writes(language)

    def with_adapter(self, adapter: Path | None) -> "BuiltinProvider":
        """Returns a view that replies with this LoRA adapter. `chat` does without it, since it must follow orders."""
        view = copy(self)
        view.adapter = adapter
        return view

    def with_slot(self, slot: int) -> "BuiltinProvider":
        """Returns a view that keeps to one slot, so that two speakers who alternate both keep their prompt cached."""
        view = copy(self)
        view._reply_slot = view._side_slot = slot
        return view

    def has_read(self, prompt: Prompt) -> bool:
        return self._holds(prompt) or self._kept_file(prompt) is not None

    def read(self, prompt: Prompt, stop: Event) -> None:
        with self._priority.reply():
            tokens, turns = self.engine.prepare(prompt, stop)
            self._begin(prompt)
            tokens = tokens[: turns[-1].stop]
            self.engine.read(tokens, self._reply_slot, stop, self.adapter)
            self._cached_starts[self._reply_slot] = self._start_of(prompt)
            if prompt.lasting and (file := self._kept.file_for(prompt, self.adapter)):
                self._kept.save(file, self._reply_slot, tokens)

    def reply(self, prompt: Prompt, stop: Event) -> Generator[Completion, None, None]:
        with self._priority.reply():
            tokens, _ = self.engine.prepare(prompt, stop)
            tokens += self.engine.tokenize(prompt.opening)
            self._begin(prompt)
            growing = self.engine.generate(tokens, self._reply_slot, _sampling(prompt), stop, self.adapter)
            with closing(growing):
                # An unknown model may think with no opening mark, which only its whole answer shows.
                for answer in growing if self._listed else [finish(growing)]:
                    self._cached_starts[self._reply_slot] = self._start_of(prompt)
                    yield replace(answer, text=prompt.opening + answer.text)

    def chat(self, prompt: Prompt, stop: Event) -> Completion:
        """Answers a side question, in steps between which any reply goes first."""
        tokens, _ = self.engine.prepare(prompt, stop)
        with self._priority.side_work(stop):
            for end in range(_SIDE_STEP, len(tokens), _SIDE_STEP):
                self._priority.wait(stop)
                self.engine.read(tokens[:end], self._side_slot, stop)
            while (answer := self._side_answer(tokens, _sampling(prompt), stop)) is None:
                pass  # the prompt stays cached, so only the answer is written again
        return replace(answer, text=without_thinking(answer.text))

    def likely_next(self, tokens: Sequence[int], stop: Event) -> dict[int, float]:
        """Returns the likeliest next tokens, each with the logarithm of its chance."""
        [step] = self._step(tokens, {}, stop)
        return {each["id"]: each["logprob"] for each in step["top_logprobs"]}

    def log_chance(self, tokens: Sequence[int], token: int, stop: Event) -> float:
        """Returns the logarithm of the chance that `token` comes next."""
        # Made to pick the token, llama.cpp tells its unbiased chance, unless it is half a character.
        if forced := self._step(tokens, {"n_probs": 1, "logit_bias": [[token, 1000]]}, stop):
            return float(forced[0]["logprob"])
        [step] = self._step(tokens, {"n_probs": _LONG_LIST}, stop)
        chances = {each["id"]: each["logprob"] for each in step["top_logprobs"]}
        return float(chances.get(token, min(chances.values())))

    def surprise(self, tokens: list[int], span: range, stop: Event) -> float:
        """Returns how unlikely the tokens in `span` are where they stand, in nats."""
        self.engine.read(tokens[: span.start], self._reply_slot, stop, self.adapter)  # in a way that can be stopped
        return -sum(self.log_chance(tokens[:at], tokens[at], stop) for at in span)

    def close(self) -> None:
        self.engine.server.unload()

    def _start_of(self, prompt: Prompt) -> object:
        return self.engine.server.address, self.adapter, prompt.system, list(prompt.turns[:1])

    def _holds(self, prompt: Prompt) -> bool:
        return self._cached_starts.get(self._reply_slot) == self._start_of(prompt)

    def _kept_file(self, prompt: Prompt) -> Path | None:
        file = self._kept.file_for(prompt, self.adapter)
        return file if file and file.is_file() else None

    def _begin(self, prompt: Prompt) -> None:
        if not self._holds(prompt):
            self._cached_starts.pop(self._reply_slot, None)
            if file := self._kept_file(prompt):
                self._kept.restore(file, self._reply_slot, self.adapter)

    def _side_answer(self, tokens: list[int], options: Request, stop: Event) -> Completion | None:
        """Returns the answer, or None if a reply has interrupted it."""
        self._priority.wait(stop)
        answer = None
        with closing(self.engine.generate(tokens, self._side_slot, options, stop)) as growing:
            for answer in growing:
                if answer.cut_off and self._priority.replying:
                    return None
        return answer

    def _step(self, tokens: Sequence[int], options: Request, stop: Event) -> list[Any]:
        raise_if_stopped(stop)
        request = _ONE_TOKEN_REQUEST | options | {"prompt": tokens, "id_slot": self._reply_slot}
        return list(self.engine.server.ask("/completion", request, self.adapter).get("completion_probabilities") or ())


def _sampling(prompt: Prompt) -> Request:
    """Returns options with no penalty on repeated tokens, which would break Russian and Persian words of several."""
    return {"n_predict": prompt.max_tokens, "temperature": prompt.temperature, "min_p": _MIN_P}
