"""Finds the words that are someone's own, in any script: pet names, laughter, spellings and favourite phrases."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import regex

from agent.language.lexicon import Lexicon, whole_words
from agent.language.words import is_unspaced, normalise, stop_words

EMOJI = regex.compile(r"(?=\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F|[❤♥☺])\X")
LINK = re.compile(r"(?:https?://|www\.)\S+")
_WORD = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|\p{L}[\p{L}\p{M}]*(?:['’\u200c][\p{L}\p{M}]+)*")
_CLAUSE_END = regex.compile(r"[^\p{L}\p{M}\p{N}'’\u200c ]+")
_LEXICON = Lexicon("habits.toml", as_typed=True)
# A lone word set off by a comma at the end of a sentence is how most languages address someone.
_ADDRESSED = regex.compile(r"[,،，]\s*(\p{L}{2,12})\s*(?=[.!?…؟。！？]|$|\p{Extended_Pictographic})")
_STRETCHED = regex.compile(r"(\p{L})\1\1")


@cache
def _laugh() -> regex.Pattern[str]:
    return regex.compile(_LEXICON.expand(r"(?i)<laughter>|\){2,}|[:;]-?[)D]|(?<=^[^(]*\p{L})\)(?!\))"))


@cache
def _pet_name() -> regex.Pattern[str]:
    return regex.compile(whole_words(_LEXICON.lines("pet_names")), regex.IGNORECASE)


def written_words(text: str) -> list[str]:
    """Returns the words in lower case but otherwise as typed. In scripts without spaces, each character is a word."""
    return _WORD.findall(LINK.sub(" ", text).lower())


def laughter(texts: Iterable[str]) -> Counter[str]:
    return Counter(laugh[0] for text in texts for laugh in _laugh().finditer(LINK.sub(" ", text)))


def pet_names(theirs: Sequence[str], mine: Sequence[str], user_name: str) -> list[str]:
    """Returns what they call the user, commonest first."""
    counts = Counter(name[0].lower() for text in theirs for name in _pet_name().finditer(text))
    addressed = Counter(name.lower() for text in theirs for name in _ADDRESSED.findall(text))
    used = Counter(word for text in theirs for word in written_words(text))
    answered = Counter(word for text in mine for word in written_words(text))
    for word, count in addressed.items():
        mostly_address = count >= 3 and count * 3 >= used[word] > answered[word] * 3
        if mostly_address and normalise(word) not in stop_words() and not _laugh().search(word):
            counts[word] = max(counts[word], count)
    for first_name in written_words(user_name)[:1]:
        counts[first_name] = used[first_name] if len(first_name) > 1 else 0
        # "Robbo" for Robin: it begins like the name, and stands at a message's edge, where people are addressed.
        edges = Counter(word for text in theirs for word in {*written_words(text)[:1], *written_words(text)[-1:]})
        for word, count in edges.items():
            if len(word) > 2 and word[:3] == first_name[:3] and 2 * count > used[word] > 2 and not answered[word]:
                counts[word] = max(counts[word], used[word])
    return [name for name, count in counts.most_common(4) if count >= 2]


def spellings(theirs: Sequence[str], mine: Sequence[str]) -> list[str]:
    """Returns their stretched words, dropped apostrophes and swapped letters, judged against the chat's own usage."""
    used = Counter(word for text in theirs for word in written_words(text))
    answered = Counter(word for text in mine for word in written_words(text))
    known = used + answered
    without_marks = {re.sub("['’\u200c]", "", word) for word in known if re.search("['’\u200c]", word)}

    def odd(word: str) -> bool:
        swapped = (word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1))
        typo = len(word) > 3 and any(known[other] >= 5 * known[word] for other in swapped)
        return typo or word in without_marks or bool(_STRETCHED.search(word) and not _laugh().search(word))

    return [word for word, count in used.most_common() if count >= 2 and not answered[word] and odd(word)][:8]


def favourite_phrases(theirs: Sequence[str], mine: Sequence[str]) -> list[str]:
    """Returns the words and short runs that they use far more than the user does."""
    used, answered = (Counter(run for text in texts for run in set(_runs(text))) for texts in (theirs, mine))
    scale = (len(theirs) + 1) / (len(mine) + 1)

    def strength(run: tuple[str, ...]) -> float:
        return math.log(used[run] / ((answered[run] + 1) * scale)) * math.sqrt(used[run] * len(run))

    chosen: list[str] = []
    for run in sorted((run for run, count in used.items() if count >= 3), key=lambda run: (-strength(run), run)):
        if len(chosen) == 10 or strength(run) <= 0:
            break
        phrase = ("" if is_unspaced(run[0]) else " ").join(run)
        if len(phrase) > 1 and not any(phrase in other or other in phrase for other in chosen):
            chosen.append(phrase)
    return chosen


def _runs(text: str) -> Iterator[tuple[str, ...]]:
    for clause in _CLAUSE_END.split(LINK.sub(".", text)):
        words = written_words(clause)
        for size in (1, 2, 3):
            yield from (tuple(words[i : i + size]) for i in range(len(words) - size + 1))
