"""Reads what signal-export saves of a chat: data.json, or the same messages in chat.md."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, pairwise

from ingest.chat import ME, Chat
from ingest.message import Entry, Message
from ingest.parsing.content import Part, add_reactions, seconds_in, set_kind
from ingest.parsing.json_rows import rows
from ingest.parsing.values import items, mapping, objects, present, string, wall_clock
from ingest.reader import Context, FileReader, Reader
from ingest.readers.log import Log
from ingest.sources.document import Document

_STICKERS = "exported_stickers"  # beside the chats' folders
_DELETED = "(This message was deleted)"
_HEADER = re.compile(r"^\[(\d{4}-\d\d-\d\d)(,?) (\d\d:\d\d(?::\d\d)?)\] (.{1,200}?):(?: |$)(.*)", re.M)
_QUOTE = re.compile(r" *\n\s*((?:>.*(?:\n|\Z))+)")
_LINK = re.compile(rf"!?\[([^\[\n]*)\]\((?:\./)?((?:media|\.\./{_STICKERS})[/\\]\S+?)\)(?=\s|!?\[|\Z) *")
_REACTIONS = re.compile(r"^\(- (.+: .+) -\) *$", re.M)
_STICKER = re.compile(r"^\(\( (?:([^\w\s]\S{0,15})|sticker|) ?\)\) *$", re.M)
_LEFT_OUT = re.compile(r"(?:(?<=  )|(?<=\))|^)\(([a-z ]{1,20}) not exported\)(?:  | *$)", re.M)
_LEFT_OUT_KINDS = {"image": "image", "video": "video", "audio": "voice"}
_CALL = re.compile(
    r"(?:Incoming|Outgoing|Missed)(?: (?:voice|video|group|adhoc))? call"
    r"(?: \((?:accepted(?:, (?:(\d{1,5})m )?(\d\d?)s)?|[a-z]+|declined by recipient)\))?"
)


class _Chat(Log):
    prefix = "signal"

    def __init__(self, document: Document, context: Context) -> None:
        super().__init__(document, context)
        self.files, self._folder = document.folder(1), "".join(f"{name}/" for name in document.path.split("/")[-2:-1])
        self._written: dict[int, str] = {}  # the id of the latest message with each text, by the text's hash

    def parse(self, entry: Entry) -> bool:
        if "sender" not in entry or "body" not in entry:
            return False
        sender, text = string(entry["sender"]).strip(), string(entry["body"]).strip()
        message = Message("", sender, None, text, wall_clock(entry.get("date")))
        parts = self._parts(entry)
        call = _CALL.fullmatch(text) if entry.get("call", not parts) else None
        if entry.get("deleted") or text == _DELETED:
            set_kind(message, "deleted")
        elif call or entry.get("call"):
            missed = entry.get("missed") or "Missed" in text or "unanswered" in text
            kind = "busy" if "declined" in text else "missed" if missed else "call"
            set_kind(message, kind, duration=seconds_in(call))
            message.sender = ME if text.startswith("Outgoing") else sender  # older versions name the other person
        elif not (text or parts or entry.get("reactions")):
            return True  # a change of keys or of settings, of which the exporter writes nothing
        if sender == "No-Sender":
            message.sender = ""
        quote = re.sub(r"(?m)^> ?", "", string(entry.get("quote")).strip()).replace("`", "").strip()
        given = [(string(pair[1]), string(pair[0])) for pair in items(entry.get("reactions")) if len(items(pair)) == 2]
        message.extra |= present(reply_to=quote and self._written.get(hash(quote)))
        add_reactions(message, given)
        self.write(message, parts if message.type == "text" else ())
        self._written[hash(text)] = message.id
        return True

    def result(self) -> Chat:
        place = self.document.place
        self.context.claim(self.document, "media", "index.html")
        self.context.claimed.update(place.parent.parent / name for name in (_STICKERS, "style.css"))
        return self.finish(place.parent.name if place.name in ("chat.md", "index.md", "data.json") else "")

    def _parts(self, entry: Entry) -> list[Part]:
        parts = []
        for file in objects(entry.get("attachments")):
            name, path = string(file.get("name")), string(file.get("path")).replace("%20", " ")
            if path.startswith(f"../{_STICKERS}/"):
                parts.append(
                    self.attachment("sticker", "", path.removeprefix("../"), emoji=name.removeprefix("sticker"))
                )
            else:
                kind = "" if name else _LEFT_OUT_KINDS.get(string(file.get("missing_kind")), "")
                parts.append(self.attachment(kind, name, path and self._folder + path))
        if sticker := entry.get("sticker"):
            pack, number, ending, emoji = map(mapping(sticker).get, ("packId", "id", "extension", "emoji"))
            path = f"{_STICKERS}/{pack}/{number}.{ending}" if ending else ""
            parts.append(self.attachment("sticker", "", path, emoji=string(emoji or sticker).strip()))
        return parts


class SignalJsonReader(FileReader):
    def recognises(self, document: Document) -> bool:
        return document.has_json_keys("body sender date quote", "body sender date attachments reactions")

    def read_file(self, document: Document, context: Context) -> list[Chat]:
        chat = _Chat(document, context)
        if not rows(document, chat.take, partial(context.progress, document)):
            chat.cut = document
        elif chat and document.name == "data.json":
            context.claim(document, "chat.md")
        return [chat.result()]


class SignalMarkdownReader(Reader):
    """Waits for the whole folder, so that it comes after data.json, which is read in its place."""

    def recognises(self, document: Document) -> bool:
        """WhatsApp and typed logs may have the same headers, so it takes Signal's own marks or two of its habits."""
        head = document.head
        if not any(map(_HEADER.match, document.first_lines())) or "\u200e[" in head:
            return False
        found = list(_HEADER.finditer(head))
        habits = (
            any(header[4] == ME for header in found),
            len(found) > 1 and all(head.endswith("\n\n", 0, header.start()) for header in found[1:]),
            2 * sum(header[0].endswith("  ") for header in found) > len(found),
            all(header[2] and len(header[3]) == 5 for header in found),
        )
        marked = _LINK.search(head) or _REACTIONS.search(head) or f": {_DELETED}" in head
        return bool(found and (marked or sum(habits) > 1))

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        chats = []
        for document in documents:
            with context.noting_failure(document):
                chat = _Chat(document, context)
                for header, lines in _blocks(chat):
                    chat.parse(_entry(header, "\n".join(lines)))
                chats.append(chat.result())
        return chats


def _blocks(log: Log) -> Iterator[tuple[re.Match[str], list[str]]]:
    for (first, *more), following in pairwise(chain(log.blocks(_HEADER), [[]])):
        if not following and more and re.fullmatch(r"\[\d[\d ,:-]*(?:\][^:]*)?", more[-1]):
            log.cut = log.document
            more.pop()
        if header := _HEADER.match(first):
            yield header, [header[5], *more]


def _entry(header: re.Match[str], text: str) -> Entry:
    """Returns a message of chat.md as data.json would have it."""
    entry: Entry = {"date": f"{header[1]} {header[3]}", "sender": header[4]}
    if quote := _QUOTE.match(text):
        entry["quote"], text = quote[1], text[quote.end() :]
    if "(" in text:
        entry["attachments"] = [{"name": name, "path": path} for name, path in _LINK.findall(text)]
        entry["attachments"] += [{"missing_kind": kind} for kind in _LEFT_OUT.findall(text)]
        text = _LINK.sub("", _LEFT_OUT.sub("", text))
        if sticker := _STICKER.search(text):
            entry["sticker"], text = sticker[1] or " ", text.replace(sticker[0], "")
        if reactions := _REACTIONS.search(text):
            entry["reactions"] = [list(pair) for pair in re.findall(r"(.{1,200}?): (\S+?)(?:, |$)", reactions[1])]
            text = text.replace(reactions[0], "")
    return entry | {"body": text}
