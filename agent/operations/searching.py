"""The search box's task. It runs in the chat worker, which holds the vectors."""

from typing import TYPE_CHECKING

from agent.storage.database import StorageError
from agent.storage.hurts import hurts_in
from agent.storage.messages import Stored
from agent.workers.job import Job
from ingest.common.errors import Cancelled

if TYPE_CHECKING:
    from agent.session import Session

Match = tuple[str, Stored]  # a persona's id, and a message of theirs

MOST_LITERAL = 200
_MOST_RELATED = 20
_CHATS_BY_MEANING = 3  # as many as a session keeps open: with more, each search would load them all again


def search(session: "Session", job: Job, persona_ids: list[str], query: str) -> list[Match]:
    """Tells the messages that hold the words, newest first. Then returns related ones from the first few chats."""
    from agent.memory.literal_search import find

    literal: list[Match] = []
    hidden: set[tuple[str, str]] = set()
    failure = None
    for each in persona_ids:
        try:
            store = session.personas.get(each)
            hidden |= {(each, hurt.id) for hurt in hurts_in(store)}
            literal += [(each, m) for m in find(store, query, MOST_LITERAL) if (each, m.id) not in hidden]
        except StorageError as error:  # one damaged chat must not hide what the others hold
            failure = error
    literal.sort(key=lambda match: match[1].timestamp or "", reverse=True)
    job.tell(literal[:MOST_LITERAL])
    if failure:
        raise failure
    shown = hidden | {(each, message.id) for each, message in literal}
    ranked = []
    for each in persona_ids[:_CHATS_BY_MEANING]:
        if job.stop.is_set():
            raise Cancelled
        found = (m for m in session.search(each, query, _MOST_RELATED) if (each, m.id) not in shown)
        ranked += [(rank, (each, message)) for rank, message in enumerate(found)]
    return [match for _, match in sorted(ranked, key=lambda pair: pair[0])][:_MOST_RELATED]
