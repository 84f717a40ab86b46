"""The kinds of message that people send, and what a reply does with each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from assets import FOLDER
from ingest.common.resources import table_in


@dataclass(frozen=True)
class Kind:
    """assets/replies/kinds.toml explains the fields."""

    name: str
    aim: str
    reactions: Sequence[str]
    question: str = ""
    remark: str = ""
    follow: Sequence[str] = ()
    lead: str = ""
    tone: str = ""
    strict: bool = False
    fond: bool = False
    brief: bool = False

    @property
    def grave(self) -> bool:
        return self.tone == "grave"


@cache
def kinds() -> dict[str, Kind]:
    return {name: Kind(name, **fields) for name, fields in table_in(FOLDER / "replies" / "kinds.toml").items()}
