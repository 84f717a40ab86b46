"""Finds what people state about their own lives, by the patterns of each language's facts.toml.

A wrong fact is worse than a missing one, so each pattern wants the plain first-person form and nothing looser.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from agent.language.lexicon import any_of, lines_of
from agent.language.words import content_words, index_text
from agent.profile.facts.claims import QUOTATION, in_earnest, own_part
from agent.profile.facts.patterns import TOPICS, compiled, fact_words, fillers, frame_words, plain, sign, without_idioms

# The kinds of topic that end an earlier fact; after the colon stand the words that name it.
ENDED, LEFT = "ended", "left"

_UNSURE = re.compile(r'[¿?？؟"“”«»「]|https?:')
_LONGEST = 220  # characters


@dataclass(frozen=True)
class Statement:
    topic: str  # "home", or "taste:coffe" where someone may have many
    text: str  # the sentence as it was written


class _Reading(NamedTuple):
    topic: str
    phrase: str  # the part of the sentence that states it
    language: str


def sentences(text: str) -> list[str]:
    return [sentence for found in _sentence().findall(text) if (sentence := " ".join(found.split()))]


def meant_sentences(text: str) -> list[str]:
    """Returns the sentences of a message that are its writer's own and said in earnest."""
    return in_earnest(sentences(own_part(text)))


def statements(text: str) -> Iterator[Statement]:
    """Yields at most one statement a sentence."""
    return (found for found in statements_and_endings(text) if not is_ending(found.topic))


def is_ending(topic: str) -> bool:
    return topic.partition(":")[0] in (ENDED, LEFT)


def statements_and_endings(text: str) -> list[Statement]:
    """Includes endings such as "I gave up the piano", which are facts only beside the ones that they end."""
    if not any(map(_read, sentences(text))):
        return []
    return [Statement(found.topic, sentence) for sentence in meant_sentences(text) if (found := _read(sentence))]


def typed_topic(text: str, name: str) -> str:
    """Returns the topic of a fact that the user typed in the first or third person, or "" if no pattern knows it."""
    names = [re.escape(each) for each in (name, *name.split()[:1]) if each]
    turned = re.sub(rf"^(?:{'|'.join(names)})(?:(['’]s)\b|(?![^\W\u3400-\u9fff]))", _pronoun, text) if names else text
    wordings = [text]
    for language in fact_words().values():
        wordings.append(turned)
        for pattern, replacement in language.first_person:
            wordings[-1] = re.sub(pattern, replacement, wordings[-1], flags=re.IGNORECASE)
    return next((found.topic for each in wordings for found in statements_and_endings(each)), "")


def cues() -> list[str]:
    """Returns phrases for the keyword index, one of which stands in each message that a pattern can match."""
    return [cue for code in fact_words() for cue in _cues(code)]


def topics_raised(text: str) -> set[str]:
    """Returns the topics that a text asks or speaks about, in whatever words the fact itself has."""
    said = f" {index_text(text)} "
    return {topic for topic, asked_by in _asked_by().items() if any(f" {word} " in said for word in asked_by)}


@lru_cache(maxsize=1 << 15)
def word_set(text: str) -> frozenset[str]:
    return frozenset(content_words(text))


@lru_cache(maxsize=1 << 12)
def key_words(topic: str, text: str) -> frozenset[str]:
    """Returns the stems that tell a fact from others of its kind: "whitbi" in "I live in Whitby with my cat"."""
    kind, _, about = topic.partition(":")
    if kind not in TOPICS:
        named = " ".join(word for word in text.split()[1:] if word.istitle() or word.isdigit())
        return word_set(named) or word_set(text) & word_set(topic)
    found = _read(text)
    core = (frozenset(content_words(found.phrase, found.language)) if found else word_set(text)) - fillers()
    particular = core - frame_words(kind)
    return particular - set(about.split()) or particular or core & set(about.split()) or core


@lru_cache(maxsize=256)
def _read(sentence: str) -> _Reading | None:
    if len(sentence) > _LONGEST or _UNSURE.search(sentence) or sign("question").search(sentence):
        return None
    indexed = f" {index_text(sentence)} "
    if not (cued := [code for code in fact_words() if _cued(code).search(indexed)]):
        return None
    unquoted = QUOTATION.sub("", sentence)
    spelt = plain(unquoted)
    for code in cued:
        first_person, patterns = _patterns(code)
        for topic, pattern in patterns if first_person.search(spelt) else ():
            if (found := pattern.search(spelt)) and (full := _full_topic(topic, found, sentence, code)):
                if sign("unless").search(without_idioms(unquoted)):
                    return None
                return _Reading(full, found[0] + sign("phrase_end").split(spelt[found.end() :], maxsplit=1)[0], code)
    return None


def _full_topic(topic: str, found: re.Match[str], sentence: str, language: str) -> str:
    groups = {name: value for name, value in found.groupdict().items() if value}
    if topic in (ENDED, LEFT):
        clause = sign("clause_end").split(" ".join(groups.values()), maxsplit=1)[0]
        parts = [content_words(part, language) for part in sign("phrase_end").split(clause)]
        named = [" ".join(w for w in part if w not in fillers() and w.isalpha()) for part in parts]
        return f"{topic}:{' | '.join(filter(None, named))}" if any(named) else ""
    # Only its capital tells "my sister Anna" from "my sister says".
    if "name" in groups and groups["name"] not in {plain(w) for w in re.findall(r"[\w'’]+", sentence) if w.istitle()}:
        return ""
    if "about" not in groups:
        return topic
    about = content_words(" ".join(groups.get(name, "") for name in ("about", "which", "name", "called")), language)
    about = [_synonyms().get(word, word) for word in about if topic != "favourite" or word not in fillers()]
    return f"{topic}:{' '.join(about)}" if about else ""


def _pronoun(found: re.Match[str]) -> str:
    return "Her" if found[1] else "She"


@cache
def _sentence() -> re.Pattern[str]:
    short = any_of(rf"(?<=\b{word})" for each in fact_words().values() for word in each.abbreviations.split())
    return re.compile(rf"(?:[^.!?。！？؟\n…]|(?<=\d)\.(?=\d)|{short}\.)+[.!?。！？؟…]*")


@cache
def _patterns(code: str) -> tuple[re.Pattern[str], list[tuple[str, re.Pattern[str]]]]:
    """Returns what any statement in the language holds, and its patterns with their topics."""
    language = fact_words()[code]
    blocks = {topic: language.topic(topic).patterns for topic in TOPICS} | language.endings
    patterns = [(topic, compiled(line, language)) for topic, block in blocks.items() for line in lines_of(block)]
    return compiled(language.signs.get("first_person", ""), language), patterns


@cache
def _cues(code: str) -> list[str]:
    return [index_text(cue) for line in lines_of(fact_words()[code].cues) for cue in line.split(", ")]


@cache
def _cued(code: str) -> re.Pattern[str]:
    return re.compile(f" {any_of(map(re.escape, _cues(code)))} ")


@cache
def _asked_by() -> dict[str, set[str]]:
    languages = fact_words().values()
    return {kind: {index_text(w) for each in languages for w in each.topic(kind).asked_by.split()} for kind in TOPICS}


@cache
def _synonyms() -> dict[str, str]:
    pairs = (pair for each in fact_words().values() for pair in each.synonyms.items())
    return {index_text(word): index_text(usual) for word, usual in pairs}
