"""Cuts a real chat into a data set: short pieces of conversation that end with the partner's turn."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from agent.language.masking import AVOIDED
from agent.persona.turns import LONG_SILENCE, seconds_between
from agent.storage.messages import Stored

_LINE_COST = 12  # bytes, for a name and a line end
_PASTED = 40  # characters; a message this long that comes again was pasted, where an "ok" is simply said again
_HELD_OUT = 0.1  # of the pieces
_HELD_OUT_AT_MOST = 0.25  # to reach the start of a conversation


@dataclass(frozen=True)
class Piece:
    messages: list[Stored]
    conversation: int

    @property
    def turns(self) -> list[list[Stored]]:
        """Returns the alternating turns. In a group, everyone but the partner is one side."""
        return [list(run) for _, run in groupby(self.messages, is_theirs)]


def is_theirs(message: Stored) -> bool:
    return message.mine is False


def pieces(messages: Iterable[Stored], room: int) -> Iterator[Piece]:
    """Yields pieces of at most `room` bytes, or twice that where one exchange needs it. Bursts are never parted.

    The messages come from `masked_messages`.
    """
    seen: set[int] = set()
    for number, exchanges in groupby(_exchanges(_clean(messages, room)), lambda numbered: numbered[0]):
        for packed in _packed((_trimmed(exchange, room) for _, exchange in exchanges), room):
            content = hash(tuple((is_theirs(message), message.text) for message in packed))
            if content not in seen:
                seen.add(content)
                yield Piece(packed, number)


def split(every: Iterable[Piece], most: int) -> Iterator[tuple[Piece, bool]]:
    """Yields each piece and whether it is held out: the latest tenth or `most`, in whole conversations if possible."""
    tail: deque[Piece] = deque()
    count = 0
    for count, piece in enumerate(every, 1):  # noqa: B007
        tail.append(piece)
        if len(tail) > 3 * most:
            yield tail.popleft(), False
    wanted = min(most, max(1, round(count * _HELD_OUT))) if count > 1 else 0
    sizes = range(wanted, min(len(tail) - 1, int(count * _HELD_OUT_AT_MOST)) + 1) if wanted else ()
    held = next((size for size in sizes if tail[-size].conversation != tail[-size - 1].conversation), wanted)
    for index, piece in enumerate(tail):
        yield piece, index >= len(tail) - held


def _clean(messages: Iterable[Stored], room: int) -> Iterator[tuple[int, Stored]]:
    """Yields real words only, each with the number of its conversation."""
    conversation, pasted = 0, set()
    dated: Stored | None = None
    last: tuple[int, bool | None, str] | None = None
    for message in messages:
        if message.simulated or message.type == "service":
            continue
        if message.timestamp:  # a photo teaches nothing, but it does keep a conversation going
            conversation += bool(dated and abs(seconds_between(dated, message) or 0) >= LONG_SILENCE)
            dated = message
        text = message.text.strip()
        if text in ("", AVOIDED) or not message.own_words or len(text.encode()) + _LINE_COST > room:
            continue
        if last == (conversation, message.mine, text) or hash(text) in pasted:
            continue
        last = conversation, message.mine, text
        if len(text) >= _PASTED:
            pasted.add(hash(text))
        yield conversation, replace(message, text=text, type="text", extra={})


def _exchanges(numbered: Iterable[tuple[int, Stored]]) -> Iterator[tuple[int, tuple[list[Stored], list[Stored]]]]:
    """Yields each turn of the partner after what it answered, which is nothing where they opened the conversation."""
    asked: tuple[int, list[Stored]] = (-1, [])
    for (number, theirs), run in groupby(numbered, lambda each: (each[0], is_theirs(each[1]))):
        turn = [message for _, message in run]
        if theirs:
            yield number, (asked[1] if asked[0] == number else [], turn)
        else:
            asked = number, turn


def _trimmed(exchange: tuple[list[Stored], list[Stored]], room: int) -> list[Stored]:
    """Returns the end of what was asked, and the start of the answer."""
    asked, answer = exchange
    return _fitting(asked[::-1], room)[::-1] + _fitting(answer, room)


def _fitting(messages: Sequence[Stored], room: int) -> list[Stored]:
    taken: list[Stored] = []
    for message in messages:
        if (room := room - _size([message])) < 0 and taken:
            break
        taken.append(message)
    return taken


def _packed(exchanges: Iterable[list[Stored]], room: int) -> Iterator[list[Stored]]:
    packed: list[Stored] = []
    for exchange in exchanges:
        if packed and _size(packed) + _size(exchange) > room:
            yield packed
            packed = []
        packed += exchange
    yield packed


def _size(messages: Iterable[Stored]) -> int:
    return sum(len(message.text.encode()) + _LINE_COST for message in messages)
