"""Splits chat text into sentences."""

from collections.abc import Iterator, Sequence

import regex

from agent.language.habits import EMOJI

_SENTENCE_GAP = regex.compile(
    r"(?<=[.!?…؟](?: ?\p{Extended_Pictographic}\uFE0F?)*)(?<!\b(?:Mrs?|Ms|Dr|St)\.)\s+(?=\w)|(?<=[。！？])(?=\w)"
)


def sentences(line: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_GAP.split(line) if sentence.strip()]


def sentences_in(text: str) -> list[str]:
    """A line's end ends a sentence too, since many people write no full stops."""
    return [sentence.strip() for line in text.splitlines() for sentence in sentences(line)]


def whole_sentences(text: str) -> str:
    """For text that a token limit ended: without its unfinished last sentence."""
    parts = sentences(text)
    if parts and ending_of(parts[-1]) == "bare":
        return text[: text.rindex(parts[-1])].rstrip()
    return text


def is_question(sentence: str) -> bool:
    return bool(regex.search(r"[?؟？][^\p{L}\p{N}]*$", sentence))


def runs(words: Sequence[str], size: int) -> Iterator[tuple[str, ...]]:
    """Each stretch of so many words in a row."""
    return zip(*(words[start:] for start in range(size)), strict=False)


_ENDINGS = {"...": "ellipsis", "…": "ellipsis", ".": "stop", "。": "stop", "!": "exclamation", "！": "exclamation"}
_ENDINGS |= dict.fromkeys("?؟？", "question")


def ending_of(text: str) -> str:
    text = EMOJI.sub("", text).rstrip()
    return next((name for mark, name in _ENDINGS.items() if text.endswith(mark)), "bare")
