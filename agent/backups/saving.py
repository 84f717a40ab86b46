"""Writes a backup. It only reads the data folder, so it works while the app is open."""

import itertools
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from agent.backups import layout, trash, undo_marks
from agent.backups.archive import Manifest, Reader, Writer, has_intact, open_backup
from agent.backups.envelope import Keys, Seal
from agent.backups.packing import Changed, Packer
from agent.backups.results import BackupResult, PasswordNeeded
from agent.storage.changes import STATE, own_rows
from agent.storage.data_dir import DataDir
from agent.storage.database import StorageError, TooNew
from agent.storage.output import output_file
from agent.storage.personas import Personas
from agent.storage.store import DATABASE_FILE, open_existing
from ingest.common import vault
from ingest.common.cipher import Key
from ingest.common.errors import UserError
from ingest.common.files import STAGED, remove
from ingest.common.folders import BACKUP_SUFFIX
from ingest.common.phrases import Phrase
from ingest.common.platform import expanded
from ingest.common.progress import ByteProgress, Report, silent

_TRIES = 3
_SCRATCH = ".imissyou-backup-"
_ABANDONED_SECONDS = 24 * 3600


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
        with open_existing(home.personas / persona_id) as store:
            before |= {(persona_id, row.place) for row in own_rows(store)}
    path = trash.new_path(home, action)
    with trash.writing(home, path) as staged:
        _write(home, [*ids], False, staged, None, report, action)
        _verify(staged, path, Keys(folder=vault.key_of(path)), report)
    yield path
    for persona_id in ids:
        # The step is done. Without the note an undo only keeps more than it needs to.
        with suppress(OSError, StorageError), open_existing(home.personas / persona_id) as store:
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
) -> tuple[Manifest, Packer]:
    # The databases' snapshots are as secret as the backup.
    key = vault.key_of(home.folder) or (Key.new() if seal else None)
    for _ in range(_TRIES):
        # Beside the backup, since the data folder's disk may be full or failing.
        with (
            suppress(Changed),
            TemporaryDirectory(prefix=_SCRATCH, dir=path.parent, ignore_cleanup_errors=True) as scratch,
            vault.using(Path(scratch), key),
            vault.open_write(path) if action else path.open("wb") as file,
            seal.writing(file) if seal else nullcontext(file) as stream,
            closing(Writer(stream)) as writer,
        ):
            packer = Packer(home, writer, Path(scratch), whole, action)
            return packer.pack(_existing(home, ids), report), packer
    raise UserError("The chats kept changing during the backup; let the import or training finish, and try again.")


def _protect_last_copy(home: DataDir, out: Path, packer: Packer, password: str) -> None:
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
