"""Loads what a messenger writes in each language where a person's words would stand."""

import re
from dataclasses import dataclass, field
from functools import cache

from ingest.parsing.words import any_of, in_all_languages


@dataclass(frozen=True)
class MessengerWords:
    """A line.toml, viber.toml or vk.toml. The English ones explain the fields."""

    you: frozenset[str] = frozenset()
    titles: tuple[str, ...] = ()
    group_titles: tuple[str, ...] = ()
    kinds: dict[str, tuple[str, ...]] = field(default_factory=dict)
    desktop_kinds: dict[str, tuple[str, ...]] = field(default_factory=dict)


@cache
def words_of(messenger: str) -> MessengerWords:
    return in_all_languages(f"{messenger}.toml", MessengerWords)


def kind_of(messenger: str, text: str, desktop: bool = False) -> str:
    """Returns the key under which the text is listed, or nothing for a person's own words."""
    found = _pattern(messenger, desktop).fullmatch(text)
    return (found and found.lastgroup) or ""


@cache
def _pattern(messenger: str, desktop: bool) -> re.Pattern[str]:
    kinds = words_of(messenger).desktop_kinds if desktop else words_of(messenger).kinds
    return re.compile(any_of(f"(?P<{kind}>{any_of(patterns)})" for kind, patterns in kinds.items()))
