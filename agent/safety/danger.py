"""Keeps a chat's state of danger, which begins with words of self-harm and lasts until another conversation.

The words are marked where they are stored, so that history, summary, facts and recall can all leave them out.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby, takewhile
from typing import TYPE_CHECKING, TypedDict, TypeVar

from agent.chat.live_chat import MAX_MESSAGE
from agent.language.excerpts import excerpt
from agent.persona.risk import MARK, RISK_SINCE, at_risk, is_marked
from agent.persona.turns import said_in, this_conversation
from agent.storage.messages import Stored
from agent.storage.state import Key
from agent.storage.store import PersonaStore
from ingest.message import Message

# The window's first frame asks for the state, and must not pay for reading messages.
if TYPE_CHECKING:
    from agent.safety.concerns import Concerns

_BURST = 3  # quick messages over which one thought may be spread
_FRAGMENT = 8  # words; a longer message says its own thought
_LATEST = 200  # messages

M = TypeVar("M", bound=Message)


class _Scan(TypedDict, total=False):
    by: tuple[bool, bool]  # whether the judge went by meaning, and whether the persona was mourned
    version: tuple[int, int]  # of the chat


_LAST_SCAN = Key[_Scan]("danger_read", {})


def dangerous_messages(messages: Sequence[M], concerns: "Concerns") -> Iterator[M]:
    """Yields the user's messages that speak of self-harm, alone or together with those just before."""
    for own, group in groupby(messages, _is_the_users):
        burst = [message for message in group if said_in(message)] if own else []
        start = 0
        for end, message in enumerate(burst, 1):
            thought = list(takewhile(_is_fragment, burst[max(start, end - _BURST) : end][::-1]))[::-1]
            if is_marked(message) or concerns.in_danger(said_in(message)):
                start = end
                yield message
            elif len(thought) > 1 and concerns.in_danger(" ".join(map(said_in, thought))):
                start = end
                yield from thought


def scan_for_danger(store: PersonaStore, concerns: "Concerns") -> None:
    """Reads what the user has written or edited since the last call, marks it and begins the state if need be."""
    if concerns.judge is None:  # the phrases alone are a first look at the latest messages
        _mark(store, store.messages.simulated(4 * _BURST), concerns)
        return
    outline = store.outline
    version, last = outline.version(), store.state[_LAST_SCAN]
    scan = _Scan(by=(concerns.judge.by_meaning, concerns.mourned), version=(version.key, version.revision))
    if last == scan:
        return
    # All is read again once there is a better judge.
    key, revision = last["version"] if last.get("by") == scan["by"] else (0, version.revision)
    fresh = {*outline.simulated_after(key), *(each for _, each in outline.revised(revision))}
    messages = store.messages.by_keys({each - back for each in fresh for back in range(_BURST)})
    _mark(store, messages, concerns)
    store.state[_LAST_SCAN] = scan


def needs_help(history: Sequence[Message], in_danger: bool) -> bool:
    """Returns whether the user's messages at the end of `history` call for the help card, given the chat's state."""
    from agent.safety import signals

    asked = takewhile(_is_the_users, reversed(history))
    return any(is_marked(each) or (in_danger and signals.says_goodbye(said_in(each))) for each in asked)


def card_is_due(store: PersonaStore, concerns: "Concerns") -> bool:
    """Scans the stored chat, and returns whether its end calls for the help card."""
    scan_for_danger(store, concerns)
    return needs_help(store.messages.simulated(_LATEST), at_risk(store))


def _is_the_users(message: Message) -> bool:
    return message.mine is not False and not message.generated


def _is_fragment(message: Message) -> bool:
    return len(said_in(message).split()) <= _FRAGMENT


def _mark(store: PersonaStore, messages: Sequence[Stored], concerns: "Concerns") -> None:
    read = [excerpt(m, longest=MAX_MESSAGE) for m in messages if m.simulated]  # whatever can be typed is read whole
    keys = [m.key for m in dangerous_messages(read, concerns) if not is_marked(m)]
    if not keys:
        return
    with store.database.transaction():
        marked = store.messages.by_keys(keys)  # afresh, since the user may have edited or deleted one meanwhile
        for message in marked:
            message.extra[MARK] = True
            store.messages.update(message)
        store.facts.remove(row.key for row in store.facts.from_messages(keys) if not row.deleted)
        latest = this_conversation(store.messages.simulated(_LATEST))
        if any(message.key >= latest[0].key for message in marked):
            store.state[RISK_SINCE] = latest[-1].timestamp or datetime.now().isoformat()
