"""Reads the emotion of a text in any language, on this computer and with no language model."""

from collections.abc import Mapping, Sequence

import numpy as np

from agent.memory.embedding import Embedder
from agent.persona.emotion_cues import Cues, without_links
from agent.persona.mood import EMOTIONS, NEUTRAL
from ingest.message import Message

LABELS = (*EMOTIONS, NEUTRAL)


class EmotionReader:
    def __init__(self, embedder: Embedder | None) -> None:
        self._embedder = embedder
        self._cues = Cues()

    def read(self, texts: Sequence[str]) -> list[dict[str, float]]:
        """For each text, scores over the six emotions and neutral that add up to 1."""
        results = []
        for text in map(without_links, texts):
            marks, words = self._cues.marks(text), self._cues.words(text)
            odds = np.exp([marks.get(n, 0.0) + 3.2 * words.get(n, 0.0) + 2.0 * (n == NEUTRAL) for n in LABELS])
            results.append(dict(zip(LABELS, (odds / odds.sum()).tolist(), strict=True)))
        return results


def label(scores: Mapping[str, float]) -> str:
    """The emotion that scores highest, or "neutral"."""
    return max(scores, key=lambda name: scores[name], default=NEUTRAL)


def readable(message: Message) -> str:
    """What to read in a message: its text, a voice note's transcript, a sticker's emoji."""
    parts = (message.text, message.extra.get("transcript"), message.extra.get("emoji"))
    return " ".join(str(part) for part in parts if part)
