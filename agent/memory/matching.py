"""Where a question's words stand in a chat, and how much that says about each message."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from agent.memory.timeline import Rows, Scores, Timeline
from agent.memory.words import kin

_MOST_LOOKED_UP = 48
_MOST_SCORED = 16
_KIN = 0.6  # what a word that only starts alike is worth
_FADE = 0.9  # a topic lasts: each message on, a word keeps this much of its weight
_NEAR = 2  # messages on either side that count towards coverage


@dataclass(frozen=True, slots=True)
class _Match:
    weight: float  # the term's rarity
    rows: Rows
    strengths: Scores  # its weight in each of the rows


class Matches:
    def __init__(self, timeline: Timeline, terms: Sequence[str]) -> None:
        self._size = len(timeline)
        matches = [(term, _match(timeline, term)) for term in terms[:_MOST_LOOKED_UP]]
        # Neighbouring characters that the chat never joins are most likely the ends of two words.
        self._matches = [match for term, match in matches if len(match.rows) or " " not in term]
        self.weight = sum(match.weight for match in self._matches)
        found = [match for match in self._matches if len(match.rows)]
        self._scored = sorted(found, key=lambda match: -match.weight)[:_MOST_SCORED]

    def own(self) -> Scores:
        """The weight of the terms in each message."""
        scores = np.zeros(self._size, np.float32)
        for match in self._scored:
            scores[match.rows] += match.strengths
        return scores

    def around(self) -> Scores:
        """The weight of the terms around each message, each fading with its distance."""
        scores = np.zeros(self._size, np.float32)
        ramp = np.arange(self._size) * -math.log(_FADE)
        for match in self._scored:
            # In logarithms fading is a slope, and the strongest mention so far is a running maximum.
            logs = np.full(self._size, -np.inf)
            logs[match.rows] = np.log(match.strengths)
            earlier = np.maximum.accumulate(logs + ramp) - ramp
            later = np.maximum.accumulate((logs - ramp)[::-1])[::-1] + ramp
            best = np.maximum(earlier, later).astype(np.float32)
            scores += np.exp(best, out=np.zeros_like(best), where=best > -3)
        return scores

    def near(self, row: int, allowed: np.ndarray) -> float:
        """The weight of the terms in a message and its near neighbours."""
        total = 0.0
        for match in self._matches:
            first, end = np.searchsorted(match.rows, (row - _NEAR, row + _NEAR + 1))
            total += float(match.strengths[first:end][allowed[match.rows[first:end]]].max(initial=0))
        return total


def rarity(count: int, size: int) -> float:
    """BM25's inverse document frequency."""
    return math.log(1 + (size - count + 0.5) / (count + 0.5))


def _match(timeline: Timeline, term: str) -> _Match:
    exact = timeline.holding([term])
    rows = np.union1d(exact, timeline.holding(*kin(term)))
    alike = rarity(len(rows), len(timeline))
    weight = rarity(len(exact), len(timeline)) if len(exact) else alike
    strengths = np.full(len(rows), alike * _KIN, np.float32)
    strengths[np.searchsorted(rows, exact)] = weight
    return _Match(weight, rows, strengths)
