"""Finds the damaged entries of a JSON export by its line layout, so that the ones after them can be read."""

import re
from collections.abc import Callable, Iterable, Iterator

import orjson

_ONE_LINE = re.compile(r'\s*\{\s*"id": ?(-?\d{1,18}),.*')
_NUMBER = re.compile(r'\s*"id": ?(-?\d{1,18})\b')
_MAX_LINES = 100_000


def salvaged(lines: Iterable[str], mend: Callable[[str], str]) -> Iterator[str]:
    """Yields the text, with an `unsupported` entry in place of each one that is not JSON."""
    held: list[str] = []
    indent = None  # of the entries, while inside a `messages` list
    for line in lines:
        bare, depth = line.strip(), len(line) - len(line.lstrip(" \t"))
        if indent == -1:
            indent = depth if bare.startswith("{") else None
        starts = depth == indent and bare.startswith("{")
        ends = indent is not None and bare.startswith("]") and (depth < indent or not indent)
        if held and (starts or ends or len(held) > _MAX_LINES):
            yield _checked(held, mend) + (",\n" if starts else "\n")
            held = []
        if starts or held:
            held.append(line)
            continue
        if ends or re.search(r'"messages": ?\[$', bare):
            indent = None if ends else -1
        yield mend(line)
    yield mend("".join(held))


def _checked(lines: list[str], mend: Callable[[str], str]) -> str:
    text = mend("".join(lines)).rstrip().removesuffix(",")
    try:
        orjson.loads(text)
    except orjson.JSONDecodeError:
        own = _ONE_LINE.match(lines[0]) or _NUMBER.match("".join(lines[1:2]))
        return orjson.dumps({"id": own and int(own[1]), "type": "unsupported"}).decode()
    return text
