"""Loads what the app knows of each language from assets/languages/<code>/."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from assets import FOLDER
from ingest.common.resources import damaged_asset, reading, table_in

LANGUAGES = FOLDER / "languages"

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Language:
    """A language.toml. The English one explains the fields."""

    name: str
    own_name: str
    script: str
    main_of_script: bool = False
    stemmer: str = ""
    right_to_left: bool = False


def languages() -> dict[str, Language]:
    return language_tables("language.toml", Language)


def main_languages() -> dict[str, str]:
    """Returns, for each script, the code of the language that a short text in that script is taken for."""
    return {language.script: code for code, language in languages().items() if language.main_of_script}


@cache
def language_files(name: str) -> dict[str, Path]:
    """Returns the file of this name for each language that has one, by the language's code."""
    return {path.parent.name: path for path in sorted(LANGUAGES.glob(f"*/{name}"))}


def language_tables(name: str, shape: type[T]) -> dict[str, T]:
    """Returns each language's TOML file of this name, parsed once into the dataclass `shape`."""
    return {code: _parsed(path, shape) for code, path in language_files(name).items()}  # type: ignore[arg-type]


def required_tables(name: str, shape: type[T]) -> dict[str, T]:
    """Works like `language_tables`, for a file without whose English version a check would silently pass."""
    tables = language_tables(name, shape)
    if "en" not in tables:
        raise damaged_asset(LANGUAGES / "en" / name)
    return tables


@cache
def _parsed(path: Path, shape: type[T]) -> T:
    with reading(path):
        return msgspec.convert(table_in(path), shape)
