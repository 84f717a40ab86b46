"""Estimates the five factors from habits that can be counted, for when no model can judge."""

import math
from collections.abc import Callable, Sequence

from agent.language.habits import EMOJI, LINK, laughter
from agent.language.lexicon import Lexicon
from agent.language.sentences import ending_of
from agent.language.words import normalise
from agent.profile.style import starts_small
from ingest.message import Message

Habit = tuple[Callable[[str], object], float, float]  # its test, the share of messages taken as usual, its weight

_HALF_SURE = 40  # messages; with fewer, a score stays near the middle
_EVIDENCE = 3
_LEXICON = Lexicon("traits.toml")


def _says(key: str) -> Callable[[str], object]:
    pattern = _LEXICON.whole_words(key)
    return lambda text: pattern().search(normalise(text))


_HABITS: dict[str, list[Habit]] = {
    "openness": [(_says("curious"), 0.05, 1.0), (LINK.search, 0.01, 0.2), (lambda text: len(text) > 120, 0.08, 0.3)],
    "conscientiousness": [
        (_says("orderly"), 0.025, 0.8),
        (lambda text: not starts_small(text) and ending_of(text) != "bare", 0.45, 0.5),
        (_says("careless"), 0.006, -0.5),
    ],
    "extraversion": [
        (_says("social"), 0.03, 0.5),
        (lambda text: "!" in text or "！" in text, 0.15, 0.5),
        (lambda text: EMOJI.search(text) or laughter([text]), 0.15, 0.4),
    ],
    "agreeableness": [(_says("warm"), 0.05, 1.0), (_says("harsh"), 0.008, -0.6)],
    "neuroticism": [(_says("uneasy"), 0.02, 1.0), (_says("calm"), 0.006, -0.4)],
}


def measure(theirs: Sequence[Message]) -> tuple[dict[str, float], dict[str, list[str]]]:
    """Returns each factor's score, and the ids of the messages that show it best."""
    scores, evidence = {}, {}
    for factor, habits in _HABITS.items():
        lean, shown = 0.0, [0.0] * len(theirs)
        for test, usual, weight in habits:
            found = [index for index, message in enumerate(theirs) if test(message.text)]
            share = (len(found) + usual * _HALF_SURE) / (len(theirs) + _HALF_SURE)
            # An absence says less than a presence: the lists of words are short, and in few languages.
            lean += weight * min(max(math.log(share / usual), -0.6 if found else -0.2), 1.5)
            for index in found:
                shown[index] += weight
        scores[factor] = round(0.5 + 0.4 * math.tanh(lean / 1.5), 2)
        # A low score often rests on what is absent, and then its few exceptions are all there is to show.
        sign = -1 if lean < 0 and min(shown, default=0) < 0 else 1
        ranked = sorted(range(len(theirs)), key=lambda i: (-sign * shown[i], abs(len(theirs[i].text) - 70)))
        best = {theirs[index].text: theirs[index].id for index in ranked if sign * shown[index] > 0}
        evidence[factor] = list(best.values())[:_EVIDENCE]
    return scores, evidence
