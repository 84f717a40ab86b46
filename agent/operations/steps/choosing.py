"""Reads exports, and asks the user which of their chats to import and who is who in them."""

from collections import Counter
from dataclasses import replace

from agent.importing.recognition import PersonaMatcher
from agent.operations import Caller, Workspace
from agent.operations.importing import DateDoubt, Found, ImportInteractively, LikeName, Pick, Survey
from ingest import recordings, sides
from ingest.chat import Chat, Member
from ingest.common import vault
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.reader import Options
from ingest.reading import Reading, read, read_text

_MEMBERS = 200  # of a group, the most active


def choose_chats(workspace: Workspace, caller: Caller, source: ImportInteractively) -> list[tuple[Chat, Pick, bool]]:
    """Returns each chosen chat with its sides set, its pick, and whether it was picked only once."""
    chats, picks = _ask(workspace, caller, source)
    # Both sides of one chat are two personas, and no correction.
    alone = {chat: count == 1 for chat, count in Counter(pick.chat for pick in picks).items()}
    return [(_picked(chats[pick.chat], pick, alone[pick.chat]), pick, alone[pick.chat]) for pick in picks]


def without_flags(warnings: list[Phrase]) -> list[Phrase]:
    """Drops the warnings that name the command line's flags, since the user is asked for those things."""
    return [each for each in warnings if "--date-order" not in each.template and "--me" not in each.template]


def _read(workspace: Workspace, caller: Caller, source: ImportInteractively, date_order: str | None) -> Reading:
    options = Options(date_order=date_order, fetch=workspace.fetch)
    if source.pasted:
        reading = read_text(vault.read_bytes(source.paths[0]).decode(), options)
    else:
        reading = read(source.paths, options, caller.report)
    for chat in reading.chats:
        chat.warnings = without_flags(chat.warnings)
    return reading


def _ask(workspace: Workspace, caller: Caller, source: ImportInteractively) -> tuple[list[Chat], list[Pick]]:
    reading, people = _read(workspace, caller, source, None), PersonaMatcher(workspace.personas)
    doubtful = next((index for index, chat in enumerate(reading.chats) if chat.dates_ambiguous), None)
    refusal: list[Phrase] = []
    while True:
        chats = [people.oriented(chat, caller.report) for chat in reading.chats]
        suggested = {id(chat) for chat in sides.suggested(chats)}
        found = [_found(index, chat, id(chat) in suggested) for index, chat in enumerate(chats)]
        found = [_compared(each, chats[each.index], people, caller) for each in found]
        dates = None if doubtful is None else _doubt(chats[min(doubtful, len(chats) - 1)])
        answer = caller.ask(Survey(found, refusal + reading.warnings, dates))
        if not isinstance(answer, str):
            return chats, answer
        try:
            reading, refusal = _read(workspace, caller, source, answer), []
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
        chat.warnings + recordings.warnings(chat),
        list(chat.messages) if chat.needs_review else None,
    )


def _compared(found: Found, chat: Chat, people: PersonaMatcher, caller: Caller) -> Found:
    """Adds whether the person is here already, and if that is not evident, who they might be."""
    if people.find(chat, caller.report):
        return replace(found, recognised=True)
    alike = ((member, people.alike(member)) for member in found.members[:_MEMBERS])
    return replace(found, alike={member.key: LikeName(store.id, store.name) for member, store in alike if store})


def _doubt(chat: Chat) -> DateDoubt:
    stamps = [message.timestamp for message in chat.messages if message.timestamp]
    return DateDoubt(chat.date_order or "dmy", min(stamps, default=None), max(stamps, default=None))


def _picked(chat: Chat, pick: Pick, alone: bool) -> Chat:
    """Returns the chat as it was picked. Sides left as they were shown count as no choice, as on the command line."""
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
