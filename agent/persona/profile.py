"""Who someone is. The user and the personas share this one type."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

from agent.persona.look import Look
from agent.persona.mood import Mood
from agent.settings.files import read_text, set_aside, write_private
from ingest.common.phrases import Phrase

Status = Literal["", "in touch", "out of touch", "died"]
_FILE = "me.json"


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
        look, mood = Look().updated(data.get("look")), Mood().updated(data.get("mood"))
        return cls(str(data.get("name", "")), look, str(data.get("background", "")), mood, str(data.get("place", "")))


@dataclass(frozen=True)
class Care:
    relation: str = ""  # who they are to the user, in the user's words
    status: Status | str = ""  # an unknown one must not keep the chat from opening
    avoid: tuple[str, ...] = ()  # topics to leave alone
    real_words: bool = False  # every reply is something that they really wrote


def load_user(folder: Path, problems: list[Phrase] | None = None) -> Profile:
    """An empty name means that each chat uses the name from its export. A file that is faulty counts as empty."""
    try:
        return Profile.from_json(dict(json.loads(read_text(folder / _FILE) or "{}")))
    except (OSError, ValueError, TypeError, RecursionError):
        if problems is not None:
            problems.append(Phrase("{path} can't be read; open My profile and save it again.", path=folder / _FILE))
        return Profile("")


def save_user(folder: Path, profile: Profile) -> None:
    problems: list[Phrase] = []
    load_user(folder, problems)
    if problems:
        set_aside(folder / _FILE)
    write_private(folder / _FILE, json.dumps(profile.to_json(), indent=2))
