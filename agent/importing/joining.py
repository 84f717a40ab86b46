"""Brings one persona's messages into another: the real ones with their imports, and the simulated ones by time."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from heapq import merge
from typing import Any

from agent.importing import entries
from agent.importing.comparison import Comparison
from agent.importing.entries import Entry
from agent.importing.undo import roll_back
from agent.importing.writer import BATCH, ImportWriter
from agent.storage.database import StorageError
from agent.storage.imports import ImportDetails
from agent.storage.messages import Stored
from agent.storage.real_messages import WHOLE, RealMessages
from agent.storage.store import PersonaStore
from ingest.chat import Chat
from ingest.common.phrases import Phrase
from ingest.common.progress import Report
from ingest.message import Message
from ingest.sources.files import Folder

_NO_DETAILS = ImportDetails(origin="", exporter="", partner="", partner_key="", me="", tag="")


class JoinedMessages:
    """Tells what the source's messages are called in the target."""

    def __init__(self, source: PersonaStore, target: PersonaStore, ids: dict[str, str]) -> None:
        self._source, self._target, self._ids = source, target, ids

    def id(self, message_id: str) -> str:
        """Returns a message's id in the target.

        Any simulated id gets a suffix, since both chats count from 1, and a hidden line outlasts its message.
        """
        return self._ids.get(message_id) or message_id + f"~{self._source.id}" * message_id.startswith("sim_")

    def of(self, message: Stored) -> Stored | None:
        return self._target.messages.by_id(self.id(message.id))

    def keys(self, keys: tuple[int, ...]) -> tuple[int, ...]:
        found = {message.key: self.of(message) for message in self._source.messages.by_keys(keys)}
        return tuple(message.key for key in keys if (message := found.get(key)))

    def extra(self, message: Message) -> dict[str, Any]:
        """Returns the message's `extra`, with its links to other messages as the target has them."""
        links: dict[str, Any] = {
            key: self.id(message.extra[key]) for key in ("reply_to", "quote") if key in message.extra
        }
        if "sources" in message.extra:
            links["sources"] = [*map(self.id, message.extra["sources"])]
        return message.extra | links


@contextmanager
def joining_messages(source: PersonaStore, target: PersonaStore, report: Report) -> Iterator[JoinedMessages]:
    """Adds the messages and runs the block, all in one transaction. The source is only read.

    The work is an unfinished import until then, so that after a kill the next start removes the media that it copied.
    """
    poorest = min((past.format for past in source.imports.finished()), key=entries.rank, default="records")
    chat = Chat(source.name, _RealPart(source), [], format=poorest, files=Folder(source.folder))
    key = target.imports.begin("", "records", _NO_DETAILS)
    try:
        with target.database.transaction():
            writer = ImportWriter(target, chat, key, report)
            if chat.messages:
                writer.merge(_StoredComparison(source, target, chat, report))
            joined = JoinedMessages(source, target, writer.ids)
            _interleave(source, target, writer, joined)
            writer.media.flush()
            _adopt_imports(source, target, key, joined, report)
            yield joined
    except BaseException:
        with suppress(StorageError):  # the next start tries again
            roll_back(target, key)
        raise


class _RealPart:
    """A persona's real messages, read a page at a time."""

    def __init__(self, store: PersonaStore) -> None:
        self._messages, self._count = store.messages, RealMessages(store.database).count()

    def __iter__(self) -> Iterator[Message]:
        return (message for message in self._messages.all() if not message.simulated)

    def __len__(self) -> int:
        return self._count


class _StoredComparison(Comparison):
    """Compares messages that keep their stored sides, and each the source of its own imports."""

    def __init__(self, source: PersonaStore, target: PersonaStore, chat: Chat, report: Report) -> None:
        super().__init__(target, chat, report)
        source_of, pages = entries.sources_in(source, chat), RealMessages(source.database).linked(WHOLE)
        self._sources = {message_id: source_of(links) for page in pages for _, _, message_id, *_, links in page}

    def messages(self) -> Iterator[Message]:
        return iter(self.chat.messages)

    def entry(self, message: Message) -> Entry:
        return entries.incoming(message, self._sources[message.id])


def _interleave(source: PersonaStore, target: PersonaStore, writer: ImportWriter, joined: JoinedMessages) -> None:
    """Puts both simulated chats in the order of time. The target's later messages move, since keys must rise too."""
    here = target.messages.simulated(-1)
    # A restored copy, or a join that is repeated after a kill, brings messages that are here already.
    known = {(m.id.split("~")[0], m.timestamp, m.text): m.id for m in here}
    coming = []
    for message in source.messages.simulated(-1):
        twin = known.get((message.id.split("~")[0], message.timestamp, message.text))
        writer.ids[message.id] = twin or target.messages.free_id(f"{message.id}~{source.id}")
        coming += [] if twin else [message]
    own, parted = set(map(id, here)), False
    for message in merge(here, coming, key=lambda message: message.timestamp or ""):
        if id(message) not in own:
            copy = replace(message, id=joined.id(message.id), extra=joined.extra(message))
            if message.mine is not None:
                copy.sender = target.user_name if message.mine else target.name
            writer.media.copy_for(copy)
            target.messages.append_simulated([copy])
            parted = True
        elif parted:
            target.messages.move_to_end(message)


def _adopt_imports(
    source: PersonaStore, target: PersonaStore, working: int, joined: JoinedMessages, report: Report
) -> None:
    """Links the messages to their own imports in place of the `working` one, so that each can still be undone."""
    improved: dict[int, Stored] = {}  # the target's own form, where the source had a better one
    for links in target.imports.link_pages(working, BATCH):
        improved |= {link.message: link.replaced for link in links if link.replaced}
        target.imports.unlink(working, [link.message for link in links])
    target.imports.remove(working)
    here = {(past.at, past.source, past.format, past.details["tag"]): past.key for past in target.imports.finished()}
    for past in source.imports.finished():
        key = here.get((past.at, past.source, past.format, past.details["tag"])) or target.imports.adopt(past)
        for links in source.imports.link_pages(past.key, BATCH):
            report(Phrase("Joining the chats"), 0, 0)
            messages = {message.key: message for message in source.messages.by_keys(link.message for link in links)}
            rows = []
            for link in links:
                if twin := joined.of(messages[link.message]):
                    was = link.replaced and replace(link.replaced, extra=joined.extra(link.replaced))
                    was = was and replace(was, id=twin.id, key=twin.key, position=twin.position)
                    rows.append((twin.key, improved.pop(twin.key, was)))
            target.imports.link(key, rows, keep=True)
