"""Copies an export's media into the persona's folder, so that deleting the export loses nothing."""

import contextlib
import hashlib
import re
from collections.abc import Callable
from pathlib import Path

from agent.storage.database import StorageError
from agent.storage.imports import ImportTable
from agent.storage.store import PersonaStore
from ingest import limits
from ingest.collector import some
from ingest.files import Files
from ingest.message import FILE_KEYS, Message
from ingest.phrase import Phrase
from ingest.private import naming, private
from ingest.systems import move

FOLDER = "media/imported"
_SUFFIX = re.compile(r"\.[A-Za-z0-9]{1,10}\Z")


class MediaCopier:
    """Files are named by their content: a sticker sent a thousand times is kept once, and no name is trusted."""

    def __init__(self, files: Files | None, folder: Path, pulse: Callable[[], None]) -> None:
        self._files = files
        self._folder = folder
        self._pulse = pulse
        self._copies: dict[str, str | None] = {}

    def adopt(self, message: Message) -> None:
        """Gives the message a new `extra` that points at the copies, and at nothing that is missing."""
        if "path" in message.extra or "thumbnail" in message.extra:
            extra = {key: self._copy(value) if key in FILE_KEYS else value for key, value in message.extra.items()}
            message.extra = {key: value for key, value in extra.items() if value is not None}

    def warnings(self) -> list[Phrase]:
        missing = [name.rpartition("/")[2] for name, copy in self._copies.items() if not copy]
        if not missing:
            return []
        return [
            Phrase(
                "Media files that the export names but does not hold: {count} ({names}); "
                "import the export's whole folder to add them.",
                count=len(missing),
                names=some(missing),
            )
        ]

    def _copy(self, name: str) -> str | None:
        if name not in self._copies:
            self._pulse()
            try:
                self._copies[name] = self._stored(self._files, name) if self._files else None
            except OSError as error:
                if str(error.filename).startswith(str(self._folder)):
                    raise StorageError(
                        "The chat's media can't be saved in {path}; free some space and try again.", path=self._folder
                    ) from error
                self._copies[name] = None
        return self._copies[name]

    def _stored(self, files: Files, name: str) -> str | None:
        if files.size(name) > limits.FILE_BYTES:
            return None
        partial = self._folder / FOLDER / "partial"
        for folder in (partial.parent.parent, partial.parent):
            folder.mkdir(mode=0o700, exist_ok=True)
        digest = hashlib.sha256()
        try:
            with files.open(name) as source:
                _write(partial, b"", "wb")
                while chunk := source.read(4 * limits.MB):
                    digest.update(chunk)
                    _write(partial, chunk, "ab")
                    self._pulse()
            suffix = _SUFFIX.search(name)
            path = f"{FOLDER}/{digest.hexdigest()[:24]}{suffix[0].lower() if suffix else ''}"
            if not (self._folder / path).exists():
                move(partial, self._folder / path)
        finally:
            partial.unlink(missing_ok=True)
        return path


def _write(path: Path, chunk: bytes, mode: str) -> None:
    """Its failures bear the copy's name, or a failing disk would pass for a file that the export lacks."""
    with naming(path), open(path, mode, opener=private) as target:
        target.write(chunk)


def remove_unused(store: PersonaStore) -> None:
    used = ImportTable(store).media_in_use()
    for path in (store.folder / FOLDER).glob("*"):
        if f"{FOLDER}/{path.name}" not in used:
            # Windows refuses while a player has it open; the next undo tries again.
            with contextlib.suppress(OSError):
                path.unlink()
