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
from ingest.parsing.json_salvage import salvaged
from ingest.sources.document import Document

WHOLE_BYTES = 64 * limits.MB  # up to here a file is parsed at once, which is several times faster
_CHUNK = 1 << 18
# Backslash pairs are consumed from the left, so that the "\\x64" of a Windows path stays as it is.
_ESCAPE = re.compile(
    r"\\(?:\\|x(?P<byte>[0-9a-f]{2})|ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(?P<lone>ud[89a-f][0-9a-f]{2}))", re.I
)
_SUSPECT = re.compile(r"\\(?:x|u[dD])")
_BARE_ID = re.compile(r'^([ \t]*"document_id": )(?!null\b|-?\d+[,\s])([^"\s].*?)(,?)$', re.M)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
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
            _Builder(pieces(document), sink, document, progress, key).fill_list(top, 0, False)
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

    def __init__(
        self,
        pieces: Iterator[str],
        sink: Callable[[], Sink],
        document: Document,
        progress: Callable[[int, int], None],
        key: str,
    ) -> None:
        self._events = _events(self._unparsed(_counted(pieces, document, progress)), document)
        self._sink = sink
        self._key = key
        self._name = document.name
        self._waiting: Sink | None = None  # set between the items of its list

    def fill_list(self, target: list[Any], depth: int, in_message: bool) -> None:
        if depth > limits.NESTING:
            raise _too_deep(self._name)
        for event, value in self._events:
            if event == "start_map":
                target.append({})
                self._fill_map(target[-1], depth + 1, in_message)
            elif event == "start_array":
                target.append([])
                self.fill_list(target[-1], depth + 1, in_message)
            elif event == "end_array":
                return
            else:
                target.append(float(value) if type(value) is Decimal else value)

    def _fill_map(self, target: dict[str, Any], depth: int, in_message: bool) -> None:
        if depth > limits.NESTING:
            raise _too_deep(self._name)
        key = ""
        for event, value in self._events:
            if event == "map_key":
                key = value
            elif event == "string":
                target[key] = value
            elif event == "end_map":
                return
            elif event == "start_map":
                target[key] = {}
                self._fill_map(target[key], depth + 1, in_message)
            elif event != "start_array":
                target[key] = float(value) if type(value) is Decimal else value
            elif key == self._key and not in_message:
                target[key] = self._sink()
                self._fill_sink(target[key], depth + 1)
            else:
                target[key] = []
                self.fill_list(target[key], depth + 1, in_message)

    def _unparsed(self, pieces: Iterator[str]) -> Iterator[str]:
        """Yields the text but for runs of whole messages, which go straight to their sink, several times faster."""
        for text in pieces:
            if first := _NEXT_MESSAGE.search(text):
                yield _mended(text[: first.end()])
                text = text[first.end() :]
                *_, last = None, *_NEXT_MESSAGE.finditer(text, len(text) - _CHUNK // 8)
                if self._waiting is not None and last and (items := _items(text[: last.start() + 1])):
                    for item in items:
                        self._waiting.take(item)
                    text = text[last.end() :]
            yield _mended(text)

    def _fill_sink(self, sink: Sink, depth: int) -> None:
        for event, value in self._events:
            self._waiting = None
            if event == "end_array":
                break
            if event == "start_map":
                value = {}
                self._fill_map(value, depth + 1, True)
            elif event == "start_array":
                value = []
                self.fill_list(value, depth + 1, True)
            sink.take(value)
            self._waiting = sink
        sink.close()


def _items(text: str) -> list[Any]:
    """Returns the values in a row of them, sound or mendable, or else none. What parses needs no mending."""
    for prepare in (str, _mended):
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
        parts = salvaged(iter(partial(stream.readline, limits.VALUE_CHARS), ""), _mended)
        while batch := list(islice(parts, 500)):
            # An empty piece would tell the parser that the text has ended.
            yield "".join(batch) or " "


def _mended(text: str) -> str:
    if _SUSPECT.search(text):
        text = _ESCAPE.sub(_escape, text)
    if '"document_id": ' in text:
        text = _BARE_ID.sub(lambda found: found[1] + orjson.dumps(found[2]).decode() + found[3], text)
    return _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _escape(found: re.Match[str]) -> str:
    if found["byte"]:
        return "\\u00" + found["byte"]
    return "\ufffd" if found["lone"] else found[0]


def _too_deep(name: str) -> ReadError:
    return ReadError("{name} is nested far more deeply than a chat export; export the chat again.", name=name)
