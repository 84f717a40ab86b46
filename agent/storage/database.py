"""Opens and migrates one SQLite file, runs its transactions, and explains its failures in plain words.

SQLite comes from the sqlcipher3 wheel, with a key where the folder has a passcode. Python's own may be 3.51.2 or older,
which can corrupt a database that has two writers. Never open one file with both in a process: each would drop the
other's locks.
"""

import json
import os
import shutil
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import orjson
import sqlcipher3

from ingest.common.cipher import Key
from ingest.common.errors import UserError
from ingest.common.files import closed_on_failure
from ingest.common.platform import move
from ingest.common.vault import key_of

OLD_COPIES = "backups"  # beside a database: its copies from before a migration or a repair
READ_ONLY_DISK = "immutable=1&mode=ro"  # options that make no log, and so need no room
AMONG = "IN (SELECT value FROM json_each(?))"  # its value is an `encoded` list, of any length

_BUSY_SECONDS = 15
_KEYED_CACHE_KIB = 48_000  # a page that has left the cache must be decrypted again; it fills only as needed
_FULL_BELOW = 1_000_000  # bytes


class StorageError(UserError):
    """The disk or the file is at fault, not the program."""


class Damaged(StorageError):
    """The file's content is wrong."""


class TooNew(StorageError):
    """A later version of the app wrote the file."""


class Unwritable(StorageError):
    """The disk is full, read-only or failing."""


class Database:
    """A connection that is safe to share between threads. Each process opens its own.

    `existing` says that the file must hold data already, so that an emptied one is not taken for a new one.
    """

    def __init__(self, path: Path, migrations: Sequence[Sequence[str]], existing: bool = False) -> None:
        self.path = path
        self._migrations = migrations
        self._existing = existing
        self._lock = threading.RLock()
        self._refusal: Unwritable | None = None  # why it is open only for reading
        self._log_is_stale = False
        self._connection = self._open()

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self._using():
            return self._connection.execute(sql, values).fetchall()

    def column(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        """Returns the first column of each row."""
        return [row[0] for row in self.rows(sql, values)]

    def value(self, sql: str, values: Sequence[object] = ()) -> Any:
        """Returns the first column of the first row, or None."""
        rows = self.rows(sql, values)
        return rows[0][0] if rows else None

    def pages(self, sql: str, start: int, *values: object) -> Iterator[list[Any]]:
        """Yields a long result a page at a time, so that other threads get at the database in between.

        The query has a LIMIT. Its first value is `start`, and then the first column of the last row so far.
        """
        while page := self.rows(sql, (start, *values)):
            start = page[-1][0]
            yield page

    def decoded(self, stored: str) -> Any:
        """Parses a JSON value from a row. SQLite keeps no checksums, so a garbled one shows only here."""
        with suppress(ValueError):
            return orjson.loads(stored)
        try:
            return json.loads(stored)  # which also takes NaN, and half of a surrogate pair
        except (ValueError, TypeError) as error:
            raise damaged(self.path) from error

    def run(self, sql: str, values: Sequence[object] = ()) -> int:
        """Runs one statement, and returns the key of the row that it inserted, if any."""
        with self._using():
            return self._connection.execute(sql, values).lastrowid or 0

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self._connection.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Makes the block atomic; an inner one joins the outer. Keep it short, since Send waits for it."""
        with self._using():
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

    def empty_log(self) -> None:
        """Empties the log once the transaction is over, since its earlier pages hold words that were deleted."""
        self._log_is_stale = True

    def verify(self) -> None:
        """Reads the whole file, and raises StorageError if it is damaged."""
        if self.value("PRAGMA integrity_check(1)") != "ok":
            raise damaged(self.path)

    def close(self) -> None:
        with self._lock:
            self._refusal = None
            self._connection.close()

    @contextmanager
    def _using(self) -> Iterator[None]:
        with self._lock:
            try:
                if self._refusal and not self._connection.in_transaction:  # the disk may have room again
                    stale, self._connection = self._connection, self._open()
                    stale.close()
                yield
            except sqlcipher3.DatabaseError as error:
                if known := _explain(error, self.path):
                    raise (isinstance(known, Unwritable) and self._refusal) or known from error
                raise
            if self._log_is_stale and not self._connection.in_transaction:
                self._log_is_stale = not truncate_log(self._connection)  # else the next use tries again

    def _open(self) -> sqlcipher3.Connection:
        """Connects, and only for reading where a full or read-only disk has no log: the chat can still be exported."""
        try:
            with explained(self.path):
                connection = self._open_for_writing()
            self._refusal = None
        except Unwritable as refusal:
            if has_log(self.path):
                raise
            with explained(self.path), closed_on_failure(connect(self.path, READ_ONLY_DISK)) as connection:
                if self._version(connection) < len(self._migrations):
                    raise refusal
            self._refusal = refusal
        return connection

    def _open_for_writing(self) -> sqlcipher3.Connection:
        if not self._existing:
            with suppress(OSError):  # SQLite gives its log the same permissions, and reports what is wrong
                self.path.touch(0o600, exist_ok=False)
        elif self.path.is_file() and not _size(self.path):
            raise damaged(self.path)  # SQLite would start afresh, and throw away the log
        if has_log(self.path):
            # Closing a writer folds the log into the file, even into one that is refused.
            with closing(connect(self.path, "mode=ro")) as reader:
                self._version(reader)
        with closed_on_failure(connect(self.path, "mode=rw")) as connection:
            version = self._version(connection)
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            if version < len(self._migrations):
                self._migrate(connection)
        return connection

    def _version(self, connection: sqlcipher3.Connection) -> int:
        version = version_of(connection)
        if version > len(self._migrations):
            raise too_new(self.path)
        if version < self._existing:
            raise damaged(self.path)
        return version

    def _migrate(self, connection: sqlcipher3.Connection) -> None:
        connection.execute("BEGIN IMMEDIATE")
        version = self._version(connection)  # again, under the write lock: another process may have been first
        if 0 < version < len(self._migrations):
            self._back_up(version)
        for step in self._migrations[version:]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(self._migrations)}")
        connection.commit()

    def _back_up(self, version: int) -> None:
        """Copies the file before a migration, whole or not at all."""
        target = self.path.parent / OLD_COPIES / f"{self.path.stem}-v{version}.db"
        partial = target.with_suffix(".partial")
        try:
            target.parent.mkdir(mode=0o700, exist_ok=True)
            partial.unlink(missing_ok=True)
            partial.touch(0o600)
            with (
                explained(target),
                closing(connect(self.path, "mode=ro")) as source,
                closing(connect(partial, "mode=rw")) as copy,
            ):
                copy.execute("PRAGMA journal_mode = OFF").fetchall()
                source.backup(copy)
            move(partial, target)
        except OSError as error:
            raise Unwritable(
                "The backup {path} can't be made ({reason}), so the chat was not updated; mend that and try again.",
                path=target,
                reason=error.strerror,
            ) from error
        finally:
            with suppress(OSError):
                partial.unlink()


class Table:
    """The base of the classes that hold the SQL for one part of a database."""

    def __init__(self, database: Database) -> None:
        self._database = database


def encoded(value: object) -> str:
    """Returns the value as JSON, for a column or for `json_each`."""
    return orjson.dumps(value).decode()


def version_of(connection: sqlcipher3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchall()[0][0])


def has_log(path: Path) -> bool:
    """Tells whether the write-ahead log holds anything, in which case the file alone lacks the latest changes."""
    return _size(Path(f"{path}-wal")) > 0


def sqlite_version() -> str:
    return str(sqlcipher3.sqlite_version)


def uri_of(path: Path, options: str) -> str:
    # Not `as_uri`, whose form for a Windows share SQLite refuses.
    name = quote(os.fsencode(path.absolute().as_posix()), safe="/:")
    return f"file://{'' if name.startswith('/') else '/'}{name}?{options}"


def connect(path: Path, options: str) -> sqlcipher3.Connection:
    uri, key = uri_of(path, options), key_of(path)
    connection = sqlcipher3.connect(uri, _BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
    with closed_on_failure(connection):
        if key:
            _set_key(connection, key)
        connection.execute("PRAGMA secure_delete = ON").fetchall()
    return connection


def raw_key(key: Key | None) -> str:
    """Returns a key as SQLCipher takes it without stretching it again. The empty one means a plain database."""
    return f"x'{key.derive('databases').hex()}'" if key else ""


def _set_key(connection: sqlcipher3.Connection, key: Key) -> None:
    connection.execute("PRAGMA cipher_log_level = NONE").fetchall()  # it would print its complaints
    # A build without the cipher ignores the key, and would write a plain file.
    if connection.execute(f'PRAGMA key = "{raw_key(key)}"').fetchall() != [("ok",)]:
        raise StorageError("This installation can't encrypt; install I Miss You again.")
    connection.execute("PRAGMA temp_store = MEMORY")  # temporary files are not encrypted
    connection.execute(f"PRAGMA cache_size = -{_KEYED_CACHE_KIB}")


def truncate_log(connection: sqlcipher3.Connection) -> bool:
    """Empties the log. If a connection is in the way it returns False at once, since a backup may read for minutes."""
    connection.execute("PRAGMA busy_timeout = 0").fetchall()
    try:
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
    except sqlcipher3.DatabaseError:  # what was committed stands, even on a full disk
        return False
    finally:
        connection.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}").fetchall()


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Raises SQLite's failures on this file as StorageError."""
    try:
        yield
    except sqlcipher3.DatabaseError as error:
        if known := _explain(error, path):
            raise known from error
        raise
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the garbled schema
        raise damaged(path) from error


def damaged(path: Path) -> Damaged:
    return Damaged("{path} is damaged; restore it from a backup, or import the chat again.", path=path)


def too_new(path: Path | str) -> TooNew:
    return TooNew("{path} was saved by a newer version of I Miss You; update the app.", path=path)


def disk_failed(path: Path) -> Unwritable:
    return Unwritable("The disk failed while using {path}; check the drive and its free space.", path=path)


def locked(path: Path) -> StorageError:
    return StorageError("Another program is holding {path}; close it and try again.", path=path)


def _explain(error: sqlcipher3.DatabaseError, path: Path) -> StorageError | None:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    with suppress(OSError):
        if (
            code in (sqlcipher3.SQLITE_IOERR, sqlcipher3.SQLITE_CANTOPEN)
            and shutil.disk_usage(path.parent).free < _FULL_BELOW
        ):
            code = sqlcipher3.SQLITE_FULL
    match code:
        case sqlcipher3.SQLITE_FULL:
            return Unwritable("The disk that holds {path} is full; free some space and try again.", path=path)
        case sqlcipher3.SQLITE_READONLY | sqlcipher3.SQLITE_CANTOPEN | sqlcipher3.SQLITE_PERM:
            return Unwritable("{path} can't be opened for writing; check the folder's permissions.", path=path)
        case sqlcipher3.SQLITE_CORRUPT | sqlcipher3.SQLITE_NOTADB:
            return damaged(path)
        case 0 if isinstance(error, sqlcipher3.OperationalError):  # Python's own: stored text that is not UTF-8
            return damaged(path)
        case sqlcipher3.SQLITE_ERROR if "malformed JSON" in str(error):
            return damaged(path)
        case sqlcipher3.SQLITE_BUSY:
            return locked(path)
        case sqlcipher3.SQLITE_IOERR:
            return disk_failed(path)
    return None
