"""Erases a person: their folder, and everything that the app keeps about them outside it."""

from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from agent.home import Home
from agent.importing.processed import processed_files
from agent.memory.chroma import Chroma
from agent.memory.graphs import blank_unused
from agent.memory.vectors import FOLDER
from agent.selfplay.plays import SelfPlays
from agent.storage.database import StorageError
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore


def erase_persona(home: Home, personas: Personas, persona_id: str, chroma_url: str) -> None:
    """Also one whose database does not open. Files in raw/ are the user's own, and stay."""
    store: PersonaStore | None = None
    with suppress(StorageError):
        store = personas.get(persona_id)
    along: list[Path] = [home.dialogues / persona_id, *processed_files(home.processed, persona_id, store)]
    with closing(SelfPlays(home)) as plays:
        plays.sweep(while_working=True)
        along += plays.folders_with(persona_id)
    personas.sweep(while_working=True)
    if chroma_url:  # first: once the persona is gone, nothing would tell what is left on the server
        Chroma(home.personas / persona_id / FOLDER, persona_id, chroma_url).erase()
    personas.erase(persona_id, along)


def blank_indexes(home: Home, persona_ids: Iterable[str]) -> None:
    """Of closed indexes. One that was open at a kill may hold stray words of another persona."""
    for persona_id in persona_ids:
        blank_unused(home.personas / persona_id / FOLDER)
