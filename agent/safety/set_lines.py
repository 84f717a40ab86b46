"""Loads the few lines that are never left to a model to say, from each language's set_lines.toml."""

from functools import cache
from random import Random

from ingest.common.languages import LANGUAGES, language_files
from ingest.common.resources import table_in

_FILE = "set_lines.toml"


class SetLines:
    def __init__(self, language: str, rng: Random) -> None:
        self._lines = _lines_in(language)
        self._rng = rng

    def say(self, kind: str, **values: object) -> str:
        return self._rng.choice(self._lines[kind]).format(**values)


@cache
def _lines_in(language: str) -> dict[str, list[str]]:
    own = language_files(_FILE).get(language)
    return table_in(LANGUAGES / "en" / _FILE) | (table_in(own) if own else {})
