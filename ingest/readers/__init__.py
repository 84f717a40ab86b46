"""Lists the formats that can be read. To add one, write a `Reader` in this package and list it in `READERS`."""

from functools import cache
from pkgutil import resolve_name

from ingest.reader import Reader
from ingest.sources.document import Document

# The first that recognises a file reads it. So one that knows its own kind of JSON goes before `JsonReader`, which
# takes any JSON, and `TextReader` comes last. Each is imported only when those before it have declined.
READERS = (
    "screenshots:ScreenshotReader",
    "json_exports.messenger:MessengerReader",
    "json_exports.instagram:OldInstagramReader",
    "json_exports.discord:DiscordReader",
    "json_exports.discord:DiscordPackageReader",
    "json_exports.google_chat:GoogleChatReader",
    "json_exports.skype:SkypeReader",
    "json_exports.telethon:TelethonReader",
    "phone_exports.signal:SignalJsonReader",
    "phone_exports.vk:VkReader",
    "phone_exports.sms:SmsReader",
    "json_chats:JsonReader",
    "records.transcript:TranscriptReader",
    "phone_exports.viber:ViberReader",
    "records.table:TableReader",
    "telegram.html_pages:HtmlReader",
    "phone_exports.signal:SignalMarkdownReader",
    "phone_exports.imessage:IMessageReader",
    "phone_exports.line:LineReader",
    "text.whatsapp_web:WhatsAppWebReader",
    "text.reader:TextReader",
)


def reader_for(document: Document) -> Reader | None:
    """Returns the reader that recognises the document, which is the same object for every file of a format."""
    return next((reader for reader in map(_load, READERS) if reader.recognises(document)), None)


@cache
def _load(name: str) -> Reader:
    return resolve_name(f"{__name__}.{name}")()
