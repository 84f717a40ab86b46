"""Finds a word behind what some languages attach to it: Arabic's and Hebrew's articles, and French or Italian elision.

The keyword index holds each word with its prefix, so a search asks for every spelling.
"""

import re
from typing import NamedTuple

from agent.language.words import normalise, stem, words

_ARABIC_ARTICLES = ("ال", "وال", "بال", "فال", "کال", "لل", "ولل", "وبال")
_ARABIC_PARTICLES = ("و", "ب", "ل", "وب", "ول")
_HEBREW_ARTICLES = ("ה", "וה", "שה", "מה", "ומה", "כשה")
_HEBREW_PARTICLES = ("ו", "ב", "ל", "מ", "כ", "ש", "וב", "ול", "ומ", "שב", "של")
_ELISIONS = ("l", "d", "j", "qu", "un", "all", "dall", "dell", "nell", "sull", "quest", "quell")
_ELIDED = re.compile(rf"\b(?:{'|'.join(_ELISIONS)})['’ʼ`](?=[aeiouyhà-æè-ïò-öù-üœ])", re.IGNORECASE)
# Persian shares the script, and has words that only begin like Arabic's article.
_PERSIAN = re.compile("[پچژگکی\u200c]")
_SHORTEST = 3  # letters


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
        """The index can't tell "l'art" from "lart", nor Arabic from Persian; the text can."""
        if self.bare[0].isascii():
            if not (self.elided or _ELIDED.search(text)):
                return False
            wanted, text = self.bare, _ELIDED.sub(" ", text)
        elif _PERSIAN.search(text):
            return False
        else:
            wanted = self.words
        stems = set(map(stem, wanted))
        return any(stem(word) in stems or (or_start and word.startswith(wanted)) for word in words(text))


def spellings_in(query: str) -> dict[str, Spellings]:
    """By each normalised word of the query that may take a prefix or have one."""
    found = {}
    for piece in re.findall(r"[\w'’ʼ`\u0591-\u05c7\u064b-\u0652\u200c]+", query):
        word, elision = normalise(piece), _ELIDED.match(piece)
        bare = normalise(piece[elision.end() :]) if elision else word
        if len(bare) < _SHORTEST or not word.isalpha() or _PERSIAN.search(piece):
            continue
        if bare[0] in "aeiouyh" and bare.isascii():
            found[word] = Spellings((bare,), tuple(prefix + bare for prefix in _ELISIONS), bool(elision))
        elif "א" <= word[0] <= "ת":
            found[word] = _attached(word, _HEBREW_ARTICLES, _HEBREW_PARTICLES)
        elif "\u0620" <= word[0] <= "\u06ff":
            found[word] = _attached(word, _ARABIC_ARTICLES, _ARABIC_PARTICLES)
    return found


def _attached(word: str, articles: tuple[str, ...], particles: tuple[str, ...]) -> Spellings:
    def without(prefixes: tuple[str, ...]) -> list[str]:
        return [word[len(each) :] for each in prefixes if word.startswith(each) and len(word) - len(each) >= _SHORTEST]

    # A particle may be the word's own first letter, so a short rest would meet strangers behind other particles.
    sure, doubtful = [word, *without(articles)], without(particles)
    prefixed = [article + bare for bare in sure + doubtful for article in articles]
    prefixed += [each + bare for bare in sure + [d for d in doubtful if len(d) > _SHORTEST] for each in particles]
    return Spellings(tuple(sure + doubtful), tuple(dict.fromkeys(prefixed)))
