"""Puts one conversation's entries in order, from however many files, and makes a chat of them."""

import re
import time
from bisect import bisect_left
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import partial
from operator import itemgetter
from pathlib import PurePosixPath
from typing import Any, Self
from zlib import crc32

from ingest.chat import Chat, Member
from ingest.common.phrases import Phrase
from ingest.message import Entry, Extra, Message, Reaction
from ingest.parsing import faults, json_stream
from ingest.parsing.collector import Collector
from ingest.parsing.spool import BATCH
from ingest.parsing.values import mapping, number, present, string
from ingest.reader import Context
from ingest.sources.document import Document
from ingest.sources.files import exists, safe_path

Part = tuple[str, Extra]  # of an attachment, with its message type
_Order = tuple[float, float, int]  # the Unix time, the place among entries of that time, and the attachment's number
_EXTENSIONS = {
    "image": "jpg jpeg png webp heic heif bmp",
    "gif": "gif",
    "video": "mp4 mov webm mkv avi 3gp m4v",
    "voice": "aac m4a ogg oga opus amr wav",
    "music": "mp3 flac",
}
_TYPES = {f".{extension}": kind for kind, listed in _EXTENSIONS.items() for extension in listed.split()}
_LATEST = 4e9  # the year 2096, in seconds


class Thread:
    """Takes a list of entries for `json_stream`. Each format's subclass says how to `parse` one."""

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


def has_keys(document: Document, *choices: str) -> bool:
    """Returns whether the file opens as JSON with all the keys of one choice, in which spaces part them."""
    start = opening(document)
    return start.startswith((b"{", b"[")) and any(
        all(re.search(rb'"%b"\s*:' % key.encode(), start) for key in choice.split()) for choice in choices
    )


def opening(document: Document) -> bytes:
    """Returns the file's start, fit for finding ASCII in. Only UTF-16 and UTF-32 are worth the cost of decoding."""
    wide = b"\0" in document.start[:4]
    return (document.head.encode() if wide else document.start.removeprefix(BOM_UTF8)).lstrip()


def load(
    document: Document, context: Context, thread: Callable[[Document, Context], Thread], key: str = "messages"
) -> tuple[Any, bool]:
    """Returns the file's value, with a thread in place of each list under `key`, and whether the file was whole."""
    return json_stream.load(document, partial(thread, document, context), partial(context.progress, document), key)


def single_threads(
    documents: Sequence[Document], context: Context, thread: Callable[[Document, Context], Thread]
) -> Iterator[tuple[Entry, Any]]:
    """Yields the header and the thread of each file that is one conversation, and notes the files that fail."""
    for document in documents:
        with context.noting_failure(document):
            value, whole = load(document, context, thread)
            found = mapping(value).get("messages")
            if isinstance(found, Thread) and found:
                found.cut = None if whole else document
                yield value, found
            elif document.chosen or not whole or (isinstance(found, Thread) and found.position):
                raise faults.no_messages(document.name, whole)  # an account's empty conversations are no failure
        document.forget()


def many_threads(headers: list[Entry], key: str, document: Document, whole: bool) -> list[tuple[Entry, Any]]:
    """Returns the header and the thread of each conversation that has messages, in a file that holds several."""
    found = [(header, header[key]) for header in headers if isinstance(header.get(key), Thread) and header[key]]
    if not found:
        raise faults.no_messages(document.name, whole)
    if not whole:
        last = found[-1][1]
        last.cut = document
        if len(found) > 1:  # the last may not be among those that the user imports
            last.context.warnings.append(
                Phrase("{name} is cut off, so some chats may be missing; download it again.", name=document.name)
            )
    return found


def claim_folders(document: Document, context: Context, *names: str) -> None:
    """Marks these folders beside the file as attachments, so that their pictures are not taken for screenshots."""
    folder = document.place.parent
    earlier = context.media_folders.get(folder)
    claim = earlier if isinstance(earlier, _Claim) else _Claim(earlier)
    claim.names.update(names)
    context.media_folders[folder] = claim


class _Claim:
    def __init__(self, earlier: Callable[[Any], bool] | None) -> None:
        self.names: set[str] = set()
        self._earlier = earlier

    def __call__(self, path: Any) -> bool:
        return path.parts[0] in self.names or bool(self._earlier and self._earlier(path))


def unix_time(value: object) -> float | None:
    """Returns the seconds in a Unix time of any unit, or in an ISO time, which is in UTC unless it names a zone."""
    seconds: float | None
    if isinstance(value, str) and "-" in value:
        try:
            moment = datetime.fromisoformat(value.strip())
        except ValueError:
            return None
        seconds = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
    else:
        seconds = number(value)
        while seconds and seconds > 1e11:
            seconds /= 1000
    return seconds if seconds and 0 < seconds < _LATEST else None


def identifier(value: object) -> str:
    """Returns an id as text, whether it was saved as text or as a number."""
    if isinstance(value, float) and value.is_integer():  # as pandas saves a column with gaps
        return str(int(value))
    return str(value) if type(value) is int else string(value)


def member(chat: Chat, key: str, name: str) -> Member:
    """Returns the member with this key, or a new one for someone who wrote nothing."""
    return next((found for found in chat.members if found.key == key), Member(key, name, 0))


def tally(given: Iterable[tuple[str, str]]) -> list[Reaction]:
    """Returns a record's reactions, from each one's emoji and giver."""
    givers: dict[str, list[str]] = {}
    for emoji, name in given:
        givers.setdefault(emoji, []).append(name)
    return [{"emoji": emoji, "count": len(by), "by": list(filter(None, by))} for emoji, by in givers.items() if emoji]


def become(message: Message, kind: str, text: str = "", duration: float | None = None) -> None:
    """Makes the message a record of this type, a deleted message, or a call that ended in this way."""
    message.text = text or ("This message was deleted" if kind == "deleted" else "")
    message.type = {"deleted": "service", "missed": "call", "busy": "call"}.get(kind, kind)
    message.extra |= present(action=kind if message.type != kind else None, duration=duration or None)


def in_words(code: str) -> str:
    """Returns a messenger's code for an event as a notice: "AddMember" becomes "Add member"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", code).capitalize()


def plain_code(value: object) -> str:
    """Returns a type code in the form in which codes are compared."""
    return identifier(value).strip(" .").lower()


def participants(header: Entry) -> list[str]:
    """Returns the names that Meta lists for a conversation, as strings or as objects."""
    listed = header.get("participants")
    return [string(mapping(one).get("name", one)) for one in listed] if isinstance(listed, list) else []
