"""Tells Messenger's and Instagram's own sentences, which an export shows as if they had been typed, from people's."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from ingest.message import Message
from ingest.parsing.content import set_kind
from ingest.parsing.words import any_of, in_all_languages

_KINDS = {"attachments": "file", "missed_calls": "missed", "calls": "call", "notices": "service"}
_LONGEST = 400
_SENDER = "\0"
_USERNAME = r"[a-z]*[._\d][a-z._\d]{0,29}"  # Instagram's, where it can't be a word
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
    nicknames: tuple[str, ...] = ()
    edited: tuple[str, ...] = ()


class Notices:
    """Follows one chat from its start, since a notice calls people by the nicknames that they had by then."""

    def __init__(self, owner: str, username: str) -> None:
        self._owner = owner
        self._aliases: tuple[str, ...] = (username,) if username else ()

    def sort_out(self, message: Message, suspect: bool) -> None:
        """Takes the messenger's words out of the sender's mouth.

        `suspect` is whether the text stands beside a shared post, or recurs beside media as no caption would.
        """
        message.text = message.text.removesuffix(next(filter(message.text.endswith, _words().edited), ""))
        if len(text := message.text.strip().lstrip("\u200e\u200f")) > _LONGEST:
            return
        names = (message.sender, *message.sender.split()[:1])
        masked = _any_name(names + self._aliases).sub(_SENDER, text)
        found = _sentences(self._owner in ("", message.sender)).fullmatch(masked)
        kind = found.lastgroup if found else None
        if kind == "file" or (not kind and suspect and _ABOUT_SENDER.fullmatch(_any_name(names).sub(_SENDER, text))):
            set_kind(message, "file" if message.type == "text" else message.type)
        elif kind == "service":
            set_kind(message, kind, message.text)
            given = (re.search(pattern, text) for pattern in _words().nicknames)
            self._aliases = (*self._aliases[-8:], *(nickname[1] for nickname in given if nickname))
        elif kind:
            set_kind(message, kind)


def says_missed(text: str) -> bool:
    """Returns whether what is known to be a call was missed. It may name either of the two people."""
    return bool(re.fullmatch(re.sub(r"\{(?:who|sender)\}", ".+", any_of(_words().missed_calls)), text[:_LONGEST]))


@cache
def _words() -> _Words:
    return in_all_languages("messenger.toml", _Words)


@lru_cache(maxsize=256)
def _any_name(names: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){any_of(map(re.escape, sorted(names, key=len, reverse=True)))}(?!\w)")


@cache
def _sentences(by_owner: bool) -> re.Pattern[str]:
    """Returns the pattern of every listed sentence. `by_owner` is whether "You" can mean the sender."""
    pattern = "|".join(f"(?P<{kind}>{any_of(getattr(_words(), field))})" for field, kind in _KINDS.items())
    who = any_of([_SENDER, _USERNAME, *(_words().you if by_owner else ())])
    return re.compile(pattern.replace("{who}", who).replace("{sender}", _SENDER))
