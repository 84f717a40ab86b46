"""Reads Telegram messages that a script saved with Telethon, as a JSON list or as JSON Lines."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from ingest.chat import ACCOUNT, ME, PARTNER, Chat, sender_key_of
from ingest.message import Entity, Entry, Extra, Message, entity
from ingest.parsing import faults, json_stream
from ingest.parsing.content import Part, in_words, poll_option, reaction
from ingest.parsing.json_rows import rows
from ingest.parsing.values import identifier, mapping, number, objects, present, string
from ingest.reader import Context, FileReader
from ingest.readers.telegram.json_content import full_name
from ingest.readers.thread import Thread
from ingest.sides import settle
from ingest.sources.document import Document

_MARK = re.compile(rb'"_"\s*:\s*"Message(?:Service)?"')
_QUOTED_MARK = re.compile(rb'\[\s*"\{\\"_\\": ?\\"Message')  # a list of what `to_json` returns
_WRAPPED = re.compile(rb'"messages"\s*:\s*\[')
_MY_KEY = sender_key_of(ME)
_ENTITIES = {"Bold": "bold", "Italic": "italic", "Underline": "underline", "Strike": "strikethrough", "Code": "code"}
_ENTITIES |= {"Pre": "pre", "Spoiler": "spoiler", "Blockquote": "blockquote", "Url": "link", "TextUrl": "text_link"}


class _Thread(Thread):
    prefix = "msg"  # these are Telegram's own numbers

    def __init__(self, document: Document, context: Context, peer: tuple[str, str]) -> None:
        super().__init__(document, context)
        self.private, self.peer = peer[0] == "user_id", peer[1]
        self.me = _MY_KEY
        self.partner_name = PARTNER

    def parse(self, entry: Entry) -> bool:
        author = _peer(entry.get("from_id"))[1]
        if entry.get("out") is True:
            key, self.me = _MY_KEY, ACCOUNT + author if author else self.me
        else:
            key = ACCOUNT + (self.peer if self.private else author or self.peer)
        message = Message(identifier(entry.get("id")), "", None, string(entry.get("message")), sender_key=key)
        media = None
        if action := mapping(entry.get("action")):
            _fill_action(message, action)
        else:
            message.extra = _annotations(entry, message.text)
            if media := _media(mapping(entry.get("media"))):
                message.text = media[1].pop("question", message.text)
        self.add(message, entry.get("date"), [media] if media else [], number(entry.get("id")))
        return True

    def revised(self, messages: Iterator[Message]) -> Iterator[Message]:
        for message in messages:
            if message.sender_key == _MY_KEY:
                message.sender, message.sender_key = ME, self.me
            else:
                message.sender = self.partner_name if self.private else _stand_in(message.sender_key)
            yield message


class _Dump:
    """Sorts a file's entries by conversation."""

    def __init__(self, document: Document, context: Context) -> None:
        self._new = partial(_Thread, document, context)
        self.threads: dict[tuple[str, str], _Thread] = {}
        self.unread = 0

    def take(self, item: Any) -> None:
        entry = mapping(item)
        if entry.get("_") in ("Message", "MessageService"):
            peer = _peer(entry.get("peer_id") or entry.get("to_id"))
            if "peer_id" not in entry and peer[0] == "user_id" and not entry.get("out") and entry.get("from_id"):
                peer = _peer(entry["from_id"])  # until 2020 an incoming message named its receiver
            if peer not in self.threads:
                self.threads[peer] = self._new(peer)
            self.threads[peer].take(entry)
        elif entry.get("_") != "MessageEmpty":
            self.unread += 1

    def close(self) -> None:
        """The threads close when their chats are made."""


class TelethonReader(FileReader):
    def recognises(self, document: Document) -> bool:
        start = document.opening
        return start.startswith((b"{", b"[")) and bool(_MARK.search(start) or _QUOTED_MARK.match(start))

    def read_file(self, document: Document, context: Context) -> list[Chat]:
        dump, whole = _load(document, context)
        threads = list(dump.threads.values())
        if not threads:
            raise faults.no_messages(document.name, whole)
        for _ in range(dump.unread):
            threads[0].take(None)
        threads[-1].cut = None if whole else document
        me = next((thread.me for thread in threads if thread.me != _MY_KEY), _MY_KEY)
        for thread in threads:
            thread.me = me
            if len(threads) > 1:
                thread.partner_name = _stand_in(thread.peer)
        return [_chat(thread) for thread in threads]


def _load(document: Document, context: Context) -> tuple[_Dump, bool]:
    new, progress = partial(_Dump, document, context), partial(context.progress, document)
    start = document.opening
    if start.startswith(b"{") and _WRAPPED.search(_MARK.split(start, 1)[0]):
        value, whole = json_stream.load(document, new, progress)
        found = mapping(value).get("messages")
        return (found if isinstance(found, _Dump) else new()), whole
    dump = new()
    return dump, rows(document, dump.take, progress)


def _chat(thread: _Thread) -> Chat:
    key = ACCOUNT + thread.peer
    chat = thread.chat("", "telethon")
    chat.kind = "saved" if key == thread.me else "personal" if thread.private else "group"
    partner = chat.member(key, thread.partner_name) if chat.kind == "personal" else None
    settle(chat, chat.member(thread.me, ME), partner)
    if thread.me != _MY_KEY and thread.peer:
        chat.exporter, chat.origin = thread.me, key
    return chat


def _stand_in(key: str) -> str:
    """Returns what to call someone, since a dump holds ids and no names."""
    return f"User {key.removeprefix(ACCOUNT)}"


def _peer(value: Any) -> tuple[str, str]:
    """Returns the kind of a peer, and its id."""
    kind = next((kind for kind in ("chat_id", "channel_id") if kind in mapping(value)), "user_id")
    return kind, identifier(mapping(value).get(kind, value))


def _kind(value: Any, prefix: str) -> str:
    return string(mapping(value).get("_")).removeprefix(prefix)


def _fill_action(message: Message, action: Entry) -> None:
    kind = _kind(action, "MessageAction")
    if kind == "PhoneCall":
        ending = _kind(action.get("reason"), "PhoneCallDiscardReason").lower()
        message.type, message.extra = "call", present(action=ending, duration=number(action.get("duration")))
    else:
        message.type, message.text = "service", in_words(kind)


def _annotations(entry: Entry, text: str) -> Extra:
    reply, origin = mapping(entry.get("reply_to")) or entry, mapping(entry.get("fwd_from"))
    # In a forum, a message that answers nothing points at its topic.
    elsewhere = reply.get("reply_to_peer_id") or (reply.get("forum_topic") and not reply.get("reply_to_top_id"))
    target = "" if elsewhere else identifier(reply.get("reply_to_msg_id"))
    source = origin and (string(origin.get("from_name")) or _stand_in(_peer(origin.get("from_id"))[1]).strip())
    reactions = [
        reaction(emoji, one.get("count"))
        for one in objects(mapping(entry.get("reactions")).get("results"))
        if (emoji := string(mapping(one.get("reaction")).get("emoticon", one.get("reaction"))))
    ]
    return present(
        entities=list(_entities(entry, text)),
        reply_to=target and f"msg_{target}",
        forwarded_from=source or None,
        via_bot=identifier(entry.get("via_bot_id")),
        reactions=reactions,
    )


def _entities(entry: Entry, text: str) -> Iterator[Entity]:
    """Yields the formatting, counted in code points where Telegram counts in units of UTF-16."""
    for span in objects(entry.get("entities")):
        kind, offset, length = _ENTITIES.get(_kind(span, "MessageEntity")), span.get("offset"), span.get("length")
        if kind and type(offset) is int and type(length) is int and offset >= 0:
            units = text.encode("utf-16-le")
            start, end = (len(units[: 2 * at].decode("utf-16-le", "ignore")) for at in (offset, offset + length))
            if end > start:
                yield entity(kind, start, end - start, string(span.get("url")))


def _media(media: Entry) -> Part | None:
    kind = _kind(media, "MessageMedia")
    if kind in ("", "Empty", "WebPage"):
        return None
    if kind == "Document":
        return _document(mapping(media.get("document")))
    if kind in ("Geo", "GeoLive", "Venue"):
        place, named = mapping(media.get("geo")), {key: string(media.get(key)) for key in ("title", "address")}
        return "location", present(latitude=number(place.get("lat")), longitude=number(place.get("long")), **named)
    if kind == "Contact":
        return "contact", present(title=full_name(media), phone=string(media.get("phone_number")))
    if kind == "Poll":
        poll, results = mapping(media.get("poll")), objects(mapping(media.get("results")).get("results"))
        votes = {str(result.get("option")): result.get("voters") for result in results}
        options = [
            poll_option(_words(answer.get("text")), votes.get(str(answer.get("option"))))
            for answer in objects(poll.get("answers"))
        ]
        return "poll", present(question=_words(poll.get("question")), options=options)
    return "image" if kind == "Photo" else "file", {}


def _words(value: Any) -> str:
    return string(mapping(value).get("text", value))


def _document(document: Entry) -> Part:
    traits = {_kind(trait, "DocumentAttribute"): trait for trait in objects(document.get("attributes"))}
    audio, video = traits.get("Audio", {}), traits.get("Video", {})
    kinds = {
        "Sticker": "sticker",
        "Animated": "gif",
        "Video": "video",
        "Audio": "voice" if audio.get("voice") else "music",
    }
    return next((kind for trait, kind in kinds.items() if trait in traits), "file"), present(
        file=string(traits.get("Filename", {}).get("file_name")),
        size=number(document.get("size")),
        duration=number((audio or video).get("duration")),
        emoji=string(traits.get("Sticker", {}).get("alt")),
        title=string(audio.get("title")),
        performer=string(audio.get("performer")),
        round=video.get("round_message") is True or None,
    )
