"""Small words that tell search how to read a sentence. The English search.toml explains each kind."""

import re
from functools import cached_property

from agent.language.lexicon import Lexicon
from agent.language.words import index_text, words

_LEXICON = Lexicon("search.toml", as_typed=True)


class Cue:
    """One kind of word or phrase, in every language."""

    def __init__(self, key: str) -> None:
        self._key = key

    @cached_property
    def stems(self) -> list[str]:
        """Returns the phrases as the keyword index holds them."""
        return sorted(set(map(index_text, self.pattern.split("|"))))

    @cached_property
    def pattern(self) -> str:
        phrases = (" ".join(words(phrase)) for line in _LEXICON.lines(self._key) for phrase in line.split(","))
        return "|".join(sorted(filter(None, phrases), key=len, reverse=True))

    @cached_property
    def _whole(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!\S)(?:{self.pattern})(?!\S)")

    def within(self, tokens: list[str]) -> bool:
        return self._whole.search(" ".join(tokens)) is not None

    def removed(self, tokens: list[str]) -> list[str]:
        return self._whole.sub("", " ".join(tokens)).split()


ME, YOU, WE = Cue("me"), Cue("you"), Cue("we")
NEWS, ASKING, GREETING = Cue("news"), Cue("asking"), Cue("greeting")
POINTING, SEQUEL = Cue("pointing"), Cue("sequel")
