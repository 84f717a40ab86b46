"""Tasks that fetch models and try out a provider."""

from typing import TYPE_CHECKING

from agent.settings import Settings
from agent.workers.job import Job
from ingest.errors import UserError
from ingest.phrase import Phrase

if TYPE_CHECKING:
    from agent.session import Session


def download(session: "Session", job: Job, language: str) -> list[Phrase]:
    """Gets the language model and then the memory model, resuming where it stopped. Returns what went wrong."""
    from agent.memory import embedder

    problems = session.models.download(language, job.report)
    job.tell(None)  # replies need not wait for the second download
    try:
        embedder.prepare(session.hub, job.report)
    except UserError as error:
        problems.append(error.phrase)
    return list(dict.fromkeys(problems))


def check(session: "Session", job: Job, settings: Settings) -> Phrase:
    """Asks the model of settings that may be unsaved for one word, and says how that went."""
    from agent.llm import checks

    return checks.check(settings, stop=job.stop)


def list_models(session: "Session", job: Job, settings: Settings) -> list[str]:
    from agent.llm import checks

    return checks.list_models(settings)
