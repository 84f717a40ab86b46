"""Restores a backup: all of it is unpacked and checked under a hidden name before anything here changes."""

import filecmp
import itertools
import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from agent.backups import install, layout, trash, undoing
from agent.backups.archive import Reader
from agent.backups.comparing import DAMAGED, NAMESAKE, NEW, PRESENT, Held, compare, examine, summaries
from agent.backups.meter import Meter
from agent.backups.purging import purge_deleted
from agent.backups.saving import holds_whole, safety_copy
from agent.importing import save_processed
from agent.importing.media import is_whole
from agent.importing.undoing import take_back_unfinished
from agent.persona.persona import Persona
from agent.selfplay.play import SelfPlay
from agent.settings import SettingsStore
from agent.storage.data_dir import DataDir
from agent.storage.database import Damaged, TooNew
from agent.storage.imports import ImportTable
from agent.storage.personas import Personas, new_id
from agent.storage.snapshots import Summary, summarise
from agent.storage.store import DATABASE_FILE, PersonaStore
from ingest.collector import some
from ingest.common.errors import UserError
from ingest.common.files import copy_private, naming, private
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded, flush
from ingest.common.progress import Report, silent
from ingest.files import inside

ADDED, REPLACED, REPAIRED, COPIED, KEPT = "added", "replaced", "repaired", "copied", "kept"
UNDONE = "undone"  # what a partial safety copy held is back
COPY_OF = "copy_of"  # in the state of a persona that was restored beside another: that one's id


@dataclass
class Step:
    """What becomes of one chat of the backup."""

    saved_id: str
    id: str
    name: str
    messages: int
    outcome: str
    beside: str = ""  # for a copy: the id of the persona that was here


@dataclass
class Restored:
    personas: list[Step]
    selfplays: list[Step] = field(default_factory=list)
    warnings: list[Phrase] = field(default_factory=list)
    backup: Path | None = None  # the safety copy of what was replaced

    def to_json(self) -> dict[str, Any]:
        personas = [{"id": s.id, "name": s.name, "messages": s.messages, "outcome": s.outcome} for s in self.personas]
        found = {"personas": personas, "selfplays": len(self.selfplays), "warnings": [*map(str, self.warnings)]}
        return found | ({"backup": str(self.backup)} if self.backup else {})


def restore(
    home: DataDir,
    path: Path,
    personas: Sequence[str] = (),
    existing: str | Mapping[str, str] | None = None,
    report: Report = silent,
    release: Callable[[str], object] | None = None,
) -> Restored:
    """For the data folder's owner. `personas` are ids or names in the backup; without any it takes all.

    `existing` is one of `layout.CHOICES` for the personas that are here already, or one for each id.
    `release` is called with the id of each chat that is about to be written, even one that was erased: a process
    may still have that open. A safety copy needs no choice: without one its step is undone, and the copy is used up.
    """
    path = expanded(path)
    with (
        closing(Reader(path)) as reader,
        home.changing_history.held(lambda: report(Phrase("Restoring"), 0, 0)),
        Personas(home.personas).workshop() as unpacked,
    ):
        chosen = _chosen(reader.manifest.personas, personas)
        undo = path if reader.manifest.partial or (reader.manifest.action and not existing) else None
        held = compare(home, reader.manifest, report, chosen)
        if reader.manifest.partial:
            done = _restore_partial(home, reader, held, unpacked, report)
        else:
            done = Restored([])
            _plan_personas(home, held, _to_undo(home, undo, held, done) if undo else existing, done)
            _plan_selfplays(home, reader, done, report)
            _restore_whole(home, reader, done, unpacked, undo, report, release)
    _flush_placed(home, done)
    if undo and len(chosen) == len(reader.manifest.personas) and undo.resolve().parent == home.trash:
        trash.discard(undo)
    return done


def _restore_whole(
    home: DataDir,
    reader: Reader,
    done: Restored,
    unpacked: Path,
    undo: Path | None,
    report: Report,
    release: Callable[[str], object] | None,
) -> None:
    _unpack(reader, done, unpacked, report)
    _prepare(home, reader, done, unpacked, report)
    with naming(home.personas):
        flush([unpacked, *unpacked.rglob("*")], lambda: report(Phrase("Restoring"), 0, 0))
    for step in (*done.personas, *done.selfplays):
        if release and step.outcome != KEPT:
            release(step.id)
    with ExitStack() as guarded:
        if replaced := [step.id for step in done.personas if step.outcome == REPLACED]:
            for persona_id in replaced:
                if undo:
                    undoing.carry_over(home, undo, persona_id, unpacked / layout.PERSONAS / persona_id)
            done.backup = guarded.enter_context(safety_copy(home, replaced, trash.Action.REPLACE, report))
        for step in (step for step in done.personas if step.outcome in (REPLACED, REPAIRED)):
            _drop_vectors(home, step.id)
        # From here on it can't be cancelled.
        _place_chats(home, done, unpacked)
        _place_shared(home, unpacked, done.warnings)
    _mend_media(home, reader, done, unpacked)


def _restore_partial(home: DataDir, reader: Reader, held: list[Held], unpacked: Path, report: Report) -> Restored:
    plays, ids = reader.manifest.selfplays, set(Personas(home.personas).ids())
    absent = [each.saved.name for each in held if each.state != PRESENT]
    if absent := absent + [play.name for play in plays.values() if not ids.issuperset(play.cast)]:
        raise UserError("This holds only a part of {names}; restore the whole chat first.", names=some(absent))
    _unpack_files(reader, [*reader.manifest.files], 0, unpacked, report)
    done = Restored([], [Step(key, key, play.name, play.messages, ADDED) for key, play in plays.items()])
    done.backup = undoing.put_back(home, reader, unpacked)
    for each in held:
        now = summarise(home.personas / each.id / DATABASE_FILE)
        done.personas.append(Step(each.id, each.id, now.name, now.messages, UNDONE))
    return done


def _to_undo(home: DataDir, copy: Path, held: list[Held], done: Restored) -> dict[str, str]:
    """The choice for each persona that loses nothing."""
    choices = dict.fromkeys((each.id for each in held), "both")
    for each in (each for each in held if each.state == PRESENT):
        if undoing.imported_since(home, copy, each.id):
            done.warnings.append(
                Phrase(
                    "The real messages of {name} have changed since, so the earlier chat is back beside it.",
                    name=each.saved.name,
                )
            )
        else:
            choices[each.id] = "replace"
    return choices


def _chosen(saved: Mapping[str, Summary], wanted: Sequence[str]) -> list[str]:
    """Their ids."""
    chosen = []
    for word in wanted:
        name = word.strip().casefold()
        found = [key for key in saved if key == word]
        found = found or [key for key in saved if saved[key].name.casefold() == name]
        found = found or [key for key in saved if saved[key].name.casefold().startswith(f"{name} ")]
        if not found:
            raise UserError("The backup holds no persona “{name}”; see what it holds with --list.", name=word)
        if len(found) > 1:
            ids = ", ".join(found)
            raise UserError("Several personas are called “{name}”; use one of their ids: {ids}.", name=word, ids=ids)
        chosen += found
    return [*dict.fromkeys(chosen or saved)]


def _plan_personas(home: DataDir, held: list[Held], existing: str | Mapping[str, str] | None, done: Restored) -> None:
    choices = {each.id: existing.get(each.id) if isinstance(existing, Mapping) else existing for each in held}
    if wrong := set(choices.values()) - {None, *layout.CHOICES}:
        raise UserError("“{choice}” is not a choice here; use keep, replace or both.", choice=wrong.pop())
    if open_ones := [each.saved.name for each in held if each.needs_choice and not choices[each.id]]:
        raise UserError(
            "Already here: {names}; say what to do with --existing keep, replace or both.", names=some(open_ones)
        )
    taken = {summary.name.casefold() for summary in (*summaries(home).values(), *(each.saved for each in held))}
    for each in held:
        step, choice = Step(each.id, each.id, each.saved.name, each.saved.messages, ADDED), choices[each.id]
        if each.state == DAMAGED:
            step.outcome = REPAIRED
        elif each.here and choice == "keep":
            step = Step(each.id, each.namesake or each.id, each.here.name, each.here.messages, KEPT)
        elif each.state == PRESENT and choice == "replace":
            step.outcome = REPLACED
        elif each.here:
            if each.state == NAMESAKE and choice == "replace":  # it may be someone else of that name
                done.warnings.append(
                    Phrase("{name} here was not made from this backup, so both were kept.", name=each.here.name)
                )
            numbered = (f"{step.name} ({number})" for number in itertools.count(2))
            step.name = next(name for name in numbered if name.casefold() not in taken)
            step.outcome, step.id = COPIED, new_id() if each.state == PRESENT else each.id
            step.beside = each.namesake or each.id
            taken.add(step.name.casefold())
        done.personas.append(step)


def _plan_selfplays(home: DataDir, reader: Reader, done: Restored, report: Report) -> None:
    """One that is here stays as it is. A copied persona gets self-plays of its own."""
    moved = {step.saved_id for step in done.personas if step.outcome == COPIED and step.id != step.saved_id}
    asked = {step.saved_id for step in done.personas if step.outcome != KEPT or step.id == step.saved_id}
    here = {*Personas(home.personas).ids(), *(step.saved_id for step in done.personas if step.outcome != KEPT)}
    for play_id, saved in reader.manifest.selfplays.items():
        if not asked.intersection(saved.cast):
            continue
        if not here.issuperset(saved.cast):
            done.warnings.append(
                Phrase("The self-play {name} was left out, since one of its personas is not here.", name=saved.name)
            )
        elif moved.intersection(saved.cast):
            done.selfplays.append(Step(play_id, new_id(), saved.name, saved.messages, COPIED))
        else:
            state, _ = examine(home.selfplays / play_id, Meter(report, Phrase("Restoring"), 0).advance)
            if state != PRESENT:
                outcome = ADDED if state == NEW else REPAIRED
                done.selfplays.append(Step(play_id, play_id, saved.name, saved.messages, outcome))


def _unpack(reader: Reader, done: Restored, folder: Path, report: Report) -> None:
    wanted = {(layout.SELFPLAYS, step.saved_id) for step in done.selfplays}
    for step in (step for step in done.personas if step.outcome != KEPT):
        wanted |= {(layout.PERSONAS, step.saved_id), (layout.DIALOGUES, step.saved_id)}
    files = reader.manifest.files
    names = [
        name
        for name in files
        if (parts := tuple(name.split("/")))[:2] in wanted or parts[0] in (layout.PROFILE, layout.TEMPLATES)
    ]
    # Writing over a database passes all of it through its log.
    over = (f"{layout.PERSONAS}/{s.id}/{DATABASE_FILE}" for s in done.personas if s.outcome in (REPLACED, REPAIRED))
    _unpack_files(reader, names, sum(files[name][0] for name in over), folder, report)


def _unpack_files(reader: Reader, names: list[str], spare_bytes: int, folder: Path, report: Report) -> None:
    total = sum(reader.manifest.files[name][0] for name in names)
    if (needed := total + spare_bytes) > shutil.disk_usage(folder).free:
        raise UserError(
            "Restoring needs {megabytes} MB of free space; free some and try again.", megabytes=needed // 10**6 + 1
        )
    meter = Meter(report, Phrase("Restoring"), total)
    for name in names:
        install.make_folder((folder / name).parent)
        with open(folder / name, "xb", opener=private) as target:
            reader.unpack(name, target, meter.advance)


def _prepare(home: DataDir, reader: Reader, done: Restored, folder: Path, report: Report) -> None:
    """Checks each database, brings it to today's format, and gives a copy its own name."""
    pulse = Meter(report, Phrase("Checking the backup"), 0).advance
    renamed = {step.saved_id: step.id for step in done.personas if step.outcome == COPIED}
    for kind, steps in ((layout.PERSONAS, done.personas), (layout.SELFPLAYS, done.selfplays)):
        for step in (step for step in steps if step.outcome != KEPT):
            path = folder / kind / step.saved_id
            pulse()
            try:
                summarise(path / DATABASE_FILE, pulse)
            except Damaged as error:
                raise reader.damaged() from error
            except TooNew as error:
                raise reader.newer() from error
            with PersonaStore(step.saved_id, path) as store:
                take_back_unfinished(store)
                step.messages = store.messages.count()
                if step.outcome in (REPLACED, REPAIRED):
                    _spare_media(home, reader, store, f"{kind}/{step.id}")
                elif step.outcome == COPIED and kind == layout.PERSONAS:
                    store.state.set(COPY_OF, step.beside)
                    persona = Persona(store)
                    persona.rename(step.name)
                    persona.look = persona.look  # a face that was never chosen follows the id
                elif step.outcome == COPIED:
                    play = SelfPlay(store)
                    first, second = (replace(s, persona=renamed.get(s.persona, s.persona)) for s in play.plan.sides)
                    play.plan = replace(play.plan, sides=(first, second))


def _spare_media(home: DataDir, reader: Reader, unpacked: PersonaStore, chat: str) -> None:
    """A file that is whole here stays, where the backup lacks it or holds it damaged."""
    for name in (name for name in ImportTable(unpacked).media_in_use() if inside(name) == name):
        if not holds_whole(reader.manifest.files, f"{chat}/{name}") and is_whole(own := home.folder / chat / name):
            install.make_folder((unpacked.folder / name).parent)
            copy_private(own, unpacked.folder / name)


def _mend_media(home: DataDir, reader: Reader, done: Restored, unpacked: Path) -> None:
    """A chat that is kept takes from the backup the media that it has lost."""
    for step in (step for step in done.personas if step.outcome == KEPT and step.id == step.saved_id):
        with PersonaStore(step.id, home.personas / step.id, existing=True) as store:
            used = (f"{layout.PERSONAS}/{step.id}/{name}" for name in ImportTable(store).media_in_use())
        lost = [name for name in used if holds_whole(reader.manifest.files, name) and not is_whole(home.folder / name)]
        _unpack_files(reader, lost, 0, unpacked, silent)
        for name in lost:
            install.put(unpacked / name, home.folder / name)
        if lost:
            done.warnings.append(
                Phrase("Media files of {name} that were lost are back: {count}.", name=step.name, count=len(lost))
            )


def _place_chats(home: DataDir, done: Restored, unpacked: Path) -> None:
    for step in (step for step in done.personas if step.outcome != KEPT):
        folder = home.personas / step.id
        copies = list(home.processed.glob(f"*-{step.id}.json"))  # they may hold a later import
        # Where only the persona's folder was lost, these are all that is left of what came after the backup.
        remains = step.outcome == ADDED and bool(copies or (home.dialogues / step.id).exists())
        aside = _place(step, unpacked / layout.PERSONAS / step.saved_id, folder, done.warnings, remains)
        install.discard(home.dialogues / step.id, aside and aside / layout.DIALOGUES)
        if (dialogues := unpacked / layout.DIALOGUES / step.saved_id).is_dir():
            install.put(dialogues, home.dialogues / step.id)
        for path in copies if aside else ():
            install.discard(path, aside and aside / path.name)
        try:
            with PersonaStore(step.id, folder) as store:
                purge_deleted(store, home.dialogues)
                save_processed(store, home.processed)
        except UserError as error:
            done.warnings.append(error.phrase)
    for step in done.selfplays:
        _place(step, unpacked / layout.SELFPLAYS / step.saved_id, home.selfplays / step.id, done.warnings)


def _place(step: Step, unpacked: Path, folder: Path, warnings: list[Phrase], remains: bool = False) -> Path | None:
    """Returns where what was damaged is kept."""
    aside = install.aside_in(folder) if step.outcome == REPAIRED or remains else None
    if step.outcome in (REPLACED, REPAIRED):
        install.put_over(unpacked, folder, aside)
    else:
        install.put(unpacked, folder)
    if aside:
        warnings.append(
            Phrase("What was left of the damaged chat {name} is kept in {path}.", name=step.name, path=aside)
        )
    return aside


def _flush_placed(home: DataDir, done: Restored) -> None:
    chats = [folder / step.id for step in done.personas for folder in (home.personas, home.dialogues)]
    chats += [home.selfplays / step.id for step in done.selfplays]
    install.flush_folders(*chats, home.folder / layout.TEMPLATES)
    above = (home.personas, home.selfplays, home.dialogues, home.folder, home.folder.parent)
    with naming(home.folder):
        flush([folder for folder in above if folder.exists()])


def _drop_vectors(home: DataDir, persona_id: str) -> None:
    """The restored chat hands out its keys anew, so old vectors would point at other messages."""
    from agent.memory.index.chroma import Chroma
    from agent.memory.index.vectors import FOLDER

    url = SettingsStore(home.folder).load().chroma_url.strip()
    Chroma(home.personas / persona_id / FOLDER, persona_id, url).erase()


def _place_shared(home: DataDir, unpacked: Path, warnings: list[Phrase]) -> None:
    """The user's profile and templates fill gaps only."""
    profile = unpacked / layout.PROFILE
    if (saved := profile / layout.USER_FILE).exists():
        if not (own := home.folder / layout.USER_FILE).exists():
            for path in (*profile.glob("avatar-*"), saved):
                install.put(path, home.folder / path.name)
        elif not filecmp.cmp(saved, own, shallow=False):
            warnings.append(Phrase("Your own profile differs from the one in the backup, and was left as it is."))
    for saved in sorted((unpacked / layout.TEMPLATES).glob("*")):
        if not (own := home.folder / layout.TEMPLATES / saved.name).exists():
            install.put(saved, own)
        elif not filecmp.cmp(saved, own, shallow=False):
            warnings.append(
                Phrase(
                    "The template {name} differs from the one in the backup, and was left as it is.", name=saved.stem
                )
            )
