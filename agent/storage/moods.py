"""The course of a persona's mood: one entry each time it moved."""

import json
from typing import Any

from agent.storage.database import Database


class MoodTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, mood: dict[str, Any]) -> None:
        self._database.run("INSERT INTO moods (mood) VALUES (?)", (json.dumps(mood),))

    def clear(self) -> None:
        self._database.run("DELETE FROM moods")

    def latest(self, limit: int) -> list[dict[str, Any]]:
        """Oldest first."""
        rows = self._database.rows("SELECT mood FROM moods ORDER BY key DESC LIMIT ?", (limit,))
        return [self._database.decoded(mood) for (mood,) in reversed(rows)]
