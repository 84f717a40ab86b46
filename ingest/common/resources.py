"""Reads the files that come with the app. An antivirus or an unfinished download can spoil any of them."""

import json
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ingest.common.errors import UserError


def text_in(path: Path) -> str:
    with reading(path):
        text = path.read_text("utf-8")
    if not text or "\0" in text:
        raise damaged_asset(path)
    return text


def table_in(path: Path) -> dict[str, Any]:
    """Parses a bundled TOML or JSON file."""
    text = text_in(path)
    with reading(path):
        return dict(tomllib.loads(text) if path.suffix == ".toml" else json.loads(text))


def labelled_lines(path: Path) -> dict[str, list[str]]:
    """Reads a file of `[label]` headings, each followed by one text a line."""
    labelled: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in map(str.strip, text_in(path).splitlines()):
        if line.startswith("[") and line.endswith("]"):
            lines = labelled.setdefault(line[1:-1], [])
        elif line and not line.startswith("# "):
            lines.append(line)
    return labelled


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Reports any failure in the block as damage to this file."""
    try:
        yield
    except (UserError, MemoryError):
        raise
    except Exception as error:  # each format's reader has errors of its own
        raise damaged_asset(path) from error


def damaged_asset(path: Path) -> UserError:
    return UserError(
        "{path} is missing or damaged; download the app again, or in a git checkout restore it with git.", path=path
    )
