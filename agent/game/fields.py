"""Reads the values that a game sends. None of them is trusted."""

import unicodedata
from typing import Any

from ingest.common.errors import UserError

Position = tuple[float, float, float]  # metres; y is up

LONGEST_NAME = 80
LONGEST_SENTENCE = 200
_FARTHEST = 1e7
# Brackets and quotes are what sets a game's text apart in a prompt.
_FRAMING = str.maketrans('[]{}<>"“”«»', "()()()'''''")


def label(text: str, limit: int = LONGEST_NAME) -> str:
    """One short line that can't break out of its quotes."""
    kept = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text[: 4 * limit])
    return " ".join("".join(kept).translate(_FRAMING).split())[:limit].strip()


def record(value: Any, field: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise UserError("“{field}” must be a JSON object; see docs/game-link.md.", field=field)
    return value


def items(value: Any, field: str, most: int) -> list[Any]:
    """A missing list is an empty one."""
    if not isinstance(value, list | None) or len(value or ()) > most:
        raise UserError("“{field}” must be a list of at most {most} items; mend the request.", field=field, most=most)
    return value or []


def text(value: Any, field: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise UserError("“{field}” must be a text that is not empty; mend the request.", field=field)
    return value


def position(value: Any) -> Position:
    numbers = [value.get(axis) for axis in "xyz"] if isinstance(value, dict) else value
    if isinstance(numbers, list | tuple) and len(numbers) == 3 and all(map(_is_coordinate, numbers)):
        return float(numbers[0]), float(numbers[1]), float(numbers[2])
    raise UserError("“position” must be three numbers, [x, y, z] in metres; mend the request.")


def _is_coordinate(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= _FARTHEST
