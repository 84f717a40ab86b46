"""The way in: files, folders, zips or pasted text become chats, each format recognised by its content."""

import heapq
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from ingest import limits
from ingest.chat import Chat
from ingest.collector import some
from ingest.common.errors import ReadError, UserError
from ingest.common.phrases import Phrase
from ingest.common.progress import Report, silent
from ingest.document import Document
from ingest.files import Folder, Pasted
from ingest.gathering import export_root, gather, natural, unreadable, unzip
from ingest.json_reader import JsonReader
from ingest.reader import DATE_ORDERS, Context, Options, Reader
from ingest.sides import with_names
from ingest.spool import collector_paused

__all__ = ["Options", "Reading", "read", "read_text"]

_NO_OPTIONS = Options()
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
# What lies in these, below an export's folder, was sent in the chat or belongs to its pages.
_EXPORT_FOLDERS = {"photos", "stickers", "video_files", "voice_messages", "round_video_messages", "files", "contacts"}
_EXPORT_FOLDERS |= {"profile_pictures", "profile_music", "stories", "css", "js", "images", "lists"}


@dataclass
class Reading:
    chats: list[Chat]
    warnings: list[Phrase] = field(default_factory=list)  # about whole files; each chat has its own too


def read(paths: Sequence[Path], options: Options = _NO_OPTIONS, report: Report = silent) -> Reading:
    """Every chat in the paths. A bad file becomes a warning; ReadError is raised only if no chat was found."""
    documents, failures = gather(paths, report)
    return _Drop(options, report, failures).read(documents, some([Path(path).name for path in paths]))


def read_text(text: str, options: Options = _NO_OPTIONS) -> Reading:
    """The chat in pasted text."""
    if not text.strip():
        raise ReadError("There is no text to import; select messages in Telegram, copy them, and paste again.")
    from ingest.text.reader import nameless

    name = Phrase("The pasted text")
    document = Document(Pasted(name, text), name, PurePath(name), chosen=True)
    if not any(reader.recognises(document) for reader in _readers()) and (bare := nameless(text)):
        return Reading([with_names(bare, options.me, options.partner)])
    reading = _Drop(options, silent, []).read([document], name)
    for chat in reading.chats:
        chat.source, chat.files = "", None
    return reading


def _readers() -> Iterator[Reader]:
    """In the order in which they are asked. Each is imported only when the ones before it have declined."""
    yield JsonReader()
    from ingest.transcript import TranscriptReader

    yield TranscriptReader()
    from ingest.table import TableReader

    yield TableReader()
    from ingest.telegram.pages import HtmlReader

    yield HtmlReader()
    from ingest.text.reader import TextReader

    yield TextReader()


class _Drop:
    """One reading. Folders are read from the top down, so an export is known before its media is met."""

    def __init__(self, options: Options, report: Report, failures: list[ReadError]) -> None:
        if options.date_order not in (None, *DATE_ORDERS):
            raise UserError("“{order}” is not a date order; use dmy, mdy or ymd.", order=options.date_order)
        self._context = Context(options, report)
        self._failures: list[UserError] = list(failures)
        self._images: list[Document] = []
        self._strangers: list[Document] = []
        self._folders: dict[PurePath, list[Document]] = {}
        self._queue: list[tuple[int, PurePath]] = []

    def read(self, documents: list[Document], label: str) -> Reading:
        self._enqueue(documents)
        try:
            with collector_paused():
                while self._queue:
                    folder = heapq.heappop(self._queue)[1]
                    if not self._belongs_to_export(folder):
                        self._read_folder(self._folders[folder])
            self._read_images()
        finally:
            for contents in self._folders.values():
                contents[0].files.close()
        return self._result(label)

    def _enqueue(self, documents: list[Document]) -> None:
        for document in documents:
            folder = document.place.parent
            if folder not in self._folders:
                heapq.heappush(self._queue, (len(folder.parts), folder))
            self._folders.setdefault(folder, []).append(document)

    def _belongs_to_export(self, folder: PurePath) -> bool:
        for root in self._context.exports.keys() & set(folder.parents):
            parts = folder.relative_to(root).parts
            if parts[0] in _EXPORT_FOLDERS or (parts[0] == "chats" and _EXPORT_FOLDERS.intersection(parts[2:])):
                return True
        return False

    def _read_folder(self, documents: list[Document]) -> None:
        pages: dict[type[Reader], list[Document]] = {}
        for document in sorted(documents, key=_turn):
            if document.place in self._context.attachments:
                continue
            with self._noting_failure(document):
                self._context.progress(document, 0, 0)
                reader = self._sort(document)
                if reader and reader.paged:
                    pages.setdefault(type(reader), []).append(document)
                elif reader:
                    self._keep(reader.read([document], self._context), document)
            document.forget()
        for kind, together in pages.items():
            with self._noting_failure(together[0]):
                self._keep(kind().read(together, self._context), together[0])

    def _keep(self, chats: list[Chat], document: Document) -> None:
        self._context.chats += chats
        if any(chat.format == "records" and chat.whole for chat in chats):
            self._context.attachments.add(document.place.with_suffix(".csv"))  # the same chat again

    def _sort(self, document: Document) -> Reader | None:
        """Its reader, or None after putting it with the zips' contents, the images or the strangers."""
        if _is_formatted(document):
            if document.chosen:
                raise ReadError(
                    "{name} is a formatted document; copy its text and paste it, or save it as plain text.",
                    name=document.name,
                )
        elif document.start.startswith(_ZIP_MARKS):
            if document.chosen or not document.name.lower().endswith((".xlsx", ".pptx", ".apk")):
                self._enqueue(unzip(document))
                return None
        elif _is_image(document):
            if not _in_account(document.place.parent, self._context):
                self._images.append(document)
            return None
        elif not document.head.strip() and document.size <= len(document.start):
            raise ReadError("{name} is empty; export or copy the chat again.", name=document.name)
        elif reader := next((reader for reader in _readers() if reader.recognises(document)), None):
            return reader
        self._strangers.append(document)
        return None

    def _read_images(self) -> None:
        images = [image for image in self._images if image.place not in self._context.attachments]
        if len(images) > limits.IMAGES:
            self._failures.append(
                ReadError("There are more than {limit} pictures here; add screenshots in parts.", limit=limits.IMAGES)
            )
            return
        contents = []
        for image in images:
            with self._noting_failure(image):
                image.refuse_above(limits.IMAGE_BYTES)
                with image.open() as stream:
                    contents.append((image.name, stream.read()))
        if contents:
            from ingest.screenshots import read_screenshots

            with self._noting_failure(images[0]):
                chat = read_screenshots(contents, self._context.report, self._context.options.fetch)
                chat.format, chat.needs_review = "screenshots", True
                chat.source = chat.source or some([name for name, _ in contents])
                self._context.chats.append(chat)

    @contextmanager
    def _noting_failure(self, document: Document) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self._failures.append(error)
        except OSError as error:
            # A link that leads out of the folder is passed over like any other stranger.
            if document.chosen or not isinstance(error, FileNotFoundError) or not isinstance(document.files, Folder):
                self._failures.append(unreadable(document.name, error))
            else:
                self._strangers.append(document)

    def _result(self, label: str) -> Reading:
        context = self._context
        if not context.chats:
            if self._failures:
                raise ReadError(self._failures[0].phrase.template, **self._failures[0].phrase.values)
            raise ReadError(
                "{name} holds no chat that can be read; use a Telegram or WhatsApp export, copied messages "
                "or screenshots.",
                name=label,
            )
        warnings = [failure.phrase for failure in self._failures] + context.warnings
        if names := [document.name for document in self._strangers if document.place not in context.attachments]:
            warnings.append(
                Phrase("Files that are not chats were skipped: {count} ({names}).", count=len(names), names=some(names))
            )
        options = context.options
        if options.me or options.partner:
            context.chats = [with_names(chat, options.me, options.partner) for chat in context.chats]
        return Reading(context.chats, warnings)


def _turn(document: Document) -> tuple[object, ...]:
    """WhatsApp's own file goes first, since it tells which of its neighbours are attachments; CSV follows JSON."""
    name = document.name
    own = name == "_chat.txt" or ("whatsapp" in name.lower() and name.endswith(".txt"))
    return not own, natural(name), name.endswith(".csv"), name


def _in_account(folder: PurePath, context: Context) -> bool:
    return export_root(folder) != folder and export_root(folder) in context.exports


def _is_formatted(document: Document) -> bool:
    """What TextEdit and Word save unless they are told otherwise."""
    packed = document.start.startswith(_ZIP_MARKS) and document.name.lower().endswith((".docx", ".odt", ".pages"))
    return packed or document.start.startswith(b"{\\rtf")


def _is_image(document: Document) -> bool:
    if document.start[:1] in (b"{", b"<", b"["):
        return False
    from ingest.screenshots import is_image

    return is_image(document.start)
