"""Writes and reads the backup file: a zip that opens with a mark, and ends with a list of its files and checksums."""

import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

import msgspec

from agent.backups import envelope, layout
from agent.importing.media import matches_hash
from agent.storage.data_dir import DataDir, place_in
from agent.storage.database import Damaged, TooNew, too_new
from agent.storage.images import image_of, store_image
from agent.storage.snapshots import ChatSummary
from agent.storage.store import DATABASE_FILE
from ingest import limits
from ingest.common import cipher, vault
from ingest.common.errors import UserError
from ingest.common.files import chunks_of
from ingest.common.folders import is_backup
from ingest.common.progress import Advance
from ingest.sources import encrypted_paths

_MANIFEST_BYTES = 256 * limits.MB
_PACKED = (".db", ".json", ".toml", ".txt", ".csv")  # media and weights would not shrink
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OverflowError)
_SHAPE_FAULTS = (ValueError, KeyError, TypeError, AttributeError)


@dataclass(frozen=True)
class Manifest:
    made: str  # the wall clock
    personas: dict[str, ChatSummary]  # by id
    selfplays: dict[str, ChatSummary]
    files: dict[str, tuple[int, str]]  # size and SHA-256, by name in the zip
    action: str = ""  # in a safety copy: the step that it was made for
    partial: bool = False  # it holds only what that step took away


class Writer:
    def __init__(self, file: IO[bytes]) -> None:
        self.files: dict[str, tuple[int, str]] = {}
        self._taken: set[str] = set()
        self._zip = zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
        self._zip.writestr(zipfile.ZipInfo(layout.MARK), str(layout.FORMAT))

    def add(self, name: PurePosixPath, source: IO[bytes], advance: Advance = lambda count: None) -> None:
        """Adds a file, changing a name that some system could not hold. The app's own names never need that."""
        name = PurePosixPath(*map(layout.portable, name.parts))
        while layout.folded(str(name)) in self._taken:
            name = name.with_name(f"_{name.name}")
        self._taken.add(layout.folded(str(name)))
        digest, size = hashlib.sha256(), 0
        entry = str(name) if name.suffix in _PACKED else zipfile.ZipInfo(str(name))
        with self._zip.open(entry, "w", force_zip64=True) as target:
            for chunk in chunks_of(source):
                digest.update(chunk)
                size += target.write(chunk)
                advance(len(chunk))
        self.files[str(name)] = size, digest.hexdigest()

    def add_database(self, name: PurePosixPath, path: Path, advance: Advance = lambda count: None) -> None:
        """Adds a database that nobody is writing to, as a plain SQLite file."""
        with io.BytesIO(image_of(path, partial(advance, 0))) if vault.key_of(path) else path.open("rb") as source:
            self.add(name, source, advance)

    def describe(self, manifest: Manifest) -> None:
        # The standard encoder, unlike msgspec's, takes half of a surrogate pair.
        self._zip.writestr(layout.MANIFEST, json.dumps(msgspec.to_builtins(manifest), indent=1))

    def close(self) -> None:
        self._zip.close()


class Reader:
    """Reads a backup. Opening it checks the list of files, and `unpack` their content. Either raises UserError."""

    def __init__(self, path: Path, keys: envelope.Keys) -> None:
        self._path = path
        if path.is_dir():
            raise self._foreign()
        with ExitStack() as held:
            file: IO[bytes] = held.enter_context(path.open("rb"))
            with self._reading():
                if vault.is_encrypted(path):  # like every file in a folder with a passcode
                    file = held.enter_context(self._decrypted(file, keys.folder))
                self._zip = zipfile.ZipFile(held.enter_context(envelope.opened(file, path.name, keys)))
                self.manifest = self._read_manifest()
            self._held = held.pop_all()

    def extract(self, name: str, folder: Path, advance: Advance) -> None:
        """Checks one file and writes it into the folder, under that folder's key from its first byte."""
        path = place_in(folder, name)
        if not (vault.key_of(path) and layout.is_database(name)):
            with vault.open_write(path) as target:
                self.unpack(name, target.write, advance)
            return
        content, log = bytearray(), bytearray()
        self.unpack(name, content.extend, advance)
        if f"{name}-wal" in self.manifest.files:
            self.unpack(f"{name}-wal", log.extend, advance)
        with self.checking_database():
            store_image(content, bytes(log), path, partial(advance, 0))

    def unpack(self, name: str, take: Callable[[bytes], object], advance: Advance) -> None:
        """Checks one file, and hands it over piece by piece."""
        digest, size = hashlib.sha256(), 0
        for chunk in self._chunks(name):
            digest.update(chunk)
            size += len(chunk)
            take(chunk)
            advance(len(chunk))
        if (size, digest.hexdigest()) != self.manifest.files[name]:
            raise self.damaged()

    @contextmanager
    def open(self, name: str) -> Iterator[IO[bytes]]:
        with self._reading(), self._zip.open(name) as source:
            yield source

    @contextmanager
    def checking_database(self) -> Iterator[None]:
        """Names the backup in place of a database unpacked from it, if that proves damaged or too new."""
        try:
            yield
        except Damaged as error:
            raise self.damaged() from error
        except TooNew as error:
            raise too_new(self._path.name) from error

    def damaged(self) -> UserError:
        return UserError("{name} is damaged or was not copied whole; use another copy of it.", name=self._path.name)

    def close(self) -> None:
        self._held.close()

    def _decrypted(self, file: IO[bytes], key: cipher.Key | None) -> IO[bytes]:
        if not key:
            raise UserError(
                "{name} opens only in the data folder that made it; undo it there, and then make a backup.",
                name=self._path.name,
            )
        return cipher.decrypting(file, key)

    def _foreign(self) -> UserError:
        return UserError(
            "{name} is not a backup of I Miss You; choose a file that ends in .imissyou, or import this one.",
            name=self._path.name,
        )

    def _chunks(self, name: str) -> Iterator[bytes]:
        """Yields a file's content. As a generator, it keeps a failure of whoever takes that from passing for damage."""
        with self.open(name) as source:
            yield from chunks_of(source)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (*_ZIP_FAULTS, *_SHAPE_FAULTS, OSError) as error:
            raise (self.damaged() if is_backup(self._path) else self._foreign()) from error

    def _read_manifest(self) -> Manifest:
        entries = {entry.filename: entry for entry in self._zip.infolist() if not entry.is_dir()}
        if layout.MARK not in entries and layout.MANIFEST not in entries:
            raise self._foreign()
        with self._zip.open(layout.MARK) as mark:
            if (number := int(mark.read(16))) > layout.FORMAT:
                raise too_new(self._path.name) if number > layout.ENCRYPTED else self.damaged()
        # Other ways of packing have no bound on what one read unpacks.
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries.values()):
            raise self.damaged()
        with self._zip.open(layout.MANIFEST) as listed:
            manifest = msgspec.convert(json.loads(listed.read(_MANIFEST_BYTES)), Manifest, strict=False)
        if not _is_valid(manifest) or any(entries[name].file_size != it[0] for name, it in manifest.files.items()):
            raise self.damaged()
        return manifest


def _is_valid(manifest: Manifest) -> bool:
    """Tells whether every chat has its database, and every file has a place of its own inside the data folder."""
    chats = {layout.PERSONAS: manifest.personas, layout.SELFPLAYS: manifest.selfplays}
    databases = {f"{kind}/{key}/{DATABASE_FILE}" for kind, keys in chats.items() for key in keys}
    if manifest.partial:
        databases = set()
    if any(key != layout.portable(key) or key.startswith(".") for keys in chats.values() for key in keys):
        return False
    names = {layout.folded(name) for name in manifest.files}
    folders = {str(folder) for name in names for folder in PurePosixPath(name).parents}
    if not databases <= manifest.files.keys() or len(names) < len(manifest.files) or names & folders:
        return False
    for name in manifest.files.keys() - databases:
        parts = name.split("/")
        match parts:
            case [layout.PERSONAS | layout.SELFPLAYS as kind, key, first, *_]:
                placed = key in chats[kind] and (
                    layout.is_copied(first) or (manifest.partial and kind == layout.SELFPLAYS)
                )
            case [layout.DIALOGUES, key, _, *_]:
                placed = key in manifest.personas
            case [layout.PROFILE, file]:
                placed = file == layout.USER_FILE or file.startswith("avatar-")
            case [layout.TEMPLATES, file]:
                placed = bool(re.fullmatch(r".+\.toml", file))
            case _:
                placed = False
        if not placed or any(part != layout.portable(part) for part in parts):
            return False
    return True


def open_backup(home: DataDir, path: Path, password: str = "") -> Reader:
    if (real := path.resolve()).is_relative_to(home.raw):
        path = encrypted_paths.locate(real)
    return Reader(path, envelope.Keys(password, vault.key_of(home.folder)))


def has_intact(files: Mapping[str, tuple[int, str]], name: str) -> bool:
    """Tells whether a backup's `files` have this one, with the content that it was named for."""
    return name in files and matches_hash(name, files[name][1])
