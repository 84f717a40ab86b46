"""Spreads one part's vectors over Chroma collections by message key.

Adding to one graph grows slower as it grows, and Chroma rewrites all of its ids at every thousandth vector.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import nlargest
from itertools import groupby
from operator import itemgetter
from typing import Any

import numpy as np

from agent.memory.embedding import Vectors

KEYS_PER_SHARD = 100_000  # in one collection
_MIN_RESULTS = 100  # asked of one collection

Metadata = dict[str, str | int]


class Shards:
    """Keeps each vector in the collection that its key belongs to. Collection 0 always exists, for the metadata."""

    def __init__(self, open_collection: Callable[[int], Any], numbers: Iterable[int]) -> None:
        self._open = open_collection
        self._collections = {number: open_collection(number) for number in {0, *numbers}}

    @property
    def metadata(self) -> Metadata:
        return dict(self._collections[0].metadata or {})

    def set_metadata(self, metadata: Metadata) -> None:
        self._collections[0].modify(metadata=metadata)

    def collection_ids(self) -> set[str]:
        """Returns Chroma's own ids. A collection that is made again has another."""
        return {str(collection.id) for collection in self._collections.values()}

    def is_empty(self) -> bool:
        return not any(collection.count() for collection in self._collections.values())

    def nearest(self, vector: Vectors, count: int) -> dict[int, float]:
        """Returns keys with their cosines, best first.

        A collection whose whole share is among them is asked for more.
        """
        share = min(count, max(_MIN_RESULTS, 3 * count // len(self._collections)))
        answers = [(collection, _nearest(collection, vector, share)) for collection in self._collections.values()]
        found = {key: cosine for _, answer in answers for key, cosine in answer.items()}
        top = best(found, count)
        for collection, answer in answers:
            if len(answer) == share < count and answer.keys() <= top.keys():
                found |= _nearest(collection, vector, count)
                top = best(found, count)
        return top

    def vectors(self, keys: Iterable[int]) -> dict[int, Vectors]:
        answers = (collection.get(ids, include=["embeddings"]) for collection, ids in self._holding(keys))
        return {int(key): row for found in answers for key, row in zip(found["ids"], found["embeddings"], strict=True)}

    def pages(self, size: int) -> Iterator[dict[int, Vectors]]:
        """Yields every vector."""
        for collection in self._collections.values():
            keys = sorted(map(int, collection.get(include=[])["ids"]))
            yield from (self.vectors(keys[start : start + size]) for start in range(0, len(keys), size))

    def present(self, keys: Iterable[int]) -> set[int]:
        return {int(key) for collection, ids in self._holding(keys) for key in collection.get(ids, include=[])["ids"]}

    def add(self, vectors: Mapping[int, Vectors]) -> None:
        for number, keys in _by_number(vectors):
            if number not in self._collections:
                self._collections[number] = self._open(number)
            self._collections[number].upsert([*map(str, keys)], np.stack([vectors[key] for key in keys]))

    def delete(self, keys: Iterable[int]) -> None:
        for collection, ids in self._holding(keys):
            collection.delete(ids)

    def _holding(self, keys: Iterable[int]) -> Iterator[tuple[Any, list[str]]]:
        for number, group in _by_number(keys):
            if number in self._collections:
                yield self._collections[number], [*map(str, group)]


def _nearest(collection: Any, vector: Vectors, count: int) -> dict[int, float]:
    answer = collection.query([vector], n_results=count, include=["distances"])
    return {int(key): 1 - away for key, away in zip(answer["ids"][0], answer["distances"][0], strict=True)}


def best(cosines: dict[int, float], count: int) -> dict[int, float]:
    return dict(nlargest(count, cosines.items(), key=itemgetter(1)))


def _by_number(keys: Iterable[int]) -> Iterator[tuple[int, list[int]]]:
    return ((number, list(group)) for number, group in groupby(sorted(keys), lambda key: (key - 1) // KEYS_PER_SHARD))
