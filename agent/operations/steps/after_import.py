"""What follows an import, for the callers that wait. The import has succeeded, so each step only returns warnings."""

from agent.llm.adapters.plan import TrainingOptions
from agent.memory.index.chroma import IndexUnavailable
from agent.operations.steps.profile_updates import update_profile
from agent.operations.training import train
from agent.session import Session
from agent.workers.job import Caller
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report


def index_after_import(session: Session, persona_id: str, report: Report) -> list[Phrase]:
    """Builds the vectors and learns the person."""
    warnings = session.fetch_embedder(report)
    try:
        session.index(persona_id, report)
    except IndexUnavailable as error:
        warnings.append(error.phrase)
    update_profile(session, persona_id, report)
    return warnings


def learn_voice(session: Session, persona_id: str, report: Report) -> list[Phrase]:
    """Trains the built-in model, where the settings ask for that."""
    if not (minutes := session.settings().train_on_import):
        return []
    try:
        outcome = train(session, persona_id, TrainingOptions(minutes), Caller(report))
    except UserError as error:
        return [error.phrase]
    return [] if outcome.adopted else [outcome.sentence]
