"""Finds where a question's words stand in a chat, and how much that says about each message."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from agent.language.words import kin, past_forms
from agent.memory.prefixes import Spellings
from agent.memory.timeline import Mask, Rows, Scores, Timeline

_MAX_LOOKED_UP = 24
_MAX_SCORED = 12
_CACHED = 256  # terms
_RELATED_WEIGHT = 0.6  # what a word that only starts alike is worth
REACH = 15
# A topic lasts: with each message further on, a word keeps nine tenths of its weight.
_DECAY = np.array([0.9 ** abs(step) for step in range(-REACH, REACH + 1)], np.float32)
_BLOCK = 8  # messages
_NEAR = 2  # messages on either side that count towards coverage


@dataclass(frozen=True, slots=True)
class _Match:
    weight: float  # the term's rarity
    rows: Rows
    strengths: Scores  # its weight in each of the rows

    def without(self, hidden: Mask) -> "_Match":
        kept = ~hidden[self.rows]
        return _Match(self.weight, self.rows[kept], self.strengths[kept])


class TermCache:
    """Remembers where terms stand: the common ones cost most to look up, and they are the ones that come again."""

    def __init__(self, timeline: Timeline) -> None:
        self.size = len(timeline)
        self.match = lru_cache(_CACHED)(partial(_match, timeline))


class Matches:
    def __init__(
        self,
        term_cache: TermCache,
        terms: Sequence[str],
        spellings: Mapping[str, Spellings],
        hidden: Mask | None = None,
    ) -> None:
        """`hidden` messages lend no words, not even to their neighbours."""
        self._size = term_cache.size
        matches = {term: term_cache.match(term, spellings.get(term)) for term in terms[:_MAX_LOOKED_UP]}
        # Neighbouring characters that the chat never joins are most likely the ends of two words.
        self.weight = sum(match.weight for term, match in matches.items() if len(match.rows) or " " not in term)
        if hidden is not None:
            matches = {term: match.without(hidden) for term, match in matches.items()}
        self._found = sorted((match for match in matches.values() if len(match.rows)), key=lambda match: -match.weight)
        self._scored = self._found[:_MAX_SCORED]

    def anywhere(self) -> Mask:
        """Marks the messages that hold a term."""
        mask = np.zeros(self._size, bool)
        for match in self._scored:
            mask[match.rows] = True
        return mask

    def own(self, rows: Rows) -> Scores:
        """Returns the weight of the terms in each of the messages."""
        scores = np.zeros(self._size, np.float32)
        for match in self._scored:
            scores[match.rows] += match.strengths
        return scores[rows]

    def around(self, rows: Rows) -> Scores:
        """Returns the terms' weight around each message, fading with distance. `rows` are read as neighbours."""
        scores = np.zeros(len(rows) + 2 * REACH, np.float32)
        places = np.full(self._size, -1, np.int32)
        places[rows] = np.arange(len(rows))
        for match in self._scored:
            at = places[match.rows]
            inside = at >= 0
            strongest = np.zeros_like(scores)
            reached = at[inside, None] + np.arange(len(_DECAY))
            np.maximum.at(strongest, reached.ravel(), np.outer(match.strengths[inside], _DECAY).ravel())
            scores += strongest
        return scores[REACH:-REACH]

    def roughly_around(self, rows: Rows) -> Scores:
        """Approximates `around`, with distances counted in blocks of messages. `rows` may lie anywhere."""
        scores = np.zeros(self._size // _BLOCK + 1, np.float32)
        for match in self._scored:
            strongest = np.zeros(len(scores) + 2, np.float32)
            np.maximum.at(strongest, match.rows // _BLOCK + 1, match.strengths)
            scores += np.maximum(strongest[1:-1], np.maximum(strongest[:-2], strongest[2:]) * _DECAY[REACH + _BLOCK])
        return scores[rows // _BLOCK]

    def near(self, rows: Rows, allowed: Mask) -> Scores:
        """Returns the weight of the terms in each of the messages and its near neighbours."""
        windows = np.clip(rows[:, None] + np.arange(-_NEAR, _NEAR + 1), 0, self._size - 1)
        totals = np.zeros(len(rows), np.float32)
        for match in self._found:
            at = np.minimum(np.searchsorted(match.rows, windows), len(match.rows) - 1)
            totals += (match.strengths[at] * ((match.rows[at] == windows) & allowed[windows])).max(axis=1)
        return totals


def rarity(count: int, size: int) -> float:
    """Returns BM25's inverse document frequency."""
    return math.log(1 + (size - count + 0.5) / (count + 0.5))


def _match(timeline: Timeline, term: str, spellings: Spellings | None) -> _Match:
    exact = timeline.holding([term, *past_forms(term)])
    if spellings:
        exact = np.union1d(exact, timeline.holding_spelt(spellings, term))
    related = timeline.holding(*kin(term))
    rows = np.flatnonzero(timeline.mask(np.concatenate([exact, related]))) if len(related) else exact
    alike = rarity(len(rows), len(timeline))
    weight = rarity(len(exact), len(timeline)) if len(exact) else alike
    strengths = np.full(len(rows), alike * _RELATED_WEIGHT, np.float32)
    strengths[np.searchsorted(rows, exact)] = weight
    return _Match(weight, rows, strengths)
