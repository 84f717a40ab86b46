"""Restores a backup: all of it is unpacked and checked under a hidden name before anything here changes."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from agent.backups import install, layout, trash, undo
from agent.backups.archive import Reader, has_intact, open_backup
from agent.backups.preview import chosen_ids, compare, plan_personas, plan_selfplays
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
from agent.storage.data_dir import DataDir, place_in
from agent.storage.keys import COPY_OF, NAME
from agent.storage.personas import Personas
from agent.storage.snapshots import summarise
from agent.storage.store import DATABASE_FILE, PersonaStore, open_existing
from ingest import processed
from ingest.chat import first_few
from ingest.common import vault
from ingest.common.errors import UserError
from ingest.common.files import make_folder, naming
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded, flush
from ingest.common.progress import ByteProgress, Report, silent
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
        chosen = chosen_ids(reader.manifest, personas)
        safety = path if reader.manifest.partial or (reader.manifest.action and not existing) else None
        found = compare(home, reader.manifest, report, chosen)
        restorer = _Restorer(home, reader, unpacked, report)
        if reader.manifest.partial:
            restorer.restore_partial(found)
        else:
            restorer.restore_whole(found, existing, safety, release)
    restorer.flush()
    if safety and len(chosen) == len(reader.manifest.personas) and safety.resolve().parent == home.trash:
        trash.discard(safety)
    return restorer.result


class _Restorer:
    """Carries out one restore. `unpacked` is an empty hidden folder, which it lays out like the data folder."""

    def __init__(self, home: DataDir, reader: Reader, unpacked: Path, report: Report) -> None:
        self.result = RestoreResult([])
        self._home, self._reader, self._unpacked, self._report = home, reader, unpacked, report
        self._manifest, self._warn = reader.manifest, self.result.warnings.append

    def restore_whole(
        self,
        found: list[BackupPersona],
        existing: str | Mapping[str, str] | None,
        safety: Path | None,
        release: Callable[[str], object] | None,
    ) -> None:
        home, result = self._home, self.result
        plan_personas(home, found, self._lossless_choices(safety, found) if safety else existing, result)
        plan_selfplays(home, self._manifest, result, self._report)
        self._unpack_chats()
        self._prepare()
        with naming(home.personas):
            flush([self._unpacked, *self._unpacked.rglob("*")], partial(self._report, Phrase("Restoring"), 0, 0))
        if release:
            for chat in (*result.written, *result.selfplays):
                release(chat.id)
        with ExitStack() as guarded:
            if replaced := [chat.id for chat in result.personas if chat.outcome == Outcome.REPLACED]:
                if safety:
                    for persona_id in replaced:
                        undo.carry_over(home, safety, persona_id, self._unpacked / layout.PERSONAS / persona_id)
                result.backup = guarded.enter_context(safety_copy(home, replaced, trash.Action.REPLACE, self._report))
            for chat in (chat for chat in result.personas if chat.overwrites):
                _drop_vectors(home, chat.id)
            # From here on it can't be cancelled.
            for chat in result.written:
                self._place_persona(chat)
            for chat in result.selfplays:
                self._place(chat, layout.SELFPLAYS)
            self._place_shared()
            if self._manifest.action == trash.Action.MERGE:
                with closing(SelfPlays(home)) as plays:
                    plays.hand_back({chat.id for chat in result.written})
        for chat in (chat for chat in result.personas if chat.outcome == Outcome.KEPT and chat.id == chat.saved_id):
            self._restore_lost_media(chat)

    def restore_partial(self, found: list[BackupPersona]) -> None:
        home, result = self._home, self.result
        plays, ids = self._manifest.selfplays, set(Personas(home.personas).ids())
        absent = [each.saved.name for each in found if each.state != Presence.PRESENT]
        if absent := absent + [play.name for play in plays.values() if not ids.issuperset(play.cast)]:
            raise UserError("This holds only a part of {names}; restore the whole chat first.", names=first_few(absent))
        self._unpack([*self._manifest.files], self._report)
        result.selfplays = [RestoredChat(key, key, it.name, it.messages, Outcome.ADDED) for key, it in plays.items()]
        result.backup = undo.restore_partial(home, self._reader, self._unpacked)
        for each in found:
            now = summarise(home.personas / each.id / DATABASE_FILE)
            result.personas.append(RestoredChat(each.id, each.id, now.name, now.messages, Outcome.UNDONE))

    def flush(self) -> None:
        """Waits until the names of all that was placed would outlast a power cut."""
        home = self._home
        chats = [folder / chat.id for chat in self.result.personas for folder in (home.personas, home.dialogues)]
        chats += [home.selfplays / chat.id for chat in self.result.selfplays]
        install.flush_folders(*chats, home.folder / layout.TEMPLATES)
        above = (home.personas, home.selfplays, home.dialogues, home.folder, home.folder.parent)
        with naming(home.folder):
            flush([folder for folder in above if folder.exists()])

    def _lossless_choices(self, copy: Path, found: list[BackupPersona]) -> dict[str, str]:
        """Returns the choice for each persona that loses nothing."""
        choices = dict.fromkeys((each.id for each in found), "both")
        for each in (each for each in found if each.state == Presence.PRESENT):
            if undo.imported_since(self._home, copy, each.id):
                self._warn(
                    Phrase(
                        "The real messages of {name} have changed since, so the earlier chat is back beside it.",
                        name=each.saved.name,
                    )
                )
            else:
                choices[each.id] = "replace"
        return choices

    def _unpack_chats(self) -> None:
        wanted = {(layout.SELFPLAYS, chat.saved_id) for chat in self.result.selfplays}
        for chat in self.result.written:
            wanted |= {(layout.PERSONAS, chat.saved_id), (layout.DIALOGUES, chat.saved_id)}
        files = self._manifest.files
        names = [
            name
            for name in files
            if (parts := tuple(name.split("/")))[:2] in wanted or parts[0] in (layout.PROFILE, layout.TEMPLATES)
        ]
        # Writing over a database passes all of it through its log.
        over = (f"{layout.PERSONAS}/{chat.id}/{DATABASE_FILE}" for chat in self.result.personas if chat.overwrites)
        self._unpack(names, self._report, spare_bytes=sum(files[name][0] for name in over))

    def _unpack(self, names: list[str], report: Report, spare_bytes: int = 0) -> None:
        total = sum(self._manifest.files[name][0] for name in names)
        if (needed := total + spare_bytes) > shutil.disk_usage(self._unpacked).free:
            raise UserError(
                "Restoring needs {megabytes} MB of free space; free some and try again.", megabytes=needed // 10**6 + 1
            )
        progress = ByteProgress(report, Phrase("Restoring"), total)
        encrypted = vault.key_of(self._unpacked)
        for name in (name for name in names if not (encrypted and layout.is_beside_database(name))):
            make_folder((self._unpacked / name).parent)
            self._reader.extract(name, self._unpacked, progress.advance)

    def _prepare(self) -> None:
        """Checks each database, brings it to today's format, and gives a copy its own name."""
        check_cancel = partial(self._report, Phrase("Checking the backup"), 0, 0)
        renamed = {chat.saved_id: chat.id for chat in self.result.personas if chat.outcome == Outcome.COPIED}
        for kind, chats in ((layout.PERSONAS, self.result.written), (layout.SELFPLAYS, self.result.selfplays)):
            for chat in chats:
                path = self._unpacked / kind / chat.saved_id
                check_cancel()
                with self._reader.checking_database():
                    summarise(path / DATABASE_FILE, check_cancel)
                with PersonaStore(chat.saved_id, path) as store:
                    roll_back_unfinished(store)
                    chat.messages = store.messages.count()
                    if chat.overwrites:
                        self._keep_intact_media(store, f"{kind}/{chat.id}")
                    elif chat.outcome == Outcome.COPIED and kind == layout.PERSONAS:
                        store.state[COPY_OF] = chat.beside
                        persona = Persona(store)
                        store.state[NAME] = chat.name  # with its number it may pass the limit of a typed name
                        persona.look = persona.look  # a face that was never chosen follows the id
                    elif chat.outcome == Outcome.COPIED:
                        play = SelfPlay(store)
                        first, second = (replace(s, persona=renamed.get(s.persona, s.persona)) for s in play.plan.sides)
                        play.plan = replace(play.plan, sides=(first, second))

    def _keep_intact_media(self, unpacked: PersonaStore, prefix: str) -> None:
        """Keeps each file that is whole here, where the backup lacks it or holds it damaged."""
        for name in (name for name in unpacked.messages.media_in_use() if safe_path(name) == name):
            own = place_in(self._home.folder, f"{prefix}/{name}")
            if not has_intact(self._manifest.files, f"{prefix}/{name}") and is_intact(own):
                install.copy_in(own, (unpacked.folder / name).with_name(own.name))

    def _restore_lost_media(self, chat: RestoredChat) -> None:
        """Gives a chat that is kept the media that it has lost and the backup holds."""
        with open_existing(self._home.personas / chat.id) as store:
            used = (f"{layout.PERSONAS}/{chat.id}/{name}" for name in store.messages.media_in_use())
        held = (name for name in used if has_intact(self._manifest.files, name))
        lost = [name for name in held if not is_intact(place_in(self._home.folder, name))]
        self._unpack(lost, silent)
        for name in lost:
            install.move_in(place_in(self._unpacked, name), place_in(self._home.folder, name))
        if lost:
            self._warn(
                Phrase("Media files of {name} that were lost are back: {count}.", name=chat.name, count=len(lost))
            )

    def _place_persona(self, chat: RestoredChat) -> None:
        home = self._home
        copies = processed.named(home.processed, f"*-{chat.id}.json")  # they may hold a later import
        # Where only the persona's folder was lost, these are all that is left of what came after the backup.
        remains = chat.outcome == Outcome.ADDED and bool(copies or (home.dialogues / chat.id).exists())
        quarantine = self._place(chat, layout.PERSONAS, remains)
        install.discard(home.dialogues / chat.id, quarantine and quarantine / layout.DIALOGUES)
        if (dialogues := self._unpacked / layout.DIALOGUES / chat.saved_id).is_dir():
            install.move_in(dialogues, home.dialogues / chat.id)
        for path in copies if quarantine else ():
            install.discard(path, quarantine and quarantine / path.name)
        try:
            with PersonaStore(chat.id, home.personas / chat.id) as store:
                purge_deleted(store, home.dialogues)
                save_processed(store, home.processed)
        except UserError as error:
            self._warn(error.phrase)

    def _place(self, chat: RestoredChat, kind: str, remains: bool = False) -> Path | None:
        """Moves one chat into place, and returns where what was damaged is kept."""
        unpacked, folder = self._unpacked / kind / chat.saved_id, self._home.folder / kind / chat.id
        quarantine = install.quarantine_in(folder) if chat.outcome == Outcome.REPAIRED or remains else None
        if chat.overwrites:
            install.overwrite_chat(unpacked, folder, quarantine)
        else:
            install.move_in(unpacked, folder)
        if quarantine:
            self._warn(
                Phrase("What was left of the damaged chat {name} is kept in {path}.", name=chat.name, path=quarantine)
            )
        return quarantine

    def _place_shared(self) -> None:
        """Restores the user's profile and templates only where there are none."""
        folder, profile = self._home.folder, self._unpacked / layout.PROFILE
        if (saved := profile / layout.USER_FILE).exists():
            if not (own := folder / layout.USER_FILE).exists():
                for path in (*profile.glob("avatar-*"), saved):
                    install.move_in(path, folder / path.name)
            elif not install.is_same(saved, own):
                self._warn(Phrase("Your own profile differs from the one in the backup, and was left as it is."))
        for saved in sorted((self._unpacked / layout.TEMPLATES).glob("*")):
            if not (own := folder / layout.TEMPLATES / saved.name).exists():
                install.move_in(saved, own)
            elif not install.is_same(saved, own):
                self._warn(
                    Phrase(
                        "The template {name} differs from the one in the backup, and was left as it is.",
                        name=Path(vault.name_of(saved)).stem,
                    )
                )


def _drop_vectors(home: DataDir, persona_id: str) -> None:
    """Erases the vectors, since the restored chat hands out its keys anew and they would point at other messages."""
    from agent.memory.index.moving import erase_vectors

    erase_vectors(home.personas / persona_id, SettingsStore(home.folder).load().chroma_url)
