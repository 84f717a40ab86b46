"""Joins the words of every language, since a file does not say which language its app was set to."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

import msgspec

from ingest.common.languages import language_tables

T = TypeVar("T")


@dataclass(frozen=True)
class TypedWords:
    """A typed_text.toml, which several formats need. The English one explains the fields."""

    not_names: frozenset[str] = frozenset()
    generated: frozenset[str] = frozenset()
    true: frozenset[str] = frozenset()
    false: frozenset[str] = frozenset()


@cache
def typed_words() -> TypedWords:
    return in_all_languages("typed_text.toml", TypedWords)


def in_all_languages(name: str, shape: type[T]) -> T:
    """Returns every language's file of this name as one, with their lists, and their tables of lists, joined."""
    whole: dict[str, Any] = {}
    for table in language_tables(name, shape).values():
        _add(whole, msgspec.to_builtins(table))
    return msgspec.convert(whole, shape)


def any_of(patterns: Iterable[str]) -> str:
    """Returns a regular expression for any of the patterns, which matches nothing if there are none."""
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def _add(whole: dict[str, Any], part: dict[str, Any]) -> None:
    for key, value in part.items():
        if isinstance(value, dict):
            _add(whole.setdefault(key, {}), value)
        else:
            whole.setdefault(key, []).extend(value)
