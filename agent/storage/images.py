"""Turns a database into the bytes of a plain SQLite file and back, in memory, so that no plain copy meets the disk.

The `sqlcipher3` wheel can't do that. Python's own SQLite can, and is given no file here.
"""

import sqlite3
import struct
from contextlib import closing
from pathlib import Path
from typing import TypeAlias

import sqlcipher3

from agent.storage.database import connect, damaged, explained, too_new
from agent.storage.schema import MIGRATIONS
from ingest.common.progress import CancelCheck

_ROWS = 5000  # between two chances to cancel
_JOURNAL_BYTES = slice(18, 20)  # of the header; they say "write-ahead log", which a database in memory can't have
_SCHEMA = "SELECT type, name, rootpage, sql FROM sqlite_master WHERE sql NOT NULL AND name NOT GLOB 'sqlite_*'"

_Connection: TypeAlias = sqlite3.Connection | sqlcipher3.Connection


def image_of(path: Path, check_cancel: CancelCheck) -> bytes:
    """Returns the plain form of a database that nobody is writing to."""
    with (
        explained(path),
        closing(connect(path, "mode=rw")) as source,
        closing(sqlite3.connect(":memory:", isolation_level=None)) as image,
    ):
        image.execute("PRAGMA temp_store = MEMORY")
        copy_rows(source, image, check_cancel)
        return image.serialize()


def store_image(content: bytearray, log: bytes, path: Path, check_cancel: CancelCheck) -> None:
    """Writes a file and its log as a new database, under its folder's key. It empties `content` to spare memory."""
    _play_log(content, log)
    content[_JOURNAL_BYTES] = b"\1\1"
    path.touch(0o600, exist_ok=False)
    try:
        with (
            explained(path),
            closing(sqlite3.connect(":memory:")) as image,
            closing(connect(path, "mode=rw")) as target,
        ):
            image.deserialize(content)
            content.clear()
            if image.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
                raise too_new(path)
            copy_rows(image, target, check_cancel)
    except (sqlite3.DatabaseError, sqlcipher3.DatabaseError) as error:  # the tables are not what we made
        raise damaged(path) from error


def copy_rows(source: _Connection, target: _Connection, check_cancel: CancelCheck) -> None:
    """Copies a database as of one moment into an empty one, which may have another key, or be another SQLite's."""
    source.execute("BEGIN")
    schema = source.execute(_SCHEMA).fetchall()
    target.execute("BEGIN")
    tables = [(name, sql) for kind, name, page, sql in schema if kind == "table" and page]
    for name, sql in tables:
        target.execute(sql)
        _copy_table(source, target, name, check_cancel)
    target.execute("DELETE FROM sqlite_sequence")
    _copy_table(source, target, "sqlite_sequence", check_cancel)
    for sql in (sql for kind, _, _, sql in schema if kind != "table"):  # last, so that no trigger fires
        check_cancel()
        target.execute(sql)
    # The keyword index is whole in its own tables by now, and Python's SQLite may lack the module that would make it.
    target.execute("PRAGMA writable_schema = ON")
    for name, sql in ((name, sql) for kind, name, page, sql in schema if kind == "table" and not page):
        target.execute("INSERT INTO sqlite_master VALUES ('table', ?, ?, 0, ?)", (name, name, sql))
    target.execute(f"PRAGMA user_version = {source.execute('PRAGMA user_version').fetchone()[0]}")
    target.execute("COMMIT")


def _play_log(content: bytearray, log: bytes) -> None:
    """Applies the finished transactions of a write-ahead log, whose layout is at sqlite.org/fileformat.html."""
    size, pages = int.from_bytes(log[8:12]), {}
    for at in range(32, len(log) - size - 23, size + 24):
        number, total, salt = struct.unpack_from(">II8s", log, at)
        if salt != log[16:24] or max(number, total) * size > len(content) + len(log):
            break
        pages[number] = log[at + 24 : at + 24 + size]
        if total:
            content += bytes(max(0, total * size - len(content)))
            while pages:
                number, page = pages.popitem()
                content[(number - 1) * size : number * size] = page


def _copy_table(source: _Connection, target: _Connection, name: str, check_cancel: CancelCheck) -> None:
    quoted = '"' + name.replace('"', '""') + '"'
    rows = source.execute(f"SELECT * FROM {quoted}")
    insert = f"INSERT INTO {quoted} VALUES ({', '.join('?' * len(rows.description))})"
    while page := rows.fetchmany(_ROWS):
        check_cancel()
        target.executemany(insert, page)
