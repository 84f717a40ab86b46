"""Handles whole databases: describes one without changing it, copies one under any key, and writes over one."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import sqlcipher3

from agent.storage.database import (
    READ_ONLY_DISK,
    Unwritable,
    connect,
    damaged,
    disk_failed,
    explained,
    has_log,
    locked,
    raw_key,
    too_new,
    truncate_log,
    uri_of,
    version_of,
)
from agent.storage.images import copy_rows
from agent.storage.purging import purge_copy
from agent.storage.schema import MIGRATIONS
from ingest.chat import ACCOUNT
from ingest.common.progress import CancelCheck
from ingest.common.vault import key_of

_STEPS = 200_000  # of SQLite's machine between two pulses: some hundredths of a second
_IMPORTS = "SELECT details FROM imports WHERE finished"


@dataclass(frozen=True)
class ChatSummary:
    name: str
    messages: int
    last: str | None  # the latest message's timestamp
    accounts: list[str]  # the Telegram ids that the person was imported under
    cast: list[str]  # a self-play's personas, or those that were joined into a persona


def summarise(path: Path, check_cancel: CancelCheck | None = None) -> ChatSummary:
    """Describes a database without migrating it. With `check_cancel` it first reads the whole file for damage."""
    with _opened(path, check_cancel) as connection:
        if (version := version_of(connection)) > len(MIGRATIONS):
            raise too_new(path)
        if version < 1 or not _tables(connection) >= _tables_of(version):
            raise damaged(path)
        if check_cancel and connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise damaged(path)
        try:
            rows = connection.execute("SELECT name, value FROM state WHERE name IN ('name', 'plan', 'joined')")
            stored = {name: json.loads(value) for name, value in rows}
            keys = {json.loads(row[0]).get("partner_key", "") for row in connection.execute(_IMPORTS)}
            cast = [str(side["persona"]) for side in stored.get("plan", {}).get("sides", ())]
            cast += map(str, stored.get("joined", ()))
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            raise damaged(path) from error
        count, last = connection.execute(
            "SELECT (SELECT count(*) FROM messages), (SELECT max(timestamp) FROM messages)"
        ).fetchone()
    accounts = sorted(key for key in keys if str(key).startswith(ACCOUNT))
    return ChatSummary(str(stored.get("name", path.parent.name)), count, last, accounts, cast)


def snapshot(path: Path, copy: Path, check_cancel: CancelCheck) -> None:
    """Copies the database as of one moment, while others go on writing. Deleted words stay behind."""
    with _opened(path, check_cancel, writing=copy) as connection:
        if key_of(copy) == key_of(path):
            connection.execute("VACUUM INTO ?", (str(copy),))
        else:
            with closing(connect(copy, "mode=rwc")) as target:
                copy_rows(connection, target, check_cancel)
    purge_copy(copy)


def rekey(source: Path, target: Path) -> None:
    """Copies a database under the key of the target's folder, and checks it. Raises Damaged, TooNew or Unwritable."""
    if not source.stat().st_size:
        raise damaged(source)
    target.touch(0o600)
    with explained(source), closing(connect(target, "mode=rw")) as copy:
        copy.execute("PRAGMA temp_store = MEMORY")  # indexes are sorted there, and one side is a secret
        copy.execute("PRAGMA journal_mode = OFF").fetchall()
        copy.execute("PRAGMA synchronous = OFF")
        copy.execute("ATTACH ? AS source KEY ?", (uri_of(source, "mode=ro"), raw_key(key_of(source))))
        version = copy.execute("PRAGMA source.user_version").fetchall()[0][0]
        if version > len(MIGRATIONS):
            raise too_new(source)
        try:
            copy.execute("SELECT sqlcipher_export('main', 'source')").fetchall()
        except sqlcipher3.DatabaseError as error:
            # The export passes on only the words of a failure, and not its code.
            if "malformed" in str(error) or "constraint" in str(error):
                raise damaged(source) from error
            raise disk_failed(source) from error
        copy.execute(f"PRAGMA user_version = {version}")
        if copy.execute("PRAGMA main.quick_check(1)").fetchall() != [("ok",)]:
            raise damaged(source)


def write_over(path: Path, source: Path) -> None:
    """Replaces the content in one transaction, so that a kill leaves the old or the new, and readers are safe."""
    with explained(path), closing(connect(path, "mode=rw")) as old, closing(connect(source, "mode=rw")) as new:
        size = old.execute("PRAGMA page_size").fetchone()[0]
        if new.execute("PRAGMA page_size").fetchone()[0] != size:  # a database with a log can't change its own
            new.executescript(f"PRAGMA journal_mode = DELETE; PRAGMA page_size = {size}; VACUUM")

        def fail_if_locked(status: int, remaining: int, total: int) -> None:
            if status in (sqlcipher3.SQLITE_BUSY, sqlcipher3.SQLITE_LOCKED):  # Python would try again for ever
                raise locked(path)

        new.backup(old, progress=fail_if_locked)
        truncate_log(old)


def _tables(connection: sqlcipher3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


@cache
def _tables_of(version: int) -> set[str]:
    with closing(sqlcipher3.connect(":memory:")) as blank:
        for step in MIGRATIONS[:version]:
            for statement in step:
                blank.execute(statement)
        return _tables(blank)


@contextmanager
def _opened(
    path: Path, check_cancel: CancelCheck | None, writing: Path | None = None
) -> Iterator[sqlcipher3.Connection]:
    stopped: list[BaseException] = []

    def should_stop() -> bool:
        try:
            if check_cancel:
                check_cancel()
        except BaseException as error:  # SQLite would swallow it
            stopped.append(error)
        return bool(stopped)

    with explained(path), closing(_reader(path)) as connection:
        connection.set_progress_handler(should_stop, _STEPS)
        try:
            yield connection
        except sqlcipher3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if stopped or code == sqlcipher3.SQLITE_INTERRUPT:  # with nothing caught, Ctrl+C struck between two pulses
                raise (stopped[0] if stopped else KeyboardInterrupt) from None
            if code in (sqlcipher3.SQLITE_ERROR, sqlcipher3.SQLITE_CONSTRAINT):  # the tables are not what we made
                raise damaged(path) from error
            with explained(writing or path):
                raise


def _reader(path: Path) -> sqlcipher3.Connection:
    """Connects for reading even on a full or read-only disk, which is just when a backup is wanted."""
    if not path.is_file() or not path.stat().st_size:
        raise damaged(path)  # SQLite would start afresh, and throw away the log
    logged = has_log(path)
    # Closing a writer folds the log into the file, even into a damaged one; a reader leaves an empty log behind.
    connection = connect(path, "mode=ro" if logged else "mode=rw")
    try:
        with explained(path):
            connection.execute("PRAGMA schema_version")
    except BaseException as error:
        connection.close()
        if logged or not isinstance(error, Unwritable):
            raise
        return connect(path, READ_ONLY_DISK)
    return connection
