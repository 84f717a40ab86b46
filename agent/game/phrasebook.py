"""Recognises questions and orders about a scene, and words the answers, with no language model."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

import assets
from agent.language.words import normalise
from agent.persona.look import Look
from ingest.common.resources import table_in

_CLAUSE_END = re.compile(r"[.!?,;:؟،؛\n]+")
_LONGEST_CLAUSE = 16  # words; a longer one is conversation, whatever it ends with


class Phrasebook:
    """One language."""

    def __init__(self, table: dict[str, Any]) -> None:
        self._table = table
        tail, lead = table["tail"], table["lead"]
        self._and = _compiled(rf" (?:{table['and']}) ")
        self._me = _compiled(rf"\b(?:{table['me']})\b")
        asks = {kind: _compiled(rf"\b(?:{ask})(?: (?:{tail}))*$") for kind, ask in table["asks"].items()}
        orders = {kind: _compiled(rf"^(?:(?:{lead}) )*(?:{order})\b") for kind, order in table["orders"].items()}
        self._patterns = asks | orders

    def requests(self, text: str) -> Iterator["Request"]:
        for part in _CLAUSE_END.split(text):
            for clause in self._and.split(" ".join(re.findall(r"\w+", normalise(part)))):
                if clause.count(" ") < _LONGEST_CLAUSE:
                    kinds = (kind for kind, pattern in self._patterns.items() if pattern.search(clause))
                    if kind := next(kinds, ""):
                        yield Request(kind, clause, bool(self._me.search(clause)), self)

    def say(self, kind: str, dice: Random, **values: str) -> str:
        return str(dice.choice(self._table["says"][kind])).format(**values)

    def listed(self, names: Iterable[str]) -> str:
        return str(self._table["comma"]).join(dict.fromkeys(names))

    def described(self, look: Look, dice: Random) -> str:
        def word(english: str) -> str:
            return str(self._table.get("words", {}).get(english, english))

        parts = [self.say("wearing", dice, clothes=word(look.clothes), colour=word(look.clothes_colour))]
        if look.hair != "bald" and look.headwear != "headscarf":
            parts.append(self.say("hair", dice, colour=word(look.hair_colour)))
        if look.glasses != "none":
            parts.append(self.say("glasses", dice))
        return self.listed(parts)


@dataclass(frozen=True)
class Request:
    kind: str  # a key of `asks` or `orders`
    clause: str
    about_user: bool  # "come here", "look at me"
    book: Phrasebook


@cache
def phrasebooks() -> dict[str, Phrasebook]:
    tables = table_in(assets.FOLDER / "world" / "phrases.toml")
    return {language: Phrasebook(table) for language, table in tables.items()}


def requests_in(text: str) -> list[Request]:
    return [request for book in phrasebooks().values() for request in book.requests(text)]


def _compiled(pattern: str) -> re.Pattern[str]:
    # Words are respelt before they are matched, so the pattern's own must be too.
    return re.compile(re.sub(r"[^\x00-\x7f]+", lambda found: normalise(found[0]), pattern))
