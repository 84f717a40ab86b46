"""A persona or a self-play whose folder is there, but whose database does not open."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from agent.storage.database import Damaged, TooNew, damaged
from agent.storage.store import DATABASE_FILE
from ingest.common.faults import explain
from ingest.common.phrases import Phrase


@dataclass(frozen=True)
class Unopened:
    folder: Path
    problem: Phrase
    damaged: bool
    newer: bool
    selfplay: bool
    name: str = ""
    copy: Path | None = None  # of the real messages, in processed/

    @property
    def id(self) -> str:
        return self.folder.name

    @classmethod
    def of(cls, folder: Path, error: Exception, copies: Path | None = None) -> Self:
        """`copies` is where a persona's processed files lie, which still know the name. A self-play has none."""
        from ingest import processed

        database = folder / DATABASE_FILE
        try:
            database.stat()
        except OSError as lacking:  # a folder that may not be entered is no damage
            error = damaged(database) if isinstance(lacking, FileNotFoundError) else lacking
        state = folder, explain(error)[0], isinstance(error, Damaged), isinstance(error, TooNew), copies is None
        if copies is None or not (header := processed.headers(copies).get(folder.name)):
            return cls(*state)
        whole = copies.glob(f"[!.]*-{folder.name}.json")  # a hidden one was cut short
        return cls(*state, str(header.get("name") or ""), next(whole, None))
