"""Defines the emotion reader's trained part: a small network over sentence vectors, and weights for English words."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Self

import numpy as np

from agent.language.words import words
from agent.memory.embedding import Vectors
from agent.persona.mood import EMOTIONS, MILD, NEUTRAL
from assets import FOLDER
from ingest.common.resources import reading

LABELS = (*EMOTIONS, NEUTRAL)
CLASSES = (*LABELS, *MILD)  # small talk gets classes of its own, since it should move no face
FOLD = np.array([[name == label for label in LABELS] for name in CLASSES], np.float32)
WEIGHTS = FOLDER / "emotion" / "weights.npz"


@dataclass(frozen=True)
class EmotionModel:
    """Every output is a row of log-odds over CLASSES."""

    hidden: Vectors  # in each of these three matrices the last row is the bias
    output: Vectors
    word_weights: Vectors
    vocabulary: dict[str, int]
    offsets: Vectors  # rows for the network alone, the words alone and both: they favour rare emotions
    shares: Vectors  # of the network and of the words, where both apply

    @classmethod
    def load(cls, file: Path = WEIGHTS) -> Self:
        with reading(file), file.open("rb") as source, np.load(source) as stored:
            terms = stored["vocabulary"].tobytes().decode().split("\n")
            arrays = {name: stored[name].astype(np.float32) for name in stored.files if name != "vocabulary"}
        return cls(vocabulary={term: row for row, term in enumerate(terms)}, **arrays)

    def from_vectors(self, vectors: Vectors) -> Vectors:
        return np.maximum(vectors @ self.hidden[:-1] + self.hidden[-1], 0) @ self.output[:-1] + self.output[-1]

    def from_words(self, text: str) -> Vectors:
        rows = sorted(self.vocabulary[term] for term in terms_of(text) if term in self.vocabulary)
        return self.word_weights[rows].sum(axis=0) + self.word_weights[-1]

    def knows_words(self, text: str) -> bool:
        """Tells whether the text is English, as far as the word weights can tell."""
        tokens = [token for token in words(text) if token.isalpha()]
        return sum(token in self.vocabulary for token in tokens) > 0.6 * len(tokens)


def terms_of(text: str) -> set[str]:
    """Returns the words, their pairs, and the two marks that set the tone. Emoji are left to the cues."""
    tokens = [token for token in words(text) if token.isascii()]
    return {*tokens, *map(" ".join, pairwise(tokens)), *(mark for mark in "?!" if mark in text)}


def softmax(odds: Vectors) -> Vectors:
    raised = np.exp(odds - odds.max(axis=-1, keepdims=True))
    return raised / raised.sum(axis=-1, keepdims=True)
