"""Where a question's words stand in a chat, and how much that says about each message."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from agent.memory.timeline import Mask, Rows, Scores, Timeline
from agent.memory.words import kin

_MOST_LOOKED_UP = 24
_MOST_SCORED = 12
_KIN = 0.6  # what a word that only starts alike is worth
_REACH = 15
# A topic lasts: with each message further on, a word keeps nine tenths of its weight.
_FADING = np.array([0.9 ** abs(step) for step in range(-_REACH, _REACH + 1)], np.float32)
_NEAR = 2  # messages on either side that count towards coverage


@dataclass(frozen=True, slots=True)
class _Match:
    weight: float  # the term's rarity
    rows: Rows
    strengths: Scores  # its weight in each of the rows


class Matches:
    def __init__(self, timeline: Timeline, terms: Sequence[str]) -> None:
        self._size = len(timeline)
        matches = {term: _match(timeline, term) for term in terms[:_MOST_LOOKED_UP]}
        # Neighbouring characters that the chat never joins are most likely the ends of two words.
        self.weight = sum(match.weight for term, match in matches.items() if len(match.rows) or " " not in term)
        self._found = sorted((match for match in matches.values() if len(match.rows)), key=lambda match: -match.weight)
        self._scored = self._found[:_MOST_SCORED]

    def own(self) -> Scores:
        """The weight of the terms in each message."""
        scores = np.zeros(self._size, np.float32)
        for match in self._scored:
            scores[match.rows] += match.strengths
        return scores

    def around(self) -> Scores:
        """The weight of the terms around each message, each fading with its distance."""
        scores = np.zeros(self._size + 2 * _REACH, np.float32)
        for match in self._scored:
            strongest = np.zeros_like(scores)
            reached = match.rows[:, None] + np.arange(len(_FADING))
            np.maximum.at(strongest, reached.ravel(), np.outer(match.strengths, _FADING).ravel())
            scores += strongest
        return scores[_REACH:-_REACH]

    def near(self, rows: Rows, allowed: Mask) -> Scores:
        """The weight of the terms in each of the messages and its near neighbours."""
        windows = np.clip(rows[:, None] + np.arange(-_NEAR, _NEAR + 1), 0, self._size - 1)
        totals = np.zeros(len(rows), np.float32)
        for match in self._found:
            at = np.minimum(np.searchsorted(match.rows, windows), len(match.rows) - 1)
            totals += (match.strengths[at] * ((match.rows[at] == windows) & allowed[windows])).max(axis=1)
        return totals


def rarity(count: int, size: int) -> float:
    """BM25's inverse document frequency."""
    return math.log(1 + (size - count + 0.5) / (count + 0.5))


def _match(timeline: Timeline, term: str) -> _Match:
    exact = timeline.holding([term])
    related = timeline.holding(*kin(term))
    rows = np.flatnonzero(timeline.mask(np.concatenate([exact, related]))) if len(related) else exact
    alike = rarity(len(rows), len(timeline))
    weight = rarity(len(exact), len(timeline)) if len(exact) else alike
    strengths = np.full(len(rows), alike * _KIN, np.float32)
    strengths[np.searchsorted(rows, exact)] = weight
    return _Match(weight, rows, strengths)
