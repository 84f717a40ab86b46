"""Finds what a reply remembers: words, meaning, speaker and date, fused into one ranking."""

import math
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from agent.memory.embedding import Embedder, Vectors
from agent.memory.index.vectors import VectorIndex
from agent.memory.matching import Matches, TermCache, rarity
from agent.memory.question import read_question
from agent.memory.scoring import Evidence
from agent.memory.speakers import Speakers
from agent.memory.timeline import Rows, Scores, Timeline
from agent.storage.keywords import searched_text
from agent.storage.messages import Stored
from agent.storage.store import PersonaStore

_NEAREST = 1000
_CANDIDATES = 200
_LEADS = 500


@dataclass(frozen=True, slots=True)
class Hit:
    message: Stored
    score: float  # orders the hits of one search, and means nothing beyond it
    similarity: float | None  # the cosine between question and message; None while the message has no vector
    coverage: float  # 0 to 1: the share of the question's words, by rarity, in the message and two on either side


class Memory:
    """Searches one persona's chat, safely from several threads. Keep it: it holds an outline and follows changes."""

    def __init__(self, store: PersonaStore, embedder: Embedder | None = None, index: VectorIndex | None = None) -> None:
        self._store = store
        self._embedder = embedder
        self._index = index
        self._parts: dict[bool, tuple[Timeline, Speakers, TermCache]] = {}
        self._lock = threading.Lock()

    def warm(self) -> None:
        """Does now what the first search would have to."""
        self._part(simulated=False)
        if self._index:
            self._index.has_vectors(simulated=False)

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
        """Returns the best messages of one part of the chat, best first.

        `context` holds the lines before the query, oldest first. No message later than `until` is found, nor one that
        is put away. With `asked_by_user`, "you" names the partner and "I" the user.
        """
        timeline, speakers, term_cache = self._part(simulated)
        put_away = () if simulated else self._store.visible.put_away.ranges
        hidden = timeline.during(put_away) if put_away else None
        allowed = timeline.until(until) if hidden is None else timeline.until(until) & ~hidden
        if k <= 0 or not allowed.any():
            return []
        question = read_question(query, context, asked_by_user, today or date.today(), timeline, speakers)
        matches = Matches(term_cache, question.terms + question.earlier, question.spellings, hidden)
        vector = self._vector(question.meaning, simulated)
        similarities = self._similarities(vector, timeline, simulated)
        days = timeline.during(question.spans, slack_days=1) & allowed  # things are planned, and told, a day apart
        hints = Matches(term_cache, question.hints, {}, hidden)
        evidence = Evidence(question, timeline, matches, hints, similarities, days, allowed)
        scores = _top_scores(*evidence.scored(max(k, _LEADS)), k)

        best = self._best(scores, timeline, k)
        known = {m.key: float(similarities[row]) for row, m in best if not math.isnan(similarities[row])}
        if self._index and vector is not None:
            known |= self._index.similarities(vector, [m.key for _, m in best if m.key not in known], simulated)
        date_weight = rarity(int(days.sum()), len(timeline)) if question.spans else 0.0
        # A follow-up's subject being there does not answer what it asks about that subject.
        follows_up = question.earlier and question.terms
        asked = Matches(term_cache, question.terms, question.spellings, hidden) if follows_up else matches
        rows = np.array([row for row, _ in best], np.intp)
        dated = date_weight * days[rows]
        shares = np.minimum(
            *((m.near(rows, allowed) + dated) / (m.weight + date_weight or 1) for m in (matches, asked))
        )
        return [
            Hit(message, scores[row], known.get(message.key), min(float(share), 1.0))
            for (row, message), share in zip(best, shares, strict=True)
        ]

    def _part(self, simulated: bool) -> tuple[Timeline, Speakers, TermCache]:
        with self._lock:
            if simulated not in self._parts or not self._parts[simulated][0].is_current():
                timeline = Timeline(self._store, simulated)
                self._parts[simulated] = timeline, Speakers(self._store, timeline), TermCache(timeline)
            return self._parts[simulated]

    def _vector(self, meaning: str, simulated: bool) -> Vectors | None:
        if self._embedder and self._index and meaning.strip() and self._index.has_vectors(simulated):
            return self._embedder.encode([meaning])[0]
        return None

    def _similarities(self, vector: Vectors | None, timeline: Timeline, simulated: bool) -> Scores:
        """Returns the cosine of each of the nearest messages, and NaN for the others."""
        similarities = np.full(len(timeline), np.nan, np.float32)
        if self._index and vector is not None:
            nearest = self._index.nearest(vector, _NEAREST, simulated)
            rows = timeline.rows_of(list(nearest))
            similarities[rows[rows >= 0]] = np.array(list(nearest.values()))[rows >= 0]
        return similarities

    def _best(self, scores: dict[int, float], timeline: Timeline, k: int) -> list[tuple[int, Stored]]:
        """Returns rows and their messages. Ten times "good night" is one memory, so repeats only fill what is left."""
        firsts: dict[str, tuple[int, Stored]] = {}
        repeats = []
        for row, message in self._messages(list(scores), timeline, page=2 * k):
            if (text := searched_text(message).casefold()) in firsts:
                repeats.append((row, message))
            else:
                firsts[text] = row, message
            if len(firsts) == k:
                break
        return sorted([*firsts.values(), *repeats][:k], key=lambda pair: -scores[pair[0]])

    def _messages(self, rows: list[int], timeline: Timeline, page: int) -> Iterator[tuple[int, Stored]]:
        """Yields the messages in the order of `rows`, without those deleted this very moment."""
        for start in range(0, len(rows), page):
            wanted = {int(timeline.keys[row]): row for row in rows[start : start + page]}
            found = {message.key: message for message in self._store.visible.by_keys(wanted)}
            yield from ((row, found[key]) for key, row in wanted.items() if key in found)


def _top_scores(rows: Rows, scores: Scores, k: int) -> dict[int, float]:
    """Returns the scores of the best rows, best first, with enough to spare for repeats."""
    order = np.arange(len(rows))
    if len(rows) > (most := max(k * 10, _CANDIDATES)):
        order = np.argpartition(-scores, most)[:most]
    order = order[np.argsort(-scores[order], kind="stable")]
    return dict(zip(rows[order].tolist(), scores[order].tolist(), strict=True))
