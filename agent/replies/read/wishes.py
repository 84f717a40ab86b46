"""Recognises a wish to hear their voice or see a photo, and a wish for neither."""

from dataclasses import dataclass
from typing import Literal

from agent.language.lexicon import Lexicon
from agent.language.sentences import sentences_in
from agent.language.words import normalise

_LEXICON = Lexicon("keepsakes.toml")
_PATTERNS = {key: _LEXICON.whole_words(key) for key in ("declines", "voice", "photo", "polite")}


@dataclass(frozen=True)
class Wish:
    kind: Literal["voice", "photo", "declines"]
    subject: str = ""  # the rest of the sentence, as in "of the garden"


def wish_in(text: str) -> Wish | None:
    parts = [normalise(sentence) for sentence in sentences_in(text)]
    for kind in ("declines", "voice", "photo"):
        for part in parts:
            if _PATTERNS[kind]().search(part):
                return Wish(kind, _PATTERNS["polite"]().sub("", _PATTERNS[kind]().sub(" ", part)).strip())
    return None
