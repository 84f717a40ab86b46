"""Gathers one chat's messages: gives each a unique id, counts the members, and notes what was skipped."""

from collections import Counter
from itertools import chain

from ingest.chat import Chat, Member, first_few
from ingest.common.phrases import Phrase
from ingest.message import Message
from ingest.parsing import faults
from ingest.parsing.spool import BATCH, Scratch, Spool


class Collector:
    def __init__(self, scratch: Scratch) -> None:
        self._spool = Spool(scratch)
        self._batch: list[Message] = []
        self._highest = (0, "")
        self._ids: set[str] | None = None  # not needed while the ids only rise, as an export's do
        self._names: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        self._skipped: list[str] = []
        self._undated: list[str] = []

    def __len__(self) -> int:
        return len(self._spool) + len(self._batch)

    def add(self, message: Message) -> None:
        if self._ids is None and (order := (len(message.id), message.id)) > self._highest:
            self._highest = order
        else:
            self._make_unique(message)
        self._batch.append(message)
        if len(self._batch) >= BATCH:
            self._flush()

    def skip(self, label: str) -> None:
        self._skipped.append(label)

    def note_undated(self, written: object) -> None:
        """Notes a message that is kept although its date could not be read."""
        self._undated.append(str(written))

    def close(self) -> None:
        """Frees what only adding needs, once no more messages will come."""
        self._flush()
        self._ids = None

    def chat(self, name: str, format: str, source: str) -> Chat:
        """Returns the chat, with its members in the order in which they first appear, and no sides yet."""
        self.close()
        members = [Member(key, sender, self._counts[key]) for key, sender in self._names.items() if key]
        chat = Chat(name, self._spool, members, format=format, source=source)
        if self._skipped:
            chat.warnings.append(faults.skipped_messages(self._skipped))
        if self._undated:
            chat.warnings.append(
                Phrase(
                    "Messages kept without a date, as it could not be read: {count} ({which}).",
                    count=len(self._undated),
                    which=first_few(self._undated[:1], len(self._undated)),
                )
            )
        return chat

    def _make_unique(self, message: Message) -> None:
        if self._ids is None:
            self._ids = {earlier.id for earlier in chain(self._spool, self._batch)}
        if message.id in self._ids:
            message.id = f"{message.id}_{len(self) + 1}"
            while message.id in self._ids:
                message.id += "x"
        self._ids.add(message.id)

    def _flush(self) -> None:
        if batch := self._batch:
            self._names.update({message.sender_key: message.sender for message in batch})
            self._counts.update([m.sender_key for m in batch if m.type != "service" and m.type != "call"])
            self._spool.extend(batch)
            self._batch = []
