"""The results of backing up, previewing and restoring, as the front ends show them. It is quick to import."""

from dataclasses import dataclass, field
from pathlib import Path

from agent.storage.snapshots import ChatSummary
from ingest.common.phrases import Phrase

# How a backup's persona stands to those in the data folder.
NEW, PRESENT, NAMESAKE, DAMAGED = "new", "present", "namesake", "damaged"
# What a restore did with a chat. UNDONE means that what a partial safety copy held is back.
ADDED, REPLACED, REPAIRED, COPIED, KEPT, UNDONE = "added", "replaced", "repaired", "copied", "kept", "undone"


@dataclass(frozen=True)
class BackupResult:
    path: Path
    size: int
    personas: dict[str, ChatSummary]
    selfplays: int
    warnings: list[Phrase]

    def to_json(self) -> dict[str, object]:
        personas = [{"id": key, "name": it.name, "messages": it.messages} for key, it in self.personas.items()]
        found = {"path": str(self.path), "bytes": self.size, "personas": personas, "selfplays": self.selfplays}
        return found | {"warnings": [*map(str, self.warnings)]}


@dataclass(frozen=True)
class BackupPersona:
    """A persona in a backup. A namesake is another persona here with the same name or Telegram account."""

    id: str
    saved: ChatSummary
    state: str
    here: ChatSummary | None = None
    namesake: str = ""  # its id

    @property
    def needs_choice(self) -> bool:
        return self.state in (PRESENT, NAMESAKE)

    def to_json(self) -> dict[str, object]:
        found = {"id": self.id, "name": self.saved.name, "messages": self.saved.messages, "last": self.saved.last}
        return found | {"state": self.state, "messages_here": self.here and self.here.messages}


@dataclass(frozen=True)
class BackupPreview:
    made: str
    personas: list[BackupPersona]
    selfplays: int
    action: str  # of a safety copy

    def to_json(self) -> dict[str, object]:
        return {"made": self.made, "personas": [each.to_json() for each in self.personas], "selfplays": self.selfplays}


@dataclass
class RestoredChat:
    """What becomes of one chat of the backup."""

    saved_id: str
    id: str
    name: str
    messages: int
    outcome: str
    beside: str = ""  # for a copy: the id of the persona that was here


@dataclass
class RestoreResult:
    personas: list[RestoredChat]
    selfplays: list[RestoredChat] = field(default_factory=list)
    warnings: list[Phrase] = field(default_factory=list)
    backup: Path | None = None  # the safety copy of what was replaced

    def to_json(self) -> dict[str, object]:
        personas = [{"id": s.id, "name": s.name, "messages": s.messages, "outcome": s.outcome} for s in self.personas]
        found = {"personas": personas, "selfplays": len(self.selfplays), "warnings": [*map(str, self.warnings)]}
        return found | ({"backup": str(self.backup)} if self.backup else {})


@dataclass
class Originals:
    exports: list[Path] = field(default_factory=list)  # they hold this chat and nothing else
    shared: list[Path] = field(default_factory=list)  # they hold more, or are another persona's too: they stay
    files: dict[Path, tuple[int, int]] = field(default_factory=dict)  # the exports and their media, as they were seen

    @property
    def size(self) -> int:
        return sum(size for size, _ in self.files.values())
