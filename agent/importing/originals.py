"""Encrypts the exports in raw/ under a passcode, and gives them back when it is removed.

A file goes only after its copy has been read back from the disk, so a kill leaves one or both. Hold the history lock.
"""

import os
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from agent.storage.data_dir import DataDir
from ingest.common import vault
from ingest.common.cipher import Altered
from ingest.common.errors import UserError
from ingest.common.files import STAGED, sha256_of, staged, stamp_of
from ingest.common.phrases import Phrase
from ingest.common.platform import flush, move
from ingest.common.progress import Report, silent
from ingest.sources import encrypted_paths

_SETTLED = 30  # seconds without a change, after which an export is taken to be all there
_SYSTEM_FILES = {".DS_Store", "desktop.ini"}  # they come back whenever the folder is looked at
_BATCH = 64  # files that wait for one flush of their folders


def unencrypted(home: DataDir) -> list[Path]:
    """Returns what lies in raw/ in the clear although there is a passcode."""
    found = []
    for here, folders, names in os.walk(home.raw) if vault.has_passcode(home.folder) else ():
        # Deciphering every name of a large export would take too long for a check that is made each minute.
        strange = [name for name in folders + names if here == str(home.raw) or not name.startswith("_")]
        plain = {name for name in strange if not encrypted_paths.has_hidden_name(Path(here, name))}
        folders[:] = set(folders) - plain
        found += [Path(here, name) for name in plain - _SYSTEM_FILES]
    return sorted(filter(_can_be_encrypted, found))


def encrypt_dropped(home: DataDir, imported: Sequence[Path] = ()) -> list[Phrase]:
    """Encrypts what the user has put into raw/ since, unless more of it may be on its way."""
    given, ready = [Path(os.path.realpath(path)) for path in imported], []
    for entry in unencrypted(home):
        with suppress(OSError):
            read = any(path.is_relative_to(entry) or entry.is_relative_to(path) for path in given)
            if read or all(time.time() - path.lstat().st_ctime > _SETTLED for path in (entry, *entry.rglob("*"))):
                ready.append(entry)
    return _encrypt_all(home, ready, silent)


def encrypt_originals(home: DataDir, report: Report = silent) -> list[Phrase]:
    """Encrypts all of raw/, and returns a warning for each export that stays in the clear for now."""
    return _encrypt_all(home, unencrypted(home), report)


def decrypt_originals(home: DataDir, report: Report = silent) -> None:
    """Gives every file its name and content back. Raises UserError if one can't be, since it needs the key."""
    encrypt_originals(home, report)  # which sets namesakes apart, and takes in what the user has renamed
    try:
        places = [place for place in encrypted_paths.files_in(home.raw) if encrypted_paths.has_hidden_name(place)]
        _transfer(home, [(place, encrypted_paths.known_as(place)) for place in places], report)
        for entry in filter(encrypted_paths.has_hidden_name, list(home.raw.glob("*"))):
            _prune(entry)
    except Altered as error:
        raise UserError(
            "{path} was changed or damaged; move it out of the data folder, and try again.", path=error.filename
        ) from error
    except OSError as error:
        raise UserError(
            "The exports in {path} can't be unlocked ({reason}); check the free space, and try again.",
            path=home.raw,
            reason=error.strerror,
        ) from error


def _encrypt_all(home: DataDir, entries: list[Path], report: Report) -> list[Phrase]:
    warnings = []
    in_use = _open_files() if entries else []
    with suppress(OSError):
        for leftover in home.raw.rglob(STAGED) if entries else ():
            leftover.unlink()
    for entry in entries:
        with suppress(OSError):
            if not any(path.is_relative_to(entry) for path in in_use):
                entry = _set_apart(entry)
                _transfer(home, [(path, encrypted_paths.hidden_place(path)) for path in _files(entry)], report)
                _prune(entry)
        if _can_be_encrypted(entry):
            warnings.append(
                Phrase(
                    "{path} is not locked yet; close any program that uses it, and check the free space.", path=entry
                )
            )
    return warnings


def _transfer(home: DataDir, moves: list[tuple[Path, Path]], report: Report) -> None:
    for start in range(0, len(moves), _BATCH):
        report(Phrase("Going through the exports in raw/"), start, len(moves))
        batch = [(source, target, stamp_of(source)) for source, target in moves[start : start + _BATCH]]
        new = {target for _, target, _ in batch if not target.exists()}
        for source, target, _ in batch:
            if target in new:
                _copy(source, target)
        written = {path for _, target, _ in batch for path in (target, *target.parents)}
        flush([path for path in written if not home.folder.is_relative_to(path)])
        for source, target, stamp in batch:
            if _digest(source) != _digest(target) or stamp_of(source) != stamp:
                if target in new:
                    target.unlink()
                raise OSError(0, "a file has changed meanwhile")
            source.unlink()


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with encrypted_paths.open_file(source) as original, staged(target) as partial:
        with vault.open_write(partial) if encrypted_paths.has_hidden_name(target) else partial.open("wb") as copy:
            shutil.copyfileobj(original, copy)
        os.utime(partial, ns=(stamp_of(source)[1],) * 2)


def _set_apart(entry: Path) -> Path:
    """Renames an export that would take the place of an encrypted one with other content, so that both are kept."""
    if not any(_clashes(path, encrypted_paths.hidden_place(path)) for path in _files(entry)):
        return entry
    names = (entry.with_stem(f"{entry.stem} ({number})") for number in count(2))
    free = next(path for path in names if not os.path.lexists(encrypted_paths.locate(path)))
    move(entry, free)
    return free


def _clashes(path: Path, twin: Path) -> bool:
    try:
        return _digest(twin) != _digest(path) if twin.exists() else any(map(Path.is_file, twin.parents))
    except OSError:  # the twin is damaged, or is a folder
        return True


def _can_be_encrypted(entry: Path) -> bool:
    """Tells whether it is more than links, pipes and devices, which stay as they are, and their folders."""
    if entry.is_symlink() or not entry.is_dir():
        return entry.is_file() and not entry.is_symlink()
    return any(encrypted_paths.files_in(entry)) or all(
        path.is_dir() and not path.is_symlink() for path in entry.rglob("*")
    )


def _files(entry: Path) -> list[Path]:
    return [entry] if entry.is_file() else list(encrypted_paths.files_in(entry))


def _digest(place: Path) -> str:
    with encrypted_paths.open_file(place) as file:
        return sha256_of(file)


def _prune(entry: Path) -> None:
    for folder, _, _ in os.walk(entry, topdown=False):
        with suppress(OSError):
            Path(folder).rmdir()


def _open_files() -> list[Path]:
    """Returns the files that programs have open. What one writes to a deleted file is lost; Windows deletes none."""
    import psutil

    programs = psutil.process_iter(["open_files"]) if os.name == "posix" else ()
    return [Path(file.path) for program in programs for file in program.info["open_files"] or ()]
