"""Tasks that bring chats in and take them out again. They run in the job worker."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

import assets
from agent.workers.job import Job
from ingest import sides
from ingest.chat import Chat, Member
from ingest.errors import Cancelled, UserError
from ingest.message import Message
from ingest.phrase import Phrase

if TYPE_CHECKING:
    from agent.session import Session
    from ingest.reading import Reading


@dataclass(frozen=True)
class Source:
    paths: list[Path]
    pasted: bool = False  # the one path holds pasted text; sent down the pipe, a long one would stall the window


@dataclass(frozen=True)
class Found:
    """A chat, without its bulk."""

    index: int
    name: str
    count: int
    two_sided: bool
    members: list[Member]
    me: Member | None
    partner: Member | None
    sides_guessed: bool
    suggested: bool
    warnings: list[Phrase]
    review: list[Message] | None  # all its messages, where they were read from pictures


@dataclass(frozen=True)
class DateDoubt:
    order: str
    first: str | None  # the chat's first and last timestamps, read in that order
    last: str | None


@dataclass(frozen=True)
class Survey:
    """The task's question. Its answer is a list of `Pick`, or a date order in which to read again."""

    chats: list[Found]
    warnings: list[Phrase]
    dates: DateDoubt | None


@dataclass(frozen=True)
class Pick:
    """One persona to make or grow."""

    chat: int
    me: Member | None
    partner: Member
    into: str | None = None
    separate: bool = False
    corrected: list[Message] | None = None  # in place of the chat's messages; `sender_key` tells whose each is
    names: dict[str, str] = field(default_factory=dict)  # new names for members, by key


def bring_in(session: "Session", job: Job, source: Source) -> None:
    """Reads, asks which chats to take, and tells each one's `Imported` as soon as it is stored."""
    from agent.importing import import_chat

    reading, picks = _ask(session, job, source, _read(session, job, source, None))
    for pick in picks:
        chat = _picked(reading.chats[pick.chat], pick)
        with _alone(session, job):
            job.tell(import_chat(session.personas, chat, pick.into, job.report, separate=pick.separate))


def demo(session: "Session", job: Job) -> None:
    """Like `bring_in`, without a question."""
    from agent.importing import import_files

    with _alone(session, job):
        results = import_files(session.personas, [assets.FOLDER / "demo" / "result.json"], report=job.report)
    for result in results:
        job.tell(result)


def save_processed(session: "Session", job: Job, persona_id: str) -> None:
    from agent import importing

    with _alone(session, job):
        importing.save_processed(session.personas.get(persona_id), session.home.processed)


def undo(session: "Session", job: Job, persona_id: str, import_key: int) -> int:
    """Returns how many messages were removed."""
    from agent.importing import undo_import

    with _alone(session, job):
        return undo_import(session.personas.get(persona_id), import_key).removed


def recover(session: "Session", job: Job) -> None:
    from agent import importing

    with _alone(session, job):
        importing.recover(session.personas, session.home.processed)


def release(session: "Session", job: Job, persona_id: str) -> None:
    """Lets go of a persona that is about to be erased."""
    session.personas.release(persona_id)


@contextmanager
def _alone(session: "Session", job: Job) -> Iterator[None]:
    """Each task has a thread of its own, and the window lets the user go on while an undo runs."""
    while not session.changing_history.acquire(timeout=0.1):
        if job.stop.is_set():
            raise Cancelled
    try:
        yield
    finally:
        session.changing_history.release()


def _read(session: "Session", job: Job, source: Source, date_order: str | None) -> "Reading":
    from ingest.reading import Options, read, read_text

    options = Options(date_order=date_order, fetch=session.hub.fetch)
    if source.pasted:
        reading = read_text(source.paths[0].read_bytes().decode(), options)
    else:
        reading = read(source.paths, options, job.report)
    for chat in reading.chats:  # the sheet asks for the order itself, and has no flags
        chat.warnings = [warning for warning in chat.warnings if "--date-order" not in warning.template]
    return reading


def _ask(session: "Session", job: Job, source: Source, reading: "Reading") -> tuple["Reading", list[Pick]]:
    doubtful = next((index for index, chat in enumerate(reading.chats) if chat.dates_ambiguous), None)
    known = [store.name for store in session.personas.all()]
    refusal: list[Phrase] = []
    while True:
        chats = [_oriented(chat, known) for chat in reading.chats]
        suggested = {id(chat) for chat in sides.suggested(chats)}
        found = [_found(index, chat, id(chat) in suggested) for index, chat in enumerate(chats)]
        dates = None if doubtful is None else _doubt(chats[min(doubtful, len(chats) - 1)])
        answer = job.ask(Survey(found, refusal + reading.warnings, dates))
        if not isinstance(answer, str):
            return reading, answer
        try:
            reading, refusal = _read(session, job, source, answer), []
        except UserError as error:
            refusal = [error.phrase]


def _oriented(chat: Chat, known: list[str]) -> Chat:
    """Someone who is already a persona is a better guess for the partner than whoever wrote first."""
    if chat.sides_guessed and chat.me and chat.partner:
        mine, theirs = (any(sides.named([side], name) for name in known) for side in (chat.me, chat.partner))
        if mine and not theirs:
            return replace(sides.swapped(chat), sides_guessed=True)
    return chat


def _found(index: int, chat: Chat, suggested: bool) -> Found:
    return Found(
        index,
        chat.name,
        len(chat.messages),
        chat.kind in sides.TWO_SIDED and chat.partner is not None and len(chat.members) <= 2,
        sorted(chat.members, key=lambda member: -member.messages),
        chat.me,
        chat.partner,
        chat.sides_guessed,
        suggested,
        chat.warnings,
        list(chat.messages) if chat.needs_review else None,
    )


def _doubt(chat: Chat) -> DateDoubt:
    stamps = [message.timestamp for message in chat.messages if message.timestamp]
    return DateDoubt(chat.date_order or "dmy", min(stamps, default=None), max(stamps, default=None))


def _picked(chat: Chat, pick: Pick) -> Chat:
    if pick.corrected is not None:
        counts = Counter(message.sender_key for message in pick.corrected)
        members = {m.key: Member(m.key, pick.names.get(m.key) or m.name, counts[m.key]) for m in chat.members}
        kept = (message for message in pick.corrected if message.text or message.type != "text")
        messages = [replace(message, sender=members[message.sender_key].name) for message in kept]
        me, partner = pick.me and members[pick.me.key], members[pick.partner.key]
        chat = replace(chat, name=partner.name, messages=messages, members=list(members.values()))
        pick = replace(pick, me=me, partner=partner)
    if pick.me is None and chat.kind not in sides.TWO_SIDED:
        chat = replace(chat, me=None)
    return sides.with_sides(chat, pick.me, pick.partner)
