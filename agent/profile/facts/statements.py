"""Finds what people state about their own lives, by patterns in English, Russian, Persian and Chinese.

A wrong fact is worse than a missing one, so each pattern wants the plain first-person form and nothing looser.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from agent.language.words import content_words, index_text
from agent.profile.facts.claims import QUOTATION, in_earnest, own_part
from agent.profile.facts.patterns import compiled, fillers, frame_words, lines, plain, sign, table

# The kinds of topic that end an earlier fact; after the colon stand the words that name it.
ENDED, LEFT = "ended", "left"

_SENTENCE = re.compile(r"(?:[^.!?。！？؟\n…]|(?<=\d)\.(?=\d)|(?<=\b[DMS][rt])\.|(?<=\bMrs)\.)+[.!?。！？؟…]*")
_UNSURE = re.compile(r'[?？؟"“”«»「]|https?:|吗')
_OTHER_SCRIPT = re.compile("[\u0400-\u06ff\u3400-\u9fff]")
_LONGEST = 220  # characters


@dataclass(frozen=True)
class Statement:
    topic: str  # "home", or "taste:coffe" where someone may have many
    text: str  # the sentence as it was written


def sentences(text: str) -> list[str]:
    return [sentence for found in _SENTENCE.findall(text) if (sentence := " ".join(found.split()))]


def meant_sentences(text: str) -> list[str]:
    """The sentences of a message that are its writer's own and said in earnest."""
    return in_earnest(sentences(own_part(text)))


def statements(text: str) -> Iterator[Statement]:
    """At most one a sentence."""
    return (found for found in statements_and_endings(text) if not is_ending(found.topic))


def is_ending(topic: str) -> bool:
    return topic.partition(":")[0] in (ENDED, LEFT)


def statements_and_endings(text: str) -> list[Statement]:
    """An ending, such as "I gave up the piano", is a fact only beside the one that it ends."""
    if not any(map(_read, sentences(text))):
        return []
    return [Statement(found[0], sentence) for sentence in meant_sentences(text) if (found := _read(sentence))]


def typed_topic(text: str, name: str) -> str:
    """The topic of a fact that the user typed, in the first person or the third; empty if no pattern knows it."""
    names = [re.escape(each) for each in (name, *name.split()[:1]) if each]
    turned = re.sub(rf"^(?:{'|'.join(names)})(?:(['’]s)\b|(?![^\W\u3400-\u9fff]))", _pronoun, text) if names else text
    for pattern, replacement in table()["first_person"]:
        turned = re.sub(pattern, replacement, turned, flags=re.IGNORECASE)
    return next((found.topic for each in (text, turned) for found in statements_and_endings(each)), "")


@cache
def cues() -> list[str]:
    """Phrases for the keyword index, one of which stands in each message that a pattern can match."""
    return [index_text(cue) for line in lines(table()["cues"]) for cue in line.split(", ")]


def topics_raised(text: str) -> set[str]:
    """The topics that a text asks or speaks about, in whatever words the fact itself has."""
    said = f" {index_text(text)} "
    return {topic for topic, asked_by in _asked_by().items() if any(f" {word} " in said for word in asked_by)}


@lru_cache(maxsize=1 << 15)
def word_set(text: str) -> frozenset[str]:
    return frozenset(content_words(text))


@lru_cache(maxsize=1 << 12)
def key_words(topic: str, text: str) -> frozenset[str]:
    """The stems that tell a fact from others of its kind: "whitbi" in "I live in Whitby with my cat"."""
    kind, _, about = topic.partition(":")
    if kind not in table()["topics"]:
        named = " ".join(word for word in text.split()[1:] if word.istitle() or word.isdigit())
        return word_set(named) or word_set(text) & word_set(topic)
    found = _read(text)
    core = word_set(found[1] if found else text) - fillers()
    particular = core - frame_words(kind)
    return particular - set(about.split()) or particular or core & set(about.split()) or core


@lru_cache(maxsize=256)
def _read(sentence: str) -> tuple[str, str] | None:
    """The sentence's topic, and the phrase that states it."""
    if len(sentence) > _LONGEST or _UNSURE.search(sentence) or not _cued().search(f" {index_text(sentence)} "):
        return None
    spelt = plain(QUOTATION.sub("", sentence))
    english = not _OTHER_SCRIPT.search(spelt)
    if english and not sign("first_person").search(spelt):
        return None
    for topic, pattern in _patterns(english):
        if (found := pattern.search(spelt)) and (full := _full_topic(topic, found, sentence)):
            if sign("unless").search(sign("idiom").sub("_", spelt)):
                return None
            return full, found[0] + sign("phrase_end").split(spelt[found.end() :], maxsplit=1)[0]
    return None


def _full_topic(topic: str, found: re.Match[str], sentence: str) -> str:
    groups = {name: value for name, value in found.groupdict().items() if value}
    if topic in (ENDED, LEFT):
        clause = sign("clause_end").split(" ".join(groups.values()), maxsplit=1)[0]
        parts = [content_words(part) for part in sign("phrase_end").split(clause)]
        named = [" ".join(w for w in part if w not in fillers() and w.isalpha()) for part in parts]
        return f"{topic}:{' | '.join(filter(None, named))}" if any(named) else ""
    # Only its capital tells "my sister Anna" from "my sister says".
    if "name" in groups and groups["name"] not in {plain(w) for w in re.findall(r"[\w'’]+", sentence) if w.istitle()}:
        return ""
    if "about" not in groups:
        return topic
    about = content_words(" ".join(groups.get(name, "") for name in ("about", "which", "name", "called")))
    about = [_synonyms().get(word, word) for word in about if topic != "favourite" or word not in fillers()]
    return f"{topic}:{' '.join(about)}" if about else ""


def _pronoun(found: re.Match[str]) -> str:
    return "Her" if found[1] else "She"


@cache
def _patterns(english: bool) -> list[tuple[str, re.Pattern[str]]]:
    """With `english`, only those that can match Latin text."""
    blocks = {topic: each["patterns"] for topic, each in table()["topics"].items()} | table()["endings"]
    written = [(topic, line) for topic, block in blocks.items() for line in lines(block)]
    return [(topic, compiled(line)) for topic, line in written if not (english and _OTHER_SCRIPT.search(line))]


@cache
def _cued() -> re.Pattern[str]:
    return re.compile(f" (?:{'|'.join(map(re.escape, cues()))}) ")


@cache
def _asked_by() -> dict[str, frozenset[str]]:
    return {topic: frozenset(map(index_text, each["asked_by"].split())) for topic, each in table()["topics"].items()}


@cache
def _synonyms() -> dict[str, str]:
    return {index_text(word): index_text(usual) for word, usual in table()["synonyms"].items()}
