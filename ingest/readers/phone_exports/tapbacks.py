"""Recognises reactions that travelled by SMS, which the sender's phone spells out as if they had been typed."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from ingest.message import Message
from ingest.parsing.words import any_of, in_all_languages

_REACH = 500  # messages


@dataclass(frozen=True)
class _Words:
    """A tapbacks.toml. The English one explains the fields."""

    reactions: tuple[str, ...] = ()
    media: tuple[str, ...] = ()


def as_notices(messages: Iterable[Message]) -> Iterator[Message]:
    """Turns each into a notice. It must quote a recent message or follow media, since people write so of films too."""
    recent: deque[Message] = deque(maxlen=_REACH)
    spelled = _spelled()
    for message in messages:
        if found := spelled.fullmatch(message.text):
            quoted = (found[1] or "").strip().removesuffix("…")
            if any(each.text.startswith(quoted) if quoted else each.type != "text" for each in recent):
                message.type = "service"
        recent.append(message)
        yield message


@cache
def _spelled() -> re.Pattern[str]:
    words = in_all_languages("tapbacks.toml", _Words)
    return re.compile(rf'{any_of(words.reactions)} \u200a?(?:[“"](.+)[”"]|{any_of(words.media)})\u200a?', re.S)
