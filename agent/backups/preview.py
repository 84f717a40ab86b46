"""Compares a backup's personas with those that are here, so that the user can choose before anything changes."""

from collections.abc import Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from agent.backups.archive import Manifest, open_backup
from agent.backups.results import BackupPersona, BackupPreview, Presence
from agent.storage.data_dir import DataDir
from agent.storage.database import Damaged, StorageError
from agent.storage.personas import Personas
from agent.storage.snapshots import CancelCheck, ChatSummary, summarise
from agent.storage.store import DATABASE_FILE
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded
from ingest.common.progress import Report, silent


def preview_backup(home: DataDir, path: Path, report: Report = silent, password: str = "") -> BackupPreview:
    """Describes a backup by its manifest. It changes nothing, and does not read the files themselves."""
    with closing(open_backup(home, expanded(path), password)) as reader:
        manifest = reader.manifest
    return BackupPreview(manifest.made, compare(home, manifest, report), len(manifest.selfplays), manifest.action)


def compare(
    home: DataDir, manifest: Manifest, report: Report, among: Iterable[str] | None = None
) -> list[BackupPersona]:
    """Compares all the backup's personas, or those with the ids `among`."""
    check_cancel = partial(report, Phrase("Comparing with the chats here"), 0, 0)
    others = {key: summary for key, summary in summaries(home).items() if key not in manifest.personas}
    found = []
    for persona_id in manifest.personas if among is None else among:
        saved = manifest.personas[persona_id]
        state, here = examine(home.personas / persona_id, check_cancel)
        if state == Presence.NEW and (namesake := next((key for key in others if _alike(saved, others[key])), "")):
            found.append(BackupPersona(persona_id, saved, Presence.NAMESAKE, others[namesake], namesake))
        else:
            found.append(BackupPersona(persona_id, saved, state, here))
    return sorted(found, key=lambda held: held.saved.name.casefold())


def summaries(home: DataDir) -> dict[str, ChatSummary]:
    """Returns the summaries of the personas here that can be read, by id."""
    found = {}
    for persona_id in Personas(home.personas).ids():
        with suppress(StorageError):
            found[persona_id] = summarise(home.personas / persona_id / DATABASE_FILE)
    return found


def examine(folder: Path, check_cancel: CancelCheck) -> tuple[Presence, ChatSummary | None]:
    """Returns a chat's state. One that is locked or newer raises: that is no damage, and no reason to write over it."""
    if not folder.exists():
        return Presence.NEW, None
    try:
        return Presence.PRESENT, summarise(folder / DATABASE_FILE, check_cancel)
    except Damaged:
        return Presence.DAMAGED, None


def _alike(one: ChatSummary, other: ChatSummary) -> bool:
    return one.name.casefold() == other.name.casefold() or bool(set(one.accounts) & set(other.accounts))
