"""Finds the lines of a person's own that stand without their old situation, such as "oh no, you poor thing"."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache

from rapidfuzz import fuzz, process

from agent.language.habits import EMOJI
from agent.language.sentences import is_question, sentences_in
from agent.language.words import undoubled_words
from agent.replies.corpus import StyleCorpus
from agent.storage.messages import Stored
from ingest.common.languages import language_files
from ingest.common.resources import labelled_lines

_UNSAFE, _FILLER = "other", "filler"
_LONGEST = 10  # words
_ALIKE = 92  # of 100, by letters
_ANY_NAME = "dear"
_SPOKEN = 4  # the first of each label, which the app may say itself
_ASKING = ("how_are_you", "concern", "ask_back", "ask_opinion", "interest", "more")
_BEFORE_A_COMMA = (  # the labels that also count at the start of a longer sentence
    *("delight", "sympathy", "dismay", "interest", "approval", "agreement"),
    *("fine", "laughter", "greeting", "morning", "night", "welcome"),
)


@dataclass(frozen=True)
class Reaction:
    text: str  # a whole message, or one of its sentences
    message: Stored


def stock_reactions(label: str, language: str) -> list[str]:
    """Returns what the app can say itself, which is nothing in a language that has no file."""
    return _stock(language).get(label, [])[:_SPOKEN]


def label_of(sentence: str, corpus: StyleCorpus) -> str:
    """Returns the label of a stock phrase, or "" for a sentence that says more than that.

    It goes by letters. The memory model can't tell very short lines apart, and takes "brenda died" for a greeting.
    """
    tokens, names = _plain(sentence).split(), _names(corpus)
    for language in corpus.style.languages if 0 < len(tokens) <= _LONGEST else ():
        labels, vocabulary, fillers = _index(language)
        if not all(token in vocabulary or token in names for token in tokens):
            continue
        # "Oh, my poor duckling" is "my poor dear".
        forms = [_ANY_NAME if token in names else token for token in tokens], [t for t in tokens if t not in names]
        for form in (each for whole in forms for each in (whole, [t for t in whole if t not in fillers])):
            if found := process.extractOne(" ".join(form), labels.keys(), scorer=fuzz.ratio, score_cutoff=_ALIKE):
                label, asks = labels[found[0]]
                return "" if label == _UNSAFE or (is_question(sentence) and not asks) else label
        # "oh no poor thing" is two phrases that say the same.
        for cut in range(2, len(tokens) - 1):
            first, second = (labels.get(" ".join(half)) for half in (forms[0][:cut], forms[0][cut:]))
            if first and first == second and first[0] != _UNSAFE and first[1] == is_question(sentence):
                return first[0]
    return ""


@lru_cache(maxsize=4)
def reactions_of(corpus: StyleCorpus) -> dict[str, list[Reaction]]:
    """Returns their reactions by label, latest first."""
    found: dict[str, dict[str, Reaction]] = defaultdict(dict)
    for message in reversed(corpus.theirs):
        for sentence in sentences_in(message.text):
            text, label = _stock_start(sentence, corpus)
            found[label].setdefault(text, Reaction(text, message))
    return {label: list(reactions.values()) for label, reactions in found.items() if label}


def _stock_start(sentence: str, corpus: StyleCorpus) -> tuple[str, str]:
    """Returns the sentence, or its longest start that is a stock phrase, with its label: many run sentences on."""
    if label := label_of(sentence, corpus):
        return sentence, label
    starts = [sentence[: comma.start()] for comma in re.finditer("[,،]", sentence[:60]) if comma.start() > 3]
    labelled = ((start, label_of(start, corpus)) for start in reversed(starts))
    return next((pair for pair in labelled if pair[1] in _BEFORE_A_COMMA), ("", ""))


@lru_cache(maxsize=4)
def _names(corpus: StyleCorpus) -> frozenset[str]:
    """Returns what they call the user, which fits into any line."""
    return frozenset(word for name in corpus.style.pet_names for word in undoubled_words(name))


def _plain(text: str) -> str:
    """Drops stretched letters and emoji, which make no difference."""
    return " ".join(undoubled_words(EMOJI.sub(" ", text)))


@cache
def _stock(language: str) -> dict[str, list[str]]:
    path = language_files("reactions.txt").get(language)
    return labelled_lines(path) if path else {}


@cache
def _index(language: str) -> tuple[dict[str, tuple[str, bool]], frozenset[str], frozenset[str]]:
    """Returns each plain phrase's label and whether it may ask, the safe ones' words, and fillers such as "oh"."""
    stock = _stock(language)
    # Where two labels have a phrase, the earlier holds, unless the phrase is unsafe.
    order = [*(label for label in reversed(stock) if label != _FILLER), *[_UNSAFE] * bool(stock)]
    fillers = frozenset(map(_plain, stock.get(_FILLER, ())))
    lines = [(_plain(line), (label, label in _ASKING)) for label in order for line in stock[label]]
    short = [(" ".join(word for word in line.split() if word not in fillers), about) for line, about in lines]
    labels = {line: about for line, about in [*(pair for pair in short if " " in pair[0]), *lines] if line}
    safe = (word for line, (label, _) in labels.items() if label != _UNSAFE for word in line.split())
    return labels, fillers.union(safe), fillers
