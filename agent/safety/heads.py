"""Defines the trained classifiers. `python -m tools.train_safety` makes their weights."""

from dataclasses import dataclass, fields
from functools import cache
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import numpy as np

from agent.language.sentences import has_question_mark
from agent.language.words import undoubled_words
from agent.memory.embedding import Vectors
from assets import FOLDER
from ingest.common.resources import reading

BUCKETS = 1 << 16
_SHARE_OF_WORDS = 0.3


@dataclass(frozen=True)
class Heads:
    """Linear heads that give each label's log-odds against a harmless text, less its threshold.

    They read the tuned memory model's vector, and words and runs of letters, which survive misspelling.
    """

    labels: list[str]
    on_vector: Vectors
    on_terms: Vectors
    bias: Vectors
    bias_of_terms: Vectors  # for going by words alone

    def margins(self, text: str, vector: Vectors | None) -> Vectors:
        """Returns a margin for each label. Without a vector it goes by words alone."""
        terms = terms_of(text)
        by_words: Vectors = self.on_terms[terms].sum(axis=0) / len(terms) ** 0.5
        if vector is None:
            return by_words + self.bias_of_terms
        return self.blend(by_words, vector @ self.on_vector) + self.bias

    @staticmethod
    def blend(by_words: Vectors, by_meaning: Vectors) -> Vectors:
        return _SHARE_OF_WORDS * by_words + (1 - _SHARE_OF_WORDS) * by_meaning


def weights_file(name: str) -> Path:
    return FOLDER / "care" / f"{name}.npz"


@cache
def load_heads(name: str) -> Heads:
    """Loads the heads called "lines" for what a persona says, or "messages" for what the user writes."""
    path = weights_file(name)
    with reading(path), path.open("rb") as source, np.load(source) as stored:
        tables = (stored[each.name].astype(np.float32) for each in fields(Heads)[1:])
        return Heads(stored["labels"].tolist(), *tables)


def terms_of(text: str) -> list[int]:
    """Returns the buckets of its words, pairs of words and runs of letters. There is always one."""
    tokens = undoubled_words(text)
    terms = {"?" if has_question_mark(text) else ".", *map(" ".join, pairwise(["^", *tokens, "$"]))}
    for word in (f"<{token}>" for token in tokens):
        terms |= {word, *(word[at : at + size] for size in (3, 4, 5) for at in range(len(word) - size + 1))}
    return sorted({crc32(term.encode(errors="replace")) % BUCKETS for term in terms})
