"""Chooses the wordless part of a reply: their own emoji, stickers, GIFs and reactions, where one fits."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from agent.language.words import content_words
from agent.persona.mood import NEUTRAL
from agent.persona.turns import text_of
from agent.profile.emotion import EmotionReader, label
from agent.profile.style import their_reaction
from agent.replies.corpus import StyleCorpus
from agent.replies.read.reader import Reading
from agent.storage.messages import Stored

T = TypeVar("T")

_LIGHT = (NEUTRAL, "joy", "surprise")
_COMFORTING = frozenset("❤♥💕💗💖💙💚💛💜🧡🤍🫂🤗🙏🫶")
_LATEST = 150


class Gestures:
    def __init__(self, corpus: StyleCorpus, reading: Reading, rng: Random) -> None:
        self._corpus = corpus
        self._asked = set(content_words(reading.text))
        self._feeling = label(reading.feeling)
        self._grave = reading.kind.grave
        self._reader = EmotionReader(None)  # it reads only emoji, so it needs no embedder
        self._rng = rng

    def suits(self, emoji: str) -> bool:
        """Returns whether an emoji fits: nobody laughs at bad news. An unknown one is safe only in a light moment."""
        if emoji and emoji[0] in _COMFORTING:
            return self._feeling not in ("anger", "disgust")
        if self._grave:
            return False
        shown = label(self._reader.read([emoji])[0]) if emoji else NEUTRAL
        if self._feeling in _LIGHT:
            return shown in _LIGHT or self._feeling == NEUTRAL
        return shown not in _LIGHT

    def sticker(self) -> Stored | None:
        if self._rng.random() >= self._corpus.style.sticker_share:
            return None
        sent = [
            (message, text_of(exchange.asked))
            for exchange in self._corpus.exchanges
            for message in exchange.answer
            if message.type in ("sticker", "gif") and ("path" in message.extra or "emoji" in message.extra)
        ]
        return self._fitting([pair for pair in sent[-_LATEST:] if self.suits(pair[0].extra.get("emoji", ""))])

    def reaction(self) -> str:
        if self._rng.random() >= self._corpus.style.reaction_share:
            return ""
        given = [(emoji, message.text) for message in self._corpus.messages if (emoji := their_reaction(message))]
        return self._fitting([pair for pair in given[-_LATEST:] if self.suits(pair[0])]) or ""

    def _fitting(self, choices: Sequence[tuple[T, str]]) -> T | None:
        """Draws a choice. Each comes with the words that it once answered, and words like today's make it likelier."""
        weights = [1 + 10 * len(self._asked.intersection(content_words(words))) for _, words in choices]
        return self._rng.choices(choices, weights)[0][0] if choices else None
