"""Reads the messages.json of a Skype export, which holds every conversation of an account."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import PurePosixPath

from ingest.chat import Chat
from ingest.message import Message
from ingest.parsing.values import mapping, number, objects, present, string
from ingest.reader import Context, Scope
from ingest.readers.json_exports.thread import (
    Entry,
    Part,
    Thread,
    claim_folders,
    has_keys,
    identifier,
    load,
    many_threads,
    mark_deleted,
    member,
    no_messages,
    tally,
    unix_time,
)
from ingest.sides import other, settle
from ingest.sources.document import Document

_KEY = "skype:"
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_LEGACY_QUOTE = re.compile(r"<legacyquote>[^<]*</legacyquote>")
_MEDIA = {
    "UriObject": "image",
    "Media_AudioMsg": "voice",
    "Media_Video": "video",
    "Media_CallRecording": "video",
    "Media_FlikMsg": "sticker",
    "Media_GenericFile": "",
    "Media_Card": "file",
    "Files": "file",
}
_SAVED_AS = (".jpg", ".jpeg", ".png", ".gif", ".mp4", ".m4a", ".mp3", ".wav")
_EMOJI = {"like": "👍", "yes": "👍", "no": "👎", "heart": "❤", "laugh": "😆", "cwl": "😂", "smile": "🙂"}
_EMOJI |= {"surprised": "😮", "sad": "🙁", "cry": "😢", "angry": "😠", "kiss": "😘", "hug": "🤗"}


class _Thread(Thread):
    prefix = "skype"

    def __init__(self, document: Document, context: Context) -> None:
        super().__init__(document, context)
        self.names: dict[str, str] = {}
        self._calls: list[tuple[float, str, str]] = []
        self._echoes: set[str] = set()  # the server repeats a message when it is edited

    def parse(self, entry: Entry) -> bool:
        kind, content = string(entry.get("messagetype")), string(entry.get("content"))
        if not kind or not entry.get("from"):
            return False
        if kind == "RichText/Media_Album":  # its pictures follow one by one
            return True
        key, when, properties = _key(entry["from"]), entry.get("originalarrivaltime"), mapping(entry.get("properties"))
        if name := string(entry.get("displayName")):
            self.names.setdefault(key, html.unescape(name))
        message = Message(identifier(entry.get("id")), "", None, "", sender_key=key)
        media = _MEDIA.get(kind.removeprefix("RichText/"))
        parts = []
        if properties.get("deletetime") or (kind in ("RichText", "Text") and not content):
            mark_deleted(message)
        elif media is not None:
            parts.append(self._part(media, content))
        else:
            _fill(message, kind, content)
        if properties.get("forwardMetadata"):
            message.extra.setdefault("forwarded_from", "Skype")
        if emotions := objects(properties.get("emotions")):
            given = ((one.get("key"), user.get("mri")) for one in emotions for user in objects(one.get("users")))
            message.extra |= present(reactions=tally((_EMOJI.get(string(name), ""), _key(by)) for name, by in given))
        # Of several versions of one message, the latest comes first and is the one that stays.
        self.add(message, when, parts, -(number(entry.get("version")) or 0) - self.position / 1e9)
        if message.type == "call":
            self._calls.append((unix_time(when) or 0, message.id, _attribute(content, "partlist", "type")))
        elif properties.get("isserversidegenerated"):
            self._echoes.add(message.id)
        return True

    def revised(self, messages: Iterator[Message]) -> Iterator[Message]:
        # A call is listed when it starts and again when it ends.
        starts = {one[1] for one, then in pairwise(sorted(self._calls)) if one[2] == "started" != then[2]}
        said: set[int] = set()
        for message in messages:
            words = hash((message.sender_key, message.text))
            if message.id in starts or (message.id in self._echoes and words in said):
                continue
            if self._echoes:
                said.add(words)
            if message.sender_key.startswith(_KEY + "19:"):  # the group itself
                message.sender_key = ""
            message.sender = self.name_of(message.sender_key)
            for reaction in message.extra.get("reactions", ()):
                reaction["by"] = list(map(self.name_of, reaction["by"]))
            yield message

    def name_of(self, key: str) -> str:
        return self.names.get(key) or key.removeprefix(_KEY).partition(":")[2].removeprefix("live:")

    def _part(self, kind: str, content: str) -> Part:
        name, size = _attribute(content, "OriginalName", "v"), number(_attribute(content, "FileSize", "v"))
        stored = (
            _attribute(content, "URIObject", "doc_id") or _attribute(content, "URIObject", "uri").rpartition("/")[2]
        )
        suffixes = (PurePosixPath(name).suffix, *_SAVED_AS) if stored else ()
        return self.attachment(kind, name, *(f"media/{stored}.1{suffix}" for suffix in suffixes), size=size)


class SkypeReader:
    scope = Scope.FILE

    def recognises(self, document: Document) -> bool:
        return has_keys(document, "MessageList conversations", "exportDate userId conversations")

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        (document,) = documents
        claim_folders(document, context, "media")
        value, whole = load(document, context, _Thread, "MessageList")
        export = mapping(value)
        # Those numbered 48 are Skype's own lists, such as the call log, but for the notes to oneself.
        headers = [one for one in objects(export.get("conversations")) if not _is_feed(string(one.get("id")))]
        found = many_threads(headers, "MessageList", document, whole)
        owner = _key(export["userId"]) if export.get("userId") else ""
        names = {key: name for _, thread in found for key, name in thread.names.items()}
        names |= {_key(header.get("id")): title for header, _ in found if (title := _title(header))}
        if owner:
            names.setdefault(owner, "Me")
        for _, thread in found:
            thread.names = names
        chats = [_chat(header, thread, owner) for header, thread in found]
        if not any(len(chat.messages) for chat in chats):
            raise no_messages(document, whole)
        return chats


def _is_feed(address: str) -> bool:
    return address.startswith("48:") and address not in ("48:self", "48:notes")


def _title(header: Entry) -> str:
    return html.unescape(string(header.get("displayName") or mapping(header.get("threadProperties")).get("topic")))


def _chat(header: Entry, thread: _Thread, owner: str) -> Chat:
    address, key = string(header.get("id")), _key(header.get("id"))
    chat = thread.chat(_title(header), "skype")
    me = member(chat, owner, thread.name_of(owner)) if owner else None
    chat.kind = {"19": "group", "28": "bot", "48": "saved"}.get(address.partition(":")[0], "personal")
    if re.search("uni01_|@oneToOne", address):  # newer chats of two are numbered like groups
        chat.kind = "personal"
    partner = None
    if chat.kind in ("personal", "bot"):
        partner = (me and other(chat, me)) or member(chat, key, thread.name_of(key))
    settle(chat, me, partner)
    return chat


def _key(address: object) -> str:
    """Returns the key of an account, which older exports give at the end of a web address."""
    return _KEY + string(address).rpartition("/")[2].lower()


def _fill(message: Message, kind: str, content: str) -> None:
    if kind in ("RichText", "Text", "RichText/Html", "RichText/Sms", "InviteFreeRelationshipChanged/Initialized"):
        _fill_text(message, content)
    elif kind == "Event/Call":
        seconds = max((number(found) or 0 for found in re.findall(r"<duration>([\d.]+)<", content)), default=0)
        missed = _attribute(content, "partlist", "type") == "missed"
        message.type = "call"
        message.extra = present(action="missed" if missed else "", duration=round(seconds) or None)
    elif kind == "RichText/Location":
        message.type = "location"
        for axis in ("latitude", "longitude"):
            if (degrees := number(_attribute(content, "location", axis))) is not None:
                message.extra[axis] = degrees / 1e6 if abs(degrees) > 180 else degrees
        message.extra |= present(address=_attribute(content, "location", "address"))
    elif kind == "RichText/Contacts":
        message.type = "contact"
        message.extra = present(title=_attribute(content, "c", "f"), phone=_attribute(content, "c", "p"))
    elif kind == "Poll":
        message.type = "poll"
    else:
        message.type = "service"
        message.text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", kind.rpartition("/")[2]).capitalize()


def _fill_text(message: Message, content: str) -> None:
    """A quote is someone else's words: with an answer it marks a reply, and alone it was forwarded."""
    before, found, rest = content.partition("<quote")
    if not found:
        message.text = _plain(content)
        return
    pieces = [piece.rpartition("</quote>")[2] for piece in rest.split("<quote") if "</quote>" in piece]
    message.text = _plain(before + "".join(pieces)).strip()
    if not message.text:
        message.text = _plain(_LEGACY_QUOTE.sub("", content)).strip()
        message.extra["forwarded_from"] = _attribute(content, "quote", "authorname") or "Skype"
    elif target := _attribute(content, "quote", "messageid"):
        message.extra["reply_to"] = f"{_Thread.prefix}_{target}"


def _plain(markup: str) -> str:
    if "<" in markup:
        markup = _TAG.sub("", re.sub(r"<br ?/?>|</p>\s*<p>", "\n", markup))
    # Only whole references, since a web address may hold "&copy=1".
    return re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), markup).replace("\r\n", "\n")


def _attribute(markup: str, tag: str, name: str) -> str:
    found = re.search(rf'<{tag}\b[^<>]*?\s{name}="([^"]*)"', markup)
    return html.unescape(found[1]) if found else ""
