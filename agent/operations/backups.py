"""Makes and restores backups, and manages the safety copies of what was deleted lately."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from agent.backups import trash
from agent.backups.trash import KEPT_DAYS as KEPT_DAYS
from agent.backups.trash import Action as Action
from agent.backups.trash import SafetyCopy as SafetyCopy
from agent.operations import Caller, Change, Operation, SecretOperation, Workspace

if TYPE_CHECKING:
    from agent.backups.results import BackupPersona as BackupPersona
    from agent.backups.results import BackupPreview, BackupResult, RestoreResult
    from agent.storage.snapshots import ChatSummary as ChatSummary


class BackUp(SecretOperation["BackupResult"], frozen=True):
    """Writes these personas (ids or names), or else all, to a file, or to a new file in a folder."""

    out: Path
    personas: Sequence[str] = ()
    replace: bool = False
    make_folder: bool = False  # `out` is a folder, even if it is not there yet
    password: str = ""  # a folder with a passcode encrypts its backups even without one

    @property
    def chat_ids(self) -> Sequence[str]:
        return self.personas

    def run(self, workspace: Workspace, caller: Caller) -> "BackupResult":
        from agent.backups.saving import back_up

        if self.make_folder:
            self.out.mkdir(parents=True, exist_ok=True)
        return back_up(workspace.home, self.out, self.personas, self.replace, caller.report, self.password)


class InspectBackup(SecretOperation["BackupPreview"], frozen=True):
    """Returns what a backup holds, beside what is here. Without a password it may only be `encrypted`."""

    path: Path
    password: str = ""  # or the passcode or recovery key of the folder that it was made from
    insist: bool = False  # raise PasswordNeeded instead

    def run(self, workspace: Workspace, caller: Caller) -> "BackupPreview":
        from agent.backups.preview import preview_backup
        from agent.backups.results import BackupPreview, PasswordNeeded

        try:
            return preview_backup(workspace.home, self.path, caller.report, self.password)
        except PasswordNeeded:
            if self.password or self.insist:
                raise
            return BackupPreview("", [], 0, "", encrypted=True)


class Restore(SecretOperation["RestoreResult"], frozen=True):
    """Brings back these personas of a backup or a safety copy, or else all.

    Before it writes over a chat it asks with the chat's id, so that other processes can let go of it.
    """

    path: Path
    personas: Sequence[str] = ()
    existing: str | Mapping[str, str] | None = None  # "keep", "replace" or "both": for all, or by id
    password: str = ""
    changes = Change.LIST

    def run(self, workspace: Workspace, caller: Caller) -> "RestoreResult":
        from agent.backups.restoring import restore

        def release_everywhere(chat_id: str) -> None:
            caller.ask(chat_id)
            workspace.release(chat_id)

        home, report = workspace.home, caller.report
        return restore(home, self.path, self.personas, self.existing, report, release_everywhere, self.password)


class SweepSafetyCopies(Operation[None], frozen=True):
    """Removes the copies whose time is over."""

    def run(self, workspace: Workspace, caller: Caller) -> None:
        trash.sweep(workspace.home)


class ListSafetyCopies(Operation[list[trash.SafetyCopy]], frozen=True):
    """Removes the copies whose time is over, and returns the others."""

    def run(self, workspace: Workspace, caller: Caller) -> list[trash.SafetyCopy]:
        trash.sweep(workspace.home)
        return trash.copies(workspace.home)


class EraseSafetyCopies(Operation[None], frozen=True):
    """Erases one copy now, or else all."""

    copy: Path | None = None
    needs_lock = True

    def run(self, workspace: Workspace, caller: Caller) -> None:
        if self.copy:
            trash.discard(self.copy)
        else:
            trash.empty(workspace.home)
