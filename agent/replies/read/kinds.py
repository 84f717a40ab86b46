"""Defines the kinds of message that people send, and their classifier, which `python -m tools.train_kinds` trains."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from agent.language.sentences import has_question_mark
from agent.language.words import stem, words
from agent.memory.embedding import Vectors
from agent.persona.mood import Scores
from agent.profile.emotion_model import LABELS, softmax
from assets import FOLDER
from ingest.common.resources import reading, table_in

WEIGHTS = FOLDER / "replies" / "kinds.npz"
_WORD_WEIGHT, _MEANING_WEIGHT = 1.0, 2.0  # how far each part of a row can sway the fit


@dataclass(frozen=True)
class Kind:
    """Describes one kind of message. assets/replies/kinds.toml explains the fields."""

    name: str
    aim: str
    reactions: Sequence[str]
    question: str = ""
    remark: str = ""
    follow: Sequence[str] = ()
    lead: str = ""
    tone: str = ""
    strict: bool = False
    fond: bool = False
    short: bool = False

    @property
    def grave(self) -> bool:
        return self.tone == "grave"


@cache
def kinds() -> dict[str, Kind]:
    return {name: Kind(name, **fields) for name, fields in table_in(FOLDER / "replies" / "kinds.toml").items()}


@dataclass(frozen=True)
class KindModel:
    """Two linear heads over the rows of `features`. In each, the last row is the bias."""

    kinds: list[str]
    embedder: str  # the id of the one whose vectors it was trained on
    vocabulary: dict[str, int]
    by_words: Vectors  # for before the memory model is there
    by_meaning: Vectors

    def chances(self, texts: Sequence[str], feelings: Sequence[Scores], vectors: Vectors | None) -> Vectors:
        """Returns a row for each text, with a column for each of `kinds`."""
        head = self.by_words if vectors is None else self.by_meaning
        return softmax(features(self.vocabulary, texts, feelings, vectors) @ head[:-1] + head[-1])


@cache
def bundled_model() -> KindModel:
    with reading(WEIGHTS), WEIGHTS.open("rb") as source, np.load(source) as stored:
        vocabulary = {term: row for row, term in enumerate(stored["vocabulary"].tolist())}
        heads = (stored[name].astype(np.float32) for name in ("by_words", "by_meaning"))
        return KindModel(stored["kinds"].tolist(), str(stored["embedder"]), vocabulary, *heads)


def terms_of(text: str) -> set[str]:
    """Returns the text's stems, pairs of them, the first one, and a question mark."""
    stems = [stem(word) for word in words(text)]
    # Russian and Persian forms that the stemmer leaves apart still start alike.
    starts = (f"{each[:4]}*" for each in stems if not each.isascii())
    return {*stems, *starts, *map(" ".join, pairwise(["^", *stems])), *["?"] * has_question_mark(text)}


def features(
    vocabulary: Mapping[str, int], texts: Sequence[str], feelings: Sequence[Scores], vectors: Vectors | None
) -> Vectors:
    """Returns a row for each text, with its terms, its emotions, and its vector if there is one."""
    terms = np.zeros((len(texts), len(vocabulary)), np.float32)
    for row, text in zip(terms, texts, strict=True):
        found = terms_of(text)
        row[[vocabulary[term] for term in found if term in vocabulary]] = _WORD_WEIGHT * (len(found) or 1) ** -0.25
    emotions = np.array([[feeling[name] for name in LABELS] for feeling in feelings], np.float32)
    return np.hstack([terms, emotions] if vectors is None else [terms, emotions, _MEANING_WEIGHT * vectors])
