"""Reads Google Chat from Google Takeout, which also holds the chats of Hangouts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import PurePosixPath

from ingest.chat import DELETED, Chat, Member
from ingest.common.errors import ReadError
from ingest.message import Entry, Message
from ingest.parsing import dates, stamps
from ingest.parsing.content import Part, add_reactions, set_kind
from ingest.parsing.values import mapping, objects, present, string, unix_time
from ingest.parsing.words import in_all_languages
from ingest.reader import Context, Reader
from ingest.readers.json_exports.loading import load, single_threads
from ingest.readers.thread import Thread
from ingest.sides import settle
from ingest.sources.document import Document

_KEY = "google:"
_INFO = "group_info.json"
_NOISE = re.compile(r"^[^\d,]+,|\(?UTC\)?|\u0654")  # the weekday, the zone, and the mark after a Persian month
_STEM_LETTERS = 47  # Takeout cuts a longer file name, but lists it whole


@dataclass(frozen=True)
class _Words:
    """A google_chat.toml. The English one explains the fields."""

    notices: frozenset[str] = frozenset()


class _Thread(Thread):
    prefix = "google"

    def __init__(self, document: Document, context: Context) -> None:
        super().__init__(document, context)
        self.names: dict[str, str] = {}
        self._said: dict[int, str] = {}  # a quote gives the author and the words, but no id
        self._file_names: Counter[str] = Counter()

    def parse(self, entry: Entry) -> bool:
        creator, deleted = mapping(entry.get("creator")), "deletion_metadata" in entry or "deleted_date" in entry
        if not creator:
            return deleted  # nothing is left of it, not even who wrote it
        key, text = _key(creator), string(entry.get("text"))
        self.names[key] = name = string(creator.get("name")) or DELETED
        own = string(entry.get("message_id")).rpartition("/")[2]
        message = Message(own, name, None, text, sender_key=key)
        notes = objects(entry.get("annotations"))
        calls = (mapping(mapping(note.get("gsuite_integration_metadata")).get("call_data")) for note in notes)
        if deleted and not text:
            set_kind(message, "deleted")
        elif call := next(filter(None, calls), None):
            set_kind(message, "missed" if call.get("call_status") == "CALL_MISSED" else "call")
        elif text in _notices():
            message.type = "service"
        if quoted := mapping(entry.get("quoted_message_metadata")):
            words = _key(mapping(quoted.get("creator"))), string(quoted.get("text"))
            message.extra |= present(reply_to=self._said.get(hash(words)))
        add_reactions(message, (pair for one in objects(entry.get("reactions")) for pair in _givers(one)))
        parts = [self._part(file) for file in objects(entry.get("attached_files"))]
        # An edited message has only the time of its last edit, and its first version the time when it was sent.
        versions = [entry, *objects(entry.get("previous_message_versions"))]
        dates = (one.get(field) for field in ("created_date", "updated_date", "deleted_date") for one in versions)
        self.add(message, _moment(string(next(filter(None, dates), ""))), parts)
        self._said[hash((key, text))] = message.id
        return True

    def revised(self, messages: Iterator[Message]) -> Iterator[Message]:
        for message in messages:
            for reaction in message.extra.get("reactions", ()):
                reaction["by"] = [self.names[key] for key in reaction["by"] if key in self.names]
            yield message

    def _part(self, file: Entry) -> Part:
        """Returns an attachment. Files of one name are listed under it, but saved as "a.png", "a(1).png" and so on."""
        listed = string(file.get("export_name"))
        suffix, earlier = PurePosixPath(listed).suffix, self._file_names[listed]
        self._file_names[listed] += 1
        stem, ending = listed.removesuffix(suffix), f"({earlier}){suffix}" if earlier else suffix
        paths = (stem + ending, stem[:_STEM_LETTERS] + ending) if listed else ()
        kind, extra = self.attachment("", string(file.get("original_name")) or listed, *paths)
        if "path" in extra:
            self.context.claim(self.document, extra["path"])
        return kind, extra


class GoogleChatReader(Reader):
    def recognises(self, document: Document) -> bool:
        return _holds_messages(document) or document.has_json_keys("user_type members", "user_type user")

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        conversations = []
        for document in documents:
            if _holds_messages(document):
                conversations.append(document)
            elif user := mapping(_info(document, context).get("user")):
                context.owners.add(_key(user))
        return [_chat(thread) for _, thread in single_threads(conversations, context, _Thread)]


def _holds_messages(document: Document) -> bool:
    return document.has_json_keys(
        "creator created_date messages", "creator updated_date messages", "deletion_metadata messages"
    )


def _info(document: Document, context: Context) -> Entry:
    """Returns what a file about the user or a group says. The chat can be read without it."""
    with suppress(OSError, ReadError):
        return mapping(load(document, context, _Thread)[0])
    return {}


def _chat(thread: _Thread) -> Chat:
    folder = thread.document.place.parent
    info = _info(Document(thread.files, _INFO, folder / _INFO), thread.context)
    listed = {_key(person): string(person.get("name")) or DELETED for person in objects(info.get("members"))}
    thread.names = listed | thread.names
    chat = thread.chat(string(info.get("name")), "google_chat")
    wrote = {member.key for member in chat.members}
    if len(thread.names) > 2 or folder.name.startswith("Space "):
        chat.kind = "group"
    else:
        chat.members += [Member(key, name, 0) for key, name in listed.items() if key not in wrote]
    settle(chat)
    return chat


def _key(person: Entry) -> str:
    return _KEY + (string(person.get("email")).lower() or string(person.get("name")))


def _givers(reaction: Entry) -> list[tuple[str, str]]:
    emoji, emails = string(mapping(reaction.get("emoji")).get("unicode")), reaction.get("reactor_emails")
    return [(emoji, _key({"email": email})) for email in (emails if isinstance(emails, list) else [""])]


@cache
def _clock() -> re.Pattern[str]:
    hour, minute, second = stamps.clock_unit_patterns()
    return re.compile(rf"(?<![\d.])(\d\d?)(?:[:.]|{hour})(\d\d?)(?:[:.]|{minute})(\d\d?)(?!\d){second}?")


def _moment(written: str) -> float | str:
    """Returns the Unix time of a date in UTC and in the account's language, or the text if it can't be read."""
    if (moment := unix_time(written)) or not (clock := _clock().search(written)):
        return moment or written
    hour, minute, second = map(int, clock.groups())
    # Reading a date is slow, so it is done once for all the hours that "PM" or "at night" would shift alike.
    first = next(start for start in (13, 12, 6, 0) if hour >= start)
    start = _parsed(f"{written[: clock.start()]} {first}:00:00 {written[clock.end() :]}")
    return start + (hour - first) * 3600 + minute * 60 + second if start else written


@lru_cache(maxsize=64)
def _parsed(written: str) -> float | None:
    stamp = stamps.parse(_NOISE.sub(" ", written))
    return unix_time(stamp and dates.resolve([stamp], "dmy").timestamps[0])


@cache
def _notices() -> frozenset[str]:
    return in_all_languages("google_chat.toml", _Words).notices
