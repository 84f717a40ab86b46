"""Reads the pages of a VK archive, where each chat is a folder of pages with fifty messages each."""

import re
from collections.abc import Sequence
from html import unescape

from ingest import limits
from ingest.chat import ME, Chat, first_few, sender_key_of
from ingest.common.errors import ReadError
from ingest.common.phrases import Phrase
from ingest.message import Message
from ingest.parsing import dates, stamps
from ingest.parsing.content import Part, set_kind
from ingest.reader import Context, Reader
from ingest.readers.log import Log
from ingest.readers.phone_exports.placeholders import kind_of
from ingest.sources.document import Document
from ingest.sources.files import exists

# A page may have too few words to guess from. An editor that saves it as UTF-8 leaves the declaration as it is.
_CODE_PAGE = "windows-1251"
_TITLE = re.compile(r"""<div class=["']ui_crumb["'][^>]*>(.*?)</div>""", re.S)
_MESSAGE = re.compile(r"""<div class=["']message["']\s+data-id=["'](\d{1,18})["'][^>]*>""")
_PIECES = re.compile(r"""message__header["']>(.*?)</div>\s*<div[^>]*>(.*?)(?=</?div)(.*)""", re.S)
_AUTHOR = re.compile(r"""\s*(?:<a [^>]*?href=["'][^"']*/([^"'/]+)["'][^>]*>(.*?)</a>|([^,<]*))\s*,([^<(]*)""", re.S)
_ATTACHMENT = re.compile(r"""attachment__description["']>([^<]*)</div>\s*(?:<a [^>]*?href=["']([^"']*))?""")
_PAGE_LINK = re.compile(r"""href=["'](messages\d{1,9}\.html)""")
_YOU_LETTERS = 5
_FIRST_GROUP = 2_000_000_000  # the lowest number of a group's folder


class _Chat(Log):
    prefix = "vk"

    def __init__(self, document: Document, context: Context) -> None:
        super().__init__(document, context)
        self.missing: list[str] = []

    def read(self, page: str, title: str, document: Document) -> None:
        cut = "</html>" not in page[-200:] and page.count("<div") > page.count("</div>")
        self.cut = document if cut else self.cut
        pieces = _MESSAGE.split(page)
        blocks = list(zip(pieces[1::2], pieces[2::2], strict=True))
        if cut and blocks and blocks[-1][1].count("<div") >= blocks[-1][1].count("</div>"):
            blocks.pop()
        found = []
        for number, block in blocks:
            if (piece := _PIECES.search(block)) and (author := _AUTHOR.match(piece[1])):
                found.append((number, piece, author))
            else:
                self.take(None)
        times = dates.resolve([stamps.parse(unescape(author[4])) for _, _, author in found], None).timestamps
        for (number, piece, author), time in zip(found, times, strict=True):
            name = _text(author[2] or author[3] or "")
            # The owner is "You" in the archive's language. Closed communities and e-mails have no link either.
            mine = not author[1] and name != title and name.isalpha() and len(name) <= _YOU_LETTERS
            key = sender_key_of(ME) if mine else f"vk:{author[1] or name}"
            text = re.sub(r"\[(?:id|club)\d+\|([^\]\n]{1,200})\]", r"\1", _text(piece[2]))
            message = Message(number, ME if mine else name, None, text, time, sender_key=key)
            self.add(message, time or author[4].strip(), _attachments(message, piece[3]), int(number))


def _attachments(message: Message, rest: str) -> list[Part]:
    """Returns the media that follows a message's text. VK keeps the files themselves, and the archive only links."""
    if "im_srv_lnk" in rest and not message.text:
        set_kind(message, "service", _text(rest.partition("</div>")[0]))
    parts: list[Part] = []
    for description, link in _ATTACHMENT.findall(rest):
        label = _text(description)
        kind = "voice" if re.search(r"/(?:amsg|audiomsg)|\.ogg\b", link) else kind_of("vk", label)
        if kind in ("deleted", "call"):
            if not message.text and not parts:
                set_kind(message, kind, label if kind == "deleted" else "")
        elif kind:
            parts.append((kind, {}))
        elif link and not message.text:
            message.text = unescape(link)
    return parts


def _text(markup: str) -> str:
    if "<" in markup:
        markup = re.sub(r"""<img [^<>]*?alt=["']([^"']*)[^<>]*>""", r"\1", re.sub(r"<br ?/?>\n?", "\n", markup))
        markup = re.sub(r"<[^<>]*>", "", markup)
    return unescape(markup).strip()


class VkReader(Reader):
    def recognises(self, document: Document) -> bool:
        """Takes the archive's other pages too, which would else be reported by the thousand as skipped."""
        start = document.opening
        marks = (b"message__header", b"<title>VK</title>")
        return start.startswith(b"<") and any(mark in start for mark in marks) and b"item" in start

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        first, chats = documents[0], dict[str, _Chat]()
        context.claim(first, "style.css")
        pages, known = list(documents), {document.name for document in documents}
        for done, document in enumerate(pages):
            context.progress(document, done, len(pages))
            with context.noting_failure(document):
                page = document.read_text(limits.PAGE_BYTES, _CODE_PAGE)
                if not _MESSAGE.search(page):
                    continue
                title = _text("".join(_TITLE.findall(page)[-1:]))
                if title not in chats:
                    chats[title] = _Chat(document, context)
                chats[title].read(page, title, document)
                # People take one page for the whole chat, so the pages that it links to are read too.
                for name in sorted(set(_PAGE_LINK.findall(page)) - known):
                    known.add(name)
                    path = document.path.removesuffix(document.place.name) + name
                    if exists(document.files, path):
                        pages.append(Document(document.files, path, document.place.with_name(name)))
                    else:
                        chats[title].missing.append(name)
            document.forget()
        if not chats and first.chosen:
            raise ReadError("{name} is a page of a VK archive with no messages; choose the whole zip.", name=first.name)
        folder = first.place.parent.name
        group = folder.isdecimal() and len(folder) == 10 and int(folder) > _FIRST_GROUP
        return [_finished(chat, title, group) for title, chat in chats.items()]


def _finished(pages: _Chat, title: str, group: bool) -> Chat:
    chat = pages.finish(title, group=group)
    if pages.missing:
        chat.whole = False
        chat.warnings.append(
            Phrase(
                "Pages of this chat are missing ({names}); import VK's whole zip to get their messages.",
                names=first_few(pages.missing),
            )
        )
    return chat
