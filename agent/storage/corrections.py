"""Stores how the user says the person would really have answered, for as long as the corrected message lasts."""

from dataclasses import dataclass

from agent.storage.database import Table
from agent.storage.schema import SIMULATED_START

# The simulated chat, and the end of the real one, which its first message may answer.
_SAID = f"""(SELECT text FROM messages WHERE position >= {SIMULATED_START} UNION ALL
    SELECT * FROM (SELECT text FROM messages WHERE position < {SIMULATED_START} ORDER BY position DESC LIMIT 200))"""
_ASKED = f"iif(asked IN {_SAID}, asked, '')"


@dataclass(frozen=True)
class Correction:
    at: str
    asked: str  # empty once that message is edited or deleted
    wanted: str


class CorrectionTable(Table):
    def add(self, correction: Correction) -> None:
        values = (correction.at, correction.asked, correction.wanted)
        self._database.run("INSERT INTO corrections (at, asked, replied, wanted) VALUES (?, ?, '', ?)", values)

    def all(self) -> list[Correction]:
        """Returns the corrections oldest first, without the deleted words that an earlier release left in the table."""
        rows = self._database.rows(f"SELECT at, {_ASKED}, wanted FROM corrections WHERE wanted IN {_SAID} ORDER BY key")
        return [Correction(*row) for row in rows]

    def drop_deleted(self) -> None:
        self._database.run(f"DELETE FROM corrections WHERE wanted NOT IN {_SAID}")
        self._database.run(f"UPDATE corrections SET asked = {_ASKED}, replied = ''")
