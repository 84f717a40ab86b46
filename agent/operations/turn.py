"""A whole turn at once, for callers that wait: the command line and programs."""

from collections.abc import Callable
from threading import Event

from agent.chat.live_chat import LiveChat
from agent.chat.reply import Reply
from agent.memory.index.chroma import IndexUnavailable
from agent.operations.profile_updates import reflect, update_profile
from agent.session import Session
from ingest.common.errors import UserError
from ingest.common.faults import explain
from ingest.common.phrases import Phrase
from ingest.common.progress import Report


def index_after_import(session: Session, persona_id: str, report: Report) -> list[Phrase]:
    """After an import: builds the vectors and learns the person. Chat works without them, so it only warns."""
    warnings = session.fetch_embedder(report)
    try:
        session.index(persona_id, report)
    except IndexUnavailable as error:
        warnings.append(error.phrase)
    update_profile(session, persona_id, report)
    return warnings


def learn_voice(session: Session, persona_id: str, report: Report) -> list[Phrase]:
    """After an import, where the settings ask for it. The import has succeeded, so it only warns."""
    if not (minutes := session.settings().train_on_import):
        return []
    from agent.llm.adapters.plan import TrainingOptions
    from agent.training.pipeline import TrainingPipeline

    try:
        teacher = TrainingPipeline(session, persona_id, report)
        outcome = teacher.teach(teacher.plan(TrainingOptions(minutes)), Event())
    except UserError as error:
        return [error.phrase]
    return [] if outcome.adopted else [outcome.sentence]


def get_ready(session: Session, persona_id: str, report: Report) -> list[Phrase]:
    """Downloads the models that are wanted and missing, and returns the warnings. Someone in danger waits for none."""
    warnings = [] if session.needs_help(persona_id) else session.ready_checks(report)
    return warnings if session.needs_help(persona_id) else warnings + fetch_writer(session, persona_id, report)


def fetch_writer(session: Session, persona_id: str, report: Report) -> list[Phrase]:
    """Downloads the built-in model, if this persona's replies need it, and returns the warnings."""
    if session.persona(persona_id).care.real_words:
        return []
    language, lora = session.corpus(persona_id).style.language, session.lora(persona_id)
    problems = session.models.download(language, report, lora)
    return problems or [*filter(None, [session.models.shortfall(language, lora)])]


def take_turn(session: Session, persona_id: str, text: str, report: Report, warn: Callable[[Phrase], None]) -> Reply:
    """The user's message is stored first. Sending it again after a failure retries, and does not double it."""
    chat = LiveChat(session.personas.get(persona_id))
    chat.send_once(text)
    for warning in get_ready(session, persona_id, report):
        warn(warning)
    update_profile(session, persona_id, report, with_model=False)
    responder = session.answerer(persona_id)
    reply = responder.reply(responder.history(), Event())
    if reply.notice:
        warn(reply.notice)
    with chat.store.database.transaction():
        for message in reply.messages:
            chat.deliver(message)
        chat.conclude(reply)
        chat.mark_read()
    try:
        reflect(session, persona_id, Event(), ended=reply.end)
    except (UserError, OSError) as error:  # the reply is stored, and the next turn catches up
        warn(explain(error)[0])
    return reply
