"""Makes a persona from a chat, or grows the one that it belongs to."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from agent.importing import entries
from agent.importing.comparison import Comparison
from agent.importing.recognition import PersonaMatcher, compare
from agent.importing.results import ImportResult
from agent.importing.swapping import swap_sides
from agent.importing.undo import recover_imports, roll_back, roll_back_unfinished
from agent.importing.writer import ImportWriter
from agent.storage.database import Damaged, StorageError
from agent.storage.imports import ImportDetails
from agent.storage.keys import FIRST_PARTNER, NAME, USER_NAME
from agent.storage.personas import Personas
from agent.storage.real_messages import RealMessages
from agent.storage.store import PersonaStore
from ingest import processed, recordings, sides
from ingest.chat import DELETED, STAND_INS, Chat
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent
from ingest.parsing.spool import gc_paused
from ingest.reader import Fetch, Options
from ingest.reading import read


class Importer:
    """Imports chats one after another, while nothing else changes the personas."""

    def __init__(self, personas: Personas, report: Report = silent) -> None:
        self._personas, self._report = personas, report
        self._matcher: PersonaMatcher | None = None

    def add(
        self, chat: Chat, into: str | None = None, *, separate: bool = False, either_way: bool = True
    ) -> ImportResult:
        """Imports `chat.partner` into `into`, else into the persona recognised, else (or if `separate`) a new one.

        Sides that the user chose swap those of `into`, and with `either_way` also those that were only guessed.
        If it is cancelled or fails, nothing of it remains.
        """
        if not chat.partner:
            raise UserError("“{name}” has several members; choose the one who should become a persona.", name=chat.name)
        try:
            with gc_paused():
                if into is None:
                    result = self._add_anywhere(chat, separate, either_way)
                else:
                    result = self._add_to(self._personas.find(into), chat)
                if self._matcher:
                    self._matcher.refresh(self._personas.get(result.id))
                return result
        except OSError as error:
            raise StorageError(
                "The chat can't be saved in {path}; check the folder's free space and permissions.",
                path=self._personas.folder,
            ) from error
        finally:
            if chat.files:
                chat.files.close()

    def _add_to(self, store: PersonaStore, chat: Chat) -> ImportResult:
        roll_back_unfinished(store)
        return _merge(compare(store, chat, self._report), chat, self._report)

    def _add_anywhere(self, chat: Chat, separate: bool, either_way: bool) -> ImportResult:
        try:
            if self._matcher is None:
                recover_imports(self._personas)
                self._matcher = PersonaMatcher(self._personas)
            if not separate and (comparison := self._matcher.find(chat, self._report, either_way)):
                if roll_back_unfinished(comparison.store):  # `recover_imports` could not, a moment ago
                    return self._add_to(comparison.store, chat)
                return _merge(comparison, chat, self._report)
            chat, problems = self._matcher.guess(chat), self._matcher.problems  # one of those may be this very person
        except Damaged as error:  # importing the chat again is the way out of that
            problems = [error.phrase]
        made = _create(self._personas, chat, self._report)
        return replace(made, warnings=made.warnings + problems)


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
) -> list[ImportResult]:
    """Reads, chooses and imports without asking anything, and returns one result for each persona."""
    if into is not None:
        into = personas.find(into).id
    reading = read(paths, Options(date_order=date_order, fetch=fetch), report)
    chats = sides.choose(reading.chats, me, partners)
    if into and not sides.one_person([chat.partner for chat in chats if chat.partner]):
        raise UserError("These chats are with several people; import one at a time, or name one with --partner.")
    notes = reading.warnings + ([] if partners else sides.left_out(reading.chats, chats))
    results: dict[str, ImportResult] = {}
    importer = Importer(personas, report)
    for chat in chats:
        either_way = not partners or bool(me and chat.me and sides.named([chat.me], me))
        result = importer.add(chat, into, either_way=either_way)
        earlier = results.get(result.id)
        results[result.id] = replace(
            result,
            added=result.added + (earlier.added if earlier else 0),
            created=result.created or bool(earlier and earlier.created),
            swapped=result.swapped != bool(earlier and earlier.swapped),
            warnings=(earlier.warnings if earlier else notes) + result.warnings,
        )
        notes = []
    return list(results.values())


def _create(personas: Personas, chat: Chat, report: Report) -> ImportResult:
    assert chat.partner
    name = chat.partner.name
    if name in ("", DELETED) and chat.kind in sides.TWO_SIDED:
        name = chat.name or DELETED
    with personas.creating(" ".join(name.split()) or DELETED, chat.me.name if chat.me else "") as store:
        with store.imports.bulk_transaction():
            store.state[FIRST_PARTNER] = chat.partner.key
            key = _begin(store, chat, chat.sides_guessed)
            writer = ImportWriter(store, chat, key, report)
            writer.fill()
            writer.media.flush()
            latest = entries.seconds(max(RealMessages(store.database).latest(key), chat.last_edit))
            store.imports.update_details(key, {"reach": latest})
            store.imports.finish(key, writer.added)
        warnings = _warnings(chat, writer, store)
        return ImportResult(store.id, store.name, writer.added, writer.added, warnings, True, key)


def _merge(comparison: Comparison, given: Chat, report: Report) -> ImportResult:
    """Merges the chat the way round that the persona has. A swap comes last, so that a cancel leaves nothing."""
    store, chat = comparison.store, comparison.chat
    swapping = given.sides_chosen and given.partner != chat.partner
    comparison.check()
    key = _begin(store, chat, given.sides_guessed)
    writer = ImportWriter(store, chat, key, report)
    try:
        writer.merge(comparison)
        writer.media.flush()
        with store.database.transaction():
            store.imports.finish(key, writer.added)
            names = store.name, store.user_name
            if chat.partner and chat.partner.name not in STAND_INS and store.state[NAME] in STAND_INS:
                store.state[NAME] = chat.partner.name
            if chat.me and chat.me.name not in STAND_INS and store.user_name in STAND_INS:
                store.state[USER_NAME] = chat.me.name
            if swapping:
                swap_sides(store)
            idle = not (writer.added or writer.improved) and names == (store.name, store.user_name)
            marks = ImportDetails(reach=comparison.source.reach, idle=idle or None, swapped=swapping or None)
            store.imports.update_details(key, marks)
    except BaseException:
        # If the disk refuses this too, the import stays unfinished and is taken back at the next start.
        with contextlib.suppress(StorageError):
            roll_back(store, key)
        raise
    warnings = _warnings(chat, writer, store)
    return ImportResult(store.id, store.name, store.messages.count(), writer.added, warnings, False, key, swapping)


def _begin(store: PersonaStore, chat: Chat, was_guess: bool) -> int:
    assert chat.partner
    details: ImportDetails = {
        "origin": chat.origin,
        "exporter": chat.exporter,
        "partner_key": chat.partner.key,
        "partner": chat.partner.name,
        "me": chat.me.name if chat.me else "",
        "me_key": chat.me.key if chat.me else "",
        "by_partner": entries.exported_by_partner(chat),
        "guessed": was_guess,
        "zones": chat.zones,
        "edited": chat.edited,
        "tag": processed.tag(chat),
    }
    return store.imports.begin(chat.source, chat.format, details)


def _warnings(chat: Chat, writer: ImportWriter, store: PersonaStore) -> list[Phrase]:
    warnings = chat.warnings + recordings.warnings(chat) + writer.media.warnings()
    if chat.sides_guessed and chat.partner:
        warnings.append(
            Phrase(
                "The file does not say who is who, so {name} was taken for the other person; "
                "if that is wrong, import it again with --me and your name, and --into {id}.",
                name=chat.partner.name,
                id=store.id,
            )
        )
    return warnings
