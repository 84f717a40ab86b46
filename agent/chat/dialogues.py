"""Saves finished conversations under dialogues/<persona id>/, kept true to the chat. Only the owner writes them."""

import json
import re
from datetime import datetime
from pathlib import Path

from agent.persona.turns import LONG_SILENCE, moment, seconds_between
from agent.settings.files import write_private
from agent.storage.messages import Stored
from agent.storage.state import Key
from agent.storage.store import PersonaStore
from ingest.common import vault

# The first and last keys of a saved conversation that nothing has been learned from yet.
UNREFLECTED = Key[tuple[int, int] | None]("unreflected", None)
_SAVED_THROUGH = Key[int]("saved_through", 0)  # the key of the last message that is in a file
_REVISION = Key[int]("dialogues_revision", 0)  # the last edit or deletion that the files reflect

# The name holds the keys of the first and the last message, so that no list of the files has to be kept in step.
_NAME = re.compile(r".*_(\d+)-(\d+)\.json")


class Dialogues:
    def __init__(self, store: PersonaStore, folder: Path) -> None:
        self._store = store
        self._folder = folder / store.id
        self._outline = store.outline

    def finished(self, now: datetime, ended: bool) -> list[list[Stored]]:
        """Returns the conversations that are over and not yet saved, oldest first. `ended` closes the latest too."""
        through = self._store.state[_SAVED_THROUGH]
        keys = self._outline.simulated_after(through)
        talks: list[list[Stored]] = []
        for message in self._store.messages.by_keys(keys):
            if not talks or (seconds_between(talks[-1][-1], message) or 0) >= LONG_SILENCE:
                talks.append([])
            talks[-1].append(message)
        if not talks:
            return []
        last = talks[-1][-1]
        silent = (now - (moment(last) or now)).total_seconds() >= LONG_SILENCE
        # If the user has written again since the goodbye, it goes on.
        return talks if silent or (ended and not last.mine) else talks[:-1]

    def save(self, talk: list[Stored]) -> None:
        first, last = span_of(talk)
        for path, (start, _) in self._saved():
            if start == first:  # from before a kill
                path.unlink()
        began = re.sub(r"[ :]", "-", (talk[0].timestamp or "undated")[:16])
        self._write(vault.stored(self._folder / f"{began}_{first}-{last}.json"), talk)

    def mark_saved(self, talk: list[Stored]) -> None:
        self._store.state[_SAVED_THROUGH] = span_of(talk)[1]

    def between(self, first: int, last: int) -> list[Stored]:
        return [message for message in self._store.messages.by_keys(range(first, last + 1)) if message.simulated]

    def follow_changes(self) -> None:
        """Rewrites each file that holds a message which was edited or deleted since."""
        revised = self._outline.revised(self._store.state[_REVISION])
        if not revised:
            return
        keys = {key for _, key in revised}
        for path, (first, last) in self._saved():
            if keys.isdisjoint(range(first, last + 1)):
                continue
            if talk := self.between(first, last):
                self._write(path, talk)
            else:
                path.unlink()
        for leftover in self._folder.glob("*.tmp"):
            leftover.unlink()
        self._store.state[_REVISION] = revised[-1][0]

    def _saved(self) -> list[tuple[Path, tuple[int, int]]]:
        named = ((path, _NAME.fullmatch(vault.name_of(path))) for path in self._folder.glob("*.json"))
        return [(path, (int(found[1]), int(found[2]))) for path, found in named if found]

    def _write(self, path: Path, talk: list[Stored]) -> None:
        name = self._store.name
        chat = {"name": name, "me": self._store.user_name, "partner": name, "kind": "personal"}
        records = [message.record() for message in talk]
        write_private(path, json.dumps(chat | {"messages": records}, ensure_ascii=False, indent=1))


def span_of(talk: list[Stored]) -> tuple[int, int]:
    keys = [message.key for message in talk]
    return min(keys), max(keys)
