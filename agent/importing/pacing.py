"""Long writes to a persona that may be in use."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from agent.storage.store import PersonaStore

BATCH = 400
_Item = TypeVar("_Item")


@contextmanager
def short_write(store: PersonaStore) -> Iterator[None]:
    """A transaction and then a rest: SQLite keeps no queue, so a waiting Send gets in only while the lock is free."""
    with store.database.transaction():
        started = time.monotonic()
        yield
    time.sleep(min(0.05, (time.monotonic() - started) / 2))


def batches(items: Iterable[_Item], size: int = BATCH) -> Iterator[list[_Item]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch
