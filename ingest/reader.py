"""Defines a format's reader, and what it is given. The readers themselves are in ingest/readers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path, PurePath
from typing import TypeVar

from ingest.chat import DATE_ORDERS, Chat
from ingest.common.errors import UserError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent
from ingest.parsing.spool import Scratch
from ingest.sources.document import Document, unreadable
from ingest.sources.files import Files, Folder, safe_path

T = TypeVar("T")
_PROGRESS_STEP = 5000

Fetch = Callable[[str, Sequence[str], Report], Path]
"""Given a model's repository and files, returns the folder that holds them, downloaded if need be."""


@dataclass(frozen=True)
class Options:
    me: str | None = None  # a name, for files that don't tell or tell wrongly
    partner: str | None = None
    date_order: str | None = None  # one of DATE_ORDERS, for dates that could be read either way
    fetch: Fetch | None = None  # without it, screenshots are read only in the alphabets already installed


class Scope(Enum):
    """Which of the files that a reader recognised it gets in one call."""

    FILE = auto()
    FOLDER = auto()  # a chat may span several files
    DROP = auto()  # all that the user gave, after every other reader has claimed its attachments


@dataclass
class Context:
    """What the readers of one drop share."""

    options: Options = field(default_factory=Options)
    report: Report = silent
    scratch: Scratch = field(default_factory=Scratch)
    chats: list[Chat] = field(default_factory=list)  # those read so far
    # Telegram's export folders, whose media are then no screenshots, and the chats of the JSON in each.
    exports: dict[PurePath, list[Chat]] = field(default_factory=dict)
    claimed: set[PurePath] = field(default_factory=set)  # files and folders that belong to a chat and are not chats
    parts: dict[PurePath, Files] = field(default_factory=dict)  # the `messages` folders that hold Meta's media
    owners: set[str] = field(default_factory=set)  # sender keys that some file showed to be the user's
    warnings: list[Phrase] = field(default_factory=list)  # those that concern no one chat
    failures: list[UserError] = field(default_factory=list)
    skipped: list[Document] = field(default_factory=list)  # files of no known format

    def __post_init__(self) -> None:
        if (order := self.options.date_order) not in (None, *DATE_ORDERS):
            raise UserError("“{order}” is not a date order; use dmy, mdy or ymd.", order=order)

    def claim(self, document: Document, *names: str) -> None:
        """Marks these files or folders beside the document as its own, so they are not read as chats or screenshots."""
        self.claimed.update(document.place.parent / name for name in names if safe_path(name))

    def progress(self, document: Document, done: int = 0, total: int = 0) -> None:
        self.report(Phrase("Reading {name}", name=document.name), min(done, total), total)

    def tracked(self, document: Document, items: Iterable[T], total: int = 0) -> Iterator[T]:
        """Yields the items, and reports the progress now and then, which also lets the user cancel."""
        for done, item in enumerate(items):
            if done % _PROGRESS_STEP == 0:
                self.progress(document, done, total)
            yield item

    @contextmanager
    def noting_failure(self, document: Document) -> Iterator[None]:
        """Records a failure to read the document, so that the other files are still read."""
        try:
            yield
        except UserError as error:
            self.failures.append(error)
        except OSError as error:
            if isinstance(error, FileNotFoundError) and isinstance(document.files, Folder) and not document.chosen:
                self.skipped.append(document)  # a link that leads out of the folder
            else:
                self.failures.append(unreadable(document.name, error))


class Reader(ABC):
    """Reads one format. It keeps no state, since one instance serves every reading."""

    scope = Scope.FOLDER

    @abstractmethod
    def recognises(self, document: Document) -> bool:
        """Returns whether the file is of this format, judging by its start alone and never by its name."""

    @abstractmethod
    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        """Returns the chats in the files. Raises ReadError or OSError when nothing can be made of them."""


class FileReader(Reader):
    """Reads a format in which each file stands alone."""

    scope = Scope.FILE

    @abstractmethod
    def read_file(self, document: Document, context: Context) -> list[Chat]:
        """Returns the chats in the file, and fails as `read` does."""

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        return [chat for document in documents for chat in self.read_file(document, context)]
