"""The model that runs inside the app."""

from dataclasses import replace
from threading import Event

from agent.llm.engine import Engine
from agent.llm.provider import Completion, Decoding, Prompt
from agent.llm.server import CONTEXT_TOKENS
from agent.llm.thinking import without_thinking

_REPLY_SLOT, _SIDE_SLOT = 0, 1


class Builtin:
    name = "builtin"
    remote = False
    context_tokens = CONTEXT_TOKENS

    def __init__(self, engine: Engine, model: str, capable: bool) -> None:
        self.engine, self.model, self.capable = engine, model, capable

    def tokenize(self, text: str) -> list[int]:
        return self.engine.tokenize(text)

    def complete(self, text: str, decoding: Decoding, stop: Event) -> Completion:
        options = {
            "n_predict": decoding.max_tokens,
            "temperature": decoding.temperature,
            "stop": list(decoding.stop),
            # JSON has no infinity; false bans a token.
            "logit_bias": [
                [int(token), False if shift == float("-inf") else float(shift)]
                for token, shift in decoding.bias.items()
            ],
        }
        return self.engine.generate(text, _REPLY_SLOT, options, stop)

    def chat(self, prompt: Prompt, stop: Event) -> Completion:
        options = {"n_predict": prompt.max_tokens, "temperature": prompt.temperature}
        answer = self.engine.generate(prompt, _SIDE_SLOT, options, stop)
        return replace(answer, text=without_thinking(answer.text))

    def close(self) -> None:
        self.engine.server.unload()
