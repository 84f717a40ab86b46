"""Tells Messenger's and Instagram's own sentences, which an export shows as if they had been typed, from people's."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from ingest.message import Message
from ingest.parsing.words import any_of, in_all_languages

_KINDS = ("attachments", "missed_calls", "calls", "notices")
_LONGEST = 400
_SENDER = "\0"
# In any language, what stands in for an attachment is one short sentence that opens with its sender's name.
_ABOUT_SENDER = re.compile(_SENDER + r"(?: [^\s,.!?]+){2,4}\.")


@dataclass(frozen=True)
class _Words:
    """A messenger.toml. The English one explains the fields."""

    you: tuple[str, ...] = ()
    attachments: tuple[str, ...] = ()
    missed_calls: tuple[str, ...] = ()
    calls: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()


def sort_out(message: Message, by_owner: bool, attached: bool) -> None:
    """Takes the messenger's words out of the sender's mouth. `by_owner` is whether "You" can mean the sender."""
    kind = kind_of(message.text, message.sender, by_owner, attached)
    if kind == "attachments":
        message.text = ""
        message.type = "file" if message.type == "text" else message.type
    elif kind == "notices":
        message.type = "service"
    elif kind:
        message.type, message.text = "call", ""
        message.extra |= {"action": "missed"} if kind == "missed_calls" else {}


def kind_of(text: str, sender: str, by_owner: bool, attached: bool = False) -> str | None:
    """Returns the field of messenger.toml that the whole text fits, if any."""
    if len(text) > _LONGEST:
        return None
    masked = _names(sender).sub(_SENDER, text.strip().lstrip("\u200e\u200f"))
    if found := _sentences(by_owner).fullmatch(masked):
        return found.lastgroup
    return "attachments" if attached and _ABOUT_SENDER.fullmatch(masked) else None


@lru_cache(maxsize=256)
def _names(sender: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){any_of(map(re.escape, [sender, *sender.split()[:1]]))}(?!\w)")


@cache
def _sentences(by_owner: bool) -> re.Pattern[str]:
    words = in_all_languages("messenger.toml", _Words)
    pattern = "|".join(f"(?P<{kind}>{any_of(getattr(words, kind))})" for kind in _KINDS)
    who = any_of([_SENDER, *(words.you if by_owner else ())])
    return re.compile(pattern.replace("{who}", who).replace("{sender}", _SENDER))
