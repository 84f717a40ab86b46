"""Sets a backup's personas beside those that are here, so that the user can choose before anything changes."""

from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agent.backups.archive import Manifest, Reader
from agent.storage.data_dir import DataDir
from agent.storage.database import Damaged, StorageError
from agent.storage.personas import Personas
from agent.storage.snapshots import Pulse, Summary, summarise
from agent.storage.store import DATABASE_FILE
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded
from ingest.common.progress import Report, silent

NEW, PRESENT, NAMESAKE, DAMAGED = "new", "present", "namesake", "damaged"


@dataclass(frozen=True)
class Held:
    """A persona in a backup. A namesake is another persona here with the same name or Telegram account."""

    id: str
    saved: Summary
    state: str
    here: Summary | None = None
    namesake: str = ""  # its id

    @property
    def needs_choice(self) -> bool:
        return self.state in (PRESENT, NAMESAKE)

    def to_json(self) -> dict[str, Any]:
        found = {"id": self.id, "name": self.saved.name, "messages": self.saved.messages, "last": self.saved.last}
        return found | {"state": self.state, "messages_here": self.here and self.here.messages}


@dataclass(frozen=True)
class Contents:
    made: str
    personas: list[Held]
    selfplays: int
    action: str  # of a safety copy

    def to_json(self) -> dict[str, Any]:
        return {"made": self.made, "personas": [held.to_json() for held in self.personas], "selfplays": self.selfplays}


def look_into(home: DataDir, path: Path, report: Report = silent) -> Contents:
    """Changes nothing, and does not read the backup's files themselves."""
    with closing(Reader(expanded(path))) as reader:
        manifest = reader.manifest
    return Contents(manifest.made, compare(home, manifest, report), len(manifest.selfplays), manifest.action)


def compare(home: DataDir, manifest: Manifest, report: Report, among: Iterable[str] | None = None) -> list[Held]:
    """All the backup's personas, or those with the ids `among`."""

    def pulse() -> None:
        report(Phrase("Comparing with the chats here"), 0, 0)

    others = {key: summary for key, summary in summaries(home).items() if key not in manifest.personas}
    found = []
    for persona_id in manifest.personas if among is None else among:
        saved = manifest.personas[persona_id]
        state, here = examine(home.personas / persona_id, pulse)
        if state == NEW and (namesake := next((key for key in others if _alike(saved, others[key])), "")):
            found.append(Held(persona_id, saved, NAMESAKE, others[namesake], namesake))
        else:
            found.append(Held(persona_id, saved, state, here))
    return sorted(found, key=lambda held: held.saved.name.casefold())


def summaries(home: DataDir) -> dict[str, Summary]:
    """Of the personas here that can be read, by id."""
    found = {}
    for persona_id in Personas(home.personas).ids():
        with suppress(StorageError):
            found[persona_id] = summarise(home.personas / persona_id / DATABASE_FILE)
    return found


def examine(folder: Path, pulse: Pulse) -> tuple[str, Summary | None]:
    """One that is locked, or from a newer version, raises: that is no damage, and no reason to write over it."""
    if not folder.exists():
        return NEW, None
    try:
        return PRESENT, summarise(folder / DATABASE_FILE, pulse)
    except Damaged:
        return DAMAGED, None


def _alike(one: Summary, other: Summary) -> bool:
    return one.name.casefold() == other.name.casefold() or bool(set(one.accounts) & set(other.accounts))
