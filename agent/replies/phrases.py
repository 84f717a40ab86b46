"""Finds the phrases of every language's replies.toml in a text. The English file explains each key."""

import re
from functools import cache

from agent.language.lexicon import Lexicon, whole_words

PHRASES = Lexicon("replies.toml", as_typed=True)


@cache
def phrase(key: str) -> str:
    """Returns a group that matches the key's phrases as whole words, to stand in a larger pattern."""
    return f"(?:{whole_words(PHRASES.lines(key))})"


def has(key: str, text: str) -> bool:
    return re.search(phrase(key), text) is not None
