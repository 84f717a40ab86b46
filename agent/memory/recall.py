"""What a reply remembers: words, meaning, speaker and date, fused into one ranking."""

import math
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from agent.memory import finding
from agent.memory.embedding import Embedder, Vectors
from agent.memory.matching import Matches, rarity
from agent.memory.question import Question, read_question
from agent.memory.speakers import Speakers
from agent.memory.timeline import Mask, Rows, Scores, Timeline
from agent.memory.vectors import VectorIndex
from agent.storage.keywords import searched_text
from agent.storage.messages import Stored
from agent.storage.store import PersonaStore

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

_NEAREST = 1000
_CANDIDATES = 200
_SMOOTHING = np.array([0.7 ** abs(step) if step else 0 for step in range(-5, 6)], np.float32)


@dataclass(frozen=True, slots=True)
class Hit:
    message: Stored
    score: float  # orders the hits of one search, and means nothing beyond it
    similarity: float | None  # the cosine between question and message; None while the message has no vector
    coverage: float  # 0 to 1: the share of the question's words, by rarity, in the message and two on either side


class Memory:
    """Keep one for each persona: it holds an outline of the chat, and follows changes. Safe from several threads."""

    def __init__(self, store: PersonaStore, embedder: Embedder | None = None, index: VectorIndex | None = None) -> None:
        self._store = store
        self._embedder = embedder
        self._index = index
        self._parts: dict[bool, tuple[Timeline, Speakers]] = {}
        self._lock = threading.Lock()

    def warm(self) -> None:
        """Does now what the first search would have to."""
        self._part(simulated=False)
        if self._index:
            self._index.has_vectors(simulated=False)

    def find(self, query: str, limit: int = 100) -> list[Stored]:
        """Literal search by words and their starts, newest first."""
        return finding.find(self._store, query, limit)

    def search(
        self,
        query: str,
        k: int = 10,
        *,
        context: Sequence[str] = (),
        simulated: bool = False,
        until: str | None = None,
        asked_by_user: bool = False,
        today: date | None = None,
    ) -> list[Hit]:
        """The best messages of one part of the chat, best first.

        `context` holds the lines before the query, oldest first. No message later than `until` is found.
        With `asked_by_user`, "you" names the partner and "I" the user.
        """
        timeline, speakers = self._part(simulated)
        allowed = timeline.until(until)
        if k <= 0 or not allowed.any():
            return []
        question = read_question(query, context, asked_by_user, today or date.today(), timeline, speakers)
        matches = Matches(timeline, question.terms + question.earlier)
        vector = self._vector(question.meaning, simulated)
        similarities = self._similarities(vector, timeline, simulated)
        days = timeline.during(question.spans, slack_days=1) & allowed  # things are planned, and told, a day apart
        scores = _scores(question, timeline, matches, similarities, days, allowed)

        best = self._best(scores, timeline, k)
        known = {m.key: float(similarities[row]) for row, m in best if not math.isnan(similarities[row])}
        if self._index and vector is not None:
            known |= self._index.similarities(vector, [m.key for _, m in best if m.key not in known], simulated)
        date_weight = rarity(int(days.sum()), len(timeline)) if question.spans else 0.0
        # A follow-up's subject being there does not answer what it asks about that subject.
        asked = Matches(timeline, question.terms) if question.earlier and question.terms else matches
        rows = np.array([row for row, _ in best], np.intp)
        dated = date_weight * days[rows]
        shares = np.minimum(
            *((m.near(rows, allowed) + dated) / (m.weight + date_weight or 1) for m in (matches, asked))
        )
        return [
            Hit(message, float(scores[row]), known.get(message.key), min(float(share), 1.0))
            for (row, message), share in zip(best, shares, strict=True)
        ]

    def _part(self, simulated: bool) -> tuple[Timeline, Speakers]:
        with self._lock:
            if simulated not in self._parts or not self._parts[simulated][0].is_current():
                timeline = Timeline(self._store, simulated)
                self._parts[simulated] = timeline, Speakers(self._store, timeline)
            return self._parts[simulated]

    def _vector(self, meaning: str, simulated: bool) -> Vectors | None:
        if self._embedder and self._index and meaning.strip() and self._index.has_vectors(simulated):
            return self._embedder.encode([meaning])[0]
        return None

    def _similarities(self, vector: Vectors | None, timeline: Timeline, simulated: bool) -> Scores:
        """The cosine of each of the nearest messages, and NaN for the others."""
        similarities = np.full(len(timeline), np.nan, np.float32)
        if self._index and vector is not None:
            nearest = self._index.nearest(vector, _NEAREST, simulated)
            rows = timeline.rows_of(list(nearest))
            similarities[rows[rows >= 0]] = np.array(list(nearest.values()))[rows >= 0]
        return similarities

    def _best(self, scores: Scores, timeline: Timeline, k: int) -> list[tuple[int, Stored]]:
        """Rows and their messages. Ten times "good night" is one memory, so repeats only fill what is left."""
        rows = np.flatnonzero(scores > -np.inf)
        if len(rows) > (most := max(k * 10, _CANDIDATES)):
            rows = rows[np.argpartition(-scores[rows], most)[:most]]
        rows = rows[np.argsort(-scores[rows], kind="stable")]
        firsts: dict[str, tuple[int, Stored]] = {}
        repeats = []
        for row, message in self._messages(rows, timeline, page=2 * k):
            if (text := searched_text(message).casefold()) in firsts:
                repeats.append((row, message))
            else:
                firsts[text] = row, message
            if len(firsts) == k:
                break
        return sorted([*firsts.values(), *repeats][:k], key=lambda pair: -scores[pair[0]])

    def _messages(self, rows: Rows, timeline: Timeline, page: int) -> Iterator[tuple[int, Stored]]:
        """In the order of `rows`, without those deleted this very moment."""
        for start in range(0, len(rows), page):
            wanted = {int(timeline.keys[row]): int(row) for row in rows[start : start + page]}
            found = {message.key: message for message in self._store.messages.by_keys(wanted)}
            yield from ((row, found[key]) for key, row in wanted.items() if key in found)


def _scores(
    question: Question, timeline: Timeline, matches: Matches, similarities: Scores, days: Mask, allowed: Mask
) -> Scores:
    """Minus infinity where nothing ties the message to the question."""
    # As in BM25, a word says less about a long message.
    brevity = 2.2 / (1.3 + 0.9 * timeline.lengths / max(timeline.lengths.mean(), 1))
    own, around = _scaled(matches.own() * brevity, allowed), _scaled(matches.around(), allowed)
    scores = _OWN_WORDS * own + _WORDS_AROUND * around
    scores[timeline.answers] += _ANSWER * own[timeline.answers - 1]
    near = ~np.isnan(similarities) & allowed
    if near.any():
        scores = _WORDS_BESIDE_VECTORS * scores + _meaning(similarities, near, own)
    if question.sequel:
        for step in (1, 2):
            scores[step:] = np.maximum(scores[step:], scores[:-step] * 0.9)
    if question.side is not None:
        scores += _SPEAKER * question.certainty * (timeline.sides == question.side)
    if days.any():
        # The fewer messages those days hold, the more they say; the very day counts a little more than its neighbours.
        scores += math.log(allowed.sum() / days.sum()) * days + _HINTS * timeline.during(question.spans)
    hinted = _scaled(Matches(timeline, question.hints).own(), allowed)
    scores += _HINTS * hinted + _ABOUT_SELF * timeline.about_self + _NEWS * timeline.news
    scores += _LENGTH * np.log1p(timeline.lengths) + np.linspace(0, _RECENCY, len(timeline))
    related = (own > 0) | ((timeline.lengths > 0) & ((around > 0) | near | days))
    return np.where(related & allowed, scores, -np.inf).astype(np.float32)


def _meaning(similarities: Scores, near: Mask, own_words: Scores) -> Scores:
    floor, top = similarities[near].min(), similarities[near].max()
    # A message may lack a vector only because its turn has not come, so its words stand in for one.
    closeness = np.where(near, similarities - floor, own_words * (top - floor) / 2)
    reach = len(_SMOOTHING) // 2
    around = np.convolve(closeness, _SMOOTHING / _SMOOTHING.sum())[reach:-reach]
    return _MEANING * closeness + _MEANING_AROUND * around


def _scaled(scores: np.ndarray, allowed: Mask) -> Scores:
    """With the best at 1."""
    return (scores / (scores[allowed].max() or 1)).astype(np.float32)
