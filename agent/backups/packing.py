"""Packs chats into a backup while the app may be changing them."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import IO

from agent.backups import layout
from agent.backups.archive import Manifest, Writer, has_intact
from agent.persona.profile import load_user
from agent.storage.data_dir import DataDir
from agent.storage.database import OLD_COPIES, Damaged, StorageError, TooNew
from agent.storage.personas import Personas
from agent.storage.snapshots import ChatSummary, snapshot, summarise
from agent.storage.store import DATABASE_FILE, PersonaStore
from ingest.common import vault
from ingest.common.cipher import Altered
from ingest.common.errors import UserError, unusable
from ingest.common.files import STAGED, stamp_of
from ingest.common.phrases import Phrase
from ingest.common.progress import ByteProgress, Report

_Files = Iterator[tuple[PurePosixPath, Path]]


class Changed(Exception):
    """A file was rewritten after it had been copied, and may not fit the database's snapshot. Or a chat was erased."""


class Packer:
    """Packs one backup, and notes what it had to do without. `whole` says that no persona was asked for by name."""

    def __init__(self, home: DataDir, writer: Writer, scratch: Path, whole: bool, action: str) -> None:
        self.warnings: list[Phrase] = []
        self.left_out: list[Path] = []  # the folders of chats that could not be read
        self.bad_media: list[str] = []  # files that are missing or damaged, by their name in the zip
        self._action = action  # of a safety copy, which holds nothing but its personas
        self._home, self._writer, self._scratch, self._whole = home, writer, scratch, whole
        self._too_new: TooNew | None = None
        self._copied: dict[Path, tuple[int, int]] = {}

    def pack(self, ids: list[str], report: Report) -> Manifest:
        """Packs these personas and what belongs to them. After Changed, the backup must be begun again."""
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
                    raise Changed from error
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
                    raise Changed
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
            raise Changed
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
        raise unusable(path, error) from error


def _left_out(path: Path) -> Phrase:
    return Phrase("{path} is damaged and was left out; keep your earlier backups.", path=path)


def _is_wanted(name: str, chats: dict[str, dict[str, ChatSummary]]) -> bool:
    """Tells whether a file is listed, which it is not if its chat proved damaged halfway."""
    kind, key, *_ = name.split("/")
    return kind in (layout.PROFILE, layout.TEMPLATES) or key in chats.get(kind, chats[layout.PERSONAS])


def _is_being_written(path: Path) -> bool:
    """Tells a temporary file by its whole name, since media keep the ending that they were sent with."""
    return path.name == "partial" or path.match(STAGED)


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise unusable(folder, error) from error


def _stamp(path: Path) -> tuple[int, int]:
    try:
        return stamp_of(path)
    except FileNotFoundError:
        return 0, 0
