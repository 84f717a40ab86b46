"""Recognises a messenger's own labels, from assets/languages/<code>/screenshots.toml."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ingest.common.languages import language_tables


@dataclass(frozen=True)
class _Vocabulary:
    forwarded: tuple[str, ...] = ()
    calls: tuple[str, ...] = ()
    size_units: tuple[str, ...] = ()
    tesseract: str = ""
    corrections: dict[str, str] = field(default_factory=dict)


def forwarded_name(heading: str) -> str | None:
    """Returns what follows "Forwarded from", or None for any other heading."""
    found = [re.match(rf"(?i)(?:{label})\b:?\s*", heading) for each in _languages() for label in each.forwarded]
    # The longest match wins, since Russian and Ukrainian start the label with the same word.
    return min((heading[match.end() :] for match in found if match), key=len, default=None)


def is_call(line: str) -> bool:
    return any(re.fullmatch(f"(?i){label}", line) for each in _languages() for label in each.calls)


def has_file_size(line: str) -> bool:
    return any(re.search(rf"(?i)\d\s*(?:{unit})\b", line) for each in _languages() for unit in each.size_units)


def letter_corrections(tesseract_language: str) -> dict[str, str]:
    """Returns the right letter for each look-alike that Tesseract gives in this language."""
    return next((each.corrections for each in _languages() if each.tesseract == tesseract_language), {})


def _languages() -> Iterable[_Vocabulary]:
    return language_tables("screenshots.toml", _Vocabulary).values()
