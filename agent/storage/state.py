"""A persona's small named values, such as the name, the draft and the mood."""

import json
from typing import Any

from agent.storage.database import Database


class StateTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str, default: Any = None) -> Any:
        value = self._database.value("SELECT value FROM state WHERE name = ?", (name,))
        return default if value is None else self._database.decoded(value)

    def set(self, name: str, value: Any) -> None:
        """Stores anything that JSON can hold; None removes the value."""
        if value is None:
            self._database.run("DELETE FROM state WHERE name = ?", (name,))
        else:
            self._database.run("INSERT OR REPLACE INTO state (name, value) VALUES (?, ?)", (name, json.dumps(value)))
