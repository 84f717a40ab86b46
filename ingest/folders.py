"""Where the user's data lives."""

import os
from pathlib import Path

from ingest.systems import expanded

PROJECT = Path(__file__).resolve().parent.parent
BACKUP_MARK = "imissyou-backup"  # the first entry of the zip that a backup is


def data_folder() -> Path:
    """`IMISSYOU_HOME`, else `data/` in a git checkout, else the platform's folder for user data.

    A downloaded copy keeps nothing beside its code, so replacing it loses nothing.
    """
    if chosen := os.environ.get("IMISSYOU_HOME", "").strip():
        return expanded(chosen).resolve()
    if (PROJECT / ".git").exists():
        return PROJECT / "data"
    from platformdirs import user_data_path

    return user_data_path("I Miss You", appauthor=False)
