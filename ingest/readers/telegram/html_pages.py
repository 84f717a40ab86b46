"""Reads Telegram's HTML export: the pages of each chat, in order."""

import html
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from urllib.parse import unquote

from ingest import limits
from ingest.chat import Chat, silent_member
from ingest.common.errors import ReadError
from ingest.common.phrases import Phrase
from ingest.parsing import faults
from ingest.parsing.collector import Collector
from ingest.reader import Context, Reader
from ingest.readers.telegram.html_blocks import BlockParser
from ingest.sides import TWO_SIDED, name_key, named, settle
from ingest.sources.document import Document, unreadable
from ingest.sources.files import Files, exists, safe_path
from ingest.sources.telegram_layout import INDEX_PAGE, export_root

# Some versions left a tag open, so the nesting can't be trusted: each message is parsed apart from the others.
_MESSAGE = re.compile(r"""<div\s[^<>]{0,200}?class=["']message[ "']""", re.I)
_TITLE = re.compile(r"""page_header.{0,1000}?class=["']text bold["'][^<>]*>([^<]*)<""", re.S)
_NUMBER = re.compile(r"""class=["']message default[^<>]*id=["']message(-?[0-9]{1,18})""")
_PAGE = re.compile(r"messages([0-9]{0,5})\.html")
_NEXT_PAGE = re.compile(r"""class=["']pagination[^<>]*href=["']messages([0-9]{1,5})\.html""")
_FROM_ROOT = re.compile(r"\.\./\.\./((?:chats/chat_\d+/)?)")
_GROUP_NOTICE = re.compile(r"\b(created group|supergroup|group (title|photo)|joined group|invited|removed)\b")


class HtmlReader(Reader):
    def recognises(self, document: Document) -> bool:
        head = document.head
        return head.lstrip().startswith("<") and ("page_wrap" in head or "message default" in head)

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        folder = documents[0].place.parent
        nested = export_root(folder) != folder
        # An account's pages lie two folders below its root, which the drop may not reach.
        up = min(2, documents[0].path.count("/")) if nested else 0
        known = context.exports.setdefault(export_root(folder), [])
        chats = []
        for title, pages in _by_title(documents).items():
            twin = _json_twin(title, pages[0], known)
            if twin and _reaches_end(twin, pages[-1].document):
                continue
            if chat := _chat(title, [page.document for page in pages], up, context):
                chats.append(chat)
                if twin and not twin.whole and next(iter(twin.messages)).id == next(iter(chat.messages)).id:
                    context.chats[:] = [other for other in context.chats if other is not twin]
        index = documents[0].name == INDEX_PAGE or nested
        if not chats and not known and not index:
            raise faults.no_messages(documents[0].name)
        return chats


class _Page(NamedTuple):
    document: Document
    first: str | None  # the number of its first message


def _by_title(documents: Sequence[Document]) -> dict[str, list[_Page]]:
    """Returns each chat's pages in order: that of their names, unless some were renamed or copied."""
    by_title: dict[str, list[_Page]] = {}
    for document in documents:
        if _MESSAGE.search(document.head):
            heading, first = _TITLE.search(document.head), _NUMBER.search(document.head)
            # Only the first page is sure to carry the title.
            name = html.unescape(heading[1]).strip() if heading else next(reversed(by_title), "")
            by_title.setdefault(name, []).append(_Page(document, first and first[1]))
        document.forget()
    for pages in by_title.values():
        if all(page.first for page in pages) and not all(_PAGE.fullmatch(page.document.name) for page in pages):
            pages.sort(key=lambda page: int(page.first or 0))
    return by_title


def _json_twin(title: str, page: _Page, exported: list[Chat]) -> Chat | None:
    """Returns the same chat from the JSON beside the pages: it has that name and their first message."""
    wanted = name_key(title)
    for chat in exported:
        names = [chat.name, *(member.name for member in chat.members if chat.kind in TWO_SIDED)]
        if wanted in map(name_key, names) and (not page.first or _has(chat, page.first)):
            return chat
    return None


def _reaches_end(twin: Chat, last: Document) -> bool:
    """Returns whether the JSON has the last page's last message. It may be cut off, or older than the pages."""
    try:
        numbers = _NUMBER.findall(last.read_text(limits.PAGE_BYTES))
    except (OSError, ReadError):
        return False
    return _has(twin, numbers[-1]) if numbers else twin.whole


def _has(chat: Chat, number: str) -> bool:
    wanted = f"msg_{number}"
    return any(message.id == wanted for message in chat.messages)


def _chat(title: str, pages: list[Document], up: int, context: Context) -> Chat | None:
    files = pages[0].folder(up)
    collector, blocks = Collector(context.scratch), BlockParser(partial(_local, files, up))
    warnings, linked = [], []
    for done, page in enumerate(pages):
        context.progress(page, done, len(pages))
        try:
            text = page.read_text(limits.PAGE_BYTES)
        except (OSError, ReadError) as error:
            failure = error if isinstance(error, ReadError) else unreadable(page.name, error)
            if len(pages) == 1:
                raise failure from None
            warnings.append(failure.phrase)
            continue
        starts = [found.start() for found in _MESSAGE.finditer(text)]
        parts = [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=False)]
        linked += _NEXT_PAGE.findall("".join(parts[-1:]))
        if parts and "</html>" not in parts[-1].lower():
            warnings.append(
                Phrase("{name} is cut off; its whole messages were kept, so export again for the rest.", name=page.name)
            )
            if parts[-1].count("<div") > parts[-1].count("</div>"):
                parts.pop()
        for part in parts:
            blocks.read(part, collector)
    if not len(collector):
        return None
    chat = collector.chat(title, "telegram-html", pages[0].name)
    chat.files = files
    chat.warnings += warnings + _missing_pages(pages, linked)
    _settle(chat, blocks.mine)
    return chat


def _local(files: Files, up: int, href: str) -> str | None:
    """Returns a link as a path in `files`, which lie `up` folders above the page."""
    if climb := _FROM_ROOT.match(href):
        href = "/".join([*climb[1].split("/")[:-1][2 - up :], href[climb.end() :]])
    # Telegram escapes nothing, so "%20" may be part of a name. A browser that saves the page does escape.
    return safe_path(href if "%" in href and exists(files, href) else unquote(href))


def _missing_pages(pages: list[Document], linked: list[str]) -> list[Phrase]:
    """Warns of a gap. Only a link to the next page shows that the last one here was not the end."""
    usual = [found for page in pages if (found := _PAGE.fullmatch(page.name))]
    numbers = {int(found[1] or 1) for found in usual}
    wanted = range(min(numbers, default=1), max(numbers, default=1))
    if len(usual) == len(pages):
        wanted = range(1, max([*numbers, *map(int, linked)]) + 1)
    missing = next((number for number in wanted if number not in numbers), None)
    if not missing:
        return []
    number = missing if missing > 1 else ""
    return [Phrase("The page messages{number}.html is missing; add it to fill the gap.", number=number)]


def _settle(chat: Chat, mine: Counter[str]) -> None:
    notices = [message.text for message in chat.messages if message.type == "service"]
    titled = [member for member in chat.members if name_key(member.name) == name_key(chat.name)]
    titled = titled or named(chat.speakers, chat.name)
    if chat.name == "Saved Messages":
        chat.kind = "saved"
    elif any(notice.startswith("Channel ") for notice in notices):
        chat.kind = "channel"
    elif len(chat.speakers) > 2 or (not titled and any(map(_GROUP_NOTICE.search, notices))):
        chat.kind = "group"
    me = next((m for name, _ in mine.most_common() for m in chat.members if m.name == name and m not in titled), None)
    partner = None
    if chat.kind == "personal":
        if len(titled) == 1:
            partner = titled[0]
        elif len(chat.members) == 1 and chat.name:
            partner = silent_member(chat.name)
    settle(chat, me, partner)
