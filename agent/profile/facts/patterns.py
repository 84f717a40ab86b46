"""Loads the patterns and word lists of each language's facts.toml, at their first use."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from agent.language.lexicon import any_of, lines_of, normalised_pattern, with_terms
from agent.language.words import content_words, normalise, simplified, unstretched
from ingest.common.languages import required_tables

_PUNCTUATION = "[,;:.!—–(،؛，。；！]|{}"
# What these signs hold in every language, around the languages' own words.
_FRAMES = {"clause_end": _PUNCTUATION, "phrase_end": _PUNCTUATION, "preamble": r"(?:[^\w/]|{})+"}

# A sentence belongs to the first topic that has a pattern for it.
TOPICS = (
    *("home", "origin", "work", "study", "birthday", "age"),
    *("allergy", "diet", "relative", "favourite", "taste", "skill"),
)


@dataclass(frozen=True)
class TopicWords:
    asked_by: str = ""
    said_with: str = ""
    patterns: str = ""


@dataclass(frozen=True)
class FactWords:
    """A facts.toml. The English one explains the fields."""

    version: int = 1
    abbreviations: str = ""
    cues: str = ""
    fillers: str = ""
    lead_ins: str = ""
    respellings: tuple[tuple[str, str], ...] = ()
    first_person: tuple[tuple[str, str], ...] = ()
    synonyms: dict[str, str] = field(default_factory=dict)
    terms: dict[str, str] = field(default_factory=dict)
    topics: dict[str, TopicWords] = field(default_factory=dict)
    endings: dict[str, str] = field(default_factory=dict)
    signs: dict[str, str] = field(default_factory=dict)

    def topic(self, kind: str) -> TopicWords:
        return self.topics.get(kind, TopicWords())


@cache
def fact_words() -> dict[str, FactWords]:
    return required_tables("facts.toml", FactWords)


def plain(text: str) -> str:
    """Returns the spelling that the patterns are matched against."""
    text = unstretched(simplified(normalise(text)))
    for language in fact_words().values():
        for pattern, replacement in language.respellings:
            text = re.sub(pattern, replacement, text)
    return text


def without_idioms(text: str) -> str:
    """Returns the plain spelling, with "_" for each phrase that only looks like a sign, such as "no kidding"."""
    return sign("idiom").sub("_", plain(text))


def compiled(pattern: str, language: FactWords) -> re.Pattern[str]:
    edges = {
        "start": rf"^|[,;:—–(] ?|\b{sign('opener').pattern}[ ]",
        "end": rf"(?= ?(?:$|[^\w\s-])| {sign('closer').pattern}\b)",
    }
    return re.compile(normalised_pattern(with_terms(pattern, edges | language.terms)))


@cache
def sign(name: str) -> re.Pattern[str]:
    """Returns an entry of [signs], as one pattern that matches any line of any language."""
    lines = (
        with_terms(line, each.terms) for each in fact_words().values() for line in lines_of(each.signs.get(name, ""))
    )
    return re.compile(_FRAMES.get(name, "{}").format(normalised_pattern(any_of(lines))))


@cache
def fillers() -> frozenset[str]:
    """Returns the stems of words that say only when or how much."""
    return _stems(each.fillers for each in fact_words().values())


@cache
def lead_ins() -> frozenset[str]:
    """Returns the stems that may open a clause about the writer that has no "I"."""
    own = _stems(each.lead_ins for each in fact_words().values())
    return own | fillers() | frame_words("work") | frame_words("home")


@cache
def frame_words(kind: str) -> frozenset[str]:
    """Returns the stems that any fact of this kind may hold, such as "live" for a home."""
    return _stems(each.topic(kind).said_with for each in fact_words().values())


def _stems(listed: Iterable[str]) -> frozenset[str]:
    return frozenset(stem for words in listed for stem in content_words(words))
