"""Scores messages for a question: words, meaning, speaker and date, fused into one number."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from agent.memory.matching import REACH, Matches
from agent.memory.question import Question
from agent.memory.timeline import Mask, Rows, Scores, Timeline

# Each weight is roughly the logarithm of how much likelier the evidence makes a message to be the one wanted.
_OWN_WORDS = 3.0
_WORDS_AROUND = 3.5
_ANSWER = 1.5  # an answer seldom repeats the words of its question
_WORDS_BESIDE_VECTORS = 0.55  # the two agree often, so together each counts for less
_MEANING = 5.5  # for a cosine of 1
_MEANING_AROUND = 3.0
_SPEAKER = 3.0
_ABOUT_SELF = 1.0
_NEWS = 0.7
_HINTS = 0.5
_LENGTH = 0.1
_RECENCY = 0.01

_SMOOTHING = np.array([0.7 ** abs(step) if step else 0 for step in range(-5, 6)], np.float32)
_BESIDE = 8  # messages on either side of a lead that are scored with it


@dataclass
class Evidence:
    """What speaks for each message. Its arrays have a row for each message of the timeline."""

    question: Question
    timeline: Timeline
    matches: Matches
    hints: Matches
    similarities: Scores  # NaN for all but the nearest
    days: Mask
    allowed: Mask

    def scored(self, leads: int) -> tuple[Rows, Scores]:
        """Returns the rows that something ties to the question, and their scores.

        In a long chat only the stretches around the best `leads` are scored, so that its length hardly counts.
        """
        margin = _BESIDE + REACH
        if len(self.timeline) <= leads * (2 * margin + 1):
            return self._scores(np.arange(len(self.timeline)), self.allowed)
        best = self._leads(leads)
        rows = np.flatnonzero(self._beside(best, margin))
        # The margins only lend their words, since beyond them lies another part of the chat.
        return self._scores(rows, self._beside(best, _BESIDE)[rows] & self.allowed[rows])

    def _scores(self, rows: Rows, wanted: Mask) -> tuple[Rows, Scores]:
        if not wanted.any():
            return rows[:0], np.zeros(0, np.float32)
        question, timeline, matches = self.question, self.timeline, self.matches
        own, around = _scaled(self._own(rows), wanted), _scaled(matches.around(rows), wanted)
        scores = _OWN_WORDS * own + _WORDS_AROUND * around
        scores[1:] += _ANSWER * own[:-1] * timeline.answers[rows[1:]]
        if len(self._cosines):
            closeness, reach = self._closeness(rows, own), len(_SMOOTHING) // 2
            nearby = np.convolve(closeness, _SMOOTHING / _SMOOTHING.sum())[reach:-reach]
            scores = _WORDS_BESIDE_VECTORS * scores + _MEANING * closeness + _MEANING_AROUND * nearby
        if question.sequel:
            for step in (1, 2):
                scores[step:] = np.maximum(scores[step:], scores[:-step] * 0.9)
        scores += self._prior_scores(rows) + _HINTS * _scaled(self.hints.own(rows), wanted)
        related = (own > 0) | ((timeline.lengths[rows] > 0) & ((around > 0) | self._near[rows] | self.days[rows]))
        return rows[related & wanted], scores[related & wanted]

    def _leads(self, count: int) -> Rows:
        """Returns the most promising of the messages that have evidence of their own, by a rough score."""
        rows = np.flatnonzero((self.matches.anywhere() | self._near | self.days) & self.allowed)
        if len(rows) <= count:
            return rows
        own, around = _scaled(self._own(rows)), _scaled(self.matches.roughly_around(rows))
        scores = _OWN_WORDS * own + _WORDS_AROUND * around
        if len(self._cosines):
            scores = _WORDS_BESIDE_VECTORS * scores + _MEANING * self._closeness(rows, own)
        return rows[np.argpartition(scores + self._prior_scores(rows), -count)[-count:]]

    def _beside(self, rows: Rows, distance: int) -> Mask:
        return self.timeline.mask(np.clip(rows[:, None] + np.arange(-distance, distance + 1), 0, len(self.days) - 1))

    def _own(self, rows: Rows) -> Scores:
        # As in BM25, a word says less about a long message.
        relative = self.timeline.lengths[rows] / np.float32(max(self.timeline.usual_length, 1))
        return self.matches.own(rows) * 2.2 / (1.3 + 0.9 * relative)

    @cached_property
    def _near(self) -> Mask:
        return ~np.isnan(self.similarities) & self.allowed

    @cached_property
    def _cosines(self) -> Scores:
        return self.similarities[self._near]

    def _closeness(self, rows: Rows, own_words: Scores) -> Scores:
        floor, top = self._cosines.min(), self._cosines.max()
        # A message may lack a vector only because its turn has not come, so its words stand in for one.
        return np.where(self._near[rows], self.similarities[rows] - floor, own_words * (top - floor) / 2)

    def _prior_scores(self, rows: Rows) -> Scores:
        """Scores who wrote each message, when, and in what manner."""
        question, timeline = self.question, self.timeline
        scores = _ABOUT_SELF * timeline.about_self[rows] + _NEWS * timeline.news[rows]
        scores += _LENGTH * np.log1p(timeline.lengths[rows]) + _RECENCY / max(len(timeline) - 1, 1) * rows
        if question.side is not None:
            scores += _SPEAKER * question.certainty * (timeline.sides[rows] == question.side)
        if within := np.count_nonzero(self.days):
            # The fewer messages those days hold, the more they say; the very day counts a little more than the next.
            scores += math.log(np.count_nonzero(self.allowed) / within) * self.days[rows]
            scores += _HINTS * timeline.during(question.spans)[rows]
        return scores.astype(np.float32)


def _scaled(scores: Scores, among: Mask | bool = True) -> Scores:
    """Scales the scores so that the best is 1."""
    return (scores / (scores.max(where=among, initial=0) or 1)).astype(np.float32)
