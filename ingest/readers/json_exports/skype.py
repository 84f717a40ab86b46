"""Reads the messages.json of a Skype export, which holds every conversation of an account."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import PurePosixPath

from ingest.chat import ME, Chat
from ingest.message import Entry, Message
from ingest.parsing import faults
from ingest.parsing.content import Part, add_reactions, in_words, set_kind
from ingest.parsing.values import identifier, mapping, number, objects, plain_code, present, string, unix_time
from ingest.reader import Context, FileReader
from ingest.readers.json_exports.loading import load, many_threads
from ingest.readers.thread import Thread
from ingest.sides import other, settle
from ingest.sources.document import Document

_KEY = "skype:"
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_LEGACY_QUOTE = re.compile(r"<legacyquote>[^<]*</legacyquote>")
_TEAMS_QUOTE = re.compile(r"<blockquote [^<>]*schema\.skype\.com/(Reply|Forward)[^<>]*>(.*?)</blockquote>", re.S)
_SPOKEN = ("richtext", "text", "richtext/html", "richtext/sms", "invitefreerelationshipchanged/initialized")
_NOTICES = ("threadactivity", "event", "notice", "popcard", "endtoendencryption", "richtext/scheduledcallinvite")
# An album's pictures follow it one by one, and a machine's translation stands beside the words that were typed.
_REPEATS = ("richtext/media_album", "translation")
_MEDIA = {
    "uriobject": "image",
    "media_audiomsg": "voice",
    "media_video": "video",
    "media_callrecording": "video",
    "media_flikmsg": "sticker",
    "media_genericfile": "",
    "media_card": "file",
    "files": "file",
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
        code, content = string(entry.get("messagetype")), string(entry.get("content"))
        if not entry.get("from") or not (code or content):
            return False
        if (kind := plain_code(code)) in _REPEATS:
            return True
        key, when, properties = _key(entry["from"]), entry.get("originalarrivaltime"), mapping(entry.get("properties"))
        if name := string(entry.get("displayName")):
            self.names.setdefault(key, html.unescape(name))
        message = Message(identifier(entry.get("id")), "", None, "", sender_key=key)
        media = _MEDIA.get(kind.removeprefix("richtext/"), "" if _is_file(kind, content) else None)
        parts = []
        if properties.get("deletetime") or (kind in ("richtext", "text") and not content):
            set_kind(message, "deleted")
        elif media is not None:
            parts.append(self._part(media, content))
        else:
            _fill(message, code, content)
        if properties.get("forwardMetadata"):
            message.extra.setdefault("forwarded_from", "Skype")
        if emotions := objects(properties.get("emotions")):
            given = ((one.get("key"), user.get("mri")) for one in emotions for user in objects(one.get("users")))
            add_reactions(message, ((_EMOJI.get(string(name), ""), _key(by)) for name, by in given))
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


class SkypeReader(FileReader):
    def recognises(self, document: Document) -> bool:
        return document.has_json_keys("MessageList conversations", "exportDate userId conversations")

    def read_file(self, document: Document, context: Context) -> list[Chat]:
        context.claim(document, "media")
        value, whole = load(document, context, _Thread, "MessageList")
        export = mapping(value)
        # Those numbered 48 are Skype's own lists, such as the call log, but for the notes to oneself.
        headers = [one for one in objects(export.get("conversations")) if not _is_feed(string(one.get("id")))]
        found = many_threads(headers, "MessageList", document, whole)
        owner = _key(export["userId"]) if export.get("userId") else ""
        names = {key: name for _, thread in found for key, name in thread.names.items()}
        names |= {_key(header.get("id")): title for header, _ in found if (title := _title(header))}
        if owner:
            names.setdefault(owner, ME)
        for _, thread in found:
            thread.names = names
        chats = [_chat(header, thread, owner) for header, thread in found]
        if not any(len(chat.messages) for chat in chats):
            raise faults.no_messages(document.name, whole)
        return chats


def _is_file(kind: str, content: str) -> bool:
    """Recognises a file whatever the message's type. Its text is only Skype's advice on where to see the file."""
    return content.startswith("<URIObject") and not kind.startswith(("poll", *_NOTICES))


def _is_feed(address: str) -> bool:
    return address.startswith("48:") and address not in ("48:self", "48:notes")


def _title(header: Entry) -> str:
    return html.unescape(string(header.get("displayName") or mapping(header.get("threadProperties")).get("topic")))


def _chat(header: Entry, thread: _Thread, owner: str) -> Chat:
    address, key = string(header.get("id")), _key(header.get("id"))
    chat = thread.chat(_title(header), "skype")
    me = chat.member(owner, thread.name_of(owner)) if owner else None
    chat.kind = {"19": "group", "28": "bot", "48": "saved"}.get(address.partition(":")[0], "personal")
    if re.search("uni01_|@oneToOne", address):  # newer chats of two are numbered like groups
        chat.kind = "personal"
    partner = None
    if chat.kind in ("personal", "bot"):
        partner = chat.member(key, thread.name_of(key))
        if partner not in chat.members:
            partner = (me and other(chat, me)) or partner
        elif me not in chat.members:  # the owner may have written under an older name of the account
            me = other(chat, partner) or me
    settle(chat, me, partner)
    return chat


def _key(address: object) -> str:
    """Returns the key of an account, which older exports give at the end of a web address."""
    return _KEY + string(address).rpartition("/")[2].lower()


def _fill(message: Message, code: str, content: str) -> None:
    if (kind := plain_code(code)) in _SPOKEN:
        _fill_text(message, content)
    elif kind == "event/call":
        seconds = max((number(found) or 0 for found in re.findall(r"<duration>([\d.]+)<", content)), default=0)
        set_kind(
            message, "missed" if _attribute(content, "partlist", "type") == "missed" else "call", "", round(seconds)
        )
    elif kind == "richtext/location":
        message.type = "location"
        for axis in ("latitude", "longitude"):
            if (degrees := number(_attribute(content, "location", axis))) is not None:
                message.extra[axis] = degrees / 1e6 if abs(degrees) > 180 else degrees
        message.extra |= present(address=_attribute(content, "location", "address"))
    elif kind == "richtext/contacts":
        message.type = "contact"
        message.extra = present(title=_attribute(content, "c", "f"), phone=_attribute(content, "c", "p"))
    elif kind == "poll":
        message.type = "poll"
    else:
        # Nothing says whose words a type holds that is not known, so they are shown but never learned from.
        words = "" if kind.startswith(_NOTICES) or content.startswith(("{", "[{")) else _plain(content).strip()
        set_kind(message, "service", words or in_words(code.rpartition("/")[2]))


def _fill_text(message: Message, content: str) -> None:
    """Sets the text. A quote is someone else's words: with an answer it marks a reply, and alone it was forwarded."""
    if "<e_m" in content:
        content = content.removeprefix("Edited previous message: ")
    content = _TEAMS_QUOTE.sub(_as_quote, content)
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


def _as_quote(found: re.Match[str]) -> str:
    """Returns a quote that was made in Teams as Skype would have written it."""
    target = _attribute(found[0], "blockquote", "itemid") if found[1] == "Reply" else ""
    return f'<quote messageid="{target}">{found[2]}</quote>'


def _plain(markup: str) -> str:
    if "<" in markup:
        markup = re.sub(r"<img [^<>]*/Emoji[^<>]*>", lambda found: _attribute(found[0], "img", "alt"), markup)
        markup = _TAG.sub("", re.sub(r"<br ?/?>|</p>\s*<p>", "\n", markup))
    # Only whole references, since a web address may hold "&copy=1".
    return re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), markup).replace("\r\n", "\n")


def _attribute(markup: str, tag: str, name: str) -> str:
    found = re.search(rf'<{tag}\b[^<>]*?\s{name}="([^"]*)"', markup)
    return html.unescape(found[1]) if found else ""
