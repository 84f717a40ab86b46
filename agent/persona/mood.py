"""Models how a persona feels: six intensities and trust, which each turn moves and which settle with time."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

EMOTIONS = ("joy", "sadness", "anger", "fear", "surprise", "disgust")
NEUTRAL = "neutral"
MILD = ("joy", "anger", "surprise")  # small talk scores as these: agreeing, disagreeing, asking
UNHAPPY = ("sadness", "anger", "fear", "disgust")
STANDS_OUT = 0.3  # below this an intensity only tints the face

Scores = Mapping[str, float]

# What the user's emotion stirs in a listener who cares about them.
_STIRS = {
    "joy": {"joy": 0.6},
    "sadness": {"sadness": 0.9},
    "anger": {"anger": 0.7, "sadness": 0.3},
    "fear": {"fear": 0.65, "sadness": 0.2},
    "surprise": {"surprise": 0.45},
    "disgust": {"disgust": 0.55, "anger": 0.1},
}
_HALF_LIFE_HOURS = {"joy": 3.0, "sadness": 6.0, "anger": 2.0, "fear": 1.0, "surprise": 0.05, "disgust": 0.5}
_TRUST_HALF_LIFE_HOURS = 24.0 * 60


@dataclass(frozen=True, slots=True)
class Mood:
    """A mood. Intensities run from 0 to 1, and trust from 0 to 10."""

    joy: float = 0.0
    sadness: float = 0.0
    anger: float = 0.0
    fear: float = 0.0
    surprise: float = 0.0
    disgust: float = 0.0
    trust: float = 6.0
    moved_at: float | None = None  # Unix time

    @property
    def intensities(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in EMOTIONS}

    @property
    def emotion(self) -> str:
        """Returns the emotion that stands out, or "neutral"."""
        name, value = max(self.intensities.items(), key=lambda item: item[1])
        return name if value >= STANDS_OUT else NEUTRAL

    def updated(self, values: object) -> Self:
        """Returns a copy with each usable number in `values`, clamped. A model's answer can go in as it is."""
        if not isinstance(values, Mapping):
            return self
        limits = dict.fromkeys(EMOTIONS, 1.0) | {"trust": 10.0, "moved_at": math.inf}
        numbers = {name: _number(values.get(name)) for name in limits}
        return replace(self, **{k: min(max(v, 0.0), limits[k]) for k, v in numbers.items() if v is not None})


def after_turn(mood: Mood, user: Scores, persona: Scores, now: float) -> Mood:
    """Returns the mood after one exchange, from the emotion scores of both sides' words. Either may be empty."""
    user, persona = _beyond_doubt(user), _beyond_doubt(persona)
    felt = dict(persona)
    stirred = {
        name: sum(user[cause] * effects.get(name, 0.0) for cause, effects in _STIRS.items()) for name in EMOTIONS
    }
    # Comforting words read as joy, and nobody should beam at someone who is hurting.
    felt["joy"] *= max(0.0, 1.0 - 1.3 * _distress(user))
    stirred["joy"] *= max(0.0, 1.0 - 1.3 * _distress(persona))
    target = {name: 1.0 - (1.0 - felt[name]) * (1.0 - stirred[name]) for name in EMOTIONS}

    # A feeling rises at once and fades slowly, unless a strong new one pushes it aside.
    fading = 0.2 + 0.7 * max(target.values())
    moved = {}
    for name, value in mood.intensities.items():
        rate = 0.9 if target[name] > value else max(fading, 0.6 if name == "surprise" else 0.0)
        moved[name] = value + rate * (target[name] - value)

    kindness = max(0.0, user["joy"] - 0.2)
    hostility = max(0.0, user["anger"] + user["disgust"] - 0.3)
    trust = mood.trust + 0.03 * kindness * (10.0 - mood.trust) - 0.06 * hostility * mood.trust
    return mood.updated(moved | {"trust": trust, "moved_at": now})


def subdued(mood: Mood) -> Mood:
    """Returns the mood to have beside someone in danger: concerned, with nothing cheerful or hostile."""
    return replace(mood, joy=0.0, anger=0.0, disgust=0.0, surprise=0.0, sadness=max(mood.sadness, STANDS_OUT + 0.05))


def settle(mood: Mood, baseline: Mood, now: float) -> Mood:
    """Returns the mood at `now`, having drifted towards the baseline: surprise in minutes, trust in months."""
    if mood.moved_at is None:
        return mood
    hours = max(0.0, now - mood.moved_at) / 3600
    values = {
        name: getattr(baseline, name) + (getattr(mood, name) - getattr(baseline, name)) * 0.5 ** (hours / half_life)
        for name, half_life in (_HALF_LIFE_HOURS | {"trust": _TRUST_HALF_LIFE_HOURS}).items()
    }
    return mood.updated(values | {"moved_at": now})


def learn_baseline(samples: Sequence[Scores]) -> Mood:
    """Returns where this person's mood rests, from the scores of a sample of their real messages."""
    if not samples:
        return Mood()
    mean = {name: sum(scores.get(name, 0.0) for scores in samples) / len(samples) for name in EMOTIONS}
    # A temperament tints the resting face but never stands out as an emotion.
    resting = {name: min(0.6 * value, STANDS_OUT - 0.02) for name, value in mean.items()}
    warmth = mean["joy"] - mean["anger"] - mean["disgust"]
    return Mood().updated(resting | {"trust": min(max(6.0 + 5.0 * warmth, 4.0), 9.0)})


def _beyond_doubt(scores: Scores) -> dict[str, float]:
    """Returns each emotion's lead over neutral, so that small talk leaves the face at rest."""
    doubt = scores.get(NEUTRAL, 0.0)
    return {name: max(0.0, scores.get(name, 0.0) - (0.8 if name in MILD else 0.4) * doubt) for name in EMOTIONS}


def _distress(scores: Scores) -> float:
    return sum(scores[name] for name in UNHAPPY)


def _number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None
