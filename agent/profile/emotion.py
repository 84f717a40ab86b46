"""Reads the emotion of a text in any language, on this computer and with no language model."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from agent.language.habits import LINK
from agent.memory.embedding import Embedder, Vectors
from agent.persona.mood import MILD, NEUTRAL
from agent.profile.emotion_cues import Cues
from agent.profile.emotion_model import CLASSES, FOLD, LABELS, EmotionModel, softmax
from ingest.message import Message

_LONGEST = 2000  # characters; the embedder stops reading well before that


@cache
def _bundled() -> tuple[EmotionModel, Cues]:
    """Reads the files once, since every turn makes a reader."""
    return EmotionModel.load(), Cues()


class EmotionReader:
    """Scores texts. Without an embedder it still reads English, telling words of other languages, emoji and habits."""

    def __init__(self, embedder: Embedder | None, model: EmotionModel | None = None) -> None:
        self._embedder = embedder
        usual, self._cues = _bundled()
        self._model = model or usual

    def read(self, texts: Sequence[str]) -> list[dict[str, float]]:
        """Returns for each text the scores over the six emotions and neutral, which add up to 1."""
        texts = [LINK.sub(" ", text[:_LONGEST]) for text in texts]
        worded = [text for text in texts if any(map(str.isalpha, text))]
        meanings = {}
        if self._embedder and worded:
            meanings = dict(zip(worded, self._model.from_vectors(self._embedder.encode(worded)), strict=True))
        return [_scores(self._odds(text, meanings.get(text))) for text in texts]

    def _odds(self, text: str, meaning: Vectors | None) -> Vectors:
        """Returns log-odds. The less the trained weights know of a text, the more the cues count."""
        model, english = self._model, self._model.knows_words(text)
        marks, telling = _row(self._cues.marks(text)), _row(self._cues.words(text))
        if meaning is not None and english:
            trained = model.shares[0] * meaning + model.shares[1] * model.from_words(text) + model.offsets[2]
            return trained + marks + 0.3 * telling
        if meaning is not None:
            return meaning + model.offsets[0] + marks + 1.8 * telling
        if english:
            return model.from_words(text) + model.offsets[1] + marks + telling
        unknown = _row({NEUTRAL: 3.0})
        unknown[len(LABELS) :] = -np.inf
        return unknown + 1.9 * marks + 4.5 * telling


def label(scores: Mapping[str, float]) -> str:
    """Returns the emotion that scores highest, or "neutral"."""
    return max(scores, key=lambda name: scores[name], default=NEUTRAL)


def readable(message: Message) -> str:
    """Returns what to read in a message: its text, a voice note's transcript, a sticker's emoji."""
    parts = (message.text, message.extra.get("transcript"), message.extra.get("emoji"))
    return " ".join(str(part) for part in parts if part)


def _row(evidence: Mapping[str, float]) -> Vectors:
    """Turns evidence into log-odds. Cues speak for the strong classes only."""
    row = np.zeros(len(CLASSES), np.float32)
    row[: len(LABELS)] = [evidence.get(name, 0.0) for name in LABELS]
    return row


def _scores(odds: Vectors) -> dict[str, float]:
    chances = softmax(odds)
    scores = dict(zip(LABELS, (chances @ FOLD).tolist(), strict=True))
    best = label(scores)
    if best in MILD:
        # A mild shade, such as a plain question, keeps its label but barely leads neutral, so it moves no mood.
        mild = float(chances[len(LABELS) + MILD.index(best)])
        rival = max(score for name, score in scores.items() if name != best)
        moved = min(mild, 0.95 * (scores[best] - rival), 0.48 * (scores[best] - scores[NEUTRAL]))
        scores[best] -= moved
        scores[NEUTRAL] += moved
    return scores
