"""Reads what WhatsApp Web exports: one chat as chat.txt, which has seconds, and as chat.md, which has the rest."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, repeat

from ingest.chat import Chat, sender_key_of, silent_member
from ingest.common.errors import ReadError
from ingest.message import Message
from ingest.parsing import dates, faults, stamps
from ingest.parsing.collector import Collector
from ingest.parsing.content import poll_option
from ingest.parsing.ids import Ids
from ingest.parsing.values import number, present
from ingest.reader import Context, Reader
from ingest.readers.text import clipboard, layouts, whatsapp
from ingest.readers.text.layouts import Block, Layout, read_lines
from ingest.sides import settle
from ingest.sources.document import Document
from ingest.sources.files import exists, safe_path

_OWNER = "You"
_UNKNOWN = "Unknown"
_TITLE = re.compile(r"#\sWhatsApp\sChat\sExport:\s(.*)")
# Phones write neither an undated notice nor these labels.
_PREFACE = re.compile(r"^[^\[\n]{30,300}WhatsApp[^\[\n]*\n(?:[^\[\n]*\n){0,3}\[[^\]\n]+:\d\d:\d\d[^\]\n]*\] ", re.M)
_SIGN = re.compile(
    r"^\[[^\]\n]+:\d\d:\d\d[^\]\n]*\] (?:- \[|You: <\w+ omitted>|.{1,130}?: <(?:album|voice) mess)", re.M
)
_PLAIN_HEADER = re.compile(r"\[([^\[\]]{8,60})\] (?:- (.*)|(.{1,200}?):(?: |$)(.*))")
_MARKDOWN_HEADER = re.compile(r"\[([^\[\]]{4,20})\] (?:\*\*(.{1,200}?):\*\* ?(.*)|_*(.*?)_*)")
_FORWARDED = re.compile(r"\[Forwarded(?: many times)?\] ?")
_QUOTE = re.compile(r"\n> _(?:[^:\n]{1,130}: )?(.*?)_(?:\n+|$)", re.S)
_TYPES = {"image": "image", "video": "video", "audio": "music", "voice message": "voice", "sticker": "sticker"}
_TYPES |= {"gif": "gif", "contact card": "contact", "location": "location", "live location": "location"}
_TYPES |= dict.fromkeys(("document", "media", "message", "album message", "unknown message"), "file")
_LABEL = "|".join(_TYPES)
_PLAIN_MEDIA = re.compile(
    rf"<({_LABEL})(?: omitted)?>|(gif) attached$|({_LABEL}|[^\n]{{1,255}}?) \(file attached\)", re.I
)
_MARKDOWN_MEDIA = re.compile(rf"\[({_LABEL})(?:: ([^\]\n]+))?\](?:\((media/[^\n]*?\.\w+)\))?", re.I)
_CONTACT = re.compile(r"\[?(?:Contact: ([^\n:]{1,130}?)|\d+ contacts shared)\]?")
_POLL = re.compile(r"(?:Poll(?:: (.*))?(?=\n +- )|\*\*Poll(?:: (.*))?\*\*)((?:\n *- .*)+)")
_PLACE = re.compile(r"(?:(.*): )?(?:Live location|Location): (-?[\d.]+), (-?[\d.]+) - https://\S+")


class WhatsAppWebReader(Reader):
    def recognises(self, document: Document) -> bool:
        head = document.head
        if layouts.LRM + "[" in head or layouts.RLM + "[" in head:
            return False
        opening = "\n".join(head.split("\n", 8)[:8])
        if _TITLE.search(opening):
            return True
        stamped = _PREFACE.search(opening) or _SIGN.search(head)
        return bool(stamped and (layout := layouts.detect(head.split("\n"))) and layout.name == "bracketed")

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        context.claim(documents[0], "media")
        markdown = {each.place.stem: each for each in documents if _TITLE.search(each.head[:2000])}
        plain = [each for each in documents if each not in markdown.values()]
        pairs = [(each, markdown.pop(each.place.stem, None)) for each in plain]
        chats = []
        for document, twin in pairs + [(each, each) for each in markdown.values()]:
            with context.noting_failure(document):
                chats.append(_chat(document, twin, context))
        return chats


def _chat(document: Document, markdown: Document | None, context: Context) -> Chat:
    rich = _markdown_blocks(read_lines(markdown)) if markdown else []
    blocks = rich if document is markdown else list(Layout("web", _plain_header).blocks(read_lines(document)))[1:]
    if len(rich) > len(blocks):  # chat.txt is cut off
        blocks = rich
    if not blocks:
        raise ReadError("{name} holds no messages; export again with all dates selected.", name=document.name)
    resolved = dates.resolve([block.stamp for block in blocks], context.options.date_order or "mdy")
    collector = Collector(context.scratch)
    for message in context.tracked(document, _messages(blocks, rich, resolved.timestamps, document), len(blocks)):
        collector.add(message)
    title = markdown and _TITLE.search(markdown.head)
    chat = collector.chat(title[1].strip() if title else "", "whatsapp", document.name)
    chat.files, chat.date_order = document.folder(), resolved.order
    if lost := resolved.timestamps.count(None):
        chat.warnings.append(faults.incomplete_dates(lost))
    me = next((member for member in chat.members if member.name == _OWNER), None)
    others = [member for member in chat.members if member != me]
    if len(others) > 1 + (not me):
        chat.kind = "group"
    elif len(others) == 1:
        me = me or silent_member(_OWNER)
    settle(chat, me, silent_member(chat.name) if chat.name and not others else None)
    return chat


def _plain_header(line: str) -> Block | None:
    found = _PLAIN_HEADER.fullmatch(line.lstrip(layouts.MARKS + " \t"))
    stamp = found and stamps.parse(found[1])
    if not found or not stamp or not stamp.numbers or not stamp.seconds:  # a shorter stamp is a quoted message's
        return None
    return Block(stamp, layouts.unmarked(found[3] or "").strip(), [found[2] or found[4] or ""])


def _markdown_blocks(lines: list[str]) -> list[Block]:
    blocks, day = [Block(None, "", [])], ""
    for line in lines:
        found = _MARKDOWN_HEADER.fullmatch(line)
        if line.startswith("## ") and stamps.parse_day(line[3:]):
            day, earlier = line[3:], blocks[-1].lines
            while len(earlier) > 1 and earlier[-1] in ("", "---"):
                earlier.pop()
        elif found and (stamp := stamps.parse(f"{day} {found[1]}")):
            blocks.append(Block(stamp, (found[2] or "").strip(), [found[3] or found[4] or ""]))
        else:
            blocks[-1].lines.append(line)
    return blocks[1:]


def _messages(
    blocks: list[Block], rich: list[Block], timestamps: list[str | None], document: Document
) -> Iterator[Message]:
    ids, earlier = Ids("text"), list[Message]()
    rest = whatsapp.Interpreter(blocks, False, partial(exists, document.folder()))
    for block, twin, timestamp in zip(blocks, chain(rich, repeat(None)), timestamps, strict=False):
        name, body = block.name or "", "\n".join(block.lines).rstrip()
        message = Message("", name, None, body, timestamp, sender_key=sender_key_of(name))
        if twin and _is_same(block, twin):
            described = "\n".join(twin.lines).rstrip()
            if quote := _QUOTE.match(described):
                message.extra |= present(reply_to=clipboard.quoted(" ".join(quote[1].split()).rstrip(".…"), earlier))
                described = described[quote.end() :]
            if block is twin:
                body = described.strip("_") if whatsapp.kind_of(described.strip("_")) == "deleted" else described
        else:
            described = ""
        if not name:
            message.type, message.text = ("call", "") if body == "[Call]" else ("service", body)
        elif not _fill(message, body.lstrip("\n"), block is twin):
            rest.interpret(message)
        if message.type != "text" and (link := _MARKDOWN_MEDIA.match(_FORWARDED.sub("", described, 1))) and link[3]:
            message.extra = present(file=link[3].rpartition("/")[2], path=safe_path(link[3])) | message.extra
        message.id = ids.next(message)
        earlier.append(message)
        yield message


def _is_same(block: Block, twin: Block) -> bool:
    return bool(block.name == twin.name and block.stamp and twin.stamp and block.stamp.time[:5] == twin.stamp.time[:5])


def _fill(message: Message, body: str, markdown: bool) -> bool:
    """Takes the labels out of a message's text. Returns whether one told its type."""
    if forwarded := _FORWARDED.match(body):
        message.extra["forwarded_from"], body = _UNKNOWN, body[forwarded.end() :]
    message.text = body
    if media := _PLAIN_MEDIA.match(body) or (markdown and _MARKDOWN_MEDIA.match(body)):
        label, caption = next(filter(None, media.groups())), body[media.end() :].strip()
        message.type, message.text = _TYPES.get(label.lower(), "file"), caption
        if label.lower() not in _TYPES:
            message.extra["file"] = label
        elif media.re is _MARKDOWN_MEDIA and media[2]:
            message.extra["file"] = media[2]
        elif label.lower() == "document" and re.fullmatch(r".+\.[A-Za-z]\w{1,4}", caption):
            message.extra["file"], message.text = caption, ""
    elif contact := _CONTACT.fullmatch(body):
        message.type, message.text = "contact", ""
        message.extra |= present(title=contact[1])
    elif poll := _POLL.fullmatch(body):
        message.type, message.text = "poll", poll[1] or poll[2] or ""
        message.extra["options"] = [poll_option(line.strip()[2:]) for line in poll[3].split("\n")[1:]]
    elif "://" in body and (place := _PLACE.fullmatch(body)):
        message.type, message.text = "location", ""
        message.extra |= present(latitude=number(place[2]), longitude=number(place[3]), title=place[1])
    return message.type != "text"
