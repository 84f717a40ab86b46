"""Copies an export's media into the persona's folder, so that deleting the export loses nothing."""

import contextlib
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from agent.storage.database import StorageError
from agent.storage.store import PersonaStore
from ingest import limits
from ingest.chat import first_few
from ingest.common import vault
from ingest.common.files import chunks_of, sha256_of
from ingest.common.phrases import Phrase
from ingest.common.platform import flush, move
from ingest.common.progress import CancelCheck
from ingest.message import FILE_KEYS, Message
from ingest.parsing.values import present
from ingest.sources.files import Files

FOLDER = "media/imported"
_SUFFIX = re.compile(r"\.[A-Za-z0-9]{1,10}\Z")
_DIGITS = 24  # of the content's hash, which is a copy's name
_HASHED = re.compile(rf"(?:\A|[/-])([0-9a-f]{{{_DIGITS}}})(?:\.\w+)?\Z")  # a self-play puts a persona's id before it


class _Lacking(Exception):
    """The export's file can't be read. It is no OSError, or a failing disk here would pass for one."""


class MediaCopier:
    """Copies files under the hash of their content: a repeated sticker is kept once, and no name is trusted."""

    def __init__(self, files: Files | None, folder: Path, check_cancel: CancelCheck) -> None:
        self._files = files
        self._folder = folder
        self._check_cancel = check_cancel
        self._copies: dict[str, str | None] = {}
        self._intact: dict[str, bool] = {}

    def copy_for(self, message: Message) -> None:
        """Gives the message a new `extra` that points at the copies, and at nothing that is missing."""
        if "path" in message.extra or "thumbnail" in message.extra:
            extra = {key: self._copy(value) if key in FILE_KEYS else value for key, value in message.extra.items()}
            message.extra = {key: value for key, value in extra.items() if value is not None}
        if entities := message.extra.get("entities"):
            copied = [
                present(**each | {"path": self._copy(each["path"])}) if "path" in each else each for each in entities
            ]
            message.extra = message.extra | {"entities": copied}

    def has_good_copy(self, path: str, offered: str) -> bool:
        """Tells whether the stored copy is whole, so that the export's file `offered` need not take its place."""
        inside = vault.file_inside(self._folder, path) is not None  # a stranger's backup may have named any file
        return inside and self._is_intact(path) and not self._is_truncated(path, offered)

    def flush(self) -> None:
        """Puts the copies on the disk itself. Until then a power cut may empty them, so the import is not done."""
        if copies := sorted(filter(None, set(self._copies.values()))):
            media = self._folder / FOLDER
            try:
                flush(
                    [*(vault.stored(self._folder / path) for path in copies), media, media.parent, self._folder],
                    self._check_cancel,
                )
            except OSError as error:
                raise self._unsaved() from error

    def warnings(self) -> list[Phrase]:
        missing = [name.rpartition("/")[2] for name, copy in self._copies.items() if not copy]
        if not missing:
            return []
        return [
            Phrase(
                "Media files that the export names but does not hold: {count} ({names}); "
                "import the export's whole folder to add them.",
                count=len(missing),
                names=first_few(missing),
            )
        ]

    def _copy(self, name: str) -> str | None:
        if name not in self._copies:
            self._check_cancel()
            try:
                self._copies[name] = self._stored(self._files, name) if self._files else None
            except _Lacking:
                self._copies[name] = None
            except OSError as error:
                raise self._unsaved() from error
        return self._copies[name]

    def _stored(self, files: Files, name: str) -> str | None:
        # Nobody can send an empty file: its export was copied in part, and it counts as missing.
        with _from_export():
            if not 0 < files.size(name) <= limits.FILE_BYTES:
                return None
        partial = self._folder / FOLDER / "partial"
        if not partial.parent.is_dir():
            for folder in (partial.parent.parent, partial.parent):
                folder.mkdir(mode=0o700, exist_ok=True)
        digest = hashlib.sha256()
        try:
            with vault.open_write(partial) as copy:
                for chunk in _exported(files, name, self._check_cancel):
                    digest.update(chunk)
                    copy.write(chunk)
            suffix = _SUFFIX.search(name)
            path = f"{FOLDER}/{digest.hexdigest()[:_DIGITS]}{suffix[0].lower() if suffix else ''}"
            if not self._is_intact(path):
                move(partial, vault.stored(self._folder / path))
                self._intact[path] = True
        finally:
            partial.unlink(missing_ok=True)
        return path

    def _is_intact(self, path: str) -> bool:
        if path not in self._intact:
            self._intact[path] = is_intact(vault.stored(self._folder / path), self._check_cancel)
        return self._intact[path]

    def _is_truncated(self, path: str, name: str) -> bool:
        """Tells whether the copy is only the start of the export's file, as it is if an earlier export cut it off."""
        copy = vault.stored(self._folder / path)
        try:
            if not self._files or self._files.size(name) <= vault.size(copy):
                return False
            with vault.open_read(copy) as start, self._files.open(name) as longer:
                return all(chunk == longer.read(len(chunk)) for chunk in chunks_of(start, self._check_cancel))
        except OSError:
            return False

    def _unsaved(self) -> StorageError:
        return StorageError(
            "The chat's media can't be saved in {path}; free some space and try again.", path=self._folder
        )


def is_intact(copy: Path, check_cancel: CancelCheck = lambda: None) -> bool:
    """Tells whether a copy can be read and still has the content that it was named for."""
    try:
        with vault.open_read(copy) as file:
            return matches_hash(vault.name_of(copy), sha256_of(file, check_cancel))
    except OSError:
        return False


def matches_hash(name: str, sha256: str) -> bool:
    """Tells whether a file was named for content with this digest. Any content fits a name without a hash."""
    named = _HASHED.search(name)
    return not named or sha256.startswith(named[1])


def _exported(files: Files, name: str, check_cancel: CancelCheck) -> Iterator[bytes]:
    with _from_export(), files.open(name) as source:
        yield from chunks_of(source, check_cancel)


@contextlib.contextmanager
def _from_export() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _Lacking from error


def remove_unused(store: PersonaStore) -> None:
    used = store.messages.media_in_use()
    for path in (store.folder / FOLDER).glob("*"):
        if f"{FOLDER}/{vault.name_of(path)}" not in used:
            # Windows refuses while a player has it open; the next undo tries again.
            with contextlib.suppress(OSError):
                path.unlink()
