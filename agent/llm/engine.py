"""Tokens, chat templates and generation on a GGUF model."""

import re
from collections.abc import Generator
from pathlib import Path
from threading import Event
from typing import Any

from agent.llm.provider import Completion, Prompt
from agent.llm.server import Server, stopped
from agent.waiting import until_stopped

# llama.cpp matches added tokens such as Qwen's <think> even when it is told to parse no special ones.
_MARKER = re.compile(r"<[^<>\s]+>|\[/?[A-Z_]+\]")
_BLANK = re.compile(r"@@(\d+)@@")


class Engine:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.timings: dict[str, float] = {}  # of the last generation: cache_n, prompt_n, prompt_ms, predicted_n…

    def tokenize(self, text: str, first: bool = False) -> list[int]:
        """Plain text only. `first` adds the token that some models want at the start of a prompt."""
        request = {"content": text, "parse_special": False, "add_special": first}
        markers = set(_MARKER.findall(text))
        if not markers:
            return self._tokens(request)
        tokens: list[int] = []
        for token in self._tokens(request | {"with_pieces": True}):
            piece = token["piece"]
            # The start token is not the user's, even where they typed its name too.
            if isinstance(piece, str) and piece in markers and (tokens or not first or text.startswith(piece)):
                tokens += self.tokenize(piece[0]) + self.tokenize(piece[1:])
            else:
                tokens.append(token["id"])
        return tokens

    def render(self, prompt: Prompt) -> list[int]:
        """The model's own template is filled with blanks, so that only its frame can hold control tokens."""
        parts: list[tuple[str, str]] = [("system", prompt.system)] if prompt.system else []
        parts += [(turn.role, turn.text) for turn in prompt.turns]
        request = {
            "messages": [{"role": role, "content": f"@@{index}@@"} for index, (role, _) in enumerate(parts)],
            "chat_template_kwargs": {"enable_thinking": False},
        }
        tokens: list[int] = []
        for index, piece in enumerate(_BLANK.split(self.server.ask("/apply-template", request)["prompt"])):
            if index % 2:
                tokens += self.tokenize(parts[int(piece)][1].strip())
            else:
                tokens += self._tokens({"content": piece, "parse_special": True, "add_special": index == 0})
        return tokens

    def generate(
        self, prompt: str | Prompt, slot: int, options: dict[str, Any], stop: Event, adapter: Path | None = None
    ) -> Completion:
        """Continues raw text or answers a chat. `options` are those of llama.cpp's /completion."""
        text = ""
        for event in until_stopped(self._events(prompt, slot, options, adapter), stop):
            text += event.get("content", "")
            if event.get("stop"):
                self.timings = event.get("timings", {})
                return Completion(text, cut_off=event.get("stop_type") == "limit")
        raise stopped()

    def _events(
        self, prompt: str | Prompt, slot: int, options: dict[str, Any], adapter: Path | None
    ) -> Generator[Any, None, None]:
        with self.server.in_use():
            tokens = self.tokenize(prompt or "\n", first=True) if isinstance(prompt, str) else self.render(prompt)
            yield {}  # a stop that came while the model was loading takes effect here
            # Progress events let a stop be noticed while a long prompt is still being read.
            fixed = {"prompt": tokens, "id_slot": slot, "cache_prompt": True, "return_progress": True}
            yield from self.server.stream("/completion", options | fixed, adapter)

    def _tokens(self, request: dict[str, Any]) -> list[Any]:
        return self.server.ask("/tokenize", request)["tokens"]
