"""Writes a backup. It only reads the data folder, so it works while the app is open."""

import itertools
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from datetime import date, datetime
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO

from agent.backups import layout, trash, undo_marks
from agent.backups.archive import ByteProgress, Manifest, Reader, Writer, has_intact, open_backup
from agent.backups.envelope import Keys, Seal
from agent.backups.results import BackupResult, PasswordNeeded
from agent.persona.profile import load_user
from agent.storage.changes import STATE, own_rows
from agent.storage.data_dir import DataDir
from agent.storage.database import OLD_COPIES, Damaged, StorageError, TooNew
from agent.storage.output import output_file
from agent.storage.personas import Personas
from agent.storage.snapshots import ChatSummary, snapshot, summarise
from agent.storage.store import DATABASE_FILE, PersonaStore
from ingest.common import vault
from ingest.common.cipher import Altered, Key
from ingest.common.errors import UserError
from ingest.common.files import STAGED, remove
from ingest.common.folders import BACKUP_SUFFIX
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded
from ingest.common.progress import Report, silent

_TRIES = 3
_SCRATCH = ".imissyou-backup-"
_ABANDONED_SECONDS = 24 * 3600

_Files = Iterator[tuple[PurePosixPath, Path]]


class _Changed(Exception):
    """A file was rewritten after it had been copied, and may not fit the database's snapshot. Or a chat was erased."""


def back_up(
    home: DataDir,
    out: Path,
    personas: Sequence[str] = (),
    replace: bool = False,
    report: Report = silent,
    password: str = "",
) -> BackupResult:
    """Backs up the personas with these ids or names, or else all. In a folder `out`, the file gets a new name.

    It is encrypted if the data folder has a passcode, or a password is given.
    """
    with closing(Personas(home.personas)) as stores:
        named = {store.id: store.name for store in map(stores.find, personas)}
        ids = list(named) or [folder.name for folder in stores.folders()]
    _existing(home, ids)
    out = Path(os.path.realpath(expanded(out)))
    seal = Seal.of(home.folder, password)
    if out.is_dir():
        out = _free_name(out, [] if seal else [*named.values()])
    with output_file(home, out, replace, backup=True) as staged:
        _remove_abandoned(out.parent)
        manifest, packer = _write(home, ids, not named, staged, seal, report)
        _protect_last_copy(home, out, packer, password)
        _verify(staged, out, Keys(backup=seal.key if seal else None), report)
    warnings = list(dict.fromkeys(packer.warnings))
    if out.is_relative_to(home.folder):
        warnings.append(Phrase("The backup lies in the data folder and would be lost with it; move it elsewhere."))
    return BackupResult(out, out.stat().st_size, manifest.personas, len(manifest.selfplays), warnings, bool(seal))


@contextmanager
def safety_copy(home: DataDir, ids: Sequence[str], action: trash.Action, report: Report = silent) -> Iterator[Path]:
    """Copies these personas whole, and only then runs the block that changes them. Hold the history lock."""
    before = set()
    for persona_id in ids:
        with PersonaStore(persona_id, home.personas / persona_id, existing=True) as store:
            before |= {(persona_id, row.place) for row in own_rows(store)}
    path = trash.new_path(home, action)
    with trash.writing(home, path) as staged:
        _write(home, [*ids], False, staged, None, report, action)
        _verify(staged, path, Keys(folder=vault.key_of(path)), report)
    yield path
    for persona_id in ids:
        # The step is done. Without the note an undo only keeps more than it needs to.
        with suppress(OSError, StorageError), PersonaStore(persona_id, home.personas / persona_id, True) as store:
            rows = own_rows(store)
            if action == trash.Action.UNDO:  # the user may have chatted meanwhile
                rows = [row for row in rows if row.table == STATE or (persona_id, row.place) in before]
            undo_marks.write(path, store, rows)


def _existing(home: DataDir, ids: list[str]) -> list[str]:
    if not (here := [each for each in ids if (home.personas / each).exists()]):
        raise UserError("There is nothing to back up yet; import a chat first.")
    return here


def _write(
    home: DataDir, ids: list[str], whole: bool, path: Path, seal: Seal | None, report: Report, action: str = ""
) -> tuple[Manifest, "_Packer"]:
    # The databases' snapshots are as secret as the backup.
    key = vault.key_of(home.folder) or (Key.new() if seal else None)
    for _ in range(_TRIES):
        # Beside the backup, since the data folder's disk may be full or failing.
        with (
            suppress(_Changed),
            TemporaryDirectory(prefix=_SCRATCH, dir=path.parent, ignore_cleanup_errors=True) as scratch,
            vault.using(Path(scratch), key),
            vault.open_write(path) if action else path.open("wb") as file,
            seal.writing(file) if seal else nullcontext(file) as stream,
            closing(Writer(stream)) as writer,
        ):
            packer = _Packer(home, writer, Path(scratch), whole, action)
            return packer.pack(_existing(home, ids), report), packer
    raise UserError("The chats kept changing during the backup; let the import or training finish, and try again.")


class _Packer:
    def __init__(self, home: DataDir, writer: Writer, scratch: Path, whole: bool, action: str) -> None:
        self.warnings: list[Phrase] = []
        self.left_out: list[Path] = []  # the folders of chats that could not be read
        self.bad_media: list[str] = []  # files that are missing or damaged, by their name in the zip
        self._action = action  # of a safety copy, which holds nothing but its personas
        self._home, self._writer, self._scratch, self._whole = home, writer, scratch, whole
        self._too_new: TooNew | None = None
        self._copied: dict[Path, tuple[int, int]] = {}

    def pack(self, ids: list[str], report: Report) -> Manifest:
        folders = [self._home.personas / each for each in ids] + ([] if self._action else self._selfplays(ids))
        paths = [path for folder in folders for _, path in self._files(folder)]
        total = sum(_stamp(path)[0] for path in (*paths, *(folder / DATABASE_FILE for folder in folders)))
        progress = ByteProgress(report, Phrase("Backing up"), total)
        chats: dict[str, dict[str, ChatSummary]] = {layout.PERSONAS: {}, layout.SELFPLAYS: {}}
        for folder in folders:
            # A damaged or newer chat must not keep the others from being saved, unless it was asked for by name.
            try:
                chats[folder.parent.name][layout.portable(folder.name)] = self._pack_chat(folder, progress)
            except StorageError as error:
                if not folder.exists():
                    raise _Changed from error
                named = not self._whole and folder.parent == self._home.personas
                if named or not isinstance(error, Damaged | TooNew):
                    raise
                self._leave_out(folder, error)
        if not chats[layout.PERSONAS]:
            raise self._too_new or UserError(
                "Every chat here is damaged, so there is nothing to back up; restore an earlier backup."
            )
        if not self._action:
            self._copy(self._shared_files(), progress)
        made = datetime.now().isoformat(" ", "seconds")
        files = {name: it for name, it in self._writer.files.items() if _is_wanted(name, chats)}
        manifest = Manifest(made, chats[layout.PERSONAS], chats[layout.SELFPLAYS], files, self._action)
        self._writer.describe(manifest)
        return manifest

    def _selfplays(self, ids: list[str]) -> list[Path]:
        found = []
        for folder in Personas(self._home.selfplays).folders():
            try:
                if set(summarise(folder / DATABASE_FILE).cast).intersection(ids):
                    found.append(folder)
            except (Damaged, TooNew) as error:
                self._leave_out(folder, error)
        return found

    def _pack_chat(self, folder: Path, progress: ByteProgress) -> ChatSummary:
        """Packs one chat. Its files go before and after the snapshot, so that none which that names is just missed."""
        database, copy = folder / DATABASE_FILE, self._scratch / DATABASE_FILE
        summarise(database, progress.advance)  # a copy could look sound and lack what the damage hid
        self._copy(self._files(folder), progress)
        copy.unlink(missing_ok=True)
        snapshot(database, copy, progress.advance)
        self._copy(self._files(folder), progress)
        self._writer.add_database(PurePosixPath(folder.parent.name, folder.name, DATABASE_FILE), copy, progress.advance)
        summary = summarise(copy)
        self._check_media(folder, summary.name)
        return summary

    def _check_media(self, folder: Path, name: str) -> None:
        """Checks the media that the snapshot names against the digests of what was packed."""
        with PersonaStore(folder.name, self._scratch) as copy:
            used = sorted(f"{folder.parent.name}/{folder.name}/{path}" for path in copy.messages.media_in_use())
        if bad_media := [path for path in used if not has_intact(self._writer.files, path)]:
            self.bad_media += bad_media
            self.warnings.append(
                Phrase(
                    "Media files of {name} are missing or damaged: {count}, such as {path}; keep your earlier backups.",
                    name=name,
                    count=len(bad_media),
                    path=self._home.folder / bad_media[0],
                )
            )

    def _copy(self, files: _Files, progress: ByteProgress) -> None:
        for name, path in files:
            stamp = _stamp(path)
            if path in self._copied:
                if stamp != self._copied[path]:
                    raise _Changed
                continue
            try:
                with _opened(path) as source:
                    self._writer.add(name, source, progress.advance)
            except FileNotFoundError:
                continue
            except Altered:
                if not path.name.startswith("."):  # such as the system's own .DS_Store
                    self.bad_media.append(str(name))
                    self.warnings.append(_left_out(path))
            self._copied[path] = stamp

    def _files(self, folder: Path) -> _Files:
        kind = folder.parent.name
        for path in _children(folder):
            # Copies from before a migration or a repair would carry along whatever was deleted since.
            if layout.is_copied(path.name) and path.name != OLD_COPIES:
                yield from self._walk(PurePosixPath(kind, folder.name, path.name), path)
        if kind == layout.PERSONAS:
            yield from self._walk(PurePosixPath(layout.DIALOGUES, folder.name), self._home.dialogues / folder.name)

    def _shared_files(self) -> _Files:
        """Yields the user's profile and templates by name, never by walking: settings and keys lie beside them."""
        folder = self._home.folder
        pictures = load_user(folder).look.files
        for path in (folder / layout.USER_FILE, *(each for each in folder.glob("avatar-*") if each.name in pictures)):
            yield from self._walk(PurePosixPath(layout.PROFILE, path.name), path)
        for path in _children(folder / layout.TEMPLATES) if self._whole else ():
            if (name := PurePosixPath(layout.TEMPLATES, vault.name_of(path))).match("?*.toml"):
                yield from self._walk(name, path)

    def _walk(self, name: PurePosixPath, path: Path) -> _Files:
        if path.is_symlink():  # it could lead to a key, or in a circle
            self.warnings.append(Phrase("{path} is a link, and was left out.", path=path))
        elif path.is_dir():
            for child in _children(path):
                yield from self._walk(name / vault.name_of(child), child)
        elif path.is_file() and not _is_being_written(path):
            yield name, path

    def _leave_out(self, folder: Path, error: StorageError) -> None:
        if not folder.exists():
            raise _Changed
        self.left_out.append(folder)
        path = folder / DATABASE_FILE
        if isinstance(error, TooNew):
            self._too_new = error
            warning = Phrase("{path} is from a newer version and was left out; update the app to save it.", path=path)
        else:
            warning = _left_out(path)
        self.warnings.append(warning)


def _opened(path: Path) -> IO[bytes]:
    try:
        return vault.open_read(path)
    except (FileNotFoundError, Altered):
        raise
    except OSError as error:
        raise _unreadable(path, error) from error


def _left_out(path: Path) -> Phrase:
    return Phrase("{path} is damaged and was left out; keep your earlier backups.", path=path)


def _is_wanted(name: str, chats: dict[str, dict[str, ChatSummary]]) -> bool:
    """Tells whether a file is listed, which it is not if its chat proved damaged halfway."""
    kind, key, *_ = name.split("/")
    return kind in (layout.PROFILE, layout.TEMPLATES) or key in chats.get(kind, chats[layout.PERSONAS])


def _is_being_written(path: Path) -> bool:
    """Tells a temporary file by its whole name, since media keep the ending that they were sent with."""
    return path.name == "partial" or path.match(STAGED)


def _protect_last_copy(home: DataDir, out: Path, packer: _Packer, password: str) -> None:
    """Refuses to replace a backup that holds a chat or a media file which the new one had to do without."""
    if not (packer.left_out or packer.bad_media) or not out.exists():
        return
    try:
        with closing(open_backup(home, out, password)) as earlier:
            files = earlier.manifest.files
    except (TooNew, PasswordNeeded):
        raise
    except UserError:
        return
    databases = (f"{folder.parent.name}/{layout.portable(folder.name)}/{DATABASE_FILE}" for folder in packer.left_out)
    if lost := next((name for name in (*databases, *packer.bad_media) if has_intact(files, name)), None):
        raise UserError(
            "{path} is damaged or can't be read, and {name} may hold its last sound copy; "
            "restore from it, or choose another name.",
            path=home.folder / lost,
            name=out.name,
        )


def _verify(staged: Path, out: Path, keys: Keys, report: Report) -> None:
    """Reads it all again, because the user may erase the original next."""
    try:
        with closing(Reader(staged, keys)) as reader:
            files = reader.manifest.files
            progress = ByteProgress(report, Phrase("Checking the backup"), sum(size for size, _ in files.values()))
            for name in files:
                reader.unpack(name, len, progress.advance)
    except UserError as error:
        raise UserError(
            "The backup in {path} did not read back right; choose another disk.", path=out.parent
        ) from error


def _free_name(folder: Path, names: list[str]) -> Path:
    title = layout.portable(" ".join(names[0].split())[:40].strip(". ")) if len(names) == 1 else "I Miss You"
    stem = f"{title} {date.today().isoformat()}"
    numbered = itertools.chain([stem], (f"{stem} ({number})" for number in itertools.count(2)))
    return next(path for name in numbered if not (path := folder / f"{name}{BACKUP_SUFFIX}").exists())


def _remove_abandoned(folder: Path) -> None:
    """Removes what a killed backup left behind, since it holds messages under a name that the user does not see."""
    for path in (*folder.glob(f"{_SCRATCH}*"), *folder.glob(STAGED)):
        with suppress(OSError):
            if time.time() - path.lstat().st_mtime > _ABANDONED_SECONDS:
                remove(path)


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise _unreadable(folder, error) from error


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except FileNotFoundError:
        return 0, 0
    return status.st_size, status.st_mtime_ns


def _unreadable(path: Path, error: OSError) -> UserError:
    return UserError(
        "{path} can't be used ({reason}); check that it is there and that you may open it.",
        path=path,
        reason=error.strerror,
    )
