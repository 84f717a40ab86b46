"""Finishes what a kill left half done, when a front end becomes the data folder's one writer."""

from contextlib import closing

from agent.backups import trash
from agent.backups.purging import purge_deleted
from agent.chat import attachments
from agent.importing.originals import encrypt_dropped
from agent.importing.undo import recover_imports
from agent.operations.workspace import Workspace
from agent.storage.data_dir import DataDir
from ingest.common.logs import start_log


def acquire_and_recover(home: DataDir, log_name: str) -> None:
    """Takes the lock and recovers at once. The window takes the same steps, and leaves the slow one to a worker."""
    home.own()
    start_log(home.logs, log_name, libraries=log_name != "program")  # someone else's program has logging of its own
    trash.sweep(home, starting=True)
    with closing(Workspace(home)) as workspace:
        workspace.sweep()
        recover_chats(workspace)


def recover_chats(workspace: Workspace) -> None:
    """Takes back the unfinished imports, and finishes the deletions."""
    recover_imports(workspace.personas, workspace.home.processed)
    for store in workspace.personas.all():
        purge_deleted(store, workspace.home.dialogues)
        attachments.sweep(store)
    encrypt_dropped(workspace.home)
