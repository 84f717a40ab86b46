"""The few things that are never left to a model to say."""

from functools import cache
from random import Random

import assets
from ingest.common.resources import table_in


class SetLines:
    def __init__(self, language: str, dice: Random) -> None:
        self._lines = _table().get(language, _table()["en"])
        self._dice = dice

    def say(self, kind: str, **values: object) -> str:
        return self._dice.choice(self._lines[kind]).format(**values)


@cache
def _table() -> dict[str, dict[str, list[str]]]:
    return table_in(assets.FOLDER / "prompts" / "lines.json")
