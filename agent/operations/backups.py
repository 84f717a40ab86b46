"""Tasks that back personas up, restore them, and clear their exports out of raw/. They run in the job worker."""

from pathlib import Path
from typing import TYPE_CHECKING

from agent.workers.job import Job
from ingest.common.phrases import Phrase

# The window imports this module to name its tasks, and must not pay for what they use.
if TYPE_CHECKING:
    from agent.backups.results import BackupPreview, BackupResult, Originals, RestoreResult
    from agent.session import Session


def back_up(session: "Session", job: Job, persona_ids: list[str], folder: Path) -> "BackupResult":
    """With no ids it takes all. The file gets a name that is free in `folder`."""
    from agent.backups import saving

    folder.mkdir(parents=True, exist_ok=True)
    return saving.back_up(session.home, folder, persona_ids, report=job.report)


def look_into(session: "Session", job: Job, path: Path) -> "BackupPreview":
    from agent.backups import preview

    return preview.preview_backup(session.home, path, job.report)


def restore(session: "Session", job: Job, path: Path, choices: dict[str, str]) -> "RestoreResult":
    """Restores the personas in `choices`, or all. Asks with the id of each chat that other processes must let go of."""
    from agent.backups import restoring

    def release_everywhere(chat_id: str) -> None:
        job.ask(chat_id)
        session.release(chat_id)

    existing = {key: choice for key, choice in choices.items() if choice}
    return restoring.restore(session.home, path, [*choices], existing, job.report, release_everywhere)


def undo_import(session: "Session", job: Job, persona_id: str, import_key: int) -> tuple[int, Path]:
    """Returns how many messages were removed, and the safety copy."""
    from agent.operations import deleting

    with session.changing_history.held(lambda: job.report(Phrase("Backing up"), 0, 0)):
        undone, copy = deleting.undo_import(session.home, session.personas.get(persona_id), import_key, job.report)
    return undone.removed, copy


def release(session: "Session", job: Job, persona_id: str) -> None:
    """For the chat worker, before a persona is written over."""
    session.release(persona_id)


def find_originals(session: "Session", job: Job, persona_id: str) -> "Originals":
    from agent.backups import originals

    return originals.find_originals(session.home, session.personas.get(persona_id), job.report)


def delete_originals(session: "Session", job: Job, found: "Originals") -> list[Phrase]:
    from agent.backups import originals

    return originals.delete_originals(session.home, found)
