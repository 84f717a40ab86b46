"""Tasks that export or analyse a persona's chat or a self-play."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from agent.workers.job import Job

# The window imports this module to name its tasks, and must not pay for what they use.
if TYPE_CHECKING:
    from agent.exports.charts import Analysis
    from agent.session import Session
    from agent.storage.store import PersonaStore
    from ingest.common.phrases import Phrase


def export(
    session: "Session", job: Job, chat_id: str, format: str, out: Path, part: str, replace: bool
) -> "list[Phrase]":
    """Returns what the user is to be told."""
    from agent.exports import exporting

    with _chat(session, chat_id) as store:
        return exporting.export(session.home, store, format, out, part, job.report, session.reader, replace).notes


def analyse(session: "Session", job: Job, chat_id: str) -> "Analysis":
    """Submit it to the chat worker, which holds the embedder, as a background task."""
    from agent.exports import analysis
    from agent.exports.selection import Selection

    with _chat(session, chat_id) as store:
        return analysis.analyse(Selection(store, report=job.report), session.reader)


@contextmanager
def _chat(session: "Session", chat_id: str) -> "Iterator[PersonaStore]":
    from agent.exports.exporting import find_chat
    from agent.selfplay.plays import SelfPlays

    with closing(SelfPlays(session.home)) as plays:
        yield find_chat(session.personas, plays, chat_id)
