"""Recognises reactions that travelled by SMS, which the sender's phone spells out as if they had been typed."""

import re
from collections import deque
from collections.abc import Iterable, Iterator

from ingest.message import Message

_SPELLED = re.compile(
    r"(?:Loved|Liked|Disliked|Laughed at|Emphasi[sz]ed|Questioned|Removed (?:an? [\w ]{1,20}|\S{1,16}) from"
    r"|(?:Reacted |[\u200a\u200b]+)\S{1,16}\u200a? to) "
    r"\u200a?(?:[“\"](.+)[”\"]|an? (?:image|photo|movie|attachment|audio message))\u200a?",
    re.S,
)
_REACH = 500  # messages


def as_notices(messages: Iterable[Message]) -> Iterator[Message]:
    """Turns each into a notice. It must quote a recent message or follow media, since people write so of films too."""
    recent: deque[Message] = deque(maxlen=_REACH)
    for message in messages:
        if found := _SPELLED.fullmatch(message.text):
            quoted = (found[1] or "").strip().removesuffix("…")
            if any(each.text.startswith(quoted) if quoted else each.type != "text" for each in recent):
                message.type = "service"
        recent.append(message)
        yield message
