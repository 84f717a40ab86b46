"""The user's own profile, which all personas share."""

import json
from pathlib import Path

from agent.persona.profile import Profile
from agent.settings.files import read_text, write_private

_FILE = "me.json"


def load_user(folder: Path) -> Profile:
    """An empty name means that each chat uses the name from its export."""
    try:
        return Profile.from_json(dict(json.loads(read_text(folder / _FILE) or "{}")))
    except (ValueError, TypeError):
        return Profile("")


def save_user(folder: Path, profile: Profile) -> None:
    write_private(folder / _FILE, json.dumps(profile.to_json(), indent=2))
