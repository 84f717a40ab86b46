"""Restores a backup: all of it is unpacked and checked under a hidden name before anything here changes."""

import itertools
import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from agent.backups import install, layout, trash, undo
from agent.backups.archive import ByteProgress, Reader, has_intact, open_backup
from agent.backups.preview import compare, examine, summaries
from agent.backups.purging import purge_deleted
from agent.backups.results import BackupPersona, Outcome, Presence, RestoredChat, RestoreResult
from agent.backups.saving import safety_copy
from agent.importing.media import is_intact
from agent.importing.processed import save_processed
from agent.importing.undo import roll_back_unfinished
from agent.persona.persona import Persona
from agent.selfplay.play import SelfPlay
from agent.selfplay.plays import SelfPlays
from agent.settings import SettingsStore
from agent.storage.data_dir import DataDir
from agent.storage.database import Damaged, TooNew
from agent.storage.keys import COPY_OF
from agent.storage.personas import Personas, id_by_name, new_id
from agent.storage.snapshots import ChatSummary, summarise
from agent.storage.store import DATABASE_FILE, PersonaStore
from ingest import processed
from ingest.chat import first_few
from ingest.common import vault
from ingest.common.errors import UserError
from ingest.common.files import naming
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded, flush
from ingest.common.progress import Report, silent
from ingest.sources.files import safe_path


def restore(
    home: DataDir,
    path: Path,
    personas: Sequence[str] = (),
    existing: str | Mapping[str, str] | None = None,
    report: Report = silent,
    release: Callable[[str], object] | None = None,
    password: str = "",
) -> RestoreResult:
    """Restores the backup's `personas`, given by id or name, or else all. Only the data folder's owner may.

    `existing` is one of `layout.CHOICES` for the personas that are here already, or one for each id.
    `release` is called with the id of each chat that is about to be written, even one that was erased: a process
    may still have that open. A safety copy needs no choice: without one its step is undone, and the copy is used up.
    """
    path = expanded(path)
    with (
        closing(open_backup(home, path, password)) as reader,
        home.changing_history.held(partial(report, Phrase("Restoring"), 0, 0)),
        Personas(home.personas).staging_folder() as unpacked,
    ):
        chosen = _chosen(reader.manifest.personas, personas)
        safety = path if reader.manifest.partial or (reader.manifest.action and not existing) else None
        found = compare(home, reader.manifest, report, chosen)
        if reader.manifest.partial:
            result = _restore_partial(home, reader, found, unpacked, report)
        else:
            result = RestoreResult([])
            _plan_personas(home, found, _lossless_choices(home, safety, found, result) if safety else existing, result)
            _plan_selfplays(home, reader, result, report)
            _restore_whole(home, reader, result, unpacked, safety, report, release)
    _flush_placed(home, result)
    if safety and len(chosen) == len(reader.manifest.personas) and safety.resolve().parent == home.trash:
        trash.discard(safety)
    return result


def _restore_whole(
    home: DataDir,
    reader: Reader,
    result: RestoreResult,
    unpacked: Path,
    safety: Path | None,
    report: Report,
    release: Callable[[str], object] | None,
) -> None:
    _unpack(reader, result, unpacked, report)
    _prepare(home, reader, result, unpacked, report)
    with naming(home.personas):
        flush([unpacked, *unpacked.rglob("*")], partial(report, Phrase("Restoring"), 0, 0))
    for chat in (*result.personas, *result.selfplays):
        if release and chat.outcome != Outcome.KEPT:
            release(chat.id)
    with ExitStack() as guarded:
        if replaced := [chat.id for chat in result.personas if chat.outcome == Outcome.REPLACED]:
            if safety:
                for persona_id in replaced:
                    undo.carry_over(home, safety, persona_id, unpacked / layout.PERSONAS / persona_id)
            result.backup = guarded.enter_context(safety_copy(home, replaced, trash.Action.REPLACE, report))
        for chat in (chat for chat in result.personas if chat.overwrites):
            _drop_vectors(home, chat.id)
        # From here on it can't be cancelled.
        _place_chats(home, result, unpacked)
        _place_shared(home, unpacked, result.warnings)
        if reader.manifest.action == trash.Action.MERGE:
            with closing(SelfPlays(home)) as plays:
                plays.hand_back({chat.id for chat in result.written})
    _restore_lost_media(home, reader, result, unpacked)


def _restore_partial(
    home: DataDir, reader: Reader, found: list[BackupPersona], unpacked: Path, report: Report
) -> RestoreResult:
    plays, ids = reader.manifest.selfplays, set(Personas(home.personas).ids())
    absent = [each.saved.name for each in found if each.state != Presence.PRESENT]
    if absent := absent + [play.name for play in plays.values() if not ids.issuperset(play.cast)]:
        raise UserError("This holds only a part of {names}; restore the whole chat first.", names=first_few(absent))
    _unpack_files(reader, [*reader.manifest.files], 0, unpacked, report)
    result = RestoreResult([], [RestoredChat(key, key, p.name, p.messages, Outcome.ADDED) for key, p in plays.items()])
    result.backup = undo.restore_partial(home, reader, unpacked)
    for each in found:
        now = summarise(home.personas / each.id / DATABASE_FILE)
        result.personas.append(RestoredChat(each.id, each.id, now.name, now.messages, Outcome.UNDONE))
    return result


def _lossless_choices(home: DataDir, copy: Path, found: list[BackupPersona], result: RestoreResult) -> dict[str, str]:
    """Returns the choice for each persona that loses nothing."""
    choices = dict.fromkeys((each.id for each in found), "both")
    for each in (each for each in found if each.state == Presence.PRESENT):
        if undo.imported_since(home, copy, each.id):
            result.warnings.append(
                Phrase(
                    "The real messages of {name} have changed since, so the earlier chat is back beside it.",
                    name=each.saved.name,
                )
            )
        else:
            choices[each.id] = "replace"
    return choices


def _chosen(saved: Mapping[str, ChatSummary], wanted: Sequence[str]) -> list[str]:
    """Returns the ids of the personas that `wanted` names, or of all."""
    names, chosen = {key: summary.name for key, summary in saved.items()}, []
    for word in wanted:
        if not (key := word if word in saved else id_by_name(names, word)):
            raise UserError("The backup holds no persona “{name}”; see what it holds with --list.", name=word)
        chosen.append(key)
    return [*dict.fromkeys(chosen or saved)]


def _plan_personas(
    home: DataDir, found: list[BackupPersona], existing: str | Mapping[str, str] | None, result: RestoreResult
) -> None:
    choices = {each.id: existing.get(each.id) if isinstance(existing, Mapping) else existing for each in found}
    if wrong := set(choices.values()) - {None, *layout.CHOICES}:
        raise UserError("“{choice}” is not a choice here; use keep, replace or both.", choice=wrong.pop())
    if undecided := [each.saved.name for each in found if each.needs_choice and not choices[each.id]]:
        raise UserError(
            "Already here: {names}; say what to do with --existing keep, replace or both.", names=first_few(undecided)
        )
    taken = {summary.name.casefold() for summary in (*summaries(home).values(), *(each.saved for each in found))}
    for each in found:
        chat = RestoredChat(each.id, each.id, each.saved.name, each.saved.messages, Outcome.ADDED)
        choice = choices[each.id]
        if each.state == Presence.DAMAGED:
            chat.outcome = Outcome.REPAIRED
        elif each.here and choice == "keep":
            chat = RestoredChat(each.id, each.namesake or each.id, each.here.name, each.here.messages, Outcome.KEPT)
        elif each.state == Presence.PRESENT and choice == "replace":
            chat.outcome = Outcome.REPLACED
        elif each.here:
            if each.state == Presence.NAMESAKE and choice == "replace":  # it may be someone else of that name
                result.warnings.append(
                    Phrase("{name} here was not made from this backup, so both were kept.", name=each.here.name)
                )
            numbered = (f"{chat.name} ({number})" for number in itertools.count(2))
            chat.name = next(name for name in numbered if name.casefold() not in taken)
            chat.outcome, chat.id = Outcome.COPIED, new_id() if each.state == Presence.PRESENT else each.id
            chat.beside = each.namesake or each.id
            taken.add(chat.name.casefold())
        result.personas.append(chat)


def _plan_selfplays(home: DataDir, reader: Reader, result: RestoreResult, report: Report) -> None:
    """Plans the self-plays. One that is here stays as it is, and a copied persona gets self-plays of its own."""
    moved = {chat.saved_id for chat in result.personas if chat.outcome == Outcome.COPIED and chat.id != chat.saved_id}
    asked = {chat.saved_id for chat in result.personas if chat.outcome != Outcome.KEPT or chat.id == chat.saved_id}
    here = {*Personas(home.personas).ids(), *(chat.saved_id for chat in result.written)}
    for play_id, saved in reader.manifest.selfplays.items():
        if not asked.intersection(saved.cast):
            continue
        if not here.issuperset(saved.cast):
            result.warnings.append(
                Phrase("The self-play {name} was left out, since one of its personas is not here.", name=saved.name)
            )
        elif moved.intersection(saved.cast):
            result.selfplays.append(RestoredChat(play_id, new_id(), saved.name, saved.messages, Outcome.COPIED))
        else:
            state, _ = examine(home.selfplays / play_id, partial(report, Phrase("Restoring"), 0, 0))
            if state != Presence.PRESENT:
                outcome = Outcome.ADDED if state == Presence.NEW else Outcome.REPAIRED
                result.selfplays.append(RestoredChat(play_id, play_id, saved.name, saved.messages, outcome))


def _unpack(reader: Reader, result: RestoreResult, folder: Path, report: Report) -> None:
    wanted = {(layout.SELFPLAYS, chat.saved_id) for chat in result.selfplays}
    for chat in result.written:
        wanted |= {(layout.PERSONAS, chat.saved_id), (layout.DIALOGUES, chat.saved_id)}
    files = reader.manifest.files
    names = [
        name
        for name in files
        if (parts := tuple(name.split("/")))[:2] in wanted or parts[0] in (layout.PROFILE, layout.TEMPLATES)
    ]
    # Writing over a database passes all of it through its log.
    over = (f"{layout.PERSONAS}/{s.id}/{DATABASE_FILE}" for s in result.personas if s.overwrites)
    _unpack_files(reader, names, sum(files[name][0] for name in over), folder, report)


def _unpack_files(reader: Reader, names: list[str], spare_bytes: int, folder: Path, report: Report) -> None:
    total = sum(reader.manifest.files[name][0] for name in names)
    if (needed := total + spare_bytes) > shutil.disk_usage(folder).free:
        raise UserError(
            "Restoring needs {megabytes} MB of free space; free some and try again.", megabytes=needed // 10**6 + 1
        )
    progress = ByteProgress(report, Phrase("Restoring"), total)
    encrypted = vault.key_of(folder)
    for name in (name for name in names if not (encrypted and layout.is_beside_database(name))):
        install.make_folder((folder / name).parent)
        reader.extract(name, folder, progress.advance)


def _prepare(home: DataDir, reader: Reader, result: RestoreResult, folder: Path, report: Report) -> None:
    """Checks each database, brings it to today's format, and gives a copy its own name."""
    check_cancel = partial(report, Phrase("Checking the backup"), 0, 0)
    renamed = {chat.saved_id: chat.id for chat in result.personas if chat.outcome == Outcome.COPIED}
    for kind, chats in ((layout.PERSONAS, result.personas), (layout.SELFPLAYS, result.selfplays)):
        for chat in (chat for chat in chats if chat.outcome != Outcome.KEPT):
            path = folder / kind / chat.saved_id
            check_cancel()
            try:
                summarise(path / DATABASE_FILE, check_cancel)
            except Damaged as error:
                raise reader.damaged() from error
            except TooNew as error:
                raise reader.newer() from error
            with PersonaStore(chat.saved_id, path) as store:
                roll_back_unfinished(store)
                chat.messages = store.messages.count()
                if chat.overwrites:
                    _keep_intact_media(home, reader, store, f"{kind}/{chat.id}")
                elif chat.outcome == Outcome.COPIED and kind == layout.PERSONAS:
                    store.state[COPY_OF] = chat.beside
                    persona = Persona(store)
                    persona.rename(chat.name)
                    persona.look = persona.look  # a face that was never chosen follows the id
                elif chat.outcome == Outcome.COPIED:
                    play = SelfPlay(store)
                    first, second = (replace(s, persona=renamed.get(s.persona, s.persona)) for s in play.plan.sides)
                    play.plan = replace(play.plan, sides=(first, second))


def _keep_intact_media(home: DataDir, reader: Reader, unpacked: PersonaStore, prefix: str) -> None:
    """Keeps each file that is whole here, where the backup lacks it or holds it damaged."""
    for name in (name for name in unpacked.messages.media_in_use() if safe_path(name) == name):
        own = layout.place(home.folder, f"{prefix}/{name}")
        if not has_intact(reader.manifest.files, f"{prefix}/{name}") and is_intact(own):
            install.copy_in(own, (unpacked.folder / name).with_name(own.name))


def _restore_lost_media(home: DataDir, reader: Reader, result: RestoreResult, unpacked: Path) -> None:
    """Gives each chat that is kept the media that it has lost and the backup holds."""
    for chat in (chat for chat in result.personas if chat.outcome == Outcome.KEPT and chat.id == chat.saved_id):
        with PersonaStore(chat.id, home.personas / chat.id, existing=True) as store:
            used = (f"{layout.PERSONAS}/{chat.id}/{name}" for name in store.messages.media_in_use())
        held = (name for name in used if has_intact(reader.manifest.files, name))
        lost = [name for name in held if not is_intact(layout.place(home.folder, name))]
        _unpack_files(reader, lost, 0, unpacked, silent)
        for name in lost:
            install.move_in(layout.place(unpacked, name), layout.place(home.folder, name))
        if lost:
            result.warnings.append(
                Phrase("Media files of {name} that were lost are back: {count}.", name=chat.name, count=len(lost))
            )


def _place_chats(home: DataDir, result: RestoreResult, unpacked: Path) -> None:
    for chat in result.written:
        folder = home.personas / chat.id
        copies = processed.named(home.processed, f"*-{chat.id}.json")  # they may hold a later import
        # Where only the persona's folder was lost, these are all that is left of what came after the backup.
        remains = chat.outcome == Outcome.ADDED and bool(copies or (home.dialogues / chat.id).exists())
        quarantine = _place(chat, unpacked / layout.PERSONAS / chat.saved_id, folder, result.warnings, remains)
        install.discard(home.dialogues / chat.id, quarantine and quarantine / layout.DIALOGUES)
        if (dialogues := unpacked / layout.DIALOGUES / chat.saved_id).is_dir():
            install.move_in(dialogues, home.dialogues / chat.id)
        for path in copies if quarantine else ():
            install.discard(path, quarantine and quarantine / path.name)
        try:
            with PersonaStore(chat.id, folder) as store:
                purge_deleted(store, home.dialogues)
                save_processed(store, home.processed)
        except UserError as error:
            result.warnings.append(error.phrase)
    for chat in result.selfplays:
        _place(chat, unpacked / layout.SELFPLAYS / chat.saved_id, home.selfplays / chat.id, result.warnings)


def _place(
    chat: RestoredChat, unpacked: Path, folder: Path, warnings: list[Phrase], remains: bool = False
) -> Path | None:
    """Moves one chat into place, and returns where what was damaged is kept."""
    quarantine = install.quarantine_in(folder) if chat.outcome == Outcome.REPAIRED or remains else None
    if chat.overwrites:
        install.overwrite_chat(unpacked, folder, quarantine)
    else:
        install.move_in(unpacked, folder)
    if quarantine:
        warnings.append(
            Phrase("What was left of the damaged chat {name} is kept in {path}.", name=chat.name, path=quarantine)
        )
    return quarantine


def _flush_placed(home: DataDir, result: RestoreResult) -> None:
    chats = [folder / chat.id for chat in result.personas for folder in (home.personas, home.dialogues)]
    chats += [home.selfplays / chat.id for chat in result.selfplays]
    install.flush_folders(*chats, home.folder / layout.TEMPLATES)
    above = (home.personas, home.selfplays, home.dialogues, home.folder, home.folder.parent)
    with naming(home.folder):
        flush([folder for folder in above if folder.exists()])


def _drop_vectors(home: DataDir, persona_id: str) -> None:
    """Erases the vectors, since the restored chat hands out its keys anew and they would point at other messages."""
    from agent.memory.index.moving import erase_vectors

    erase_vectors(home.personas / persona_id, SettingsStore(home.folder).load().chroma_url)


def _place_shared(home: DataDir, unpacked: Path, warnings: list[Phrase]) -> None:
    """Restores the user's profile and templates only where there are none."""
    profile = unpacked / layout.PROFILE
    if (saved := profile / layout.USER_FILE).exists():
        if not (own := home.folder / layout.USER_FILE).exists():
            for path in (*profile.glob("avatar-*"), saved):
                install.move_in(path, home.folder / path.name)
        elif not install.is_same(saved, own):
            warnings.append(Phrase("Your own profile differs from the one in the backup, and was left as it is."))
    for saved in sorted((unpacked / layout.TEMPLATES).glob("*")):
        if not (own := home.folder / layout.TEMPLATES / saved.name).exists():
            install.move_in(saved, own)
        elif not install.is_same(saved, own):
            warnings.append(
                Phrase(
                    "The template {name} differs from the one in the backup, and was left as it is.",
                    name=Path(vault.name_of(saved)).stem,
                )
            )
