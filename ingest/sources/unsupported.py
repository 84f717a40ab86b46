"""Tells what a file is that can't be read as a chat, and what to bring instead."""

import re

from ingest.common.errors import ReadError
from ingest.sources.document import Document

ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PACKED = (b"Rar!\x1a\x07", b"7z\xbc\xaf\x27\x1c", b"\x1f\x8b", b"BZh9", b"\xfd7zXZ\0", b"\x28\xb5\x2f\xfd")
_RECORDING = re.compile(rb"OggS|ID3[\2-\4]|fLaC|#!AMR|caff\0|\x1aE\xdf\xa3|RIFF....(?:WAVE|AVI )|....ftyp", re.S)
_META_PAGE = re.compile(r"_a6-g|_3-96 _2let|class=\"message_header\"")
_DISCORD_PAGE = re.compile(r"chatlog__|preamble__entry")


class UnreadExport(ReadError):
    """A messenger's export in a form that is not read. The pictures around it are its media, not screenshots."""


def office_cause(document: Document) -> ReadError | None:
    """Recognises what office programs save, which would otherwise pass for a zip, for JSON or for a typed chat."""
    name, start = document.name, document.start
    suffix = name.lower().rpartition(".")[2] if start.startswith((*ZIP_MARKS, _OLD_OFFICE)) else ""
    if suffix in ("xlsx", "xls", "ods", "numbers"):
        return ReadError("{name} is a spreadsheet; save it as CSV in UTF-8 and import that.", name=name)
    if suffix in ("docx", "doc", "odt", "pages") or start.startswith(b"{\\rtf"):
        return ReadError(
            "{name} is a formatted document; copy its text and paste it, or save it as plain text.", name=name
        )
    if start.startswith(b"%PDF-"):
        return ReadError("{name} is a PDF; copy its text and paste it, or take screenshots of its pages.", name=name)
    return None


def cause(document: Document) -> ReadError | None:
    """Returns why a file that no reader recognised can't be read, if its kind is known."""
    name, start = document.name, document.start
    if error := _backup_cause(name, start):
        return error
    if start.startswith(_PACKED) or start[257:262] == b"ustar":
        return ReadError("{name} is an archive, but not a zip; unpack it and use the folder.", name=name)
    if _RECORDING.match(start):
        return ReadError(
            "{name} is a recording or a video, not a chat; import the export that it came with.", name=name
        )
    if name.endswith(".icloud"):
        return ReadError("{name} is still in iCloud; download it in Finder and try again.", name=name)
    if start.startswith((b"L\0\0\0\1\x14\2\0", b"book\0\0\0\0mark")):
        return ReadError("{name} is only a shortcut; choose the file or folder that it leads to.", name=name)
    return _page_cause(name, document.head) if document.head.lstrip().startswith("<") else None


def _backup_cause(name: str, start: bytes) -> ReadError | None:
    """Recognises a messenger's backup or database. An encrypted file has no content to go by, so its name counts."""
    database = start.startswith(b"SQLite format 3\0")
    if re.search(r"\.crypt\d*$|^ChatStorage\.sqlite\.enc$", name, re.I):
        return UnreadExport(
            "{name} is an encrypted WhatsApp backup, which only WhatsApp can open; "
            "restore it on the phone, then choose Export chat there.",
            name=name,
        )
    if re.fullmatch(r"signal.*\.backup", name, re.I) or (name == "db.sqlite" and not database):
        return UnreadExport(
            "{name} is Signal's encrypted store of messages; "
            "open the chat in Signal Desktop, save it with the program signal-export, and import that folder.",
            name=name,
        )
    if start.startswith((b"TDF$", b"TDEF")):
        return UnreadExport(
            "{name} is Telegram Desktop's own encrypted data; open the chat there and choose Export chat history.",
            name=name,
        )
    if not database:
        return None
    if re.search(rb"ZWACHAT|key_remote_jid|jid_row_id", start):
        return UnreadExport(
            "{name} is WhatsApp's own database, not an export; open the chat in WhatsApp and choose Export chat.",
            name=name,
        )
    if re.search(rb"chat_message_join|chat_handle_join", start):
        return UnreadExport(
            "{name} is the database of Apple's Messages; "
            "save it as text with the program imessage-exporter, and import that folder.",
            name=name,
        )
    return ReadError(
        "{name} is a program's own database, not an export; “How do I get my chat?” has the steps for each messenger.",
        name=name,
    )


def _page_cause(name: str, head: str) -> ReadError:
    if _META_PAGE.search(head):
        return UnreadExport(
            "{name} is from a Facebook or Instagram download in HTML; request it again with the format set to JSON.",
            name=name,
        )
    if "sms://open?message-guid=" in head or 'class="sent iMessage"' in head:
        return UnreadExport("{name} is an iMessage export in HTML; export again with the format set to txt.", name=name)
    if _DISCORD_PAGE.search(head):
        return UnreadExport("{name} is a Discord export in HTML; export again with the format set to JSON.", name=name)
    return ReadError(
        "{name} is a web page or XML of a kind that can't be read; if it shows a chat, copy the text and paste it.",
        name=name,
    )
