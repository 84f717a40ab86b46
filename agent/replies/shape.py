"""The outline of a reply, taken from one of the person's real bursts."""

import math
from dataclasses import dataclass
from random import Random

from agent.persona.habits import EMOJI
from agent.persona.style import ending_of, starts_small
from agent.persona.turns import text_of
from agent.replies.voice import Voice

_MOST_MESSAGES = 6
_LONGEST = 400  # characters; beyond this a small model loses the thread
_LATEST = 80  # exchanges


@dataclass(frozen=True)
class Shape:
    """One message's length and surface. None leaves a feature as the model wrote it."""

    length: int
    starts_small: bool | None = None
    ending: str | None = None
    emoji: str = ""


def shape_of(text: str) -> Shape:
    emoji = "".join(EMOJI.findall(text)[:3])
    return Shape(min(len(EMOJI.sub("", text)), _LONGEST), starts_small(text), ending_of(text), emoji)


def pick_shapes(voice: Voice, asked: str, dice: Random) -> list[Shape]:
    """People answer long messages at length, so the burst is one that followed a message of about this size."""
    bursts = [
        (len(text_of(exchange.asked)), written)
        for exchange in voice.exchanges[-_LATEST:]
        if (written := [m.text for m in exchange.answer if m.own_words and EMOJI.sub("", m.text).strip()])
    ]
    if not bursts:
        return [shape_of(dice.choice(voice.theirs).text) if voice.theirs else Shape(voice.style.long_length)]
    bursts.sort(key=lambda burst: abs(math.log((burst[0] + 20) / (len(asked) + 20))))
    _, texts = dice.choice(bursts[: max(15, len(bursts) // 2)])
    return [shape_of(text) for text in texts[:_MOST_MESSAGES]]
