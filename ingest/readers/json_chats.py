"""Reads JSON with `messages` lists: Telegram's exports and the app's own records, which only their items tell apart."""

from functools import partial
from typing import Any

from ingest.chat import Chat
from ingest.common.errors import ReadError
from ingest.common.phrases import Phrase
from ingest.message import Entry
from ingest.parsing import faults, json_stream
from ingest.parsing.collector import Collector
from ingest.parsing.spool import Scratch
from ingest.parsing.values import mapping, objects, string
from ingest.reader import Context, FileReader
from ingest.readers.records.fields import RecordParser, settle_records
from ingest.readers.telegram import json_headers
from ingest.readers.telegram.json_entries import EntryParser
from ingest.sources.document import Document


class _Messages:
    """Takes one `messages` list, item by item."""

    def __init__(self, scratch: Scratch) -> None:
        self.collector = Collector(scratch)
        self.entries = EntryParser()
        self.records = RecordParser()
        self.taken = 0

    def take(self, item: Any) -> None:
        self.taken += 1
        message = None
        if isinstance(item, dict):
            message = self.records.message(item) if "sender" in item else self.entries.message(item)
        if message:
            self.collector.add(message)
            if not message.timestamp and (written := item.get("date") or item.get("timestamp")):
                self.collector.note_undated(written if isinstance(written, str | int) else message.id)
        else:
            own = mapping(item).get("id")
            self.collector.skip(f"id {own}" if isinstance(own, int | str) else f"#{self.taken}")

    def close(self) -> None:
        self.collector.close()


class JsonReader(FileReader):
    def recognises(self, document: Document) -> bool:
        if document.start.startswith(b"{"):  # as every export does, whose text then need not be decoded
            return True
        head = document.head.lstrip()
        return head.removeprefix("[").lstrip().startswith("{") or "".join(head.split()) == "[]"

    def read_file(self, document: Document, context: Context) -> list[Chat]:
        if any(key.encode() in document.start or key in document.head for key in ('"messages"', '"about"')):
            # Even if the file proves unreadable, the photos beside it are not screenshots.
            context.exports.setdefault(document.place.parent, [])
        value, whole = json_stream.load(
            document, partial(_Messages, context.scratch), partial(context.progress, document)
        )
        export = mapping(value)
        headers = objects(value) if isinstance(value, list) else json_headers.chat_headers(export)
        if isinstance(value, list) and not any("messages" in header for header in headers):
            bare = _Messages(context.scratch)
            for item in value if whole else value[:-1]:
                bare.take(item)
            headers = [{"messages": bare}] if len(bare.collector) else []
        headers = [header for header in headers if isinstance(header.get("messages"), _Messages)]
        chats = _chats(headers, export, document)
        if not chats and ("first_mes" in export or string(export.get("spec")).startswith("chara_card")):
            raise ReadError(
                "{name} is a character card, not a chat; drop it on the window by itself, or use `create --card`.",
                name=document.name,
            )
        if not chats:
            raise _no_chat_error(document.name, whole, _is_empty_export(headers, export))
        if not whole:
            chats[-1].whole = False
            chats[-1].warnings.append(faults.cut_off(document.name, sum(len(chat.messages) for chat in chats)))
            if len(chats) > 1:  # the last may not be among those that the user imports
                context.warnings.append(
                    Phrase(
                        "{name} is cut off, so any chats after “{chat}” are missing; export again and let it finish.",
                        name=document.name,
                        chat=chats[-1].name,
                    )
                )
        if exported := [chat for chat in chats if chat.format == "telegram-json"]:
            context.exports.setdefault(document.place.parent, []).extend(exported)
        if any(chat.format == "records" and chat.whole for chat in chats):
            context.claimed.add(document.place.with_suffix(".csv"))  # the same chat again
        return chats


def _chats(headers: list[Entry], export: Entry, document: Document) -> list[Chat]:
    chats, exported = [], []
    for header in headers:
        messages: _Messages = header["messages"]
        if not len(messages.collector):
            continue
        format = "records" if messages.records.seen else "telegram-json"
        chat = messages.collector.chat(string(header.get("name")), format, document.name)
        chat.files = document.folder()
        chat.zones, chat.last_edit = messages.entries.zones, messages.entries.last_edit
        chats.append(chat)
        if messages.records.seen:
            settle_records(chat, header)
        else:
            exported.append((header, chat))
    json_headers.describe(exported, export, any(header["messages"].entries.string_ids for header in headers))
    return chats


def _is_empty_export(headers: list[Entry], export: Entry) -> bool:
    """Tells an export with no messages from another program's JSON, which may have lists called `messages` too."""
    account = "about" in export and not export.keys().isdisjoint(("chats", "contacts", "personal_information"))
    return account or any(not header["messages"].taken or {"type", "id"} <= header.keys() for header in headers)


def _no_chat_error(name: str, whole: bool, export: bool) -> ReadError:
    if export or not whole:
        return faults.no_messages(name, whole)
    return ReadError(
        "{name} is JSON but not a chat in any known layout; “How do I get my chat?” has the steps for each messenger.",
        name=name,
    )
