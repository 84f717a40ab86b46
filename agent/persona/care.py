"""What the user told us about this person, so that the persona can be gentle."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, Self

Status = Literal["", "in touch", "out of touch", "died"]


@dataclass(frozen=True)
class Care:
    relation: str = ""  # who they are to the user, in the user's words
    status: Status = ""
    avoid: tuple[str, ...] = ()  # topics to leave alone

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(data.get("relation", ""), data.get("status", ""), tuple(data.get("avoid", ())))
