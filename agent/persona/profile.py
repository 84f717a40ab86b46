"""Defines who someone is, and keeps the user's own profile, which all personas share."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from agent.persona.look import Look
from agent.persona.mood import Mood
from agent.settings.files import read_text, set_aside, write_private
from ingest.common.phrases import Phrase

Status = Literal["", "in touch", "out of touch", "died"]
_FILE = "me.json"


@dataclass(frozen=True)
class Profile:
    """Describes the user or a persona."""

    name: str
    look: Look = field(default_factory=Look)
    background: str = ""  # free text; for a made persona, its whole description
    mood: Mood = field(default_factory=Mood)
    place: str = ""

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"look": self.look.to_json()}


@dataclass(frozen=True)
class Care:
    """Holds what the user told us about this person, so that the persona can be gentle."""

    relation: str = ""  # who they are to the user, in the user's words
    status: Status | str = ""  # an unknown one must not keep the chat from opening
    avoid: tuple[str, ...] = ()  # topics to leave alone
    real_words: bool = False  # every reply is something that they really wrote
    real_media: bool = True  # a reply may be one of their recordings or photos


def load_user(folder: Path, problems: list[Phrase] | None = None) -> Profile:
    """Reads the user's profile; a faulty file counts as empty. With no name, each chat uses the one from its export."""
    try:
        saved = dict(json.loads(read_text(folder / _FILE) or "{}"))
        name, background, place = (str(saved.get(key, "")) for key in ("name", "background", "place"))
        return Profile(name, Look().updated(saved.get("look")), background, Mood().updated(saved.get("mood")), place)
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
