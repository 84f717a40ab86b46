"""The results of backing up, previewing and restoring, as the front ends show them. It is quick to import."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from agent.storage.snapshots import ChatSummary
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase


class PasswordNeeded(UserError):
    """The backup is encrypted, and what was given does not open it."""


class Presence(StrEnum):
    """How a backup's chat stands to those in the data folder."""

    NEW = "new"
    PRESENT = "present"
    NAMESAKE = "namesake"  # another persona here has the same name or Telegram account
    DAMAGED = "damaged"


class Outcome(StrEnum):
    """What a restore does with a chat."""

    ADDED = "added"
    REPLACED = "replaced"
    REPAIRED = "repaired"
    COPIED = "copied"
    KEPT = "kept"
    UNDONE = "undone"  # what a partial safety copy held is back


@dataclass(frozen=True)
class BackupResult:
    path: Path
    size: int
    personas: dict[str, ChatSummary]
    selfplays: int
    warnings: list[Phrase]
    encrypted: bool = False

    def to_json(self) -> dict[str, object]:
        personas = [{"id": key, "name": it.name, "messages": it.messages} for key, it in self.personas.items()]
        found = {"path": str(self.path), "bytes": self.size, "personas": personas, "selfplays": self.selfplays}
        return found | {"encrypted": self.encrypted, "warnings": [*map(str, self.warnings)]}


@dataclass(frozen=True)
class BackupPersona:
    """A persona in a backup."""

    id: str
    saved: ChatSummary
    state: Presence
    here: ChatSummary | None = None
    namesake: str = ""  # its id

    @property
    def needs_choice(self) -> bool:
        return self.state in (Presence.PRESENT, Presence.NAMESAKE)

    def to_json(self) -> dict[str, object]:
        found = {"id": self.id, "name": self.saved.name, "messages": self.saved.messages, "last": self.saved.last}
        return found | {"state": self.state.value, "messages_here": self.here and self.here.messages}


@dataclass(frozen=True)
class BackupPreview:
    made: str
    personas: list[BackupPersona]
    selfplays: int
    action: str  # of a safety copy
    encrypted: bool = False  # and not opened, so nothing else is known

    def to_json(self) -> dict[str, object]:
        return {"made": self.made, "personas": [each.to_json() for each in self.personas], "selfplays": self.selfplays}


@dataclass
class RestoredChat:
    """What becomes of one chat of the backup."""

    saved_id: str
    id: str
    name: str
    messages: int
    outcome: Outcome
    beside: str = ""  # for a copy: the id of the persona that was here

    @property
    def overwrites(self) -> bool:
        return self.outcome in (Outcome.REPLACED, Outcome.REPAIRED)

    def to_json(self) -> dict[str, object]:
        return {"id": self.id, "name": self.name, "messages": self.messages, "outcome": self.outcome.value}


@dataclass
class RestoreResult:
    personas: list[RestoredChat]
    selfplays: list[RestoredChat] = field(default_factory=list)
    warnings: list[Phrase] = field(default_factory=list)
    backup: Path | None = None  # the safety copy of what was replaced

    @property
    def written(self) -> list[RestoredChat]:
        """Returns the personas that are taken from the backup."""
        return [chat for chat in self.personas if chat.outcome != Outcome.KEPT]

    def to_json(self) -> dict[str, object]:
        personas = [chat.to_json() for chat in self.personas]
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
