"""Recognises questions and orders about a scene, and words the answers, with no language model."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from random import Random

from agent.language.words import normalise
from agent.persona.look import Look
from ingest.common.languages import required_tables

_CLAUSE_END = re.compile(r"[.!?,;:؟،؛\n]+")
_LONGEST_CLAUSE = 16  # words; a longer one is conversation, whatever it ends with


@dataclass
class Phrasebook:
    """Holds one language's game.toml. The English file explains the fields."""

    conjunction: str
    comma: str
    tail: str
    lead: str
    me: str
    asks: dict[str, str]
    orders: dict[str, str]
    says: dict[str, list[str]]
    words: dict[str, str] = field(default_factory=dict)

    def requests(self, text: str) -> Iterator["SceneRequest"]:
        for part in _CLAUSE_END.split(text):
            for clause in _compiled(rf" (?:{self.conjunction}) ").split(" ".join(re.findall(r"\w+", normalise(part)))):
                kinds = (kind for kind, pattern in self._patterns.items() if pattern.search(clause))
                if clause.count(" ") < _LONGEST_CLAUSE and (kind := next(kinds, "")):
                    yield SceneRequest(kind, clause, bool(_compiled(rf"\b(?:{self.me})\b").search(clause)), self)

    def say(self, kind: str, rng: Random, **values: str) -> str:
        return rng.choice(self.says[kind]).format(**values)

    def join(self, names: Iterable[str]) -> str:
        return self.comma.join(dict.fromkeys(names))

    def describe(self, look: Look, rng: Random) -> str:
        clothes, colour, hair = (self.words.get(w, w) for w in (look.clothes, look.clothes_colour, look.hair_colour))
        parts = [self.say("wearing", rng, clothes=clothes, colour=colour)]
        if look.hair != "bald" and look.headwear != "headscarf":
            parts.append(self.say("hair", rng, colour=hair))
        if look.glasses != "none":
            parts.append(self.say("glasses", rng))
        return self.join(parts)

    @cached_property
    def _patterns(self) -> dict[str, re.Pattern[str]]:
        asks = {kind: rf"\b(?:{ask})(?: (?:{self.tail}))*$" for kind, ask in self.asks.items()}
        orders = {kind: rf"^(?:(?:{self.lead}) )*(?:{order})\b" for kind, order in self.orders.items()}
        return {kind: _compiled(pattern) for kind, pattern in (asks | orders).items()}


@dataclass(frozen=True)
class SceneRequest:
    kind: str  # a key of `asks` or `orders`
    clause: str
    about_user: bool  # "come here", "look at me"
    book: Phrasebook


def phrasebooks() -> dict[str, Phrasebook]:
    return required_tables("game.toml", Phrasebook)


def requests_in(text: str) -> list[SceneRequest]:
    return [request for book in phrasebooks().values() for request in book.requests(text)]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    # Words are respelt before they are matched, so the pattern's own must be too.
    return re.compile(re.sub(r"[^\x00-\x7f]+", lambda found: normalise(found[0]), pattern))
