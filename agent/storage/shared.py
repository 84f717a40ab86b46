"""What was shared in the real chat, by kind, but for the times that are put away."""

from agent.storage.messages import SIMULATED_START, Stored
from agent.storage.schema import KIND
from agent.storage.store import PersonaStore

KINDS = ("image", "video", "gif", "voice", "music", "file", "link")

_OF_KIND = f"{KIND} NOT NULL AND {KIND} = ? AND position < ?"


def shared_counts(store: PersonaStore) -> dict[str, int]:
    """Only the kinds that occur, in the order of KINDS."""
    return {kind: count for kind in KINDS if (count := store.visible.count_where(_OF_KIND, kind, SIMULATED_START))}


def shared(store: PersonaStore, kind: str, limit: int, before: int = SIMULATED_START) -> list[Stored]:
    """Newest first, from before a position."""
    return store.visible.select(f"{_OF_KIND} ORDER BY position DESC LIMIT ?", kind, before, limit)
