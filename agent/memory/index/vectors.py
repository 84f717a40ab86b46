"""Keeps a persona's vector index, which can always be built again from the database."""

import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from hashlib import blake2s
from pathlib import Path
from typing import TypeVar

from agent.memory.embedding import Embedder, Vectors
from agent.memory.embedding_text import TEXT_VERSION, BatchEncoder, embedding_text
from agent.memory.index import shards
from agent.memory.index.chroma import FOLDER, Chroma, IndexUnavailable, raise_unless_chroma_failed
from agent.memory.index.hnsw_check import blank_unused
from agent.memory.index.sealed import SealedChroma, SealedPart
from agent.memory.index.shards import Metadata, Shards
from agent.storage.data_dir import DataDir
from agent.storage.database import Damaged, StorageError
from agent.storage.messages import SIMULATED_START, Stored
from agent.storage.outline import Version
from agent.storage.store import PersonaStore
from ingest.common import vault
from ingest.common.errors import Cancelled
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent

_PAGE = 256  # messages in one write to Chroma, which takes about a tenth of a second
_RETRY_SECONDS = 30
_VECTOR_BYTES = 2600  # with its place in Chroma's graph, all of which stays in memory
_MEMORY_SHARE = 1 / 16  # of the computer's, for one persona's vectors

T = TypeVar("T")
_Part = Shards | SealedPart


class _Reset(Exception):
    """The index was erased under a running `catch_up`, or its server may have lost it."""


class VectorIndex:
    """One persona's index, safe from several threads. Chroma is imported on first use.

    `url` names a Chroma server; without one, the index lies in the persona's folder, as it always does
    under a passcode.
    """

    def __init__(self, store: PersonaStore, embedder: Embedder | None, url: str = "") -> None:
        self._store = store
        self._outline = store.outline
        self._embedder = embedder
        self._sealed = SealedChroma(store.folder) if vault.key_of(store.folder) else None
        self._chroma = self._sealed or Chroma(store.folder, url)
        self._lock = threading.RLock()  # held for one call to Chroma, never across `report`
        self._building = threading.Lock()
        self._done = Version(0, 0)
        self._filled: set[bool] = set()
        self._erasures = 0
        self._closed = False
        self._retry_at = 0.0

    def has_vectors(self, simulated: bool) -> bool:
        return self._read(lambda _: simulated in self._filled, simulated, False)

    def nearest(self, vector: Vectors, count: int, simulated: bool) -> dict[int, float]:
        """Returns the nearest messages' keys and cosines. Like the other reads, it finds nothing rather than fail."""
        return self._read(lambda part: part.nearest(vector, count), simulated, {})

    def similarities(self, vector: Vectors, keys: Sequence[int], simulated: bool) -> dict[int, float]:
        """Returns the cosines of those of the messages that have a vector."""
        found: dict[int, Vectors] = self._read(lambda part: part.vectors(keys), simulated, {}) if keys else {}
        return {key: float(row @ vector) for key, row in found.items()}

    def catch_up(self, report: Report = silent) -> None:
        """Embeds what is new or changed, newest first, calling `report` about ten times a second.

        Under a passcode it then fills Chroma, if the index has been searched.
        While another thread is at it this returns at once: that thread will see the new messages too.
        Raises IndexUnavailable, or Cancelled, also when the index is closed meanwhile.
        """
        if not self._embedder or not self._building.acquire(blocking=False):
            return
        try:
            encoder = BatchEncoder(self._embedder)
            try:
                self._build(encoder, report)
            except _Reset:
                try:
                    self._build(encoder, report)
                except _Reset as error:
                    raise self._unusable() from error
            self._retry_at = 0.0
        finally:
            self._building.release()

    def close(self) -> None:
        """Closes the index for good, so that its files can be moved or erased."""
        with self._lock:
            self._closed = True
            self._chroma.close()

    def _build(self, encoder: BatchEncoder, report: Report) -> None:
        with self._using(None):
            erasures = self._erasures
        stage = Phrase("Building memory")
        seen, done, unfilled = self._done.key, 0, 0
        newest = None if self._chroma.url else _max_vectors()
        waiting: list[int] = []

        def tick() -> None:
            report(stage, done, done + len(waiting) + unfilled)

        while True:
            version = self._outline.version()
            if version.key > seen:  # what was said meanwhile goes first
                waiting += [key for key in self._outline.added(seen, newest) if key <= version.key]
                seen = version.key
            if revised := self._outline.revised(self._done.revision, _PAGE):
                keys = list({key for _, key in revised})
                with self._using(erasures) as parts:
                    for part in parts.values():
                        part.delete(keys)
                self._add(keys, encoder, tick, erasures)
                self._save_progress(self._done._replace(revision=revised[-1][0]), erasures)
            elif waiting:
                self._add(waiting[-_PAGE:], encoder, tick, erasures)
                done += len(waiting[-_PAGE:])
                del waiting[-_PAGE:]
            else:
                if seen != self._done.key:
                    self._save_progress(self._done._replace(key=seen), erasures)
                moved, unfilled = self._fill(erasures)
                if not moved:
                    return
                done += moved
            tick()

    def _add(self, keys: list[int], encoder: BatchEncoder, tick: Callable[[], None], erasures: int) -> None:
        """Embeds the messages that have no vector yet, so that a build resumes where it was stopped."""
        with self._using(erasures) as parts:
            present = {key for part in parts.values() for key in part.present(keys)}
        messages = self._store.messages.by_keys(set(keys) - present)
        texts = {message.key: text for message in messages if (text := embedding_text(message))}
        vectors = dict(zip(texts, encoder.encode(list(texts.values()), tick), strict=True))
        with self._using(erasures) as parts:
            for simulated, part in parts.items():
                if own := [m.key for m in messages if m.key in vectors and _is_simulated(m) == simulated]:
                    part.add({key: vectors[key] for key in own})
                    self._filled.add(simulated)

    def _fill(self, erasures: int) -> tuple[int, int]:
        """Moves some vectors into the Chroma in memory. Returns how many, and how many are left."""
        if not self._sealed:
            return 0, 0
        with self._using(erasures):
            return self._sealed.fill(), self._sealed.waiting()

    def _save_progress(self, done: Version, erasures: int) -> None:
        """Saves the progress in the index itself, so that the two can't part."""
        with self._using(erasures):
            self._chroma.write_metadata(self._build_settings() | done._asdict())
            self._done = done

    def _build_settings(self) -> Metadata:
        """Returns how the index is made. One that was made otherwise is built again."""
        model = self._embedder.model_id if self._embedder else ""
        settings: Metadata = {"model": f"{model} {TEXT_VERSION}", "shard": shards.KEYS_PER_SHARD}
        if self._chroma.url:  # two copies of a persona have one id there, and give the same keys to different messages
            settings["copy"] = copy_mark(self._store.folder)
        return settings

    def _open(self, now: Version) -> None:
        try:
            self._chroma.open()
            saved = self._chroma.read_metadata()
            self._done = Version(int(saved.get("key", 0)), int(saved.get("revision", 0)))
            ours = self._build_settings().items() <= saved.items()
            # An index that is ahead belongs to a database that was since restored from a backup.
            if ours and self._done.key <= now.key and self._done.revision <= now.revision:
                self._filled = {simulated for simulated, part in self._chroma.parts.items() if not part.is_empty()}
                return
            unused = all(part.is_empty() for part in self._chroma.parts.values())
        except IndexUnavailable:
            raise
        except BaseException as error:
            self._raise_unless_damaged(error)
            unused = False
        if not unused:
            self._erase()
            self._chroma.open()
        self._done = Version(0, now.revision)
        self._chroma.write_metadata(self._build_settings() | self._done._asdict())

    def _erase(self) -> None:
        self._erasures += 1
        self._filled = set()
        self._chroma.erase()

    @contextmanager
    def _using(self, erasures: int | None) -> Iterator[Mapping[bool, _Part]]:
        """Gives the open parts. Raises _Reset if they were erased since `erasures` was noted, or prove damaged."""
        with self._lock:
            if self._closed:
                raise Cancelled
            if erasures not in (None, self._erasures):
                raise _Reset
            # Read out here, so that a fault of the database is not taken for damage to the index.
            now = None if self._chroma.parts else self._outline.version()
            try:
                if now:
                    self._open(now)
                yield self._chroma.parts
            except IndexUnavailable:
                raise
            except BaseException as error:
                self._raise_unless_damaged(error)
                if self._chroma.url:
                    self._erasures += 1
                    self._chroma.close()
                    # After a restart of the server, a fresh connection may work.
                    raise (self._unusable() if now else _Reset()) from error
                try:
                    self._erase()
                except OSError as stuck:
                    raise _unwritable(self._store) from stuck
                raise _Reset from error

    def _raise_unless_damaged(self, error: BaseException) -> None:
        if isinstance(error, StorageError | vault.Locked) and not isinstance(error, Damaged):
            self._chroma.close()  # a full disk or a dropped key is no reason to lose the vectors
            raise _unwritable(self._store) from error
        raise_unless_chroma_failed(error)

    def _unusable(self) -> IndexUnavailable:
        if isinstance(self._chroma, Chroma) and self._chroma.url:
            return self._chroma.unreachable()
        return _unwritable(self._store)

    def _read(self, read: Callable[[_Part], T], simulated: bool, nothing: T) -> T:
        if not self._embedder or not self._chroma.may_exist() or time.monotonic() < self._retry_at:
            return nothing
        try:
            with self._using(None) as parts:
                if self._sealed:
                    self._sealed.parts[simulated].load()
                return read(parts[simulated])
        except IndexUnavailable:
            self._retry_at = time.monotonic() + _RETRY_SECONDS
        except (_Reset, Cancelled):
            pass
        return nothing


def _max_vectors() -> int:
    """Returns how many real messages may have vectors. Older ones are found by their words."""
    import psutil

    return int(psutil.virtual_memory().total * _MEMORY_SHARE / _VECTOR_BYTES)


def _is_simulated(message: Stored) -> bool:
    return message.position >= SIMULATED_START


def copy_mark(folder: Path) -> str:
    return blake2s(os.fsencode(folder.resolve()), digest_size=8).hexdigest()


def _unwritable(store: PersonaStore) -> IndexUnavailable:
    return IndexUnavailable(
        "The search index in {folder} can't be written; check the disk's free space and the folder's permissions.",
        folder=str(store.folder),
    )


def blank_indexes(home: DataDir, persona_ids: Iterable[str]) -> None:
    """Zeroes the unused parts of closed indexes. One that was open at a kill may hold another persona's words."""
    for persona_id in persona_ids:
        blank_unused(home.personas / persona_id / FOLDER)
