"""Reads the JSON Lines file of `--batch`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TypeVar

import msgspec

from ingest.common.encoding import decode_text, storable
from ingest.common.errors import UserError
from ingest.common.files import naming
from ingest.message import Message

T = TypeVar("T")


class _Said(msgspec.Struct):
    mine: bool
    text: str


def add_text_or_batch(parser: ArgumentParser, name: str, about: str, line: str) -> None:
    parser.add_argument("text", nargs="?", metavar=name, help=about)
    parser.add_argument("--batch", type=Path, metavar="FILE", help=f"JSON Lines, each {line}; stores nothing")


def require_text_or_batch(given: Namespace) -> None:
    if (given.text is None) == (given.batch is None):
        raise UserError("Give either a text or --batch FILE; see `{verb} --help`.", verb=given.verb)


def read_texts(given: Namespace, key: str, example: str) -> list[str]:
    """Returns the one text, or those of the batch."""
    require_text_or_batch(given)
    return [*map(storable, _read(given.batch, key, str, example))] if given.batch else [given.text]


def read_histories(path: Path, example: str) -> list[list[Message]]:
    histories = _read(path, "history", list[_Said], example)
    return [[Message("", "", said.mine, storable(said.text)) for said in history] for history in histories]


def _read(path: Path, key: str, shape: type[T], example: str) -> list[T]:
    """Returns each line's value for `key`. It checks every line before any work starts."""
    with naming(path):
        text = decode_text(path.read_bytes())
    items = []
    # Not splitlines, which also cuts at separators that JSON allows inside a string.
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                items.append(msgspec.convert(json.loads(line)[key], shape))
        except (ValueError, KeyError, TypeError, RecursionError):
            raise UserError(
                "Line {number} of {path} can't be used; write it like {shape}.", number=number, path=path, shape=example
            ) from None
    return items
