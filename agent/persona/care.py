"""What the user told us about this person, so that the persona can be gentle."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, Self

Status = Literal["", "in touch", "out of touch", "died"]


@dataclass(frozen=True)
class Care:
    relation: str = ""  # who they are to the user, in the user's words
    status: Status = ""
    avoid: tuple[str, ...] = ()  # topics to leave alone
    real_words: bool = False  # every reply is something that they really wrote

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        avoid = tuple(data.get("avoid", ()))
        return cls(data.get("relation", ""), data.get("status", ""), avoid, bool(data.get("real_words")))
