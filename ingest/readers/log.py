"""Makes a chat of an export that gives a wall clock with no zone, and tells people apart by name alone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ingest import limits
from ingest.chat import ME, PARTNER, Chat, sender_key_of
from ingest.message import Message
from ingest.parsing import dates, faults, stamps
from ingest.parsing.content import Part
from ingest.parsing.ids import Ids
from ingest.reader import Context
from ingest.readers.thread import Thread
from ingest.sides import name_key, settle
from ingest.sources.document import Document

_PROGRESS_LINES = 20_000


class Log(Thread):
    """One chat's messages in the order of their file, which stays right when the clocks go back."""

    def __init__(self, document: Document, context: Context) -> None:
        super().__init__(document, context)
        self.preface: list[str] = []  # the lines before the first message
        self._ids = Ids("")
        self._count = 0
        self._latest = ""
        self._dates = dates.Dates([], None, False)

    def lines(self) -> Iterator[str]:
        """Yields the file's lines without their ends, and without the zeros that a crash leaves."""
        self.document.refuse_above(limits.TEXT_BYTES)
        done = 0
        with self.document.open_text() as stream:
            for count, line in enumerate(stream, 1):
                done += len(line)
                if count % _PROGRESS_LINES == 0:
                    self.context.progress(self.document, done, self.document.size)
                yield line.replace("\0", "").rstrip("\n\x1a ").lstrip("\ufeff")

    def blocks(self, header: re.Pattern[str]) -> Iterator[list[str]]:
        """Yields the lines of each message, of which only the first fits the header."""
        block: list[str] = []
        for line in self.lines():
            if header.match(line):
                yield from [block] if block else []
                block = [line]
            elif block:
                block.append(line)
            elif line.strip(",;\t "):
                self.preface.append(line)
        yield from [block] if block else []

    def days(self, written: Iterable[str], order: str | None = None, clock: str = "0:00") -> dict[str, str]:
        """Returns the ISO date for each of the file's dates that can be read, which are given in their order."""
        days = [day for day, _ in groupby(written)]
        parsed = [stamps.parse(f"{day} {clock}") for day in days]
        self._dates = dates.resolve(parsed, self.context.options.date_order or order)
        return {day: stamp[:10] for day, stamp in zip(days, self._dates.timestamps, strict=True) if stamp}

    def write(self, message: Message, parts: Sequence[Part] = (), by_time: bool = False) -> None:
        """Adds the next message, and gives it an id and its sender's key."""
        self._count += 1
        self.position = max(self.position, self._count)  # `take` counts the entries that come through it
        message.id, message.sender_key = self._ids.next(message).removeprefix("_"), sender_key_of(message.sender)
        if not message.timestamp:
            self.add(message, None, parts)
            return
        self._latest = message.timestamp if by_time else max(self._latest, message.timestamp)
        self.add(message, self._latest, parts, -self.position if by_time else None)

    def finish(self, title: str = "", owner: str = ME, group: bool = False) -> Chat:
        """Returns the chat with its sides. The title names the other person or the group."""
        if not self:
            raise faults.no_messages(self.document.name, not self.cut)
        chat = self.chat("", self.prefix)
        chat.zones, chat.prefaced = [], bool(self.preface)
        self._dates.describe(chat)
        if self.preface:
            chat.warnings.append(faults.skipped_preface(self.preface))
        _settle(chat, title, owner, group)
        return chat


def _settle(chat: Chat, title: str, owner: str, group: bool) -> None:
    others = [each for each in chat.members if each.key != sender_key_of(owner)]
    present = len(others) < len(chat.members)
    if owner and any(each.messages for each in others):
        others = [each for each in others if each.messages]  # a notice or a call may come from "Unknown"
    me = chat.member(sender_key_of(owner), owner) if owner else None
    if not present and len(others) > 1 and not group:
        me = None  # the owner may be among them under a name of their own
    if group or len(others) > (1 if me else 2):
        chat.kind, chat.name = "group", title
        settle(chat, me)
        return
    partner = next((each for each in others if me or name_key(each.name) == name_key(title)), None)
    if not partner and len(others) < 2 and (title or me):
        partner = chat.member(sender_key_of(title or PARTNER), title or PARTNER)
    settle(chat, me, partner)
