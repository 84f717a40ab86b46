"""Writes with a model whose decoding we control, by continuing the chat's log."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from threading import Event

from agent.llm.provider import Steerable
from agent.persona.turns import text_of
from agent.replies import log
from agent.replies.brief import Brief, one_line
from agent.replies.finishing import whole_sentences
from agent.replies.guard import Guard
from agent.replies.steering import TRAINED, UNTRAINED, Steering
from agent.replies.unwrapping import unwrap
from agent.replies.voice import Voice
from agent.replies.wording import Wording
from agent.replies.writer import Draft
from agent.storage.messages import Stored

_TRIES = 3
_SAMPLE = 120_000  # characters a side
_CORRECTION_WEIGHT = 5


class SteeredWriter:
    def __init__(self, model: Steerable, dice: Random) -> None:
        self._model = model
        self._dice = dice

    def write(self, brief: Brief, guard: Guard, stop: Event) -> Iterator[Draft]:
        model = self._model
        model.read(whole := log.whole(brief), stop)
        prompt = model.tokenize(whole, first=True)
        subject = model.tokenize(" " + one_line(f"{text_of(brief.asked)} {brief.related}", 2000))
        steering = Steering(
            _wording(model, brief.voice), prompt, subject, self._dice, TRAINED if model.tuned else UNTRAINED
        )
        label = model.tokenize(log.label(brief.name))
        said: list[int] = []
        for shape in brief.shapes:
            for _ in range(_TRIES):
                text = " ".join(
                    unwrap(self._line(prompt + label, said, shape.length, steering, stop), brief.name, brief.other)
                )
                if text and guard.allows(text):
                    break
            else:
                return
            yield Draft(text, shape)
            tokens = model.tokenize(log.said(text))
            prompt, said = prompt + label + tokens, said + tokens

    def shown(self, brief: Brief) -> list[Stored]:
        return [message for exchange in log.shown(brief) for message in exchange.asked + exchange.answer]

    def warm(self, brief: Brief, stop: Event) -> None:
        """Reads the prompt ahead. The user's message in `brief`, if any, may still be a draft."""
        _wording(self._model, brief.voice)
        self._model.read(log.whole(brief) if brief.asked else log.settled(brief), stop)

    def _line(self, prompt: list[int], said: list[int], length: int, steering: Steering, stop: Event) -> str:
        line, written = self._model.tokenize("\n"), b""
        start = len(line)
        while len(text := written.decode(errors="ignore")) < 2 * length + 100 and len(line) < 400:
            candidates = self._model.likely_next(prompt + line[start:], stop)
            chosen = steering.choose(candidates, line, said, len(text.strip()) / max(length, 2))
            written += chosen.piece
            if chosen.ends_line:
                return written.decode(errors="ignore").split("\n")[0]
            line.append(chosen.token)
        return whole_sentences(text)


@lru_cache(maxsize=2)
def _wording(model: Steerable, voice: Voice) -> Wording:
    theirs = [m.text for m in voice.theirs] + [c.wanted for c in voice.corrections] * _CORRECTION_WEIGHT
    mine = [m.text for m in voice.messages if m.mine and m.own_words]
    return Wording(_stream(model, theirs), _stream(model, mine))


def _stream(model: Steerable, texts: list[str]) -> list[int]:
    # Each message follows "Name:" in the log, so its first word carries a space there too.
    return model.tokenize("".join(f"\n {one_line(text)}" for text in texts)[-_SAMPLE:] + "\n")
