"""Writes by asking a chat model, and holds its answer to the person's shape afterwards."""

from collections.abc import Iterator
from itertools import takewhile
from threading import Event

from agent.llm.provider import Completion, ContextOverflow, Provider, ProviderError
from agent.replies import instructions
from agent.replies.brief import Brief
from agent.replies.finishing import into_bubbles, sentences, whole_sentences
from agent.replies.guard import Guard
from agent.replies.unwrapping import unwrap
from agent.replies.writer import Draft
from agent.storage.messages import Stored

_TRIES = 2
_FIXED_TOKENS = 1100  # the rules, the description and the answer
_BYTES_A_TOKEN = 2  # on the safe side for Persian and Chinese
_MOST_ROOM = 12_000  # bytes; more would send much of a private chat away for little gain


class InstructedWriter:
    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self._room = _room_in(provider)

    def write(self, brief: Brief, guard: Guard, stop: Event) -> Iterator[Draft]:
        answered = False
        for _ in range(_TRIES):
            answer = self._ask(brief, stop)
            lines = unwrap(answer.text, brief.name, brief.other)
            answered = answered or bool(lines)
            if lines and answer.cut_off:
                lines[-1] = whole_sentences(lines[-1])
            kept = list(dict.fromkeys(_allowed(lines, guard)))
            if bubbles := into_bubbles(kept, brief.shapes, brief.voice.style.long_length):
                yield from map(Draft, bubbles, brief.shapes)
                return
        if not answered:
            raise ProviderError("The model's answer held no message; try again, or choose another model in Settings.")

    def shown(self, brief: Brief) -> list[Stored]:
        return [m for exchange in instructions.shown(brief, self._room) for m in exchange.asked + exchange.answer]

    def _ask(self, brief: Brief, stop: Event) -> Completion:
        try:
            return self._provider.chat(instructions.instructions(brief, self._room), stop)
        except ContextOverflow:
            self._room = min(self._room, _room_in(self._provider)) // 3  # the refusal may have told the real size
            return self._provider.chat(instructions.instructions(brief, self._room), stop)


def _room_in(provider: Provider) -> int:
    return min(max((provider.context_tokens - _FIXED_TOKENS) * _BYTES_A_TOKEN, 600), _MOST_ROOM)


def _allowed(lines: list[str], guard: Guard) -> Iterator[str]:
    """A bad sentence goes. After an untrue one the rest goes too, since it carries that story on."""
    for line in lines:
        parts = sentences(line)
        true = list(takewhile(guard.truthful, parts))
        if kept := [part for part in dict.fromkeys(true) if guard.allows(part)]:
            yield line if kept == parts else " ".join(kept)
        if true != parts:
            return
