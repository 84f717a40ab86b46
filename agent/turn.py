"""A whole turn at once, for callers that wait: the command line and programs."""

from collections.abc import Callable
from threading import Event

from agent.afterwork import learn, reflect
from agent.faults import explain
from agent.memory.chroma import IndexUnavailable
from agent.replies.reply import Reply
from agent.session import Session
from agent.talk.chat import LiveChat
from ingest.errors import UserError
from ingest.phrase import Phrase
from ingest.progress import Report


def settle_in(session: Session, persona_id: str, report: Report) -> list[Phrase]:
    """After an import: builds the vectors and learns the person. Chat works without them, so it only warns."""
    warnings = session.fetch_embedder(report)
    try:
        session.index(persona_id, report)
    except IndexUnavailable as error:
        warnings.append(error.phrase)
    learn(session, persona_id, report)
    return warnings


def learn_voice(session: Session, persona_id: str, report: Report) -> list[Phrase]:
    """After an import, where the settings ask for it. The import has succeeded, so it only warns."""
    if not (minutes := session.settings().train_on_import):
        return []
    from agent.training.plan import Wishes
    from agent.training.teaching import Teacher

    try:
        teacher = Teacher(session, persona_id, report)
        outcome = teacher.teach(teacher.plan(Wishes(minutes)), Event())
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
    language, tuning = session.voice(persona_id).style.language, session.tuning(persona_id)
    problems = session.models.download(language, report, tuning)
    return problems or [*filter(None, [session.models.shortfall(language, tuning)])]


def take_turn(session: Session, persona_id: str, text: str, report: Report, warn: Callable[[Phrase], None]) -> Reply:
    """The user's message is stored first. Sending it again after a failure retries, and does not double it."""
    chat = LiveChat(session.personas.get(persona_id))
    chat.send_once(text)
    for warning in get_ready(session, persona_id, report):
        warn(warning)
    learn(session, persona_id, report, with_model=False)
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
