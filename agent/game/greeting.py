"""Decides whether a persona speaks first when the user comes near."""

from collections.abc import Mapping

from agent.persona.mood import Mood

_QUIET_SECONDS = 120  # after a talk, nobody starts another
_LONG_SECONDS = 1800  # from here on, more time adds nothing
_LEAVING = 1.6  # times the near distance


def wants_to_talk(personality: Mapping[str, float], mood: Mood, silence: float | None) -> bool:
    """`silence` is the seconds since they last spoke in a scene; None if they never have."""
    if silence is not None and silence < _QUIET_SECONDS:
        return False
    missed = 0.3 if silence is None else 0.4 * min(silence / _LONG_SECONDS, 1.0) - 0.2
    outgoing, warm, anxious = (personality[name] - 0.5 for name in ("extraversion", "agreeableness", "neuroticism"))
    nature = 0.6 * outgoing + 0.2 * warm - 0.1 * anxious
    feeling = 0.2 * mood.joy - 0.6 * mood.anger - 0.5 * mood.disgust - 0.4 * (mood.sadness + mood.fear)
    return missed + nature + feeling + 0.06 * (mood.trust - Mood().trust) >= 0


class ProximityTrigger:
    """Fires when the user comes near, and again only after they have been well beyond that range."""

    def __init__(self) -> None:
        self._inside = False

    def fires(self, distance: float, near: float) -> bool:
        was_inside = self._inside
        self._inside = distance <= (near * _LEAVING if was_inside else near)
        return self._inside and not was_inside
