"""Makes a persona from a chat, or grows the one that it belongs to."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from agent.importing.comparing import Comparison
from agent.importing.recognising import FIRST_PARTNER, compare, find
from agent.importing.undoing import recover, take_back, take_back_unfinished
from agent.importing.writing import Writer
from agent.storage.database import Damaged, StorageError
from agent.storage.imports import ImportTable
from agent.storage.personas import Personas
from agent.storage.store import PersonaStore
from ingest import processed, sides
from ingest.chat import Chat
from ingest.collector import DELETED
from ingest.errors import UserError
from ingest.phrase import Phrase
from ingest.progress import Report, silent
from ingest.reader import Fetch
from ingest.reading import Options, read
from ingest.spool import collector_paused

_STAND_INS = ("", "Me", "Partner", DELETED)  # what people are called until a source gives their name


@dataclass(frozen=True)
class Imported:
    id: str
    name: str
    messages: int  # all that the persona now has
    added: int
    warnings: list[Phrase]
    created: bool = False
    import_key: int = 0  # for `undo_import`


def import_chat(
    personas: Personas, chat: Chat, into: str | None = None, report: Report = silent, *, separate: bool = False
) -> Imported:
    """Imports for `chat.partner`: into the persona `into`, else the one recognised, else (or if `separate`) a new one.

    If it is cancelled or fails, nothing of it remains.
    """
    if not chat.partner:
        raise UserError("“{name}” has several members; choose the one who should become a persona.", name=chat.name)
    try:
        with collector_paused():
            if into is not None:
                store = personas.find(into)
                take_back_unfinished(store)
                return _grow(compare(store, chat, report), report)
            recover(personas)
            try:
                comparison = None if separate else find(personas, chat, report)
                if comparison:
                    if take_back_unfinished(comparison.store):  # `recover` could not, a moment ago
                        comparison = compare(comparison.store, chat, report)
                    return _grow(comparison, report)
                problems: list[Phrase] = []
                personas.all(problems)  # one that does not open may be this very person
            except Damaged as error:  # importing the chat again is the way out of that
                problems = [error.phrase]
            made = _create(personas, chat, report)
            return replace(made, warnings=made.warnings + problems)
    except OSError as error:
        raise StorageError(
            "The chat can't be saved in {path}; check the folder's free space and permissions.", path=personas.folder
        ) from error
    finally:
        if chat.files:
            chat.files.close()


def import_files(
    personas: Personas,
    paths: Sequence[Path],
    *,
    me: str | None = None,
    partners: Sequence[str] = (),
    into: str | None = None,
    date_order: str | None = None,
    report: Report = silent,
    fetch: Fetch | None = None,
) -> list[Imported]:
    """Reads, chooses and imports without asking anything, and returns one result for each persona."""
    if into is not None:
        into = personas.find(into).id
    reading = read(paths, Options(date_order=date_order, fetch=fetch), report)
    chats = sides.choose(reading.chats, me, partners)
    if into and len({chat.partner.account for chat in chats if chat.partner} - {None}) > 1:
        raise UserError("This export has chats with several people; name the one you mean with --partner.")
    notes = reading.warnings + ([] if partners else sides.left_out(reading.chats, chats))
    results: dict[str, Imported] = {}
    for chat in chats:
        result = import_chat(personas, chat, into, report)
        earlier = results.get(result.id)
        results[result.id] = replace(
            result,
            added=result.added + (earlier.added if earlier else 0),
            created=result.created or bool(earlier and earlier.created),
            warnings=(earlier.warnings if earlier else notes) + result.warnings,
        )
        notes = []
    return list(results.values())


def _create(personas: Personas, chat: Chat, report: Report) -> Imported:
    assert chat.partner
    name = chat.partner.name
    if name in ("", DELETED) and chat.kind in sides.TWO_SIDED:
        name = chat.name or DELETED
    with personas.creating(" ".join(name.split()) or DELETED, chat.me.name if chat.me else "") as store:
        with ImportTable(store).filling():
            store.state.set(FIRST_PARTNER, chat.partner.key)
            key = _begin(store, chat)
            writer = Writer(store, chat, key, report)
            writer.fill()
            writer.media.flush()
            ImportTable(store).finish(key, writer.added)
        return Imported(store.id, store.name, writer.added, writer.added, _warnings(chat, writer), True, key)


def _grow(comparison: Comparison, report: Report) -> Imported:
    store, chat = comparison.store, comparison.chat
    comparison.check()
    key = _begin(store, chat)
    writer = Writer(store, chat, key, report)
    try:
        writer.merge(comparison)
        writer.media.flush()
        with store.database.transaction():
            ImportTable(store).finish(key, writer.added)
            for name, member in (("name", chat.partner), ("user_name", chat.me)):
                if member and member.name not in _STAND_INS and store.state.get(name, "") in _STAND_INS:
                    store.state.set(name, member.name)
    except BaseException:
        # If the disk refuses this too, the import stays unfinished and is taken back at the next start.
        with contextlib.suppress(StorageError):
            take_back(store, key)
        raise
    return Imported(store.id, store.name, store.messages.count(), writer.added, _warnings(chat, writer), False, key)


def _begin(store: PersonaStore, chat: Chat) -> int:
    assert chat.partner
    details = {
        "origin": chat.origin,
        "exporter": chat.exporter,
        "partner_key": chat.partner.key,
        "partner": chat.partner.name,
        "me": chat.me.name if chat.me else "",
        "tag": processed.tag(chat),
    }
    return ImportTable(store).begin(chat.source, chat.format, details)


def _warnings(chat: Chat, writer: Writer) -> list[Phrase]:
    warnings = chat.warnings + writer.media.warnings()
    if chat.sides_guessed and chat.partner:
        warnings.append(
            Phrase(
                "The file does not say who is who, so {name} was taken for the other person; "
                "if that is wrong, import it again with --me or --partner.",
                name=chat.partner.name,
            )
        )
    return warnings
