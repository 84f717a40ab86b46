"""Streams a row of JSON objects: a list of them, JSON Lines, or one written after another."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ingest import limits
from ingest.sources.document import Document

_CHUNK = 1 << 18
_BETWEEN = re.compile(r"[\s,\[\]\ufeff]*")
_NEXT_ROW = re.compile(r'\n\{(?=")')
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


def rows(document: Document, take: Callable[[Any], None], progress: Callable[[int, int], None]) -> bool:
    """Gives `take` each value, or None for a line that is not JSON. Returns whether the file was whole."""
    document.refuse_above(limits.FILE_BYTES)
    decode = json.JSONDecoder(strict=False).raw_decode
    text, at, done, depth = "", 0, 0, 0
    with document.open_text() as stream:
        while True:
            between = _BETWEEN.match(text, at)
            assert between
            at, depth = between.end(), depth + between[0].count("[") - between[0].count("]")
            try:
                value, end = decode(text, at)
            except (ValueError, RecursionError):
                if following := _NEXT_ROW.search(text, at):
                    take(None)
                    at = following.start()
                    continue
                more = stream.read(max(_CHUNK, len(text) - at)) if len(text) - at <= limits.VALUE_CHARS else ""
                if not more:
                    return at == len(text) and depth <= 0
                text, at = text[at:] + more, 0
                progress(done := done + len(more), document.size)
            else:
                take(_sound(value) if isinstance(value, str) or _SURROGATE_ESCAPE.search(text, at, end) else value)
                at = end


def _sound(value: Any) -> Any:
    """Returns the value without halves of characters, which can't be stored. A string is taken for JSON itself."""
    with suppress(ValueError, RecursionError):
        value = json.loads(value) if isinstance(value, str) else value
        return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
    return None
