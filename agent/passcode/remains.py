"""Deals with what a passcode leaves readable."""

import json
from contextlib import suppress

from agent.settings import read_text, write_private
from agent.storage.data_dir import DataDir
from ingest.common.folders import BACKUP_SUFFIX
from ingest.common.phrases import Phrase

_NAMED = 5  # more warnings would not be read


def forget_emoji(home: DataDir) -> None:
    """Takes them out of the window's file, where they are the one thing that tells of a chat."""
    with suppress(OSError, ValueError, AttributeError, TypeError):
        saved = json.loads(read_text(path := home.folder / "window.json"))
        if saved.pop("recent_emoji", None):
            write_private(path, json.dumps(saved, indent=2))


def left_readable(home: DataDir) -> list[Phrase]:
    """Warns of earlier backups in the data folder, of links in raw/, and of the exports in a checkout."""
    backups = home.folder.glob(f"*{BACKUP_SUFFIX}")
    links = (path for path in home.raw.rglob("*") if path.is_symlink())
    outside = (path for raw in home.raws if raw != home.raw for path in raw.glob("[!.]*"))
    return [
        Phrase("{path} stays readable; delete it, or move the file itself into {raw}.", path=path, raw=home.raw)
        for path in (*backups, *links, *outside)
    ][:_NAMED]
