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
from ingest.common.errors import Cancelled, UserError
from ingest.common.phrases import Phrase
from ingest.message import Message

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
    from agent.importing.importer import Importer

    chats, picks = _ask(session, job, source, _read(session, job, source, None))
    importer, wanted = Importer(session.personas, job.report), Counter(pick.chat for pick in picks)
    with _alone(session, job):
        for pick in picks:
            # Both sides of one chat are two personas, and no correction.
            alone = wanted[pick.chat] == 1
            chat = _picked(chats[pick.chat], pick, alone)
            result = importer.add(chat, pick.into, separate=pick.separate, either_way=alone)
            job.tell(replace(result, warnings=_without_flags(result.warnings)))


def demo(session: "Session", job: Job) -> None:
    """Like `bring_in`, without a question."""
    from agent.importing.importer import import_files

    with _alone(session, job):
        results = import_files(session.personas, [assets.FOLDER / "demo" / "result.json"], report=job.report)
    for result in results:
        job.tell(result)


def save_processed(session: "Session", job: Job, persona_id: str) -> None:
    from agent import importing

    with _alone(session, job):
        importing.save_processed(session.personas.get(persona_id), session.home.processed)


def swap_sides(session: "Session", job: Job, persona_id: str) -> None:
    from agent.importing import swapping

    with _alone(session, job):
        swapping.swap_sides(session.personas.get(persona_id))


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
    from ingest.reader import Options
    from ingest.reading import read, read_text

    options = Options(date_order=date_order, fetch=session.hub.fetch)
    if source.pasted:
        reading = read_text(source.paths[0].read_bytes().decode(), options)
    else:
        reading = read(source.paths, options, job.report)
    for chat in reading.chats:
        chat.warnings = _without_flags(chat.warnings)
    return reading


def _without_flags(warnings: list[Phrase]) -> list[Phrase]:
    """The sheet asks for the dates' order and the sides itself."""
    return [each for each in warnings if "--date-order" not in each.template and "--me" not in each.template]


def _ask(session: "Session", job: Job, source: Source, reading: "Reading") -> tuple[list[Chat], list[Pick]]:
    from agent.importing.recognition import PersonaMatcher

    doubtful = next((index for index, chat in enumerate(reading.chats) if chat.dates_ambiguous), None)
    people = PersonaMatcher(session.personas)
    refusal: list[Phrase] = []
    while True:
        chats = [people.oriented(chat, job.report) for chat in reading.chats]
        suggested = {id(chat) for chat in sides.suggested(chats)}
        found = [_found(index, chat, id(chat) in suggested) for index, chat in enumerate(chats)]
        dates = None if doubtful is None else _doubt(chats[min(doubtful, len(chats) - 1)])
        answer = job.ask(Survey(found, refusal + reading.warnings, dates))
        if not isinstance(answer, str):
            return chats, answer
        try:
            reading, refusal = _read(session, job, source, answer), []
        except UserError as error:
            refusal = [error.phrase]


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


def _picked(chat: Chat, pick: Pick, alone: bool) -> Chat:
    """Sides that the user left as they were shown are no choice, just as on the command line."""
    untouched = alone and (pick.me, pick.partner) == (chat.me, chat.partner)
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
    picked = sides.with_sides(chat, pick.me, pick.partner)
    return replace(picked, sides_chosen=False, sides_guessed=chat.sides_guessed) if untouched else picked
