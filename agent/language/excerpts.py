"""Cuts a very long message down to what a reply can afford to read. The stored message stays whole."""

import re
from dataclasses import replace
from typing import TypeVar

from ingest.message import Message

LONGEST = 4096  # characters, as in one Telegram message; anything longer is mostly a pasted document

_KEPT = 1200  # characters
_STEP = _KEPT // 2
_SENTENCE_END = re.compile(r"[.!?…؟]\s+|[。！？\n]\s*")

M = TypeVar("M", bound=Message)


def excerpt(message: M, about: str = "", longest: int = LONGEST) -> M:
    """Returns the message, or a copy with the whole sentences that hold most words of `about`, else its first ones."""
    text = message.text
    if len(text) <= longest:
        return message
    from agent.language.words import content_words  # the window opens without it

    wanted = set(content_words(about))

    def found_from(start: int) -> int:
        return sum(map(text[start : start + _KEPT].casefold().__contains__, wanted))

    start = max(range(0, len(text) - _STEP, _STEP), key=found_from) if wanted else 0
    part = text[start : start + _KEPT]
    ends = [found.end() for found in _SENTENCE_END.finditer(part)]
    first = ends[0] if start and ends and ends[0] < _STEP // 2 else 0
    last = ends[-1] if start + _KEPT < len(text) and ends and ends[-1] > _STEP else _KEPT
    # A word that was sought must not go with an unfinished sentence.
    if sum(map(part[first:last].casefold().__contains__, wanted)) < found_from(start):
        first, last = 0, _KEPT
    extra = {key: value for key, value in message.extra.items() if not (start and key == "entities")}
    return replace(message, text=part[first:last].rstrip(), extra=extra)
