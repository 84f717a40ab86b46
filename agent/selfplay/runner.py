"""Runs a whole self-play at once, for callers that wait: the command line and programs."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from threading import Event
from typing import Any

from agent.safety.helplines import Help
from agent.selfplay.play import SelfPlay
from agent.selfplay.plays import SelfPlays
from agent.selfplay.providers import settings_of
from agent.selfplay.starting import checked_turns, start, user_name_in
from agent.selfplay.templates import Templates
from agent.selfplay.turn_writer import TurnWriter
from agent.session import Session
from agent.storage.messages import Stored
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report

TURNS = 10


class Interrupted(UserError):
    """A turn failed; those before it are stored."""


@dataclass(frozen=True)
class Callbacks:
    on_message: Callable[[Stored], object]
    warn: Callable[[Phrase], object]
    report: Report
    on_danger: Callable[[Help], object] = lambda help: None  # before any turn, which may be slow or fail


def run_selfplay(
    session: Session,
    callbacks: Callbacks,
    personas: Sequence[str],
    topic: str,
    turns: int = TURNS,
    template: str | None = None,
    providers: Sequence[str] = (),
    auto_end: bool = True,
) -> dict[str, Any]:
    """Starts and runs a self-play. `personas` are ids or names. A self-play whose first turn fails is not kept."""
    found = [session.persona(session.personas.find(each).id) for each in personas]
    roles = Templates(session.home.folder).find(template) if template else None
    for provider in providers:
        settings_of(session.home.folder, provider)  # refuses a misspelt one
    with closing(SelfPlays(session.home)) as plays:
        play = start(plays, found, topic, turns, roles, providers, auto_end)
        try:
            return _run(session, play, callbacks)
        finally:
            if not play.turns:
                plays.erase(play.id)


def resume_selfplay(
    session: Session,
    callbacks: Callbacks,
    play_id: str,
    turns: int | None = None,
    say: str | None = None,
    providers: Sequence[str] = (),
    auto_end: bool | None = None,
) -> dict[str, Any]:
    """Runs so many more turns: by default those that are left, or if none are, the usual number."""
    for provider in providers:
        settings_of(session.home.folder, provider)
    with closing(SelfPlays(session.home)) as plays:
        play = plays.get(play_id)
        with play.store.database.transaction():
            play.plan = play.plan.changed(providers, auto_end)
            if turns is not None or play.finished:
                play.extend(TURNS if turns is None else checked_turns(turns))
            if say is not None:
                play.interject(say, user_name_in(play, session.personas, session.home.folder))
        return _run(session, play, callbacks)


def _run(session: Session, play: SelfPlay, callbacks: Callbacks) -> dict[str, Any]:
    writer = TurnWriter(session, play)
    warnings = [] if writer.needs_help() else session.ready_checks(callbacks.report)
    found = None
    if writer.needs_help():
        callbacks.on_danger(found := session.help(play.plan.sides[0].persona, play.store.messages.simulated(1)[0].text))
    for warning in warnings + writer.download(callbacks.report):
        callbacks.warn(warning)
    try:
        for messages in writer.run(Event()):
            for message in messages:
                callbacks.on_message(message)
    except UserError as error:
        if not play.turns:
            raise
        raise Interrupted(
            "{reason} The turns so far are kept; go on with `selfplay --resume {id}`.", reason=error.phrase, id=play.id
        ) from error
    records = [message.record() for message in play.store.messages.all()]
    card = {"needs_help": found is not None, "help": found.to_json() if found else None}
    return {"id": play.id, "messages": records, "ended": play.ended, **card}
