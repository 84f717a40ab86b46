"""Reads DiscordChatExporter's JSON, and says why Discord's own data package is of no use."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from ingest.chat import DELETED, Chat, Member
from ingest.common.errors import ReadError
from ingest.message import Entry, Message, Reaction
from ingest.parsing.content import Part, reaction, set_kind
from ingest.parsing.values import identifier, mapping, number, objects, plain_code, string, unix_time, wall_clock
from ingest.reader import Context, Reader, Scope
from ingest.readers.json_exports.loading import single_threads
from ingest.readers.thread import Thread
from ingest.sides import settle
from ingest.sources.document import Document

_KEY = "discord:"
# A kind that the exporter did not know yet is written as Discord's number: a reply, and a bot's answers to commands.
_SPOKEN = ("", "default", "reply", "0", "19", "20", "23")
_PACKAGE_TABLE = re.compile(rb'"?ID"?[,;\t]"?Timestamp"?[,;\t]"?Contents"?[,;\t]"?Attachments')


class _Thread(Thread):
    prefix = "discord"

    def __init__(self, document: Document, context: Context) -> None:
        super().__init__(document, context)
        self.authors: dict[str, Entry] = {}

    def parse(self, entry: Entry) -> bool:
        if not (author := mapping(entry.get("author"))):
            return False
        key, when = _KEY + (identifier(author.get("id")) or _name(author)), entry.get("timestamp")
        self.authors[key] = author
        forwarded = mapping(entry.get("forwardedMessage"))
        content, kind = forwarded or entry, plain_code(entry.get("type"))
        text = string(content.get("content"))
        message = Message(identifier(entry.get("id")), _name(author), None, text, wall_clock(when), sender_key=key)
        if kind == "call":
            start, end = unix_time(when), unix_time(entry.get("callEndedTimestamp"))
            set_kind(message, "call", duration=round(end - start) if start and end and end > start else None)
        elif kind not in _SPOKEN:
            message.type = "service"
        elif forwarded:
            message.extra["forwarded_from"] = "Discord"  # the author is not named
        elif target := identifier(mapping(entry.get("reference")).get("messageId")):
            message.extra["reply_to"] = f"{self.prefix}_{target}"
        if reactions := _reactions(entry):
            message.extra["reactions"] = reactions
        self.add(message, when, self._parts(content))
        return True

    def _parts(self, entry: Entry) -> list[Part]:
        parts = []
        for file in objects(entry.get("attachments")):
            name, size = string(file.get("fileName")), number(file.get("fileSizeBytes"))
            parts.append(self.attachment("", name, *self._paths(file.get("url")), size=size))
        for sticker in objects(entry.get("stickers")):
            paths = self._paths(sticker.get("sourceUrl"))
            parts.append(self.attachment("sticker", "", *paths, title=string(sticker.get("name"))))
        return parts

    def _paths(self, url: object) -> list[str]:
        """Returns where a downloaded file may lie. Its path may be escaped, or be a full one on another computer."""
        written = string(url).replace("\\", "/")
        if "/" not in written or "://" in written:
            return []
        tail = "/".join(written.split("/")[-2:])
        self.context.claim(self.document, tail.partition("/")[0], unquote(tail).partition("/")[0])
        return [written, unquote(written), tail, unquote(tail)]


class DiscordReader(Reader):
    def recognises(self, document: Document) -> bool:
        return document.has_json_keys("guild channel messages", "timestampEdited isPinned author")

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        for document in documents:
            context.claim(document, f"{document.place.name}_Files")  # avatars and emoji lie there too
        threads: dict[str, tuple[Entry, _Thread]] = {}
        for header, thread in single_threads(documents, context, _Thread):
            channel = mapping(header.get("channel"))
            first = threads.setdefault(identifier(channel.get("id")) or thread.document.name, (channel, thread))[1]
            if first is not thread:  # a long chat may be exported in parts
                first.absorb(thread)
                first.authors |= thread.authors
        return [_chat(channel, thread) for channel, thread in threads.values()]


class DiscordPackageReader(Reader):
    scope = Scope.DROP  # so that hundreds of channels give one message

    def recognises(self, document: Document) -> bool:
        return document.has_json_keys("Contents Timestamp ID") or bool(_PACKAGE_TABLE.match(document.opening))

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        raise ReadError(
            "{name} is from Discord's own data package, which holds only the messages that its owner sent; "
            "export the chat as JSON with DiscordChatExporter to get both sides.",
            name=documents[0].name,
        )


def _name(user: Entry) -> str:
    return string(user.get("nickname")) or string(user.get("name")) or DELETED


def _reactions(entry: Entry) -> list[Reaction]:
    """Returns the reactions but for a server's own emoji, which have an id and are only pictures."""
    return [
        reaction(name, one.get("count"), map(_name, objects(one.get("users"))))
        for one in objects(entry.get("reactions"))
        if (name := string((emoji := mapping(one.get("emoji"))).get("name"))) and not emoji.get("id")
    ]


def _chat(channel: Entry, thread: _Thread) -> Chat:
    title = string(channel.get("name"))
    chat = thread.chat(title, "discord")
    partner: Member | None = None
    if channel.get("type") not in ("DirectTextChat", None) or len(chat.speakers) > 2:
        chat.kind = "group"
    else:
        # A deleted account's channel has a code after the name that its messages show.
        for field, wanted in (("nickname", title), ("name", title), ("name", re.sub(r" [0-9a-f]{8,}$", "", title))):
            keys = [key for key, author in thread.authors.items() if author.get(field) == wanted]
            if len(keys) == 1 and not partner:
                partner = chat.member(keys[0], title)
                chat.name = partner.name
                chat.kind = "bot" if thread.authors[keys[0]].get("isBot") is True else "personal"
        if not partner and title and len(chat.members) == 1:
            partner = Member(_KEY + title, title, 0)  # only the user wrote
    settle(chat, None, partner)
    if partner and chat.me:
        thread.context.owners.add(chat.me.key)
    return chat
