"""The user's own profile, which all personas share."""

import json
from pathlib import Path

from agent.persona.profile import Profile
from agent.settings.files import read_text, set_aside, write_private
from ingest.common.phrases import Phrase

_FILE = "me.json"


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
