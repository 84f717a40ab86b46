"""Finishes deletions, so that no file of a persona holds the words. Only the data folder's owner may."""

import logging
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from agent.chat import attachments
from agent.chat.dialogues import Dialogues
from agent.persona.persona import Persona
from agent.storage.data_dir import DataDir
from agent.storage.keys import UNDONE_TAGS
from agent.storage.personas import Personas
from agent.storage.purging import is_purged, purge
from agent.storage.store import PersonaStore
from ingest.common.errors import UserError

_log = logging.getLogger(__name__)


def purge_all(home: DataDir) -> None:
    with closing(Personas(home.personas)) as personas:
        purge_each(personas, home.dialogues)


def purge_each(personas: Personas, dialogues: Path) -> None:
    """Purges every persona, and removes the sent files that no message names any more."""
    for store in personas.all():
        purge_deleted(store, dialogues)
        attachments.sweep(store)


def purge_deleted(store: PersonaStore, dialogues: Path) -> None:
    """Purges the persona if something was deleted. It raises nothing: after a failure the next call tries again."""
    try:
        if not is_purged(store.database):
            Dialogues(store, dialogues).follow_changes()
            _drop_samples(store)
            purge(store.database)
    except (UserError, OSError) as error:
        _log.warning("Deleted words are left for later: %s", type(error).__name__)


def _drop_samples(store: PersonaStore) -> None:
    """Drops the real messages that a training's report quotes, if their import was undone since."""
    from agent.llm.adapters.stored import Adapters  # the window deletes without it

    adapters = Adapters(Persona(store))
    if store.state[UNDONE_TAGS] and (outcome := adapters.index().outcome):
        true = [s for s in outcome.samples if all(store.messages.containing(line, 1) for line in s.asked + s.real)]
        if true != outcome.samples:
            adapters.save_outcome(replace(outcome, samples=true))
