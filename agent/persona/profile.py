"""Who someone is. The user and the personas share this one type."""

from dataclasses import dataclass, field
from typing import Any, Self

from agent.persona.look import Look
from agent.persona.mood import Mood


@dataclass(frozen=True)
class Profile:
    name: str
    look: Look = field(default_factory=Look)
    background: str = ""  # free text; for a made persona, its whole description
    mood: Mood = field(default_factory=Mood)
    place: str = ""

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "look": self.look.to_json(),
            "background": self.background,
            "mood": self.mood.to_json(),
            "place": self.place,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        look, mood = Look.from_json(data.get("look")), Mood.from_json(data.get("mood"))
        return cls(str(data.get("name", "")), look, str(data.get("background", "")), mood, str(data.get("place", "")))
