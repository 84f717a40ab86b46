"""Finds a word behind what some languages attach to it, such as Arabic's article or French elision.

The keyword index holds each word with its prefix, so a search asks for every spelling.
"""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from agent.language.words import normalise, stem, words
from ingest.common.languages import language_tables

_SHORTEST = 3  # letters


@dataclass(frozen=True)
class _PrefixFile:
    letters: str = ""
    articles: tuple[str, ...] = ()
    particles: tuple[str, ...] = ()
    elisions: tuple[str, ...] = ()
    unprefixed_letters: str = ""


class _Rules:
    """Joins every language's prefixes.toml."""

    def __init__(self) -> None:
        files = language_tables("prefixes.toml", _PrefixFile).values()
        self.attaching = [file for file in files if file.letters]
        self.elisions = tuple(dict.fromkeys(elision for file in files for elision in file.elisions))
        self.elided = re.compile(rf"\b(?:{'|'.join(self.elisions)})['’ʼ`](?=[aeiouyhà-æè-ïò-öù-üœ])", re.IGNORECASE)
        self.unprefixed = frozenset("".join(file.unprefixed_letters for file in files))


_rules = cache(_Rules)


class Spellings(NamedTuple):
    """One word of a query, with other prefixes or none."""

    bare: tuple[str, ...]
    prefixed: tuple[str, ...]
    elided: bool = False  # the query has it behind an apostrophe

    @property
    def words(self) -> tuple[str, ...]:
        return self.bare + self.prefixed

    @property
    def stems(self) -> list[str]:
        return [stem(word) for word in self.words]

    def are_in(self, text: str, or_start: bool = False) -> bool:
        """Returns whether the text holds the word.

        The index can't tell "l'art" from "lart", nor Arabic from Persian.
        """
        rules = _rules()
        if self.bare[0].isascii():
            if not (self.elided or rules.elided.search(text)):
                return False
            wanted, text = self.bare, rules.elided.sub(" ", text)
        elif not rules.unprefixed.isdisjoint(text):
            return False
        else:
            wanted = self.words
        stems = set(map(stem, wanted))
        return any(stem(word) in stems or (or_start and word.startswith(wanted)) for word in words(text))


def spellings_in(query: str) -> dict[str, Spellings]:
    """Returns the spellings of each normalised word of the query that may take a prefix or have one."""
    found, rules = {}, _rules()
    for piece in re.findall(r"[\w'’ʼ`\u0591-\u05c7\u064b-\u0652\u200c]+", query):
        word, elision = normalise(piece), rules.elided.match(piece)
        bare = normalise(piece[elision.end() :]) if elision else word
        if len(bare) < _SHORTEST or not word.isalpha() or not rules.unprefixed.isdisjoint(piece):
            continue
        if bare[0] in "aeiouyh" and bare.isascii():
            found[word] = Spellings((bare,), tuple(prefix + bare for prefix in rules.elisions), bool(elision))
        elif file := next((file for file in rules.attaching if file.letters[0] <= word[0] <= file.letters[-1]), None):
            found[word] = _attached(word, file.articles, file.particles)
    return found


def _attached(word: str, articles: tuple[str, ...], particles: tuple[str, ...]) -> Spellings:
    def without(prefixes: tuple[str, ...]) -> list[str]:
        return [word[len(each) :] for each in prefixes if word.startswith(each) and len(word) - len(each) >= _SHORTEST]

    # A particle may be the word's own first letter, so a short rest would meet strangers behind other particles.
    sure, doubtful = [word, *without(articles)], without(particles)
    prefixed = [article + bare for bare in sure + doubtful for article in articles]
    prefixed += [each + bare for bare in sure + [d for d in doubtful if len(d) > _SHORTEST] for each in particles]
    return Spellings(tuple(sure + doubtful), tuple(dict.fromkeys(prefixed)))
