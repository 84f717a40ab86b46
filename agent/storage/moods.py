"""Stores the course of a persona's mood, with one entry for each time that it moved."""

import json

import msgspec

from agent.storage.database import Table


class MoodTable(Table):
    def add(self, mood: object) -> None:
        self._database.run("INSERT INTO moods (mood) VALUES (?)", (json.dumps(msgspec.to_builtins(mood)),))

    def clear(self) -> None:
        self._database.run("DELETE FROM moods")

    def latest(self, limit: int) -> list[object]:
        """Returns the latest moods as they were stored, oldest first."""
        rows = self._database.rows("SELECT mood FROM moods ORDER BY key DESC LIMIT ?", (limit,))
        return [self._database.decoded(mood) for (mood,) in reversed(rows)]
