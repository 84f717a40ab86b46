"""Reads files, folders, zips or pasted text into chats, and recognises each format by its content."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from ingest import recordings
from ingest.chat import Chat, first_few
from ingest.common.errors import ReadError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent
from ingest.parsing.spool import gc_paused
from ingest.reader import Context, Options, Reader, Scope
from ingest.readers import reader_for
from ingest.sides import settle_by_owner, with_names
from ingest.sources import unsupported
from ingest.sources.account_layout import meta_media_folders, split_account_data
from ingest.sources.document import Document
from ingest.sources.files import Folder, Pasted
from ingest.sources.listing import list_documents, list_tar, list_zip, natural_order
from ingest.sources.telegram_layout import is_media_folder

_NO_OPTIONS = Options()
_Waiting = dict[Reader, list[Document]]


@dataclass
class Reading:
    chats: list[Chat]
    warnings: list[Phrase] = field(default_factory=list)  # about whole files; each chat has its own too


def read(paths: Sequence[Path], options: Options = _NO_OPTIONS, report: Report = silent) -> Reading:
    """Returns every chat in the paths. A bad file becomes a warning; ReadError is raised only if no chat was found."""
    documents, failures = list_documents(paths, report)
    context = Context(options, report, failures=list(failures))
    return _Drop(context).read(documents, first_few([Path(path).name for path in paths]))


def read_text(text: str, options: Options = _NO_OPTIONS) -> Reading:
    """Returns the chat in pasted text."""
    if not text.strip():
        raise ReadError("There is no text to import; select messages in Telegram, copy them, and paste again.")
    from ingest.readers.text.reader import nameless_chat

    name = Phrase("The pasted text")
    document = Document(Pasted(name, text), name, PurePath(name), chosen=True)
    document.encoding = "utf-8-sig"  # as `Pasted` keeps it
    if not reader_for(document) and (chat := nameless_chat(text)):
        return Reading([with_names(chat, options.me, options.partner)])
    reading = _Drop(Context(options)).read([document], name)
    for chat in reading.chats:
        chat.source, chat.files = "", None
    return reading


class _Drop:
    """One reading. Folders are read from the top down, so an export is known before its media is met."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._folders: dict[PurePath, list[Document]] = {}
        self._queue: list[tuple[int, PurePath]] = []
        self._waiting: dict[Scope, _Waiting] = {scope: {} for scope in Scope}
        self._cause: ReadError | None = None  # why the first file of a known kind was skipped

    def read(self, documents: list[Document], label: str) -> Reading:
        self._enqueue(documents)
        try:
            with gc_paused():
                while self._queue:
                    folder = heapq.heappop(self._queue)[1]
                    if not self._holds_media(folder):
                        self._read_folder(self._folders[folder])
            self._skip_foreign_media()
            self._read_waiting(Scope.DROP)
            for chat in self._context.chats:
                settle_by_owner(chat, self._context.owners)
                chat.missing_recordings = recordings.count_missing(chat)
        finally:
            for contents in self._folders.values():
                contents[0].files.close()
            for part in self._context.parts.values():
                part.close()
        return self._result(label)

    def _enqueue(self, documents: list[Document]) -> None:
        self._context.parts |= meta_media_folders(documents)
        documents, other_data = split_account_data(documents)
        self._context.skipped += other_data
        for document in documents:
            folder = document.place.parent
            if folder not in self._folders:
                heapq.heappush(self._queue, (len(folder.parts), folder))
            self._folders.setdefault(folder, []).append(document)

    def _holds_media(self, folder: PurePath) -> bool:
        claimed, exports = self._context.claimed, self._context.exports
        return folder in claimed or any(
            above in claimed or (above in exports and is_media_folder(folder.relative_to(above)))
            for above in folder.parents
        )

    def _read_folder(self, documents: list[Document]) -> None:
        for document in sorted(documents, key=_reading_order):
            if document.place in self._context.claimed:
                continue
            with self._context.noting_failure(document):
                self._context.progress(document)
                if reader := self._recognise(document):
                    self._waiting[reader.scope].setdefault(reader, []).append(document)
            self._read_waiting(Scope.FILE)
            document.forget()
        self._read_waiting(Scope.FOLDER)

    def _read_waiting(self, scope: Scope) -> None:
        context = self._context
        waiting, self._waiting[scope] = self._waiting[scope], {}
        for reader, recognised in waiting.items():
            if documents := [document for document in recognised if document.place not in context.claimed]:
                with context.noting_failure(documents[0]):
                    chats = reader.read(documents, context)
                    context.chats += chats
                    context.warnings += _encoding_warnings(documents) if chats else []

    def _recognise(self, document: Document) -> Reader | None:
        """Returns the document's reader, or None after queueing a zip's files or noting the file as skipped."""
        if cause := unsupported.office_cause(document):
            self._skip(document, cause)
        elif document.start.startswith(unsupported.ZIP_MARKS):
            if document.name.lower().endswith((".pptx", ".apk")):
                self._skip(document, None)
            else:
                self._enqueue(list_zip(document))
        elif document.start[257:262] == b"ustar" and isinstance(document.files, Folder):
            self._enqueue(list_tar(document))
        elif reader := reader_for(document):
            return reader
        elif not document.head.strip() and document.size <= len(document.start):
            raise ReadError("{name} is empty; export or copy the chat again.", name=document.name)
        else:
            self._skip(document, unsupported.cause(document))
        return None

    def _skip(self, document: Document, cause: ReadError | None) -> None:
        """Tells the cause for a file that the user chose, and once for an export. The rest are only counted."""
        failures = self._context.failures
        told = cause and any(failure.phrase.template == cause.phrase.template for failure in failures[:10])
        if cause and document.chosen:
            failures.append(cause)
        elif isinstance(cause, unsupported.UnreadExport) and not told:
            failures.insert(0, cause)
        else:
            self._context.skipped.append(document)
            self._cause = self._cause or cause

    def _skip_foreign_media(self) -> None:
        """Keeps the photos of an export that can't be read from being taken for screenshots."""
        if any(isinstance(failure, unsupported.UnreadExport) for failure in self._context.failures):
            for pictures in self._waiting[Scope.DROP].values():
                self._context.skipped += [picture for picture in pictures if not picture.chosen]
                pictures[:] = [picture for picture in pictures if picture.chosen]

    def _result(self, label: str) -> Reading:
        context, options = self._context, self._context.options
        failures = [failure.phrase for failure in context.failures]
        if not context.chats:
            if failures:
                raise ReadError(failures[0].template, **failures[0].values)
            raise self._cause or ReadError(
                "{name} holds no chat that can be read; “How do I get my chat?” has the steps for each messenger.",
                name=label,
            )
        warnings = failures + context.warnings
        if names := [document.name for document in context.skipped if document.place not in context.claimed]:
            count, shown = len(names), first_few(names)
            warnings.append(
                Phrase("Files that are not chats were skipped: {count} ({names}).", count=count, names=shown)
            )
        if options.me or options.partner:
            context.chats = [with_names(chat, options.me, options.partner) for chat in context.chats]
        return Reading(context.chats, warnings)


def _reading_order(document: Document) -> tuple[object, ...]:
    """Sorts WhatsApp's own file first, since it tells which of its neighbours are attachments, and CSV after JSON."""
    name = document.name
    own = name == "_chat.txt" or ("whatsapp" in name.lower() and name.endswith(".txt"))
    return not own, natural_order(name), name.endswith(".csv"), name


def _encoding_warnings(documents: list[Document]) -> list[Phrase]:
    """Warns of the first file that was read in a guessed code page, since a wrong guess must not pass in silence."""
    return [
        Phrase(
            "{name} is not sound UTF-8, so it was read as {encoding}; if its letters look wrong, "
            "undo the import and save the file as UTF-8.",
            name=document.name,
            encoding=document.code_page,
        )
        for document in documents
        if document.code_page
    ][:1]
