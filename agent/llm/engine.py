"""Tokenizes, fills chat templates and generates with a GGUF model."""

import re
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Event
from typing import Any

from agent.llm.provider import Completion, Prompt, Turn
from agent.llm.server import Request, Server, stopped
from ingest.common.cancellation import call_until_stopped, until_stopped

# llama.cpp matches added tokens such as Qwen's <think> even when it is told to parse no special ones.
_MARKER = re.compile(r"<[^<>\s]+>|\[/?[A-Z_]+\]")
_PLACEHOLDER = re.compile(r"@@(\d+)@@")


class Engine:
    def __init__(self, server: Server, template_switch: str = "") -> None:
        """`template_switch` is a word that the model's chat template looks for in the system message."""
        self.server = server
        self._template_switch = template_switch
        # A prompt has some fifty pieces, of which one or two are new, and each costs a request.
        self._text, self._frame = (lru_cache(256)(each) for each in (self.tokenize, self._tokenize_frame))

    def tokenize(self, text: str, first: bool = False) -> list[int]:
        """Returns the tokens of plain text. `first` adds the token that some models want at the start of a prompt."""
        request: Request = {"content": text, "parse_special": False, "add_special": first}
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

    def render(self, prompt: Prompt) -> tuple[list[int], list[range]]:
        """Returns the prompt's tokens, up to where the answer starts, and where each turn's text lies among them.

        The model's own template is filled with blanks, so that only its frame can hold control tokens.
        """
        parts: list[tuple[str, str]] = [("system", prompt.system)] if prompt.system else []
        parts += [(turn.role, turn.text) for turn in prompt.turns]
        messages = [
            {"role": role, "content": f"@@{index}@@" + self._template_switch * (role == "system")}
            for index, (role, _) in enumerate(parts)
        ]
        request: Request = {"messages": messages, "chat_template_kwargs": {"enable_thinking": False}}
        tokens: list[int] = []
        spans: dict[int, range] = {}
        for index, piece in enumerate(_PLACEHOLDER.split(self.server.ask("/apply-template", request)["prompt"])):
            if index % 2:
                start = len(tokens)
                tokens += self._text(parts[int(piece)][1].strip())
                spans[int(piece)] = range(start, len(tokens))
            else:
                tokens += self._frame(piece, index == 0)
        return tokens, [spans.get(index, range(0)) for index in range(bool(prompt.system), len(parts))]

    @cached_property
    def end_of_turn(self) -> int:
        """Returns the token with which the model ends its answer."""
        tokens, turns = self.render(Prompt("", [Turn("user", "a"), Turn("assistant", "b"), Turn("user", "c")]))
        return tokens[turns[1].stop]

    def prepare(self, prompt: Prompt, stop: Event) -> tuple[list[int], list[range]]:
        """Does what `render` does, but heeds a stop while the model is still loading."""
        return call_until_stopped(lambda: self.render(prompt), stop)

    def generate(
        self, tokens: list[int], slot: int, options: Request, stop: Event, adapter: Path | None = None
    ) -> Generator[Completion, None, None]:
        """Yields the text so far as it grows. All but the last count as cut off.

        `options` are those of llama.cpp's /completion.
        """
        # Progress events let a stop be noticed while a long prompt is still being read.
        request = options | {"prompt": tokens, "id_slot": slot, "cache_prompt": True, "return_progress": True}
        text = ""
        with closing(until_stopped(self.server.stream("/completion", request, adapter), stop)) as events:
            for event in events:
                text += event.get("content", "")
                if event.get("stop"):
                    yield Completion(text, cut_off=event.get("stop_type") == "limit")
                    return
                if event.get("content"):
                    yield Completion(text, cut_off=True)
        raise stopped()

    def read(self, tokens: list[int], slot: int, stop: Event, adapter: Path | None = None) -> None:
        """Puts the tokens into the slot's cache. The start that they share with what is there is not read again."""
        finish(self.generate(tokens, slot, {"n_predict": 0}, stop, adapter))

    def _tokenize_frame(self, text: str, first: bool = False) -> list[int]:
        return self._tokens({"content": text, "parse_special": True, "add_special": first})

    def _tokens(self, request: Request) -> list[Any]:
        return self.server.ask("/tokenize", request)["tokens"]


def finish(growing: Iterator[Completion]) -> Completion:
    """Waits for the whole text."""
    *_, last = growing
    return last
