"""One SQLite file: opening, migrating, transactions, and its failures in plain words."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from ingest.errors import UserError

_BUSY_SECONDS = 15


class StorageError(UserError):
    """The disk or the file is at fault, not the program."""


class Database:
    """Safe to share between threads. Each process opens its own."""

    def __init__(self, path: Path, migrations: Sequence[Sequence[str]]) -> None:
        self.path = path
        self._lock = threading.RLock()
        with self._explained():
            self._connection = sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            self._migrate(migrations)
        except BaseException:
            self.close()
            raise

    def rows(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        with self._lock, self._explained():
            return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, values: Sequence[Any] = ()) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, values)
        return rows[0][0] if rows else None

    def run(self, sql: str, values: Sequence[Any] = ()) -> int:
        """Runs one statement, and returns the key of the row that it inserted, if any."""
        with self._lock, self._explained():
            return self._connection.execute(sql, values).lastrowid or 0

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        with self.transaction():
            self._connection.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing; an inner one joins the outer. Keep it short: Send waits for it."""
        with self._lock, self._explained():
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._connection.commit()
            except BaseException:
                self._connection.rollback()
                raise

    def verify(self) -> None:
        """Reads the whole file, and raises StorageError if it is damaged."""
        if self.value("PRAGMA quick_check") != "ok":
            raise _damaged(self.path)

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _migrate(self, migrations: Sequence[Sequence[str]]) -> None:
        version = self.value("PRAGMA user_version")
        if version > len(migrations):
            raise StorageError("{path} was saved by a newer version of I Miss You; update the app.", path=self.path)
        self.rows("PRAGMA journal_mode = WAL")
        if version == len(migrations):
            return
        if version:
            self._back_up(version)
        with self.transaction():
            # Read again under the write lock: another process may have migrated meanwhile.
            for step in migrations[self.value("PRAGMA user_version") :]:
                for statement in step:
                    self.run(statement)
            self.run(f"PRAGMA user_version = {len(migrations)}")

    def _back_up(self, version: int) -> None:
        folder = self.path.parent / "backups"
        folder.mkdir(exist_ok=True)
        with self._explained(), closing(sqlite3.connect(folder / f"{self.path.stem}-v{version}.db")) as copy:
            self._connection.backup(copy)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if explained := _explain(getattr(error, "sqlite_errorcode", 0) & 0xFF, self.path):
                raise explained from error
            raise


def _damaged(path: Path) -> StorageError:
    return StorageError("{path} is damaged; restore it from a backup, or import the chat again.", path=path)


def _explain(code: int, path: Path) -> StorageError | None:
    match code:
        case sqlite3.SQLITE_FULL:
            return StorageError("The disk that holds {path} is full; free some space and try again.", path=path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return StorageError("{path} can't be opened for writing; check the folder's permissions.", path=path)
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return _damaged(path)
        case sqlite3.SQLITE_BUSY:
            return StorageError("Another program is holding {path}; close it and try again.", path=path)
        case sqlite3.SQLITE_IOERR:
            return StorageError("The disk failed while using {path}; check the drive and its free space.", path=path)
    return None
