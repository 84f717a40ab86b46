"""Copies a database from under one key, or none, to under another."""

from contextlib import closing
from pathlib import Path

import sqlcipher3

from agent.storage.database import connect, damaged, disk_failed, explained, raw_key, too_new, uri_of
from agent.storage.schema import MIGRATIONS
from ingest.common.vault import key_of


def rekey(source: Path, target: Path) -> None:
    """Writes `target` under the key of its folder, and checks it. Raises Damaged, TooNew or Unwritable."""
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
