"""What every format's reader is given, and what it must offer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Protocol

from ingest.chat import Chat
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent
from ingest.document import Document
from ingest.spool import Scratch

DATE_ORDERS = ("dmy", "mdy", "ymd")


Fetch = Callable[[str, Sequence[str], Report], Path]
"""Given a model's repository and files, the folder that holds them, downloaded if need be."""


@dataclass(frozen=True)
class Options:
    me: str | None = None  # a name, for files that don't tell or tell wrongly
    partner: str | None = None
    date_order: str | None = None  # one of DATE_ORDERS, for dates that could be read either way
    fetch: Fetch | None = None  # without it, screenshots are read only in the alphabets already installed


@dataclass
class Context:
    """What the readers of one drop share."""

    options: Options = field(default_factory=Options)
    report: Report = silent
    scratch: Scratch = field(default_factory=Scratch)
    chats: list[Chat] = field(default_factory=list)  # those read so far
    exports: dict[PurePath, list[Chat]] = field(default_factory=dict)  # Telegram's export folders, and their chats
    attachments: set[PurePath] = field(default_factory=set)  # files that belong to a chat and are not chats
    warnings: list[Phrase] = field(default_factory=list)  # those that concern no one chat

    def progress(self, document: Document, done: int, total: int) -> None:
        self.report(Phrase("Reading {name}", name=document.name), min(done, total), total)


class Reader(Protocol):
    paged: bool  # a chat may span several files, so a folder's files are read together

    def recognises(self, document: Document) -> bool:
        """Judges by the content's start alone."""

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        """Raises ReadError or OSError when nothing can be made of them."""
