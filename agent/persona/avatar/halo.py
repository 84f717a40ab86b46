"""The ring that shows an emotion around a photo or initials. Its shape tells it too, for those who mix up colours."""

import math
from collections.abc import Callable
from functools import lru_cache

from agent.persona.avatar.expression import PLAIN, visible
from agent.persona.mood import EMOTIONS, NEUTRAL, Mood

Halo = dict[str, float]  # how strongly each ring shows; two only while one fades into the other

# Radii on a square of 100 by 100: the picture, the gap around it, and the ring's furthest reach.
PICTURE, GAP, REACH = 37.0, 39.5, 49.2
_STEPS = 360


def _teeth(turn: float, count: int) -> float:
    return abs(2 * (turn * count % 1) - 1)


def _waves(turn: float, count: int) -> float:
    return 0.5 + 0.5 * math.cos(turn * count * math.tau)


# The ring's width from 0 to 1, by the share of a turn from the top.
_SHAPES: dict[str, Callable[[float], float]] = {
    "joy": lambda turn: 0.45 + 0.55 * abs(math.cos(turn * 12 * math.pi)),
    "sadness": lambda turn: 1 - 0.65 * _waves(turn, 1),
    # An even pattern would look like a prize rosette, so only joy has one.
    "anger": lambda turn: 0.4 + 0.6 * _teeth(turn, 17) * _waves(turn, 1) ** 0.7 * (0.7 + 0.3 * _waves(turn, 7)),
    "fear": lambda turn: 0.4 + 0.25 * _waves(turn, 31) + 0.25 * _waves(turn + 0.2, 19),
    "surprise": lambda turn: 1.0 if _teeth(turn, 14) > 0.6 and _waves(turn, 1) > 0.75 else 0.4,
    "disgust": lambda turn: 0.35 + 0.45 * _waves(turn, 7) + 0.2 * _waves(turn + 0.1, 3),
}


def halo_of(mood: Mood) -> Halo:
    """Empty while no emotion stands out."""
    return {} if mood.emotion == NEUTRAL else {mood.emotion: round(visible(mood.intensities[mood.emotion]), 2)}


def fade(start: Halo, end: Halo, progress: float) -> Halo:
    return {name: start.get(name, 0.0) * (1 - progress) + end.get(name, 0.0) * progress for name in start | end}


def presence(strength: float) -> float:
    """Below 1 only while a ring fades in or out."""
    return min(1.0, strength / PLAIN)


@lru_cache(maxsize=32)
def rim(emotion: str, strength: float) -> tuple[tuple[float, float], ...]:
    """The ring's outer edge. A stronger feeling makes it wider."""
    width = (REACH - GAP) * (0.4 + 0.6 * strength)
    turns = (step / _STEPS for step in range(_STEPS))
    polar = ((GAP + width * _SHAPES[emotion](turn), turn * math.tau) for turn in turns)
    return tuple((50 + radius * math.sin(angle), 50 - radius * math.cos(angle)) for radius, angle in polar)


EMOTION_TINTS = dict(zip(EMOTIONS, ("#f2b01e", "#4f9be8", "#ec5f57", "#a07be6", "#2fbfc4", "#74b842"), strict=True))
