"""Becoming the data folder's one writer."""

from contextlib import closing

from agent.home import Home
from agent.importing import recover
from agent.logs import start_log
from agent.storage.personas import Personas


def take_over(home: Home, log_name: str) -> None:
    """Takes the lock, and clears away what a kill left half done."""
    home.own()
    start_log(home.logs, log_name, libraries=log_name != "program")  # someone else's program has logging of its own
    Personas(home.selfplays).sweep()
    with closing(Personas(home.personas)) as personas:
        personas.sweep()
        recover(personas, home.processed)
