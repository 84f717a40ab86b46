"""What was shared in the real chat, by kind."""

from agent.storage.messages import SIMULATED_START, Stored
from agent.storage.store import PersonaStore

KINDS = ("image", "video", "gif", "voice", "music", "file", "link")

_LINKED = "(instr(text, '://') OR instr(text, 'www.') OR instr(extra, '\"href\"'))"
_KIND = f"CASE WHEN type != 'text' THEN type WHEN {_LINKED} THEN 'link' END"


def shared_counts(store: PersonaStore) -> dict[str, int]:
    """Only the kinds that occur, in the order of KINDS."""
    # The plus makes it one pass through the table, not a walk of the position index.
    sql = f"SELECT {_KIND} AS kind, count(*) FROM messages WHERE +position < ? AND kind NOT NULL GROUP BY kind"
    counts = dict(store.database.rows(sql, (SIMULATED_START,)))
    return {kind: counts[kind] for kind in KINDS if kind in counts}


def shared(store: PersonaStore, kind: str, limit: int, before: int = SIMULATED_START) -> list[Stored]:
    """Newest first, from before a position."""
    return store.messages.select(f"position < ? AND {_KIND} = ? ORDER BY position DESC LIMIT ?", before, kind, limit)
