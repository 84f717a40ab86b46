"""Opens and erases one persona's Chroma collections, in a folder, on a server or in memory."""

import logging
import re
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from agent.memory.index.hnsw_check import blank_unused, is_sound
from agent.memory.index.shards import Metadata, Shards
from agent.settings.proxies import proxy_for
from agent.settings.values import split_address
from ingest.common.errors import UserError
from ingest.common.files import make_private, remove
from ingest.common.locking import Lock
from ingest.common.platform import ascii_path

FOLDER = "vectors"

_PARTS = {False: "real", True: "simulated"}  # apart, because a filtered query is many times slower
_MAX_CRASHES = 1
_CONNECT_SECONDS, _ANSWER_SECONDS = 3, 60
_CATALOGUE = "chroma.sqlite3"
_LOADED_GRAPHS = 4096
_GRAPH = {"hnsw": {"space": "cosine"}}

log = logging.getLogger(__name__)


class IndexUnavailable(UserError):
    """The index may be sound, but can't be used now."""


class Chroma:
    """Holds the collections, for one thread at a time. `parts` is keyed by `simulated`, and empty while closed."""

    def __init__(self, persona_folder: Path, url: str = "") -> None:
        self.parts: dict[bool, Shards] = {}
        self.url = url.strip()
        self._folder = persona_folder / FOLDER
        # In a folder the names hold no id, so that a persona that is copied under another id keeps its index.
        prefix = f"imissyou-{persona_folder.name}-" if self.url else ""
        self._names = {simulated: prefix + part for simulated, part in _PARTS.items()}
        self._client: Any = None
        self._connections = ExitStack()  # to a server, which Chroma's own `close` leaves open
        self._lock = Lock(self._folder.with_suffix(".lock"))

    def may_exist(self) -> bool:
        return bool(self.url) or self._folder.is_dir()

    def open(self) -> None:
        """Opens the collections. Whatever it raises besides IndexUnavailable says that the index is damaged."""
        if self.url:
            self.connect()
            self._open_parts()
            return
        chromadb = _import_chromadb()
        self._lock_folder()
        # A torn file can kill the process rather than raise, so each attempt leaves a mark until it succeeds.
        attempts = self._folder / "opening"
        crashes = attempts.stat().st_size if attempts.is_file() else 0
        graphs = (header.parent for header in self._folder.glob("*/header.bin"))
        if crashes > _MAX_CRASHES or not (self._folder / _CATALOGUE).is_file() or not all(map(is_sound, graphs)):
            self._remove_folder()
        self._folder.mkdir(mode=0o700, exist_ok=True)
        with attempts.open("ab") as marks:
            marks.write(b".")
        self._client = chromadb.PersistentClient(ascii_path(self._folder), _settings(chromadb))
        self._open_parts()
        attempts.unlink()

    def read_metadata(self) -> Metadata:
        """Returns the metadata, or nothing if a collection that it speaks for has gone since."""
        metadata = self.parts[False].metadata
        return metadata if set(str(metadata.pop("collections", "")).split()) <= self._collection_ids() else {}

    def write_metadata(self, metadata: Metadata) -> None:
        self.parts[False].set_metadata(metadata | {"collections": " ".join(sorted(self._collection_ids()))})

    def close(self) -> None:
        self._close_client()
        self._lock.release()

    def erase(self) -> None:
        if self.url:
            self.connect()
            try:
                for name, numbers in self._existing().items():
                    for number in sorted(numbers):  # the metadata goes first, so a half-erased index is not trusted
                        with suppress(_import_chromadb().errors.NotFoundError):
                            self._client.delete_collection(_numbered(name, number))
            except Exception as error:  # the client's errors share no narrower base
                self.close()
                raise self.unreachable() from error
        # Chroma keeps deleted vectors on disk, so the whole folder goes.
        self._close_client()
        if self._folder.exists():
            self._lock_folder()
            self._remove_folder()
        self._lock.release()

    def unreachable(self) -> IndexUnavailable:
        address = (split_address(self.url).netloc or self.url).rpartition("@")[2]  # without a name and password
        return IndexUnavailable(
            "The Chroma server at {address} does not work; start it, or remove IMISSYOU_CHROMA_URL.", address=address
        )

    def _remove_folder(self) -> None:
        """Removes the catalogue first, since what a kill leaves without it is removed at the next opening."""
        if self._folder.is_dir():
            (self._folder / _CATALOGUE).unlink(missing_ok=True)
        remove(self._folder)

    def _lock_folder(self) -> None:
        """Takes the lock that Chroma lacks: two processes on one folder corrupt it."""
        if not (self._lock.is_held or self._lock.acquire()):
            raise IndexUnavailable("Another copy of I Miss You is using this chat; close it and try again.")

    def connect(self) -> None:
        """Connects to the server, or raises IndexUnavailable."""
        if self._client:
            return
        chromadb, address = _import_chromadb(), split_address(self.url)
        if not address.hostname:
            raise self.unreachable()
        secure = address.scheme == "https"
        try:
            port = address.port or (443 if secure else 8000)
            self._client = _server_client(chromadb, address.hostname, port, secure, self._connections)
        except Exception as error:
            self._connections.close()
            raise self.unreachable() from error

    def _collection_ids(self) -> set[str]:
        return {each for part in self.parts.values() for each in part.collection_ids()}

    def _open_parts(self) -> None:
        found = self._existing()
        self.parts = {
            simulated: Shards(partial(self._collection, name), found[name]) for simulated, name in self._names.items()
        }

    def _existing(self) -> dict[str, list[int]]:
        """Returns the numbers of each part's collections, by the part's name."""
        listed = [collection.name for collection in self._client.list_collections()]
        patterns = {name: re.compile(rf"{re.escape(name)}(?:\.(\d+))?") for name in self._names.values()}
        return {
            name: [int(found[1] or 0) for found in map(pattern.fullmatch, listed) if found]
            for name, pattern in patterns.items()
        }

    def _collection(self, name: str, number: int) -> Any:
        collection = self._client.get_or_create_collection(
            _numbered(name, number), configuration=_GRAPH, embedding_function=None
        )
        # Chroma reads its files only when first asked, and damage should show now.
        if len(sample := collection.get(limit=1, include=["embeddings"])["embeddings"]):
            collection.query(sample, n_results=1, include=[])
        return collection

    def _close_client(self) -> None:
        client, self._client, self.parts = self._client, None, {}
        if client:
            client.close()
            self._connections.close()
            blank_unused(self._folder)
            for path in self._folder.glob("*"):  # Chroma's own files, which only the folder has shielded so far
                make_private(path)


class MemoryChroma:
    """Holds collections that never touch the disk.

    It is no `EphemeralClient`: all of those in a process are one, so closing one persona's would free nothing.
    """

    def __init__(self) -> None:
        self._system: Any = None

    def part(self, simulated: bool) -> Shards:
        chromadb = _import_chromadb()
        if not self._system:
            system = chromadb.config.System(_settings(chromadb))
            system.instance(chromadb.api.ServerAPI)
            system.start()
            self._system = system
        api = self._system.instance(chromadb.api.ServerAPI)

        def collection(number: int) -> Any:
            model = api.create_collection(_numbered(_PARTS[simulated], number), configuration=_GRAPH)
            return chromadb.Collection(api, model, embedding_function=None)

        return Shards(collection, ())

    def close(self) -> None:
        system, self._system = self._system, None
        if system:
            system.stop()


def raise_unless_chroma_failed(error: BaseException) -> None:
    # A panic in Chroma's Rust core is not an Exception, and its class can't be imported.
    if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
        raise error
    log.warning("The vector index failed: %r", error)


def _numbered(name: str, number: int) -> str:
    return f"{name}.{number}" if number else name


def _import_chromadb() -> Any:
    """Imports Chroma with the current directory's .env hidden, since it fails on one that it can't parse."""
    from unittest.mock import patch

    from pydantic_settings import DotEnvSettingsSource

    try:
        with patch.object(DotEnvSettingsSource, "_read_env_files", lambda _: {}, create=True):
            import chromadb
            import chromadb.api.rust
    except ImportError as error:
        raise IndexUnavailable(
            "Chroma does not load on this computer, so memory goes by words alone; `doctor` shows what is missing."
        ) from error
    # Chroma sizes its cache of graphs by the limit on open files, which on Windows leaves one place in each of
    # 64 compartments. Two graphs that meet in one push each other out, and an unsaved one is then lost.
    loaded = property(lambda _: _LOADED_GRAPHS, lambda _, size: None)
    chromadb.api.rust.RustBindingsAPI.hnsw_cache_size = loaded
    return chromadb


def _server_client(chromadb: Any, host: str, port: int, secure: bool, connections: ExitStack) -> Any:
    """Gives Chroma the timeout and proxy that it can't be told. Plain requests take no proxy, which could read them."""
    from unittest.mock import patch

    import httpx
    from chromadb.api import fastapi

    def client(**options: Any) -> httpx.Client:
        proxy = proxy_for(f"https://{host}:{port}") if secure else None
        options["transport"] = httpx.HTTPTransport(proxy=proxy, trust_env=secure, limits=options.pop("limits"))
        options["timeout"] = httpx.Timeout(_ANSWER_SECONDS, connect=_CONNECT_SECONDS)
        return connections.enter_context(httpx.Client(**options))

    with patch.object(fastapi, "httpx", SimpleNamespace(**vars(httpx) | {"Client": client})):
        return chromadb.HttpClient(host, port, secure, settings=_settings(chromadb))


def _settings(chromadb: Any) -> Any:
    """Builds Chroma's settings without reading the environment."""
    return chromadb.Settings.model_construct(anonymized_telemetry=False)
