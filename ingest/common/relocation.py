"""Moves one data folder's content into another. Wherever a kill strikes, each chat is whole in one of the two."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2s
from pathlib import Path

from ingest.common.errors import UserError
from ingest.common.locking import Lock, OwnerLock
from ingest.common.platform import flush, move
from ingest.common.vault import has_passcode

_CHATS = ("personas", "selfplays")
_REMADE = ("processed", "logs")
_PARTS = ("dialogues", *_CHATS, *_REMADE, "templates", "trash")
_FILES = ("settings.json*", "me.json*", "window.json", ".env", "link-token")
_STAGING = ".moving"  # in the new folder, copies that are not in place yet; in the old, what has been copied


def relocate(old: Path, new: Path, with_raw: bool) -> bool:
    """Moves the data. Returns False, with nothing changed, while either folder is in use or the move fails."""
    if has_passcode(old) or has_passcode(new):  # one folder's files can't be read under the other's key
        return has_passcode(new)
    parts = (*_PARTS, "raw") if with_raw else _PARTS
    try:
        if any(_entries(old, new, parts)) or (old / _STAGING).exists():
            new.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Of two programs that start together, the second must wait, and not take the old folder for one in use.
            with Lock(new / "moving.lock").held(), OwnerLock(old), OwnerLock(new):
                _move_all(old, new, parts)
    except (UserError, OSError):
        return not any(old.glob("personas/*"))
    return True


def _entries(old: Path, new: Path, parts: tuple[str, ...]) -> Iterator[Path]:
    """Yields the relative paths to move, except what the user has linked from one folder to the other."""
    for pattern in (*(f"{part}/*" for part in parts), *_FILES):
        names = (path.relative_to(old) for path in sorted(old.glob(pattern)))
        yield from (name for name in names if (old / name).resolve() != (new / name).resolve())


def _move_all(old: Path, new: Path, parts: tuple[str, ...]) -> None:
    steps: list[tuple[Path, Path]] = []
    _clear_staging(old, new)
    try:
        renames, salt = _on_one_disk(old, new), secrets.token_hex()
        for name in _entries(old, new, parts):
            source, target = old / name, _target(old, new, name, salt)
            if target and renames:
                steps.append((source, target))
                continue
            if target:
                steps.append((_copy(source, new / _STAGING / name), target))
            steps.append((source, old / _STAGING / name))
        _rename_all(steps)
    finally:
        _clear_staging(old, new)
    for part in parts:
        with suppress(OSError):
            (old / part).rmdir()


def _target(old: Path, new: Path, name: Path, salt: str) -> Path | None:
    """Returns a path that replaces nothing, or None for a file that is there too and can be made again."""
    part, target = name.parts[0], new / name
    # Dialogues follow their persona to its new id.
    has_twin = part == "dialogues" and all((folder / "personas" / name.name).exists() for folder in (old, new))
    if not (target.exists() or has_twin):
        return target
    mark = blake2s(f"{salt}{name.name}".encode(errors="replace"), digest_size=4).hexdigest()
    if part in _REMADE:
        return None
    return target.with_name(f"p{mark}" if part in (*_CHATS, "dialogues") else f"{target.stem}-{mark}{target.suffix}")


def _on_one_disk(old: Path, new: Path) -> bool:
    """Tries a rename, since Windows refuses one out of a redirected folder even on the same disk."""
    for folder in (old, new):
        (folder / _STAGING).mkdir(mode=0o700, exist_ok=True)
    (probe := old / _STAGING / "probe").touch()
    try:
        probe.replace(new / _STAGING / "probe")
    except OSError:
        return False
    return True


def _copy(source: Path, copy: Path) -> Path:
    copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, copy, symlinks=True)
    else:
        shutil.copy2(source, copy)
    flush([path for path in (copy, *copy.rglob("*")) if not path.is_symlink()])
    return copy


def _rename_all(steps: list[tuple[Path, Path]]) -> None:
    """Makes all of the renames or none."""
    done = []
    try:
        for source, target in steps:
            target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if target.exists():
                raise FileExistsError(target)
            move(source, target)
            done.append((source, target))
        flush(list({target.parent for _, target in steps}))
    except BaseException:
        for source, target in reversed(done):
            move(target, source)
        raise


def _clear_staging(*folders: Path) -> None:
    for folder in folders:
        shutil.rmtree(folder / _STAGING, ignore_errors=True)
