"""Reads a chat from plain text, in whichever layout it has."""

import re
from collections.abc import Iterator
from functools import partial

from ingest.chat import ME, PARTNER, Chat, Member, first_few, sender_key_of, silent_member
from ingest.common.encoding import storable
from ingest.common.errors import ReadError
from ingest.common.phrases import Phrase
from ingest.message import Message
from ingest.parsing import dates, faults
from ingest.parsing.collector import Collector
from ingest.parsing.ids import Ids
from ingest.parsing.spool import Scratch
from ingest.parsing.words import any_of, typed_words
from ingest.reader import Context, FileReader
from ingest.readers.text import clipboard, layouts, whatsapp
from ingest.readers.text.layouts import Block, Layout, unmarked
from ingest.sides import name_key, settle
from ingest.sources.document import Document
from ingest.sources.files import exists, spellings

_FORMATS = {"dashed": "whatsapp", "log": "log", "spaced": "log"}
_CONTROL = re.compile(r"[\x01-\x08]|\x00{4}")  # a stray zero alone does not make a text binary
_SPEAKER = re.compile(r"(.{1,200}?):(?:\s|$)(.*)")
# How the window's Copy and the `history` verb name the sender of what was generated.
_GENERATED = re.compile(rf"(.+) \({any_of(map(re.escape, typed_words().generated))}\)")


class TextReader(FileReader):
    def recognises(self, document: Document) -> bool:
        binary = "\0" in document.head.rstrip("\0") and _CONTROL.search(document.head)
        return not binary and layouts.detect(document.head.split("\n")) is not None

    def read_file(self, document: Document, context: Context) -> list[Chat]:
        lines = layouts.read_lines(document)
        layout = layouts.detect(lines)
        blocks = list(context.tracked(document, layout.blocks(lines))) if layout else []
        if not layout or len(blocks) < 2:
            raise ReadError("{name} does not show who wrote what; put a name before each message.", name=document.name)
        lead = blocks.pop(0)
        resolved = dates.resolve([block.stamp for block in blocks], context.options.date_order)
        file_name = document.place.parent.name if document.name == "_chat.txt" else document.name
        kind = _format(layout, blocks, file_name)
        collector = Collector(context.scratch)
        messages = _messages(layout, kind, blocks, resolved.timestamps, document)
        for message in context.tracked(document, messages, len(blocks)):
            collector.add(message)
            if "path" in message.extra:
                context.claim(document, *spellings(message.extra["path"]))
        chat = collector.chat(whatsapp.title(file_name), kind, file_name or document.name)
        chat.files = document.folder()
        chat.prefaced = any(unmarked(line).strip() for line in lead.lines)
        dated = zip(blocks, resolved.timestamps, strict=True) if kind == "whatsapp" else ()
        chat.edited = [time for block, time in dated if time and any(map(whatsapp.is_edited, block.lines))]
        chat.warnings += _warnings(layout, lead, blocks, resolved)
        resolved.describe(chat)
        _settle(chat, file_name)
        return [chat]


def nameless_chat(text: str) -> Chat | None:
    """Reads pasted text with no names at all, as phones may copy it. The user sorts it into sides."""
    text = storable(text).replace("\r\n", "\n").replace("\r", "\n").strip()
    parts = [part.strip() for part in re.split(r"\n\s*\n" if "\n\n" in text else "\n", text)]
    if len(parts) < 2 or "\0" in text or text[0] in "{<":
        return None
    collector, ids = Collector(Scratch()), Ids("text")
    for part in filter(None, parts):
        message = Message("", PARTNER, None, part, sender_key="partner")
        message.id = ids.next(message)
        collector.add(message)
    chat = collector.chat("", "clipboard", "")
    settle(chat, Member("me", ME, 0), chat.members[0])
    chat.needs_review = True
    chat.warnings.append(Phrase("The text does not show who wrote what; mark your own messages before importing."))
    return chat


def _format(layout: Layout, blocks: list[Block], file_name: str) -> str:
    if layout.name != "bracketed":
        return _FORMATS.get(layout.name, "clipboard")
    # Telegram's newest layout looks like that of WhatsApp on an iPhone, but has no seconds.
    signs = (block.mark or (block.stamp and block.stamp.seconds) for block in blocks)
    return "whatsapp" if any(signs) or "whatsapp" in file_name.lower() else "clipboard"


def _messages(
    layout: Layout, kind: str, blocks: list[Block], timestamps: list[str | None], document: Document
) -> Iterator[Message]:
    for block in blocks:
        if block.name is None:
            block.name, block.lines[0] = _speaker(block.lines[0])
    replies = kind == "clipboard" and layout.name == "bracketed"
    names = {block.name or "" for block in blocks if not _replying(block)} if replies else set()
    iphone = layout.name == "bracketed" or any(block.stamp and block.stamp.seconds for block in blocks[:1])
    phone = whatsapp.Interpreter(blocks, iphone, partial(exists, document.folder())) if kind == "whatsapp" else None
    ids = Ids("text")
    earlier: list[Message] = []
    for block, timestamp in zip(blocks, timestamps, strict=True):
        replying = replies and _replying(block)
        name = clipboard.replier(block.name or "", names) if replying else block.name or ""
        generated = _GENERATED.fullmatch(name) if kind != "whatsapp" else None
        name = generated[1] if generated else name
        text = "\n".join(block.lines).rstrip().lstrip("\n")
        # Android parts a sender's messages by a blank line and nothing else.
        for part in re.split(r"\n\s*\n", text) if layout.name == "alone" else [text]:
            message = Message("", name, None, part, timestamp, sender_key=sender_key_of(name))
            if not name:
                message.type, message.text = "service", unmarked(part)
            elif phone:
                phone.interpret(message, block.mark)
            elif kind == "clipboard":
                clipboard.interpret(message, replying and name != block.name, earlier)
                earlier.append(message)
            if generated:
                message.extra |= {"simulated": True, "generated": True}
            message.id = ids.next(message)
            yield message


def _speaker(line: str) -> tuple[str, str]:
    """Splits "Ann: hello" into name and text. A notice has no name, though a title quoted in it may hold a colon."""
    found = _SPEAKER.match(line)
    if not found:
        return "", line
    name = unmarked(found[1]).strip()
    quoting = name.count('"') % 2 or name.count("«") != name.count("»") or sum(map(name.count, "“”„")) % 2
    return ("", line) if quoting or len(name.split()) > 12 else (name, found[2])


def _replying(block: Block) -> bool:
    return len(block.lines) > 1 and not block.lines[0].strip() and block.lines[1].startswith(">")


def _warnings(layout: Layout, lead: Block, blocks: list[Block], resolved: dates.Dates) -> list[Phrase]:
    warnings = []
    if skipped := [line.strip() for line in lead.lines if unmarked(line).strip()]:
        warnings.append(faults.skipped_preface(skipped))
    if layout.doubtful:
        warnings.append(
            Phrase("These were taken for text, not for names; check them: {names}.", names=first_few(layout.doubtful))
        )
    if swallowed := [line for block in blocks for line in layouts.other_headers(block)]:
        warnings.append(
            Phrase(
                "Lines that look like messages in another layout were kept as text: {count} ({lines}); "
                "if they are messages, import them on their own.",
                count=len(swallowed),
                lines=first_few(swallowed[:1], len(swallowed)),
            )
        )
    if lost := sum(1 for block, time in zip(blocks, resolved.timestamps, strict=True) if block.stamp and not time):
        warnings.append(faults.incomplete_dates(lost))
    return warnings


def _settle(chat: Chat, file_name: str) -> None:
    speakers = chat.speakers
    chat.members = speakers or chat.members  # iOS puts a group's notices under its name
    partner = None
    if len(speakers) > 2:
        chat.kind = "group"
    elif chat.name or "whatsapp" in file_name.lower():
        called = name_key(chat.name or file_name.rpartition(".")[0] or file_name)
        fitting = (m for m in speakers if re.search(rf"(^|\W){re.escape(name_key(m.name))}(\W|$)", called))
        partner = max(fitting, key=lambda member: len(member.name), default=None)
        if not partner and chat.name and len(speakers) == 1:
            partner = silent_member(chat.name)
    settle(chat, None, partner)
