"""Tasks for the chat worker, the one process that holds the models and the vector indexes."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from agent.chat.live_chat import LiveChat
from agent.chat.reply import Reply
from agent.storage.data_dir import DataDir
from agent.storage.store import DATABASE_FILE
from agent.workers.job import Job
from ingest.common.logs import start_log
from ingest.common.phrases import Phrase
from ingest.message import Message

# The window imports this module to name its tasks, and must not pay for what they use.
if TYPE_CHECKING:
    from agent.llm.provider import LoraAdapter
    from agent.session import Session


@contextmanager
def open_session(folder: Path, log_name: str) -> Iterator["Session"]:
    """A worker's context. The process that starts the worker must own the data folder."""
    from agent.session import Session

    home = DataDir(folder)
    start_log(home.logs, log_name)
    with home.serving(), closing(Session.open(home, owner=True)) as session:
        yield session


@dataclass(frozen=True)
class Needs:
    """What is still to be downloaded for a persona; sizes are in bytes."""

    language: str
    model: tuple[str, int] | None
    embedder: int
    lora: "LoraAdapter | None" = None  # a learned voice needs the model that it was trained on
    shortfall: Phrase | None = None  # why no model that makes sense writes the replies, if none is on offer


def reply(session: "Session", job: Job, persona_id: str, again: bool = False) -> Reply:
    """Answers the chat as it stands, or with `again` as it stood before the last reply.

    It stores nothing of it. Each `Bubble` is told as soon as it is written; the window hands its message to
    `LiveChat.deliver`, and at the end the result to `LiveChat.conclude`.
    """
    responder = replace(session.answerer(persona_id), hurry=True)
    rejected = LiveChat(responder.persona.store).last_reply() if again else []
    return responder.reply(responder.history(again), job.stop, job.tell, rejected=rejected)


def warm(session: "Session", job: Job, persona_id: str, draft: str = "") -> None:
    """Loads the models and reads the prompt as far as it is typed, so that the next reply has little left to do."""
    responder = session.responder(persona_id)
    typed = [Message("", "", True, draft.strip())] if draft.strip() else []
    responder.warm([*responder.history(), *typed], job.stop)


def index(session: "Session", job: Job, persona_id: str) -> None:
    """Builds the vectors that are missing. Submit it as a background task."""
    session.index(persona_id, job.report)


def needs(session: "Session", job: Job, persona_id: str) -> Needs:
    language, lora = session.corpus(persona_id).style.language, session.lora(persona_id)
    if session.persona(persona_id).care.real_words:
        return Needs(language, None, session.embedder_download_size())
    offer, shortfall = session.models.offer(language, lora), session.models.shortfall(language, lora)
    return Needs(language, offer, session.embedder_download_size(), lora, shortfall)


def erase(session: "Session", job: Job, persona_id: str) -> None:
    """The window first cancels this persona's tasks and releases its own store."""
    if not (database := session.home.personas / persona_id / DATABASE_FILE).exists():
        database.touch()  # a folder that has lost it would not count as a persona
    from agent.operations import erasing

    erasing.erase(session, persona_id)
