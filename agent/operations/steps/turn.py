"""Takes a turn with the work before and after it, for callers that wait: the command line, the API and `serve`."""

from collections.abc import Sequence
from pathlib import Path

from agent.chat.attachments import send_files
from agent.chat.live_chat import LiveChat
from agent.chat.reply import Reply
from agent.operations.steps.profile_updates import reflect, update_profile
from agent.session import Session
from agent.workers.job import Caller
from ingest.common.errors import UserError
from ingest.common.faults import explain
from ingest.common.phrases import Phrase
from ingest.common.progress import Report


def take_turn(session: Session, persona_id: str, text: str, caller: Caller, files: Sequence[Path] = ()) -> Reply:
    """Stores the user's message and then the reply. Sending it again after a failure does not double it."""
    chat = LiveChat(session.personas.get(persona_id))
    if files:
        send_files(chat, files, text, once=True)
    else:
        chat.send_once(text)
    if chat.unheard() and not session.needs_help(persona_id):  # someone in danger waits for no download
        listen(session, persona_id, caller)
    before_turn(session, persona_id, caller)
    responder = session.answerer(persona_id)
    reply = responder.reply(responder.history(), caller.stop)
    if reply.notice:
        caller.warn(reply.notice)
    chat.store_reply(reply)
    after_turn(session, persona_id, reply, caller)
    return reply


def listen(session: Session, persona_id: str, caller: Caller) -> None:
    """Transcribes the user's latest voice notes. A failure is only a warning, since the reply then admits it."""
    from agent.importing.transcription import transcribe

    chat = LiveChat(session.personas.get(persona_id))
    try:
        transcribe(chat.store, chat.unheard(), session.hub, caller.report)
    except (UserError, OSError, MemoryError) as error:
        caller.warn(explain(error)[0])
    session.needs_help(persona_id)  # marks words of danger at once, before a summary could read them


def before_turn(session: Session, persona_id: str, caller: Caller) -> None:
    """Downloads the missing models, and learns what has changed."""
    caller.warn_all(fetch_models(session, persona_id, caller.report))
    update_profile(session, persona_id, caller.report, caller.stop, with_model=False)


def after_turn(session: Session, persona_id: str, reply: Reply, caller: Caller) -> None:
    """Reflects on a stored turn. A failure is only a warning, since the next turn catches up."""
    try:
        reflect(session, persona_id, caller.stop, ended=reply.end)
    except (UserError, OSError) as error:
        caller.warn(explain(error)[0])


def fetch_models(session: Session, persona_id: str, report: Report) -> list[Phrase]:
    """Downloads the models that are wanted and missing, and returns the warnings. Someone in danger waits for none."""
    warnings = [] if session.needs_help(persona_id) else session.ready_checks(report)
    return warnings if session.needs_help(persona_id) else warnings + fetch_writer(session, persona_id, report)


def fetch_writer(session: Session, persona_id: str, report: Report) -> list[Phrase]:
    """Downloads the built-in model, if this persona's replies need it, and returns the warnings."""
    if session.persona(persona_id).care.real_words:
        return []
    language, lora = session.language(persona_id), session.lora(persona_id)
    problems = session.models.download(language, report, lora)
    return problems or [*filter(None, [session.models.shortfall(language, lora)])]
