"""Removes deleted words from a database's files: at once where that is quick, and then by rewriting the file."""

from contextlib import closing, suppress
from pathlib import Path

from agent.storage.corrections import CorrectionTable
from agent.storage.database import OLD_COPIES, Damaged, Database, connect, explained, version_of
from agent.storage.facts import FactTable
from agent.storage.favourites import unstar_deleted
from agent.storage.hurts import hash_deleted
from agent.storage.keys import PURGED
from agent.storage.removal import kept_prompts
from agent.storage.schema import MIGRATIONS
from agent.storage.state import StateTable

_DROP_SUMMARY = """DELETE FROM state WHERE name = 'summary' AND EXISTS (SELECT 1 FROM revisions
    WHERE number > json_extract(value, '$.revision') AND message_key <= json_extract(value, '$.through'))"""
_DELETIONS = "SELECT (SELECT max(number) FROM revisions), (SELECT count(*) FROM facts WHERE deleted)"


def note_deletion(database: Database) -> None:
    """Drops what was derived from deleted words. Call it in the transaction that deletes them, after the change."""
    _drop_derived(database)
    unstar_deleted(database)
    del StateTable(database)[PURGED]
    with suppress(OSError):  # `purge` tries again
        for copy in [*kept_prompts(database.path.parent), *_earlier_copies(database)]:
            _remove(copy)
    database.empty_log()


def is_purged(database: Database) -> bool:
    """Tells whether nothing was deleted since the last purge. It is False for a file of a release that never purged."""
    return StateTable(database)[PURGED]


def purge(database: Database) -> None:
    """Rewrites the index and the file, since SQLite leaves stray copies of the rows that it moves between pages."""
    database.verify()  # a damaged file is left alone, and so are its copies
    for prompt in kept_prompts(database.path.parent):
        _remove(prompt)
    deletions = database.rows(_DELETIONS)
    for copy in _earlier_copies(database):
        with suppress(Damaged), closing(_open_unmigrated(copy)) as earlier:
            if earlier.rows(_DELETIONS) == deletions:  # it holds nothing that was deleted since
                _rewrite(earlier)
                continue
        _remove(copy)
    _rewrite(database)


def purge_copy(path: Path) -> None:
    """Purges a copy that nobody else has open."""
    with closing(_open_unmigrated(path)) as copy:
        if not is_purged(copy):
            _rewrite(copy)


def _open_unmigrated(path: Path) -> Database:
    with explained(path), closing(connect(path, "mode=rw")) as connection:
        version = version_of(connection)
    return Database(path, MIGRATIONS[:version], existing=True)


def _rewrite(database: Database) -> None:
    with database.transaction():
        deletions = database.rows(_DELETIONS)
        _drop_derived(database)
        FactTable(database).hash_deleted_topics()
        # What an import replaced is kept for its undo, which needs it only while an earlier import holds the message.
        database.run(
            """UPDATE import_links AS own SET replaced = NULL WHERE replaced NOT NULL AND NOT EXISTS
            (SELECT 1 FROM import_links WHERE message_key = own.message_key AND import_key < own.import_key)"""
        )
        if database.value("SELECT 1 FROM revisions LIMIT 1"):
            database.run("INSERT INTO keywords (keywords) VALUES ('rebuild')")
    database.run("VACUUM")
    with database.transaction():
        if database.rows(_DELETIONS) == deletions:
            StateTable(database)[PURGED] = True
        database.empty_log()


def _drop_derived(database: Database) -> None:
    """Drops the corrections, summary and hidden texts that hold deleted words. Triggers drop the facts."""
    CorrectionTable(database).drop_deleted()
    database.run(_DROP_SUMMARY)
    hash_deleted(database)


def _earlier_copies(database: Database) -> list[Path]:
    """Returns the copies that were made before a migration."""
    return list((database.path.parent / OLD_COPIES).glob(f"{database.path.stem}-v*.db"))


def _remove(copy: Path) -> None:
    for path in copy.parent.glob(f"{copy.name}*"):  # with its log
        path.unlink(missing_ok=True)
