"""Puts one conversation's entries in order, from however many files, and makes a chat of them."""

import time
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import datetime
from operator import itemgetter
from pathlib import PurePosixPath
from typing import Any, Self
from zlib import crc32

from ingest.chat import Chat
from ingest.message import Entry, Message
from ingest.parsing import faults
from ingest.parsing.collector import Collector
from ingest.parsing.content import Part
from ingest.parsing.spool import BATCH
from ingest.parsing.values import present, unix_time
from ingest.reader import Context
from ingest.sources.document import Document
from ingest.sources.files import exists, safe_path

_Order = tuple[float, float, int]  # the Unix time, the place among entries of that time, and the attachment's number
_EXTENSIONS = {
    "image": "jpg jpeg png webp heic heif bmp",
    "gif": "gif",
    "video": "mp4 mov webm mkv avi 3gp m4v",
    "voice": "aac m4a ogg oga opus amr wav",
    "music": "mp3 flac",
}
_TYPES = {f".{extension}": kind for kind, listed in _EXTENSIONS.items() for extension in listed.split()}


class Thread:
    """Gathers a conversation's messages with their Unix times. For JSON, a subclass says how to `parse` an entry."""

    prefix = ""  # of the ids

    def __init__(self, document: Document, context: Context) -> None:
        self.document = document
        self.context = context
        self.files = document.folder()
        self.position = 0
        self.cut: Document | None = None  # the file that broke off in it
        self._waiting: list[tuple[_Order, Message]] = []
        self._runs: list[tuple[list[_Order], list[Message] | int]] = []
        self._moment = 0.0
        self._alike: list[str] = []  # the ids made for the latest moment
        self._zones: list[tuple[str, int]] = []
        self._skipped: list[str] = []
        self._undated: list[object] = []

    def __bool__(self) -> bool:
        return bool(self._runs or self._waiting)

    def parse(self, entry: Entry) -> bool:
        """Adds what the entry holds. Returns False if it can't be read."""
        raise NotImplementedError

    def revised(self, messages: Iterator[Message]) -> Iterator[Message]:
        """Finishes the ordered messages, with what was learned only after they were parsed."""
        return messages

    def take(self, item: Any) -> None:
        self.position += 1
        if not isinstance(item, dict) or not self.parse(item):
            self._skipped.append(f"#{self.position}")

    def add(self, message: Message, when: object, parts: Sequence[Part] = (), place: float | None = None) -> None:
        """Adds a message sent at `when`. Attachments after the first become messages of their own.

        `place` orders the entries of one moment, where their order in the file does not.
        """
        moment = unix_time(when)
        if moment is None:
            moment, message.timestamp = self._moment, None
            self._undated.append(when or f"#{self.position}")
        elif not message.timestamp:
            message.timestamp = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(moment))
        message.id = f"{self.prefix}_{message.id[:100] or self._made_id(message, moment, parts)}"
        self._moment, place = moment, self.position if place is None else place
        if parts:
            message.type, message.extra = parts[0][0], parts[0][1] | message.extra
        elif message.type == "text" and not message.text:
            message.type = "file"
        self._waiting.append(((moment, place, 0), message))
        for index, (kind, extra) in enumerate(parts[1:], 2):
            more = Message(f"{message.id}_{index}", message.sender, None, "", message.timestamp, kind, extra)
            more.sender_key = message.sender_key
            self._waiting.append(((moment, place, index), more))
        if len(self._waiting) >= BATCH:
            self.close()

    def attachment(self, kind: str, name: str, *paths: str, **details: Any) -> Part:
        """Returns an attachment that lies at the first of the paths that exists. Without a kind, its name tells."""
        safe = [path for path in map(safe_path, paths) if path]
        path = next((path for path in safe if exists(self.files, path)), safe[0] if safe else None)
        kind = kind or _TYPES.get(PurePosixPath(name).suffix.lower(), "file")
        return kind, present(file=name, path=path, **details)

    def close(self) -> None:
        if waiting := sorted(self._waiting, key=itemgetter(0)):
            kept = self.context.scratch.keep([message for _, message in waiting])
            self._runs.append(([order for order, _ in waiting], kept))
            self._waiting = []

    def absorb(self, other: Self) -> None:
        """Takes over the entries of another file of the same conversation."""
        other.close()
        self._runs += other._runs
        self._skipped += other._skipped
        self._undated += other._undated
        self.cut = self.cut or other.cut

    def chat(self, name: str, format: str) -> Chat:
        """Returns the chat, oldest first and with no sides yet."""
        collector = Collector(self.context.scratch)
        for message in self.revised(self._distinct()):
            collector.add(message)
        for label in self._skipped:
            collector.skip(label)
        for written in self._undated:
            collector.note_undated(written)
        chat = collector.chat(name, format, self.document.name)
        chat.files, chat.zones, chat.whole = self.files, self._zones, not self.cut
        if self.cut:
            chat.warnings.append(faults.cut_off(self.cut.name, len(chat.messages)))
        return chat

    def _made_id(self, message: Message, moment: float, parts: Sequence[Part]) -> str:
        content = f"{message.sender}\n{message.text}\n{parts[0][1].get('file') if parts else ''}"
        made = f"{round(moment * 1000)}{crc32(content.encode(errors='replace')):08x}"
        self._alike = [*self._alike[-99:], made] if moment == self._moment else [made]
        return made + "x" * (self._alike.count(made) - 1)

    def _distinct(self) -> Iterator[Message]:
        """Yields each message once, although files may overlap, and notes the zones of their clocks."""
        latest, hour, seen = -1.0, "-", set[str]()
        for (moment, _, _), message in self._ordered():
            if moment != latest:
                latest, seen = moment, set()
            if message.id in seen:
                continue
            seen.add(message.id)
            if (stamp := message.timestamp) and not stamp.startswith(hour):
                hour = stamp[:13]
                ahead = int(datetime.fromisoformat(stamp + "Z").timestamp()) - int(moment)
                if not self._zones or self._zones[-1][1] != ahead:
                    self._zones.append((stamp, ahead))
            yield message

    def _ordered(self) -> Iterator[tuple[_Order, Message]]:
        """Merges the sorted runs, holding in memory only those that overlap in time."""
        self.close()
        runs, self._runs = sorted(self._runs, key=lambda run: run[0][0]), []
        held: list[tuple[_Order, Message]] = []
        for done, (orders, kept) in enumerate(runs):
            self.context.progress(self.document, done, len(runs))
            ready = bisect_left(held, orders[0], key=itemgetter(0))
            yield from held[:ready]
            held = sorted(
                [*held[ready:], *zip(orders, self.context.scratch.fetch(kept), strict=True)], key=itemgetter(0)
            )
        yield from held
