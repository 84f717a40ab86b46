from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlcipher3

from agent.storage.database import Database, StorageError

ONE = [("CREATE TABLE notes (text TEXT)",)]
TWO = [*ONE, ("ALTER TABLE notes ADD COLUMN at TEXT",)]


@pytest.fixture
def path(tmp_path):
    with closing(Database(tmp_path / "chat.db", ONE)) as database:
        database.run("INSERT INTO notes VALUES ('kept')")
    return tmp_path / "chat.db"


def test_sqlite_is_one_that_two_writers_cannot_corrupt_and_the_file_is_plain(path):
    with closing(Database(path, ONE)) as database:
        assert tuple(map(int, database.value("SELECT sqlite_version()").split("."))) >= (3, 51, 3)
    assert path.read_bytes().startswith(b"SQLite format 3\0")


def test_a_migration_keeps_the_rows_and_backs_up_first(path):
    with closing(Database(path, TWO)) as database:
        assert database.rows("SELECT * FROM notes") == [("kept", None)]
    with closing(sqlcipher3.connect(path.parent / "backups" / "chat-v1.db")) as backup:
        assert backup.execute("SELECT * FROM notes").fetchall() == [("kept",)]


def test_of_several_that_migrate_at_once_one_does_it_and_the_backup_is_from_before(path):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: Database(path, TWO).close(), range(4)))
    with closing(sqlcipher3.connect(path.parent / "backups" / "chat-v1.db")) as backup:
        assert backup.execute("SELECT * FROM notes").fetchall() == [("kept",)]


def test_without_a_backup_nothing_is_migrated(path):
    (path.parent / "backups").write_text("in the way")
    before = path.read_bytes()
    with pytest.raises(StorageError, match=r"chat-v1\.db can't be made"):
        Database(path, TWO)
    assert path.read_bytes() == before


def test_a_failed_migration_changes_nothing(path):
    with pytest.raises(sqlcipher3.OperationalError):
        Database(path, [*ONE, ("DELETE FROM notes", "NOT SQL")])
    with closing(Database(path, ONE)) as database:
        assert database.rows("SELECT * FROM notes") == [("kept",)]


def test_a_newer_database_is_refused_untouched(path):
    Database(path, TWO).close()
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer version"):
        Database(path, ONE)
    assert path.read_bytes() == before


def test_a_damaged_file_is_named(path):
    path.write_bytes(b"not a database" * 99)
    with pytest.raises(StorageError, match=r"chat\.db is damaged"):
        Database(path, ONE)


def test_a_full_disk_is_named_and_the_transaction_undone(path):
    with closing(Database(path, ONE)) as database:
        database.rows("PRAGMA max_page_count = 4")
        with pytest.raises(StorageError, match="is full"):
            database.run_many("INSERT INTO notes VALUES (?)", [("x" * 3000,)] * 20)
        assert database.rows("SELECT * FROM notes") == [("kept",)]
