"""Tasks that fetch models, transcribe with one, and try out a provider. They run in the job worker."""

from typing import TYPE_CHECKING

from agent.settings import Settings
from agent.workers.job import Job
from ingest.common.phrases import Phrase

if TYPE_CHECKING:
    from agent.llm.provider import LoraAdapter
    from agent.session import Session


def download(session: "Session", job: Job, language: str, lora: "LoraAdapter | None" = None) -> list[Phrase]:
    """Gets the memory model and then the language model, resuming where it stopped. Returns what went wrong."""
    problems = session.fetch_embedder(job.report)
    job.tell(None)  # the safety checks need not wait for the second download
    return list(dict.fromkeys(problems + session.models.download(language, job.report, lora)))


def download_for_checks(session: "Session", job: Job) -> list[Phrase]:
    return session.ready_checks(job.report)


def transcribe(session: "Session", job: Job, persona_id: str) -> int:
    """Downloads the speech model if there is anything to hear. Tells its warnings, and returns how many it wrote."""
    from agent.importing import transcription

    store = session.personas.get(persona_id)
    if not transcription.untranscribed(store):
        return 0
    written = transcription.transcribe_voice(store, session.hub, job.report)
    for warning in transcription.voice_warnings(store):
        job.tell(warning)
    return written


def check(session: "Session", job: Job, settings: Settings) -> Phrase:
    """Asks the model of settings that may be unsaved for one word, and says how that went."""
    from agent.llm import checks

    return checks.check(settings, stop=job.stop)


def list_models(session: "Session", job: Job, settings: Settings) -> list[str]:
    from agent.llm import checks

    return checks.list_models(settings)
