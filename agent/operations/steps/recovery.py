"""Finishes what a kill left half done, when a front end becomes the data folder's one writer."""

from contextlib import closing

from agent.backups import trash
from agent.backups.purging import purge_each
from agent.importing.originals import encrypt_dropped
from agent.importing.undo import recover_imports
from agent.operations.workspace import Workspace
from agent.storage.data_dir import DataDir
from ingest.common.logs import start_log
from ingest.common.phrases import Phrase


def acquire_and_recover(home: DataDir, log_name: str) -> list[Phrase]:
    """Takes the lock and recovers at once. The window takes the same steps, and leaves the slow one to a worker."""
    home.own()
    start_log(home.logs, log_name, libraries=log_name != "program")  # someone else's program has logging of its own
    trash.sweep(home, starting=True)
    with closing(Workspace(home)) as workspace:
        workspace.sweep()
        return recover_chats(workspace)


def recover_chats(workspace: Workspace) -> list[Phrase]:
    """Takes back the unfinished imports, finishes the deletions, and warns of any export that stays unencrypted."""
    recover_imports(workspace.personas, workspace.home.processed)
    purge_each(workspace.personas, workspace.home.dialogues)
    return encrypt_dropped(workspace.home)
