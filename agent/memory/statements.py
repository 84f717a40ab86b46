"""Finds what people state about their own lives, by patterns in English, Russian, Persian and Chinese.

A wrong fact is worse than a missing one, so each pattern wants the plain first-person form and nothing looser.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from agent.memory.words import content_words, index_text, normalise, simplified
from agent.shipped import table_in
from assets import FOLDER

_SENTENCE = re.compile(r"(?:[^.!?。！？؟\n…]|(?<=\d)\.(?=\d)|(?<=\b[DMS][rt])\.|(?<=\bMrs)\.)+[.!?。！？؟…]*")
_UNSURE = re.compile(r'[?？؟"“”«»「]|https?:|吗')
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_OTHER_SCRIPT = re.compile("[\u0400-\u06ff\u3400-\u9fff]")
_LONGEST = 220  # characters


@dataclass(frozen=True)
class Statement:
    topic: str  # "home", or "taste:coffe" where someone may have many
    text: str  # the sentence as it was written


@dataclass(frozen=True)
class _Patterns:
    cues: list[str]
    cued: re.Pattern[str]
    unless: re.Pattern[str]
    topics: list[tuple[str, re.Pattern[str]]]
    english: list[tuple[str, re.Pattern[str]]]  # those of `topics` that can match Latin text
    asked_by: dict[str, frozenset[str]]


def sentences(text: str) -> list[str]:
    return [sentence for found in _SENTENCE.findall(text) if (sentence := " ".join(found.split()))]


def statements(text: str) -> Iterator[Statement]:
    """At most one a sentence."""
    patterns = _patterns()
    for sentence in sentences(text):
        if len(sentence) > _LONGEST or _UNSURE.search(sentence):
            continue
        if not patterns.cued.search(f" {index_text(sentence)} "):
            continue
        plain = _plain(sentence)
        english = not _OTHER_SCRIPT.search(plain)
        for topic, pattern in patterns.english if english else patterns.topics:
            if (found := pattern.search(plain)) and (full := _full_topic(topic, found, sentence)):
                if not patterns.unless.search(plain):
                    yield Statement(full, sentence)
                break


def cues() -> list[str]:
    """Phrases for the keyword index, one of which stands in each message that a pattern can match."""
    return _patterns().cues


def topics_raised(text: str) -> set[str]:
    """The topics that a text asks or speaks about, in whatever words the fact itself has."""
    said = f" {index_text(text)} "
    return {topic for topic, asked_by in _patterns().asked_by.items() if any(f" {word} " in said for word in asked_by)}


def _full_topic(topic: str, found: re.Match[str], sentence: str) -> str:
    groups = {name: value for name, value in found.groupdict().items() if value}
    # Only its capital tells "my sister Anna" from "my sister says".
    if "name" in groups and groups["name"] not in {_plain(w) for w in re.findall(r"[\w'’]+", sentence) if w.istitle()}:
        return ""
    if "about" not in groups:
        return topic
    about = content_words(f"{groups['about']} {groups.get('name', '')}")
    return f"{topic}:{' '.join(about)}" if about else ""


def _plain(text: str) -> str:
    return re.sub(r"\b(ن?می) ", r"\1", _STRETCHED.sub(r"\1", simplified(normalise(text))))


@cache
def _patterns() -> _Patterns:
    data = table_in(FOLDER / "facts.toml")

    def compiled(pattern: str) -> re.Pattern[str]:
        for name, choices in data["terms"].items():
            pattern = pattern.replace(f"<{name}>", f"(?:{choices})")
        return re.compile(normalise(pattern).replace("(?p<", "(?P<"))

    def lines(block: str) -> list[str]:
        return [line.strip() for line in block.splitlines() if line.strip()]

    phrases = [index_text(cue) for line in lines(data["cues"]) for cue in line.split(", ")]
    written = [(topic, line) for topic, each in data["topics"].items() for line in lines(each["patterns"])]
    return _Patterns(
        phrases,
        re.compile(f" (?:{'|'.join(map(re.escape, phrases))}) "),
        compiled("|".join(lines(data["unless"]))),
        [(topic, compiled(line)) for topic, line in written],
        [(topic, compiled(line)) for topic, line in written if not _OTHER_SCRIPT.search(line)],
        {topic: frozenset(map(index_text, each["asked_by"].split())) for topic, each in data["topics"].items()},
    )
