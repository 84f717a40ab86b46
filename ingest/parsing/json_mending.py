"""Mends the invalid JSON that Telegram writes, and replaces the entries that are past mending."""

import re
from collections.abc import Iterable, Iterator

import orjson

# Backslash pairs are consumed from the left, so that the "\\x64" of a Windows path stays as it is.
_ESCAPE = re.compile(
    r"\\(?:\\|x(?P<byte>[0-9a-f]{2})|ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(?P<lone>ud[89a-f][0-9a-f]{2}))", re.I
)
_SUSPECT = re.compile(r"\\(?:x|u[dD])")
_BARE_ID = re.compile(r'^([ \t]*"document_id": )(?!null\b|-?\d+[,\s])([^"\s].*?)(,?)$', re.M)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_ONE_LINE = re.compile(r'\s*\{\s*"id": ?(-?\d{1,18}),.*')
_NUMBER = re.compile(r'\s*"id": ?(-?\d{1,18})\b')
_MAX_LINES = 100_000


def mended(text: str) -> str:
    """Returns the text with its wrong escapes, unquoted ids and bare control characters written as JSON has them."""
    if _SUSPECT.search(text):
        text = _ESCAPE.sub(_escape, text)
    if '"document_id": ' in text:
        text = _BARE_ID.sub(lambda found: found[1] + orjson.dumps(found[2]).decode() + found[3], text)
    return _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _escape(found: re.Match[str]) -> str:
    if found["byte"]:
        return "\\u00" + found["byte"]
    return "\ufffd" if found["lone"] else found[0]


def salvaged(lines: Iterable[str]) -> Iterator[str]:
    """Yields the mended text, with an `unsupported` entry in place of each one that is still not JSON.

    Entries are found by the layout of the lines, so that those after a damaged one can be read.
    """
    held: list[str] = []
    indent = None  # of the entries, while inside a `messages` list
    for line in lines:
        bare, depth = line.strip(), len(line) - len(line.lstrip(" \t"))
        if indent == -1:
            indent = depth if bare.startswith("{") else None
        starts = depth == indent and bare.startswith("{")
        ends = indent is not None and bare.startswith("]") and (depth < indent or not indent)
        if held and (starts or ends or len(held) > _MAX_LINES):
            yield _checked(held) + (",\n" if starts else "\n")
            held = []
        if starts or held:
            held.append(line)
            continue
        if ends or re.search(r'"messages": ?\[$', bare):
            indent = None if ends else -1
        yield mended(line)
    yield mended("".join(held))


def _checked(lines: list[str]) -> str:
    text = mended("".join(lines)).rstrip().removesuffix(",")
    try:
        orjson.loads(text)
    except orjson.JSONDecodeError:
        own = _ONE_LINE.match(lines[0]) or _NUMBER.match("".join(lines[1:2]))
        return orjson.dumps({"id": own and int(own[1]), "type": "unsupported"}).decode()
    return text
