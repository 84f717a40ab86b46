"""Keeps a persona's vectors in a database of their own, which a passcode encrypts like any other."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from agent.storage.database import AMONG, Database, Table, encoded

_MIGRATIONS = (
    (
        "CREATE TABLE real (key INTEGER PRIMARY KEY, vector BLOB NOT NULL)",
        "CREATE TABLE simulated (key INTEGER PRIMARY KEY, vector BLOB NOT NULL)",
        "CREATE TABLE metadata (only INTEGER PRIMARY KEY, value TEXT NOT NULL)",
    ),
)

Rows = list[tuple[int, bytes]]


class VectorTable(Table):
    """The vectors of the real or of the simulated chat, by message key."""

    def __init__(self, database: Database, simulated: bool) -> None:
        super().__init__(database)
        self._name = "simulated" if simulated else "real"

    def is_empty(self) -> bool:
        return not self._database.rows(f"SELECT 1 FROM {self._name} LIMIT 1")

    def pages(self, size: int) -> Iterator[Rows]:
        return self._database.pages(f"SELECT key, vector FROM {self._name} WHERE key > ? ORDER BY key LIMIT ?", 0, size)

    def among(self, keys: Iterable[int]) -> Rows:
        return self._database.rows(f"SELECT key, vector FROM {self._name} WHERE key {AMONG}", (encoded([*keys]),))

    def put(self, rows: Rows) -> None:
        self._database.run_many(f"INSERT OR REPLACE INTO {self._name} VALUES (?, ?)", rows)

    def delete(self, keys: Iterable[int]) -> None:
        self._database.run(f"DELETE FROM {self._name} WHERE key {AMONG}", (encoded([*keys]),))
        self._database.empty_log()


class VectorFile:
    def __init__(self, path: Path) -> None:
        self._database = Database(path, _MIGRATIONS)
        self.tables = {simulated: VectorTable(self._database, simulated) for simulated in (False, True)}

    def read_metadata(self) -> dict[str, Any]:
        return dict(self._database.decoded(self._database.value("SELECT value FROM metadata") or "{}"))

    def write_metadata(self, metadata: Mapping[str, object]) -> None:
        self._database.run("INSERT OR REPLACE INTO metadata VALUES (1, ?)", (encoded(metadata),))

    def close(self) -> None:
        self._database.close()
