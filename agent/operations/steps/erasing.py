"""Erases a person: their folder, and everything that the app keeps about them outside it."""

import time
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path

from agent.backups import trash
from agent.importing.processed import processed_files
from agent.memory.index.moving import erase_served
from agent.selfplay.plays import SelfPlays
from agent.session import Session
from agent.storage.data_dir import DataDir
from agent.storage.keys import JOINED
from agent.storage.personas import Personas
from agent.storage.store import DATABASE_FILE, PersonaStore
from ingest.common.errors import UserError
from ingest.common.platform import flush

_PATIENCE_SECONDS = 30


def erase(session: Session, persona_id: str) -> None:
    """Erases everything that the app keeps about this person. Files in raw/ are the user's own, and stay."""
    with _history_lock(session.home):
        session.release(persona_id)
        session.blank_idle_indexes()
        _remove_files(session.home, session.personas, persona_id, session.settings().chroma_url)


def _history_lock(home: DataDir) -> AbstractContextManager[None]:
    """Takes the history lock, or gives up in time: erasing can't be cancelled, and a restore may wait for it."""
    deadline = time.monotonic() + _PATIENCE_SECONDS

    def give_up() -> None:
        if time.monotonic() >= deadline:
            raise UserError("An import, an undo or a restore is still running; let it finish, then delete again.")

    return home.changing_history.held(give_up)


def _remove_files(home: DataDir, personas: Personas, persona_id: str, chroma_url: str) -> None:
    """Removes their files, even if their database does not open or is gone."""
    if (folder := home.personas / persona_id) in personas.folders() and persona_id not in personas.ids():
        (folder / DATABASE_FILE).touch(0o600)  # without one it would not count as a persona
    others: dict[str, PersonaStore | None] = dict.fromkeys(each.name for each in personas.folders())
    others |= {store.id: store for store in personas.all()}
    store = others.pop(persona_id, None)
    along: list[Path] = [home.dialogues / persona_id, *processed_files(home.processed, persona_id, store, others)]
    ids = [persona_id, *(each for each in _joined_into(store) if each not in others)]
    with closing(SelfPlays(home)) as plays:
        plays.sweep(while_working=True)
        along += [path for each in ids for path in plays.folders_with(each)]
    personas.sweep(while_working=True)
    erase_served(folder, chroma_url)  # first: once the persona is gone, nothing would tell what is left on the server
    along += [path for each in ids for path in trash.remove_persona(home, each)]
    personas.erase(persona_id, along)
    with suppress(OSError):  # erasing must work on a failing disk
        flush(list({home.personas, *(path.parent for path in along if path.parent.exists())}))


def _joined_into(store: PersonaStore | None) -> list[str]:
    """Returns the person's former ids, under which safety copies and damaged self-plays may still hold their words."""
    with suppress(UserError):
        return store.state[JOINED] if store else []
    return []
