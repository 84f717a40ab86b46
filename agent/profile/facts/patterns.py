"""Loads the patterns and word lists of assets/facts.toml, each at its first use."""

import re
from functools import cache
from typing import Any

from agent.language.words import content_words, normalise, simplified
from assets import FOLDER
from ingest.common.resources import table_in

_STRETCHED = re.compile(r"([^\W\d])\1{2,}")


@cache
def table() -> dict[str, Any]:
    return table_in(FOLDER / "facts.toml")


def plain(text: str) -> str:
    """The spelling that the patterns are matched against."""
    return re.sub(r"\b(ن?می) ", r"\1", _STRETCHED.sub(r"\1", simplified(normalise(text))))


def lines(block: str) -> list[str]:
    return [line.strip() for line in block.splitlines() if line.strip()]


def compiled(pattern: str) -> re.Pattern[str]:
    for name, choices in table()["terms"].items():
        pattern = pattern.replace(f"<{name}>", f"(?:{choices})")
    return re.compile(normalise(pattern).replace("(?p<", "(?P<"))


@cache
def sign(name: str) -> re.Pattern[str]:
    """An entry of [signs], as one pattern that matches any of its lines."""
    return compiled("|".join(lines(table()["signs"][name])))


@cache
def fillers() -> frozenset[str]:
    """The stems of words that say only when or how much."""
    return frozenset(content_words(table()["fillers"]))


@cache
def frame_words(kind: str) -> frozenset[str]:
    """The stems that any fact of this kind may hold, such as "live" for a home."""
    return frozenset(content_words(table()["topics"].get(kind, {}).get("said_with", "")))
