"""Keeps a chat's messages in memory while they are few, and in a nameless temporary file beyond that."""

import gc
import os
import pickle
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from ingest import limits
from ingest.common.errors import ReadError
from ingest.message import Message

BATCH = 2000
_MESSAGE_BYTES = 500  # what a message takes besides its text


@contextmanager
def gc_paused() -> Iterator[None]:
    """Pauses the garbage collector. Importing makes millions of objects and no cycles, and it would double the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class Scratch:
    """The memory allowance and the file that all chats of one reading share."""

    def __init__(self, allowance: int = 128 * limits.MB) -> None:
        self._allowance = allowance
        self._file: IO[bytes] | None = None

    def keep(self, batch: list[Message]) -> list[Message] | int:
        """Returns the batch, or its offset in the file."""
        if self._allowance > 0:
            self._allowance -= sum(_MESSAGE_BYTES + 2 * len(message.text) for message in batch)
            return batch
        rows = [(m.id, m.sender, m.mine, m.text, m.timestamp, m.type, m.extra, m.sender_key) for m in batch]
        try:
            if self._file is None:
                import tempfile

                self._file = tempfile.TemporaryFile()  # noqa: SIM115 - lives as long as the chats do
                weakref.finalize(self, self._file.close)
            offset = self._file.seek(0, os.SEEK_END)
            pickle.dump(rows, self._file, pickle.HIGHEST_PROTOCOL)
            self._file.flush()
        except OSError as error:
            raise ReadError("The disk is too full to read so large an export; free some space and retry.") from error
        return offset

    def fetch(self, kept: list[Message] | int) -> list[Message]:
        if isinstance(kept, list):
            return kept
        assert self._file
        self._file.seek(kept)
        return [Message(*row) for row in pickle.load(self._file)]


class Spool:
    """One chat's messages, kept in a `Scratch` batch by batch. It is pickled as a list."""

    def __init__(self, scratch: Scratch) -> None:
        self._scratch = scratch
        self._batches: list[list[Message] | int] = []
        self._length = 0

    def extend(self, batch: list[Message]) -> None:
        self._batches.append(self._scratch.keep(batch))
        self._length += len(batch)

    def __iter__(self) -> Iterator[Message]:
        for kept in self._batches:
            yield from self._scratch.fetch(kept)

    def __len__(self) -> int:
        return self._length

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)
