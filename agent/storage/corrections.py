"""How the user says the person would really have answered."""

from dataclasses import dataclass

from agent.storage.database import Database


@dataclass(frozen=True)
class Correction:
    at: str
    asked: str
    replied: str
    wanted: str


class CorrectionTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, correction: Correction) -> None:
        values = (correction.at, correction.asked, correction.replied, correction.wanted)
        self._database.run("INSERT INTO corrections (at, asked, replied, wanted) VALUES (?, ?, ?, ?)", values)

    def all(self) -> list[Correction]:
        """Oldest first."""
        rows = self._database.rows("SELECT at, asked, replied, wanted FROM corrections ORDER BY key")
        return [Correction(*row) for row in rows]
