"""Reads Meta's downloads of Messenger and Instagram, and Messenger's separate one of end-to-end encrypted chats."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Self

from ingest.chat import DELETED, Chat
from ingest.message import Entry, Message
from ingest.parsing.content import Part, add_reactions, set_kind
from ingest.parsing.values import items, mapping, number, objects, present, string
from ingest.reader import Context, Reader
from ingest.readers.json_exports.loading import single_threads
from ingest.readers.json_exports.messenger_notices import Notices, says_missed
from ingest.readers.thread import Thread
from ingest.sides import other, settle
from ingest.sources.document import Document
from ingest.sources.files import Joined, safe_path

_KEY = "meta:"
_MEDIA = {"photos": "image", "videos": "video", "audio_files": "voice", "gifs": "gif", "files": "", "media": ""}
_NOTICE_TYPES = ("Subscribe", "Unsubscribe", "Plan", "Payment", "placeholder")


def repaired(value: Any) -> str:
    """Returns a string as it was typed: Meta writes each byte of UTF-8 as a character of its own."""
    text = string(value)
    try:
        return text if text.isascii() else unicodedata.normalize("NFC", text).encode("latin-1").decode()
    except UnicodeError:
        return text


class _Thread(Thread):
    prefix = "meta"

    def __init__(self, document: Document, context: Context) -> None:
        super().__init__(document, context)
        # Stickers lie two folders up, beside `inbox`.
        up = 2 if document.place.parent.parent.parent.name == "messages" else 0
        self.files = document.folder(up)
        if up and (rest := [files for place, files in context.parts.items() if place != document.place.parents[2]]):
            self.files = Joined((self.files, *rest))
        self._own_folder = document.path.split("/")[-1 - up : -1]
        self.instagram = any("instagram" in part.lower() for part in document.place.parts[-6:])
        self.owner = ""
        self._captions: Counter[str] = Counter()

    def absorb(self, other: Self) -> None:
        super().absorb(other)
        self._captions += other._captions

    def parse(self, entry: Entry) -> bool:
        when = entry.get("timestamp_ms", entry.get("timestamp"))
        name = repaired(entry.get("sender_name") or entry.get("senderName"))
        if not name and when is None:
            return False
        name = name or DELETED
        text = repaired(entry.get("content") or entry.get("text"))
        message = Message("", name, None, text, sender_key=_KEY + name)
        if (parts := self._parts(entry)) and text.endswith("."):
            self._captions[text] += 1
        if entry.get("is_unsent") is True or entry.get("isUnsent") is True:
            set_kind(message, "deleted")
        elif "call_duration" in entry or entry.get("missed") is True or entry.get("type") == "Call":
            missed = entry.get("missed") is True or says_missed(text)
            set_kind(message, "missed" if missed else "call", duration=number(entry.get("call_duration")))
        elif entry.get("type") in _NOTICE_TYPES:
            message.type = "service"
        elif share := mapping(entry.get("share")):
            self.instagram |= "original_content_owner" in share
            message.extra["share"] = repaired(share.get("link")), repaired(share.get("original_content_owner"))
        if given := objects(entry.get("reactions")):
            add_reactions(message, ((repaired(one.get("reaction")), repaired(one.get("actor"))) for one in given))
        # The encrypted chats are the only ones that run oldest first.
        self.add(message, when, parts, self.position if "senderName" in entry else -self.position)
        return True

    def revised(self, messages: Iterator[Message]) -> Iterator[Message]:
        notices = Notices(self.owner, self.document.place.parent.name.rpartition("_")[0])
        for message in messages:
            link, author = share = message.extra.pop("share", ("", ""))
            if message.text and message.type != "service":
                notices.sort_out(message, any(share) or self._captions[message.text] > 1)
            if link and not message.text and message.type == "file" and "file" not in message.extra:
                message.type, message.text = "text", link
                message.extra |= present(forwarded_from=author)
            yield message

    def _parts(self, entry: Entry) -> list[Part]:
        listed = [(kind, item) for key, kind in _MEDIA.items() if key in entry for item in objects(entry[key])]
        if sticker := mapping(entry.get("sticker")):
            listed.append(("sticker", sticker))
        return [self._part(kind, repaired(item.get("uri"))) for kind, item in listed]

    def _part(self, kind: str, uri: str) -> Part:
        """Returns an attachment. Its path starts at the download's root, though the user may bring only this folder."""
        self.instagram |= uri.startswith("your_instagram")
        steps = (safe_path(uri) or "").split("/")
        if len(steps) < 2:  # a web address, or a note that the file could not be fetched
            return kind or "file", {}
        paths = ["/".join(self._own_folder + steps[-2:]), "/".join(steps)]
        if "messages" in steps:
            paths.append("/".join(steps[steps.index("messages") + 1 :]))
        return self.attachment(kind or "voice" * steps[-1].startswith("audioclip"), steps[-1], *paths)


class MessengerReader(Reader):
    def recognises(self, document: Document) -> bool:
        return document.has_json_keys(
            "sender_name timestamp_ms messages",
            "sender_name participants",
            "thread_path participants",
            "threadName participants",
            "senderName isUnsent",
        )

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        context.claim(documents[0], "photos", "videos", "audio", "gifs", "files", "media")
        threads: dict[tuple[object, ...], tuple[Entry, _Thread]] = {}
        # The title follows the messages, so a file that is cut off has none and joins the others by its people.
        for header, thread in sorted(single_threads(documents, context, _Thread), key=lambda found: bool(found[1].cut)):
            people = frozenset(_participants(header))
            name = string(header.get("thread_path") or header.get("threadName") or header.get("title"))
            key = next((key for key in threads if not name and key[0] == people), (people, name))
            if key in threads:
                threads[key][1].absorb(thread)
            else:
                threads[key] = header, thread
        return [_chat(header, thread) for header, thread in threads.values()]


def participants(header: Entry) -> list[str]:
    """Returns the names that Meta lists for a conversation, as strings or as objects."""
    return [string(mapping(one).get("name", one)) for one in items(header.get("participants"))]


def _participants(header: Entry) -> list[str]:
    return [repaired(name) or DELETED for name in participants(header)]


def _chat(header: Entry, thread: _Thread) -> Chat:
    people, title = _participants(header), repaired(header.get("title") or header.get("threadName"))
    if "threadName" in header and title not in people:
        title = re.sub(r"_\d+$", "", title)
    rest = [name for name in people if name != title]
    group = len(people) > 2 or header.get("thread_type") == "RegularGroup"
    if not group and len(rest) == 1:
        thread.owner = rest[0]
    chat = thread.chat(title, "instagram" if thread.instagram else "messenger")
    if group or sum(one.name != DELETED for one in chat.speakers) > 2:
        chat.kind = "group"
        settle(chat)
    elif thread.owner and (title or len(chat.members) > 1):
        me = chat.member(_KEY + thread.owner, thread.owner)
        settle(chat, me, other(chat, me) or chat.member(_KEY + title, title))
        thread.context.owners.add(me.key)
    elif title and not rest and (len(chat.members) > 1 or len(people) < 2):
        # The oldest downloads leave the owner out of the participants.
        chat.kind = "saved" if people and [one.name for one in chat.members] == [title] else "personal"
        named = chat.member(_KEY + title, title)
        settle(chat, *((named, None) if chat.kind == "saved" else (None, named)))
    else:
        # The owner tends to be listed last, and among encrypted chats first.
        likely = people[0 if "threadName" in header else -1] if people else ""
        settle(chat, chat.member(_KEY + likely, likely) if likely else None)
        chat.sides_guessed = True
    return chat
