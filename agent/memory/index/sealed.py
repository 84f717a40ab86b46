"""Keeps a locked persona's vectors: encrypted on disk, and searched in a Chroma that lives only in memory.

Chroma takes minutes over a long chat. Vectors that it does not hold yet are compared one by one.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agent.memory.embedding import Vectors
from agent.memory.index.chroma import MemoryChroma
from agent.memory.index.shards import Metadata, Shards, best
from agent.storage.vectors import Rows, VectorFile, VectorTable

FILE = "vectors.db"

_STORED = np.dtype("<f2")  # half the bytes to decrypt, for an error in a cosine's fourth decimal
_BLOCK = 256  # vectors in one write to Chroma

_Block = tuple[NDArray[np.int64], Vectors]


class SealedPart:
    """Stands in for `Shards`. Once it is loaded, each vector is either in Chroma or waiting for it."""

    def __init__(self, table: VectorTable, open_shards: Callable[[], Shards]) -> None:
        self._table, self._open_shards = table, open_shards
        self._shards: Shards | None = None
        self._waiting: list[_Block] = []
        self._loaded = False

    @property
    def waiting(self) -> int:
        return sum(len(keys) for keys, _ in self._waiting)

    def load(self) -> None:
        """Reads the vectors into memory. A part that nobody searches is spared that, and the filling."""
        if not self._loaded:
            self._waiting, self._loaded = [*map(_unpacked, self._table.pages(_BLOCK))], True

    def fill(self) -> int:
        """Moves the newest of the waiting vectors into Chroma, and returns how many."""
        self._shards = self._shards or self._open_shards()
        self._shards.add(_by_key(self._waiting[-1]))
        return len(self._waiting.pop()[0])

    def is_empty(self) -> bool:
        return self._table.is_empty()

    def nearest(self, vector: Vectors, count: int) -> dict[int, float]:
        found = self._shards.nearest(vector, count) if self._shards else {}
        if not self._waiting:
            return found
        keys = np.concatenate([keys for keys, _ in self._waiting])
        cosines = np.concatenate([rows @ vector for _, rows in self._waiting])
        top = np.argpartition(-cosines, min(count, len(keys)) - 1)[:count]
        return best(found | dict(zip(keys[top].tolist(), cosines[top].tolist(), strict=True)), count)

    def vectors(self, keys: Iterable[int]) -> dict[int, Vectors]:
        return {key: np.frombuffer(row, _STORED).astype(np.float32) for key, row in self._table.among(keys)}

    def pages(self, size: int) -> Iterator[dict[int, Vectors]]:
        return (_by_key(_unpacked(page)) for page in self._table.pages(size))

    def present(self, keys: Iterable[int]) -> set[int]:
        return {key for key, _ in self._table.among(keys)}

    def add(self, vectors: Mapping[int, Vectors]) -> None:
        self._table.put(rows := [(key, row.astype(_STORED).tobytes()) for key, row in vectors.items()])
        if self._loaded:
            self._waiting.append(_unpacked(rows))

    def delete(self, keys: Iterable[int]) -> None:
        self._table.delete(gone := [*keys])
        if self._shards:
            self._shards.delete(gone)
        for place, (own, rows) in enumerate(self._waiting):
            if (hit := np.isin(own, gone)).any():
                self._waiting[place] = own[~hit], rows[~hit]
        self._waiting = [block for block in self._waiting if len(block[0])]


class SealedChroma:
    """Stands in for `Chroma`. It never uses a server, which would keep the vectors in the clear."""

    url = ""

    def __init__(self, persona_folder: Path) -> None:
        self.parts: dict[bool, SealedPart] = {}
        self._path = persona_folder / FILE
        self._opened = ExitStack()

    def may_exist(self) -> bool:
        return self._path.is_file()

    def open(self) -> None:
        self.close()
        self._file = self._opened.enter_context(closing(VectorFile(self._path)))
        memory = self._opened.enter_context(closing(MemoryChroma()))
        self.parts = {
            simulated: SealedPart(table, partial(memory.part, simulated))
            for simulated, table in self._file.tables.items()
        }

    def read_metadata(self) -> Metadata:
        return self._file.read_metadata()

    def write_metadata(self, metadata: Metadata) -> None:
        self._file.write_metadata(metadata)

    def waiting(self) -> int:
        return sum(part.waiting for part in self.parts.values())

    def fill(self) -> int:
        """Takes one short step towards a Chroma that holds every vector."""
        return next((part.fill() for part in self.parts.values() if part.waiting), 0)

    def close(self) -> None:
        self.parts = {}
        self._opened.close()

    def erase(self) -> None:
        self.close()
        for ending in ("-wal", "-shm", ""):  # a log that outlived the file would be played into the next one
            Path(f"{self._path}{ending}").unlink(missing_ok=True)


def _by_key(block: _Block) -> dict[int, Vectors]:
    return dict(zip(block[0].tolist(), block[1], strict=True))


def _unpacked(rows: Rows) -> _Block:
    vectors = np.frombuffer(b"".join(row for _, row in rows), _STORED).reshape(len(rows), -1)
    return np.array([key for key, _ in rows], np.int64), vectors.astype(np.float32)
