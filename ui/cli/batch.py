"""Reads the JSON Lines file of `--batch`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from ingest.common.encoding import decode_text
from ingest.common.errors import UserError
from ingest.common.files import naming

T = TypeVar("T")


def add_text_or_batch(parser: ArgumentParser, name: str, about: str, line: str) -> None:
    parser.add_argument("text", nargs="?", metavar=name, help=about)
    parser.add_argument("--batch", type=Path, metavar="FILE", help=f"JSON Lines, each {line}; stores nothing")


def single_text(given: Namespace) -> str | None:
    """Returns the text, or None in a batch."""
    if (given.text is None) == (given.batch is None):
        raise UserError("Give either a text or --batch FILE; see `{verb} --help`.", verb=given.verb)
    return None if given.batch else str(given.text)


def read_batch(path: Path, parse: Callable[[Any], T], shape: str) -> list[T]:
    """Checks every line before any work starts. `parse` raises KeyError or TypeError on a wrong shape."""
    with naming(path):
        text = decode_text(path.read_bytes())
    items = []
    # Not splitlines, which also cuts at separators that JSON allows inside a string.
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                items.append(parse(json.loads(line)))
        except (ValueError, KeyError, TypeError, RecursionError):
            raise UserError(
                "Line {number} of {path} can't be used; write it like {shape}.", number=number, path=path, shape=shape
            ) from None
    return items


def text_in(item: Any, key: str) -> str:
    if not isinstance(item[key], str):
        raise TypeError
    return str(item[key]).encode("utf-8", "replace").decode()
