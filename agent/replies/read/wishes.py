"""Recognises a wish to hear their voice or see a photo, and a wish for neither."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from agent.language.lexicon import Lexicon, whole_words
from agent.language.sentences import sentences_in
from agent.language.words import normalise

_LEXICON = Lexicon("keepsakes.toml")


@dataclass(frozen=True)
class Wish:
    kind: Literal["voice", "photo", "declines"]
    subject: str = ""  # the rest of the sentence, as in "of the garden"


def wish_in(text: str) -> Wish | None:
    parts = [normalise(sentence) for sentence in sentences_in(text)]
    for kind in ("declines", "voice", "photo"):
        for part in parts:
            if _pattern(kind).search(part):
                return Wish(kind, _pattern("polite").sub("", _pattern(kind).sub(" ", part)).strip())
    return None


@cache
def _pattern(key: str) -> re.Pattern[str]:
    return re.compile(_LEXICON.expand(whole_words(_LEXICON.lines(key))))
