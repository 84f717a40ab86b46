"""Loads JSON files whose lists of messages become threads."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from ingest.common.phrases import Phrase
from ingest.message import Entry
from ingest.parsing import faults, json_stream
from ingest.parsing.values import mapping
from ingest.reader import Context
from ingest.readers.thread import Thread
from ingest.sources.document import Document

AnyThread = TypeVar("AnyThread", bound=Thread)


def load(document: Document, context: Context, thread: type[Thread], key: str = "messages") -> tuple[Any, bool]:
    """Returns the file's value, with a thread in place of each list under `key`, and whether the file was whole."""
    return json_stream.load(document, partial(thread, document, context), partial(context.progress, document), key)


def single_threads(
    documents: Sequence[Document], context: Context, thread: type[AnyThread]
) -> Iterator[tuple[Entry, AnyThread]]:
    """Yields the header and the thread of each file that is one conversation, and notes the files that fail."""
    for document in documents:
        with context.noting_failure(document):
            value, whole = load(document, context, thread)
            found = mapping(value).get("messages")
            if isinstance(found, thread) and found:
                found.cut = None if whole else document
                yield value, found
            elif document.chosen or not whole or (isinstance(found, Thread) and found.position):
                raise faults.no_messages(document.name, whole)  # an account's empty conversations are no failure
        document.forget()


def many_threads(headers: list[Entry], key: str, document: Document, whole: bool) -> list[tuple[Entry, Any]]:
    """Returns the header and the thread of each conversation that has messages, in a file that holds several."""
    found = [(header, header[key]) for header in headers if isinstance(header.get(key), Thread) and header[key]]
    if not found:
        raise faults.no_messages(document.name, whole)
    if not whole:
        last = found[-1][1]
        last.cut = document
        if len(found) > 1:  # the last may not be among those that the user imports
            last.context.warnings.append(
                Phrase("{name} is cut off, so some chats may be missing; download it again.", name=document.name)
            )
    return found
