"""Tasks for the chat worker that tend a persona's inner life."""

from typing import TYPE_CHECKING

from agent.workers.job import Job
from ingest.common.phrases import Phrase

# The window imports this module to name its tasks, and must not pay for what they use.
if TYPE_CHECKING:
    from agent.session import Session


def learn(session: "Session", job: Job, persona_id: str) -> bool:
    """Submit it as a background task. True if anything was learned anew."""
    from agent.operations import profile_updates

    return profile_updates.update_profile(session, persona_id, job.report, job.stop)


def reflect(session: "Session", job: Job, persona_id: str, ended: bool, after_turn: bool) -> bool:
    """Submit it as a background task. True if a conversation was over."""
    from agent.operations import profile_updates

    job.report(Phrase("Thinking back"), 0, 0)  # waits while a reply is being written
    return profile_updates.reflect(session, persona_id, job.stop, ended, after_turn)


def likeness(session: "Session", job: Job, persona_id: str) -> None:
    """Tells each `Round` as soon as it is ready."""
    from agent.operations.likeness import rounds

    for each in rounds(session, persona_id, job.stop):
        job.tell(each)
