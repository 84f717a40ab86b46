"""Reads Telegram's HTML export: the pages of each chat, in order."""

import html
import re
from collections import Counter
from collections.abc import Sequence

from ingest import limits
from ingest.chat import Chat, Member
from ingest.collector import Collector
from ingest.document import Document
from ingest.errors import ReadError
from ingest.gathering import export_root, unreadable
from ingest.phrase import Phrase
from ingest.reader import Context
from ingest.sides import named, plain, settle
from ingest.telegram.blocks import Blocks

# Some versions left a tag open, so the nesting can't be trusted: each message is parsed apart from the others.
_MESSAGE = re.compile(r"""<div\s[^<>]{0,200}?class=["']message[ "']""", re.I)
_TITLE = re.compile(r"""page_header.{0,1000}?class=["']text bold["'][^<>]*>([^<]*)<""", re.S)
_GROUP_NOTICE = re.compile(r"\b(created group|supergroup|group (title|photo)|joined group|invited|removed)\b")


class HtmlReader:
    paged = True

    def recognises(self, document: Document) -> bool:
        head = document.head
        return head.lstrip().startswith("<") and ("page_wrap" in head or "message default" in head)

    def read(self, documents: Sequence[Document], context: Context) -> list[Chat]:
        by_title: dict[str, list[Document]] = {}
        for document in documents:
            if _MESSAGE.search(document.head):
                heading = _TITLE.search(document.head)
                # Only the first page is sure to carry the title.
                name = html.unescape(heading[1]).strip() if heading else next(reversed(by_title), "")
                by_title.setdefault(name, []).append(document)
        folder = documents[0].place.parent
        nested = export_root(folder) != folder
        known = context.exports.setdefault(export_root(folder), [])
        chats = []
        for title, pages in by_title.items():
            twin = _json_twin(title, pages[0], known)
            chat = None if twin and twin.whole else _chat(title, pages, context)
            if chat and (not twin or len(chat.messages) > len(twin.messages)):
                chat.files = documents[0].folder(2 if nested else 0)
                chats.append(chat)
                if twin:
                    context.chats[:] = [other for other in context.chats if other is not twin]
        index = documents[0].name == "export_results.html" or nested
        if not chats and not known and not index:
            raise ReadError(
                "{name} holds no messages; export again with the chat and all its dates selected.",
                name=documents[0].name,
            )
        return chats


def _json_twin(title: str, page: Document, exported: list[Chat]) -> Chat | None:
    """The same chat from the JSON beside the pages: it has that name and their first message."""
    first = re.search(r"""class=["']message default[^<>]*id=["']message(-?\d+)""", page.head)
    for chat in exported:
        names = [chat.name, *(member.name for member in chat.members)]
        if plain(title) in map(plain, names) and (not first or any(m.id == f"msg_{first[1]}" for m in chat.messages)):
            return chat
    return None


def _chat(title: str, pages: list[Document], context: Context) -> Chat | None:
    collector, blocks = Collector(context.scratch), Blocks()
    warnings = []
    for done, page in enumerate(pages):
        context.progress(page, done, len(pages))
        try:
            page.refuse_above(limits.PAGE_BYTES)
            with page.open_text() as stream:
                text = stream.read()
        except (OSError, ReadError) as error:
            failure = error if isinstance(error, ReadError) else unreadable(page.name, error)
            if len(pages) == 1:
                raise failure from None
            warnings.append(failure.phrase)
            continue
        starts = [found.start() for found in _MESSAGE.finditer(text)]
        parts = [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=False)]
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
    chat.warnings += warnings + _missing_pages(pages)
    _settle(chat, blocks.mine)
    return chat


def _missing_pages(pages: list[Document]) -> list[Phrase]:
    found = (re.fullmatch(r"messages([0-9]{0,5})\.html", page.name) for page in pages)
    numbers = {int(page[1] or 1) for page in found if page}
    missing = [number for number in range(min(numbers, default=1), max(numbers, default=1)) if number not in numbers]
    if not missing:
        return []
    return [Phrase("The page messages{number}.html is missing; add it to fill the gap.", number=missing[0])]


def _settle(chat: Chat, mine: Counter[str]) -> None:
    speakers = [member for member in chat.members if member.messages]
    notices = [message.text for message in chat.messages if message.type == "service"]
    titled = [member for member in chat.members if plain(member.name) == plain(chat.name)] or named(speakers, chat.name)
    if chat.name == "Saved Messages":
        chat.kind = "saved"
    elif any(notice.startswith("Channel ") for notice in notices):
        chat.kind = "channel"
    elif len(speakers) > 2 or (not titled and any(map(_GROUP_NOTICE.search, notices))):
        chat.kind = "group"
    me = next((m for name, _ in mine.most_common() for m in chat.members if m.name == name and m not in titled), None)
    partner = None
    if chat.kind == "personal":
        if len(titled) == 1:
            partner = titled[0]
        elif len(chat.members) == 1 and chat.name:
            partner = Member("name:" + chat.name, chat.name, 0)
    settle(chat, me, partner)
