"""Finds everything that the app keeps about one person outside their own folder."""

from contextlib import closing, suppress
from pathlib import Path

from agent.home import Home
from agent.importing.processed import processed_files
from agent.selfplay.plays import SelfPlays
from agent.storage.database import StorageError
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore


def erase_persona(home: Home, personas: Personas, persona_id: str) -> None:
    """Also one whose database does not open. Files in raw/ are the user's own, and stay."""
    store: PersonaStore | None = None
    with suppress(StorageError):
        store = personas.get(persona_id)
    along: list[Path] = [home.dialogues / persona_id, *processed_files(home.processed, persona_id, store)]
    with closing(SelfPlays(home)) as plays:
        plays.sweep(while_working=True)
        along += plays.folders_with(persona_id)
    personas.sweep(while_working=True)
    personas.erase(persona_id, along)
