"""Splits a chat into turns, which are runs of messages from one side."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise, takewhile
from typing import Generic, TypeVar
from zlib import crc32

from agent.storage.put_away import PutAway
from ingest.message import Message

LONG_SILENCE = 3 * 3600  # seconds; what follows it is another conversation

M = TypeVar("M", bound=Message)


@dataclass(frozen=True)
class Exchange(Generic[M]):
    """What the user wrote, and what the partner answered."""

    asked: list[M]
    answer: list[M]


def moment(message: Message) -> datetime | None:
    return datetime.fromisoformat(message.timestamp) if message.timestamp else None


def seconds_between(earlier: Message, later: Message) -> float | None:
    first, second = moment(earlier), moment(later)
    return (second - first).total_seconds() if first and second else None


def this_conversation(history: Sequence[M]) -> Sequence[M]:
    """Returns what follows the last long silence."""
    for start in range(len(history) - 1, 0, -1):
        if (seconds_between(history[start - 1], history[start]) or 0) >= LONG_SILENCE:
            return history[start:]
    return history


def turns(messages: Iterable[M]) -> list[list[M]]:
    runs: list[list[M]] = []
    for message in messages:
        last = runs[-1][-1] if runs else None
        if last and last.mine is message.mine and (seconds_between(last, message) or 0) < LONG_SILENCE:
            runs[-1].append(message)
        else:
            runs.append([message])
    return runs


def exchanges(messages: Iterable[M]) -> list[Exchange[M]]:
    """Returns each turn of the partner that follows someone else's, with that one."""
    pairs = pairwise(turns(messages))
    return [
        Exchange(asked, answer) for asked, answer in pairs if answer[0].mine is False and asked[0].mine is not False
    ]


def unbroken(found: Iterable[Exchange[M]], put_away: PutAway) -> list[Exchange[M]]:
    """Leaves out the exchanges that span a time put away, since what follows that answers nothing before it."""
    return [each for each in found if not put_away.parts(each.asked[-1].timestamp, each.answer[0].timestamp)]


def openers(messages: Iterable[M]) -> list[M]:
    """Returns the partner's messages that broke a long silence."""
    return [b for a, b in pairwise(messages) if b.mine is False and (seconds_between(a, b) or 0) >= LONG_SILENCE]


def text_of(turn: Sequence[Message]) -> str:
    return "\n".join(message.text for message in turn if message.text)


def said_in(message: Message) -> str:
    """Returns the sender's words, typed or spoken."""
    return "\n".join(filter(None, [message.text, str(message.extra.get("transcript", ""))]))


def unanswered(history: Sequence[Message]) -> list[Message]:
    return list(takewhile(lambda message: message.mine, reversed(history)))[::-1]


def wording_of(message: Message) -> str:
    """Returns the message as words, also where it is a picture or a song."""
    return message.text if message.type == "text" else f"({message.media_label}) {message.text}".strip()


def recent(history: Sequence[Message], room: int) -> Sequence[Message]:
    """Returns the end of the history that fits in `room` bytes, and always its last message.

    The cut falls on a message that its own text marks, so it stays put for several turns and the prompt stays cached.
    """
    start = len(history)
    while start and (room := room - len(history[start - 1].text.encode()) - 12) >= 0:
        start -= 1
    if not start:
        return history
    first_half = range(start, (start + len(history)) // 2)
    marked = (index for index in first_half if crc32(history[index].text.encode()) % 5 == 0)
    return history[min(next(marked, start), len(history) - 1) :]
