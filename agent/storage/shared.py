"""What was shared in the real chat, by kind."""

from agent.storage.messages import SIMULATED_START, Stored
from agent.storage.schema import KIND
from agent.storage.store import PersonaStore

KINDS = ("image", "video", "gif", "voice", "music", "file", "link")

_OF_KIND = f"{KIND} NOT NULL AND {KIND} = ? AND position < ?"


def shared_counts(store: PersonaStore) -> dict[str, int]:
    """Only the kinds that occur, in the order of KINDS."""
    sql = f"SELECT count(*) FROM messages WHERE {_OF_KIND}"
    return {kind: count for kind in KINDS if (count := store.database.value(sql, (kind, SIMULATED_START)))}


def shared(store: PersonaStore, kind: str, limit: int, before: int = SIMULATED_START) -> list[Stored]:
    """Newest first, from before a position."""
    return store.messages.select(f"{_OF_KIND} ORDER BY position DESC LIMIT ?", kind, before, limit)
