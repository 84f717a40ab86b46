"""Parses JSON of any size, mending what Telegram writes wrongly and keeping what precedes a break."""

import contextlib
import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial
from itertools import islice
from typing import Any, Protocol

import orjson

from ingest import limits
from ingest.common.errors import ReadError
from ingest.parsing.json_mending import mended, salvaged
from ingest.sources.document import Document

WHOLE_BYTES = 64 * limits.MB  # up to here a file is parsed at once, which is several times faster
_CHUNK = 1 << 18
# A line end can't lie inside a string, so a text that parses up to here ends with an item of some list.
_NEXT_MESSAGE = re.compile(r'\},\r?\n(?=\s{0,32}\{\s{0,32}"id")')
_Event = tuple[str, Any]


class Sink(Protocol):
    """Takes the place of a `messages` list, so that its items need not all be in memory."""

    def take(self, item: Any) -> None: ...

    def close(self) -> None: ...


class _Broken(Exception):
    """The text ends early."""


class _Damaged(_Broken):
    """The text stops being JSON."""


def load(
    document: Document, sink: Callable[[], Sink], progress: Callable[[int, int], None], key: str = "messages"
) -> tuple[Any, bool]:
    """Returns the file's value, with a sink in place of each list under `key`, and whether the file was whole."""
    document.refuse_above(limits.FILE_BYTES)
    if document.size <= WHOLE_BYTES:
        with document.open() as stream:
            try:
                value = orjson.loads(stream.read())
            except orjson.JSONDecodeError:
                pass
            else:
                _drain(value, sink, progress, document.name, key)
                return value, True
    for pieces in (_pieces, _salvaged_pieces):
        top: list[Any] = []
        broken = None
        try:
            _Builder(top, sink, key).build(_counted(pieces(document), document, progress), document)
        except _Broken as error:
            broken = type(error)
        if broken is not _Damaged:
            break
    return (top[0] if top else None), not broken


def _drain(value: Any, sink: Callable[[], Sink], progress: Callable[[int, int], None], name: str, key: str) -> None:
    holders: list[dict[str, Any]] = []
    level = [value]
    for _ in range(limits.NESTING):
        holders += [node for node in level if isinstance(node, dict) and isinstance(node.get(key), list)]
        inner = (
            [v for field, v in node.items() if field != key] if isinstance(node, dict) else node
            for node in level
            if isinstance(node, dict | list)
        )
        level = [child for children in inner for child in children if isinstance(child, dict | list)]
    if level:
        raise _too_deep(name)
    done, total = 0, sum(len(holder[key]) for holder in holders)
    for holder in holders:
        items = holder[key]
        target = holder[key] = sink()
        for start in range(0, len(items), 5000):
            progress(done + start, total)
            for item in items[start : start + 5000]:
                target.take(item)
        target.close()
        done += len(items)


class _Builder:
    """Builds the value from events. Containers are attached before they are filled, so a break loses none."""

    def __init__(self, top: list[Any], new_sink: Callable[[], Sink], key: str) -> None:
        self._new_sink = new_sink
        self._key = key
        self._open: list[Any] = [top]  # the containers that are being filled, the innermost last
        self._sink: Any = None  # the one among them that is a `Sink`, if any

    def build(self, pieces: Iterator[str], document: Document) -> None:
        holder, key = self._open[-1], ""
        for event, value in _events(self._unparsed(pieces), document):
            if event == "map_key":
                key = value
            elif event == "string" and type(holder) is dict:  # by far the commonest
                holder[key] = value
            elif event == "end_map" or event == "end_array":
                finished, holder = self._open.pop(), self._open[-1]
                if finished is self._sink:
                    finished.close()
                    self._sink = None
                elif holder is self._sink:
                    holder.take(finished)
            elif event == "start_map" or event == "start_array":
                holder = self._start(event, holder, key)
                if len(self._open) > limits.NESTING + 1:
                    raise _too_deep(document.name)
            else:
                _attach(holder, key, float(value) if type(value) is Decimal else value)

    def _start(self, event: str, holder: Any, key: str) -> Any:
        """Opens a container inside the holder, and returns it. A sink gets it only once it is whole."""
        container: Any = {} if event == "start_map" else []
        if event == "start_array" and key == self._key and type(holder) is dict and self._sink is None:
            container = self._sink = self._new_sink()
        if holder is not self._sink:
            _attach(holder, key, container)
        self._open.append(container)
        return container

    def _unparsed(self, pieces: Iterator[str]) -> Iterator[str]:
        """Yields the text but for runs of whole messages, which go straight to their sink, several times faster."""
        for text in pieces:
            if first := _NEXT_MESSAGE.search(text):
                yield mended(text[: first.end()])
                text = text[first.end() :]
                *_, last = None, *_NEXT_MESSAGE.finditer(text, len(text) - _CHUNK // 8)
                if self._open[-1] is self._sink and last and (items := _items(text[: last.start() + 1])):
                    for item in items:
                        self._open[-1].take(item)
                    text = text[last.end() :]
            yield mended(text)


def _attach(holder: Any, key: str, value: Any) -> None:
    if type(holder) is dict:
        holder[key] = value
    elif type(holder) is list:
        holder.append(value)
    else:
        holder.take(value)


def _items(text: str) -> list[Any]:
    """Returns the values in a row of them, sound or mendable, or else none. What parses needs no mending."""
    for prepare in (str, mended):
        with contextlib.suppress(orjson.JSONDecodeError):
            return list(orjson.loads(f"[{prepare(text)}]"))
    return []


def _counted(pieces: Iterator[str], document: Document, progress: Callable[[int, int], None]) -> Iterator[str]:
    done = 0
    for text in pieces:
        yield text
        progress(done := done + len(text.encode()), document.size)


def _events(pieces: Iterator[str], document: Document) -> Iterator[_Event]:
    import ijson

    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events)
    pending = 0
    failure: type[_Broken] = _Damaged
    try:
        for text in pieces:
            parser.send(text.encode())
            pending = 0 if events else pending + len(text)
            if pending > limits.VALUE_CHARS:
                raise ReadError("{name} holds a value far too long for a chat; export it again.", name=document.name)
            yield from events
            events.clear()
        failure = _Broken
        parser.close()
    except (ijson.JSONError, ValueError, ArithmeticError, SystemError) as error:
        yield from events
        raise failure from error
    finally:
        _abandon(parser)
    yield from events


def _abandon(parser: Any) -> None:
    """Closes a parser, which would complain when it is collected if it was dropped halfway."""
    import ijson

    with contextlib.suppress(ijson.JSONError, ValueError, ArithmeticError, SystemError):
        parser.close()


def _pieces(document: Document) -> Iterator[str]:
    """Yields the unmended text, cut only where no escape and, in Telegram's layout, no line is split."""
    rest = ""
    with document.open_text() as stream:
        while chunk := stream.read(_CHUNK):
            text = rest + chunk
            cut = text.rfind("\n") + 1 or max(text.rfind('"'), text.rfind(" "), text.rfind(",")) + 1
            if not cut and len(text) > limits.VALUE_CHARS:
                cut = len(text)
            rest = text[cut:]
            if cut:
                yield text[:cut]
    if rest:
        yield rest


def _salvaged_pieces(document: Document) -> Iterator[str]:
    with document.open_text() as stream:
        parts = salvaged(iter(partial(stream.readline, limits.VALUE_CHARS), ""))
        while batch := list(islice(parts, 500)):
            # An empty piece would tell the parser that the text has ended.
            yield "".join(batch) or " "


def _too_deep(name: str) -> ReadError:
    return ReadError("{name} is nested far more deeply than a chat export; export the chat again.", name=name)
