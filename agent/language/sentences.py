"""Splits chat text into sentences."""

from collections.abc import Iterator, Sequence
from functools import cache

import regex

from agent.language.habits import EMOJI
from agent.language.words import word_lists

QUESTION_MARKS = ("?", "؟", "？")

_ENDINGS = {"...": "ellipsis", "…": "ellipsis", ".": "stop", "。": "stop", "!": "exclamation", "！": "exclamation"}
_ENDINGS |= dict.fromkeys(QUESTION_MARKS, "question")


@cache
def _sentence_gap() -> regex.Pattern[str]:
    return regex.compile(
        r"(?<=[.!?…؟](?: ?\p{Extended_Pictographic}\uFE0F?)*)(?<!\b\L<short>\.)\s+(?=[\w¿¡])|(?<=[。！？])(?=\w)",
        short=[word for lists in word_lists().values() for word in lists.abbreviations.split()],
    )


def sentences(line: str) -> list[str]:
    return [sentence for sentence in _sentence_gap().split(line) if sentence.strip()]


def sentences_in(text: str) -> list[str]:
    """Splits at the end of a line too, since many people write no full stops."""
    return [sentence.strip() for line in text.splitlines() for sentence in sentences(line)]


def whole_sentences(text: str) -> str:
    """Drops the unfinished last sentence of a text that a token limit ended."""
    parts = sentences(text)
    if parts and ending_of(parts[-1]) == "bare":
        return text[: text.rindex(parts[-1])].rstrip()
    return text


def is_question(sentence: str) -> bool:
    return bool(regex.search(r"[?؟？][^\p{L}\p{N}]*$", sentence))


def has_question_mark(text: str) -> bool:
    return any(mark in text for mark in QUESTION_MARKS)


def runs(words: Sequence[str], size: int) -> Iterator[tuple[str, ...]]:
    """Yields each stretch of so many words in a row."""
    return zip(*(words[start:] for start in range(size)), strict=False)


def ending_of(text: str) -> str:
    text = EMOJI.sub("", text).rstrip()
    return next((name for mark, name in _ENDINGS.items() if text.endswith(mark)), "bare")
