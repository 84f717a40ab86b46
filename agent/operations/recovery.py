"""Becoming the data folder's one writer."""

from contextlib import closing

from agent.backups import trash
from agent.backups.purging import purge_deleted
from agent.importing.undo import recover_imports
from agent.storage.data_dir import DataDir
from agent.storage.personas import Personas
from ingest.common.logs import start_log


def acquire_and_recover(home: DataDir, log_name: str) -> None:
    """Takes the lock, and clears away what a kill left half done."""
    home.own()
    start_log(home.logs, log_name, libraries=log_name != "program")  # someone else's program has logging of its own

    trash.sweep(home, starting=True)
    Personas(home.selfplays).sweep()
    with closing(Personas(home.personas)) as personas:
        personas.sweep()
        recover_imports(personas, home.processed)
        for store in personas.all():
            purge_deleted(store, home.dialogues)
