"""Becoming the data folder's one writer."""

from contextlib import closing

from agent.backups import trash
from agent.home import Home
from agent.importing import recover
from agent.logs import start_log
from agent.purging import purge_deleted
from agent.storage.personas import Personas


def take_over(home: Home, log_name: str) -> None:
    """Takes the lock, and clears away what a kill left half done."""
    home.own()
    start_log(home.logs, log_name, libraries=log_name != "program")  # someone else's program has logging of its own

    trash.sweep(home, starting=True)
    Personas(home.selfplays).sweep()
    with closing(Personas(home.personas)) as personas:
        personas.sweep()
        recover(personas, home.processed)
        for store in personas.all():
            purge_deleted(store, home.dialogues)
