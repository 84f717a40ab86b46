"""The results of an import, of its undo and of joining two personas, as the front ends show them."""

from dataclasses import dataclass
from pathlib import Path

from ingest.common.phrases import Phrase


@dataclass(frozen=True)
class ImportResult:
    id: str
    name: str
    messages: int  # all that the persona now has
    added: int
    warnings: list[Phrase]
    created: bool = False
    import_key: int = 0  # for `undo_import`
    swapped: bool = False  # it put the persona's sides the other way round


@dataclass(frozen=True)
class MergeResult:
    id: str
    name: str
    merged: str  # the id of the persona that is now part of this one
    messages: int  # all that the persona now has
    added: int
    warnings: list[Phrase]
    backup: Path  # the safety copy of both

    def to_json(self) -> dict[str, object]:
        return vars(self) | {"warnings": [*map(str, self.warnings)], "backup": str(self.backup)}


@dataclass(frozen=True)
class UndoResult:
    removed: int
    restored: int
    messages: int  # what the persona has left; at 0 a front end may offer to delete it
