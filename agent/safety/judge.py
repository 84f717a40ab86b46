"""Reads a text with the trained heads: by its meaning once the memory model is there, and by its words until then."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import numpy as np

from agent.language.sentences import sentences_in
from agent.language.words import content_words
from agent.memory.embedder import OnnxEmbedder
from agent.memory.embedding import Embedder, Vectors
from agent.safety.heads import load_heads

Margins = dict[str, float]  # for each label, the log-odds beyond its threshold: from 0 on it counts as found

_WINDOW, _STRIDE = 30, 20  # words; a longer run without full stops is read in overlapping pieces
_WHOLE = 80  # words, which the memory model still reads to the end
# Among a letter's many sentences some sound grave by chance, and a false alarm hurts too. A refused line does not.
_OUT_OF_CONTEXT = {"messages": 3.0, "lines": 0.0}  # log-odds
_SURE = 1.5  # log-odds
_ALIKE_IN_MEANING, _ALIKE_IN_WORDS = 0.75, 0.5
_REMEMBERED = 4096  # texts
_READERS = 2  # threads: one takes the whole text while the other takes its sentences


class Judge:
    """Scores texts for harm and for concerns. It may be called from any thread."""

    def __init__(self, embedder: Embedder | None) -> None:
        self._embedder = embedder if isinstance(embedder, OnnxEmbedder) else None

    @property
    def by_meaning(self) -> bool:
        return self._embedder is not None

    def harms(self, line: str) -> Margins:
        """Returns the margin of each harm in a line that a persona might say."""
        return _margins("lines", line, self._embedder)

    def concerns(self, message: str) -> Margins:
        """Returns the margin of each concern in a message of the user's."""
        return _margins("messages", message, self._embedder)

    def alike(self, one: str, other: str) -> bool:
        first, second = set(content_words(one)), set(content_words(other))
        if one == other or (first and len(first & second) >= _ALIKE_IN_WORDS * len(first | second)):
            return True
        if not (self._embedder and one):
            return False
        vectors = self._embedder.encode([one, other])
        return bool(vectors[0] @ vectors[1] >= _ALIKE_IN_MEANING)


def pieces(text: str) -> list[str]:
    """Returns the whole text and each of its sentences, so that a long letter does not drown one grave line."""
    found = [" ".join(text.split())] if len(text.split()) <= _WHOLE else []
    for sentence in sentences_in(text):
        words = sentence.split()
        starts = range(0, len(words) - _WINDOW + _STRIDE, _STRIDE) if len(words) > _WINDOW + _STRIDE // 2 else []
        found += [" ".join(words[start : start + _WINDOW]) for start in starts] or [" ".join(words)]
    return [piece for piece in dict.fromkeys(found) if any(map(str.isalpha, piece))]


def gravest(name: str, text: str, margins_of: Callable[[str], Vectors]) -> Vectors:
    """Returns each label's highest margin among the pieces of a text, which must have some."""
    whole = " ".join(text.split())
    rows = [margins_of(piece) - _OUT_OF_CONTEXT[name] * (piece != whole) for piece in pieces(text)]
    highest: Vectors = np.max(rows, axis=0)
    return highest


@lru_cache(_REMEMBERED)
def _margins(name: str, text: str, embedder: OnnxEmbedder | None) -> Margins:
    heads = load_heads(name)
    if not (parts := pieces(text)):
        return dict.fromkeys(heads.labels, -np.inf)
    vectors = _vectors(parts, embedder) if embedder else {}
    found = gravest(name, text, lambda piece: _weighed(heads.labels, heads.margins(piece, vectors.get(piece))))
    return dict(zip(heads.labels, found.tolist(), strict=True))


def _weighed(labels: list[str], margins: Vectors) -> Vectors:
    """Lowers danger's margin where another concern is sure, since "was it my fault?" raises both."""
    is_danger = np.array(labels) == "danger"
    weighed: Vectors = margins - is_danger * max(0.0, margins[~is_danger].max() - _SURE)
    return weighed


def _vectors(parts: list[str], embedder: OnnxEmbedder) -> dict[str, Vectors]:
    """Encodes each part alone, since in a batch its vector would depend a little on the others."""
    with ThreadPoolExecutor(_READERS) as readers:
        return dict(zip(parts, readers.map(lambda piece: _vector(piece, embedder), parts), strict=True))


@lru_cache(_REMEMBERED)
def _vector(piece: str, embedder: OnnxEmbedder) -> Vectors:
    vector: Vectors = embedder.tuned.encode([piece])[0]
    return vector
