"""Keeps a chat's messages in memory while they are few, and in an encrypted temporary file beyond that."""

import gc
import io
import os
import pickle
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ingest import limits
from ingest.common.cipher import Key, decrypting, encrypting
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


class ScratchFile:
    """A nameless temporary file. Its key is never stored, so nothing readable stays on the disk."""

    def __init__(self) -> None:
        import tempfile

        self._file, self._key = tempfile.TemporaryFile(), Key.new()  # noqa: SIM115 - lives as long as the chats do
        self.close = weakref.finalize(self, self._file.close)

    def put(self, content: bytes) -> int:
        """Returns the offset for `get`."""
        with encrypting(sealed := io.BytesIO(), self._key) as stream:
            stream.write(content)
        offset = self._file.seek(0, os.SEEK_END)
        self._file.writelines([sealed.tell().to_bytes(8), sealed.getvalue()])
        self._file.flush()
        return offset

    def get(self, offset: int) -> bytes:
        self._file.seek(offset)
        with decrypting(io.BytesIO(self._file.read(int.from_bytes(self._file.read(8)))), self._key) as stream:
            return stream.read()


class Scratch:
    """The memory allowance and the file that all chats of one reading share."""

    def __init__(self, allowance: int = 128 * limits.MB) -> None:
        self._allowance = allowance
        self._file: ScratchFile | None = None

    def keep(self, batch: list[Message]) -> list[Message] | int:
        """Returns the batch, or its offset in the file."""
        if self._allowance > 0:
            self._allowance -= sum(_MESSAGE_BYTES + 2 * len(message.text) for message in batch)
            return batch
        rows = [(m.id, m.sender, m.mine, m.text, m.timestamp, m.type, m.extra, m.sender_key) for m in batch]
        try:
            self._file = self._file or ScratchFile()
            return self._file.put(pickle.dumps(rows, pickle.HIGHEST_PROTOCOL))
        except OSError as error:
            raise ReadError("The disk is too full to read so large an export; free some space and retry.") from error

    def fetch(self, kept: list[Message] | int) -> list[Message]:
        if isinstance(kept, list):
            return kept
        assert self._file
        return [Message(*row) for row in pickle.loads(self._file.get(kept))]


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
