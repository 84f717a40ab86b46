"""Records the imports of a persona, and which messages each of them brought."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import TypedDict

from agent.storage.database import Table, encoded
from agent.storage.messages import SIMULATED_START, Stored


class ImportDetails(TypedDict, total=False):
    """What an import records of its file and its result. Earlier releases wrote only some of these."""

    origin: str  # the chat that the file is an export of
    exporter: str  # the key of the member who made the export
    partner: str
    partner_key: str
    me: str
    me_key: str
    by_partner: bool
    guessed: bool | None  # the file did not say who is who
    swapped: bool | None  # it put the persona's sides the other way round
    zones: list[tuple[str, int]]  # from each timestamp on, the seconds ahead of UTC
    edited: list[str]  # the timestamps of the messages that it marks as edited
    tag: str  # of the files that the `data` verb writes for this chat
    added: int
    reach: int | None  # the latest moment that it knows of, in seconds
    idle: bool | None  # it changed nothing


@dataclass(frozen=True)
class Import:
    key: int
    at: str  # the wall clock, like a message's timestamp
    source: str  # the file's name, or "" for pasted text
    format: str
    finished: bool
    details: ImportDetails

    @property
    def added(self) -> int:
        return int(self.details.get("added", 0))

    @property
    def by_partner(self) -> bool:
        """Tells whether the other person made the export."""
        return bool(self.details.get("by_partner", self.details["exporter"] == self.details["partner_key"]))


@dataclass(frozen=True)
class Link:
    message: int
    replaced: Stored | None  # the message as it stood before this import improved it
    alone: bool  # no other import holds the message
    later: int | None  # the next import that holds it


class ImportTable(Table):
    @contextmanager
    def bulk_transaction(self) -> Iterator[None]:
        """Runs one transaction without the log, which writes all twice. Only for a database that a failure discards."""
        self._database.rows("PRAGMA journal_mode = MEMORY")
        self._database.rows("PRAGMA cache_size = -64000")
        with self._database.transaction():
            yield
        self._database.rows("PRAGMA journal_mode = WAL")

    def all(self) -> list[Import]:
        """Returns the imports oldest first, the unfinished ones too."""
        rows = self._database.rows("SELECT key, at, source, format, finished, details FROM imports ORDER BY key")
        decoded = self._database.decoded
        return [Import(key, at, source, kind, bool(done), decoded(more)) for key, at, source, kind, done, more in rows]

    def finished(self) -> list[Import]:
        """Returns the finished imports, which are those that can be undone, oldest first."""
        return [past for past in self.all() if past.finished]

    def unfinished(self) -> list[Import]:
        """Returns the imports that are running, or that a kill cut short, oldest first."""
        return [past for past in self.all() if not past.finished]

    def begin(self, source: str, format: str, details: ImportDetails) -> int:
        return self._database.run(
            "INSERT INTO imports (at, source, format, details) VALUES (?, ?, ?, ?)",
            (datetime.now().isoformat(" ", "seconds"), source, format, encoded(details)),
        )

    def adopt(self, past: Import) -> int:
        """Records another persona's import as one of this one's, and returns its key here."""
        details = {name: value for name, value in past.details.items() if name not in ("idle", "swapped")}
        sql = "INSERT INTO imports (at, source, format, finished, details) VALUES (?, ?, ?, 1, ?)"
        return self._database.run(sql, (past.at, past.source, past.format, encoded(details)))

    def finish(self, key: int, added: int) -> None:
        self.update_details(key, {"added": added})
        self._database.run("UPDATE imports SET finished = 1 WHERE key = ?", (key,))

    def update_details(self, key: int, details: ImportDetails) -> None:
        """Changes these details; None removes one."""
        sql = "UPDATE imports SET details = json_patch(details, ?) WHERE key = ?"
        self._database.run(sql, (encoded(details), key))

    def reopen(self, key: int) -> None:
        """Marks an import as one to be removed, so that an undo which is killed halfway gets completed."""
        self._database.run("UPDATE imports SET finished = 0 WHERE key = ?", (key,))

    def remove(self, key: int) -> None:
        with self._database.transaction():
            self._database.run("DELETE FROM imports WHERE key = ?", (key,))
            # A later import that had changed nothing may now be the only one that holds some messages.
            self._database.run("UPDATE imports SET details = json_remove(details, '$.idle') WHERE key > ?", (key,))

    def swap_sides(self) -> None:
        """Swaps the sides of the real messages, of their forms that an undo brings back, and of their deleted facts."""
        real = f"FROM messages WHERE position < {SIMULATED_START}"
        with self._database.transaction():
            self._database.run(f"UPDATE messages SET mine = NOT mine WHERE key IN (SELECT key {real})")
            mine = "json_extract(replaced, '$.mine')"
            flipped = f"json_set(replaced, '$.mine', json(iif({mine}, 'false', 'true')))"
            self._database.run(f"UPDATE import_links SET replaced = {flipped} WHERE {mine} NOT NULL")
            stated = f"json_extract(sources, '$[0]') IN (SELECT key {real})"
            self._database.run(f"UPDATE facts SET mine = NOT mine WHERE deleted AND {stated}")

    def link_new(self, key: int, messages: range) -> None:
        self._database.run(
            "INSERT INTO import_links SELECT key, ?, NULL FROM messages WHERE key >= ? AND key < ?",
            (key, messages.start, messages.stop),
        )

    def link(self, key: int, messages: Iterable[tuple[int, Stored | None]], keep: bool = False) -> None:
        """Records that the import holds these messages, given as (message key, what the import replaced) pairs.

        With `keep`, a link that is there already stays as it is.
        """
        rows = [(message, key, old and encoded(old)) for message, old in messages]
        self._database.run_many(f"INSERT OR {'IGNORE' if keep else 'REPLACE'} INTO import_links VALUES (?, ?, ?)", rows)

    def unlink(self, key: int, messages: Sequence[int]) -> None:
        rows = [(message, key) for message in messages]
        self._database.run_many("DELETE FROM import_links WHERE message_key = ? AND import_key = ?", rows)

    def link_pages(self, key: int, size: int) -> Iterator[list[Link]]:
        """Yields the import's links in the order of their messages' keys."""
        others = "FROM import_links other WHERE other.message_key = own.message_key AND other.import_key"
        sql = f"""SELECT message_key, replaced, NOT EXISTS (SELECT 1 {others} != ?2),
                (SELECT min(import_key) {others} > ?2)
            FROM import_links own WHERE message_key > ?1 AND import_key = ?2 ORDER BY message_key LIMIT ?3"""
        decoded = self._database.decoded
        for rows in self._database.pages(sql, 0, key, size):
            yield [Link(row[0], row[1] and Stored(**decoded(row[1])), bool(row[2]), row[3]) for row in rows]
