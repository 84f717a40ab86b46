"""Holds what the left column shows: the chats, the archive, or the results of a search."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from agent.operations.personas import Unopened
from agent.operations.search import MOST_LITERAL, Match, SearchChats
from agent.storage.messages import Stored
from agent.workers.protocol import Failed
from ui.window.look import dates
from ui.window.models.conversation import Conversation
from ui.window.models.selfplay import SelfPlayModel
from ui.window.models.services import Services
from ui.window.models.worker_client import JobHandle


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Archive:
    chats: list[Conversation]


@dataclass(frozen=True)
class Result:
    conversation: Conversation | SelfPlayModel
    message: Stored
    query: str


Row = Conversation | SelfPlayModel | Heading | Archive | Result | Unopened


class ChatList(QObject):
    changed = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._chats, self._selfplays = services.chats, services.selfplays
        self.search = Search(services, self)
        self.in_archive = False
        self.result: Result | None = None  # the one that was picked last
        for signal in (self.search.changed, self._chats.changed, self._selfplays.changed):
            signal.connect(self._follow)

    @property
    def current(self) -> Conversation | SelfPlayModel | None:
        return self._chats.current or self._selfplays.current

    @property
    def marked(self) -> Row | None:
        return self.result if self.search.active else self.current

    def rows(self) -> list[Row]:
        if self.search.active:
            return self.search.rows()
        archived = self._chats.ordered(archived=True)
        if self.in_archive:
            return [*archived]
        unopened = sorted((self._chats.unopened | self._selfplays.unopened).items())
        return [*([Archive(archived)] if archived else []), *dict(unopened).values(), *self._selfplays.among_chats()]

    def open(self, chat: Conversation | SelfPlayModel) -> None:
        if isinstance(chat, SelfPlayModel):
            self._selfplays.open(chat)
        else:
            self._chats.open(chat)

    def open_next(self, by: int) -> None:
        """Opens the next or the previous row: of the archive if the open chat is there, or else of the main list."""
        chat = self._chats.current
        listed: list[Conversation | SelfPlayModel] = (
            [*self._chats.ordered(archived=True)] if chat and chat.archived else self._selfplays.among_chats()
        )
        if listed:
            self.open(listed[(listed.index(self.current) + by) % len(listed)] if self.current else listed[0])

    def open_pinned(self, number: int) -> None:
        pinned = [chat for chat in self._selfplays.among_chats() if chat.pinned]
        if number < len(pinned):
            self.open(pinned[number])

    def close_current(self) -> None:
        self._chats.open(None)
        self._selfplays.open(None)

    def first_personas(self, screenful: int) -> list[str]:
        """Returns the ids that the first rows of a long list need, as opening it whole would delay the next start."""
        if len(self._chats) <= screenful:
            return []
        rows = [*self._selfplays.among_chats()[:screenful], *self._chats.ordered(archived=True)[:3], self.current]
        return [chat.id for row in rows if row for chat in (row.cast if isinstance(row, SelfPlayModel) else [row])]

    def show_archive(self, shown: bool) -> None:
        self.in_archive = shown
        self._follow()

    def mark(self, result: Result | None) -> None:
        self.result = result
        self.changed.emit()

    def _follow(self) -> None:
        self.in_archive = self.in_archive and bool(self._chats.ordered(archived=True))
        self.changed.emit()


class Search(QObject):
    """Searches in one chat or in all. It waits for a pause in typing, and then asks the chat worker."""

    changed = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self.query = ""
        self.scope: Conversation | SelfPlayModel | None = None
        self._literal: list[Match] | None = None  # until the worker has told them
        self._related: list[Match] = []
        self._running: JobHandle | None = None
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._start)
        services.chats.revised.connect(self._look_again)

    @property
    def active(self) -> bool:
        return bool(self.query or self.scope)

    def look_for(self, query: str, scope: Conversation | SelfPlayModel | None) -> None:
        self.query, self.scope = query.strip(), scope
        if self._running:
            self._running.cancel()
        self._literal, self._related = None, []
        self._pause.start()
        self.changed.emit()

    def rows(self) -> list[Row]:
        if not self.query:
            return []
        found: list[Row] = []
        named = [
            chat for chat in self._services.selfplays.with_chats() if self.query.casefold() in chat.name.casefold()
        ]
        if named and not self.scope:
            found += [Heading(self.tr("Chats")), *named]
        if self._literal is None:
            return [*found, Heading(self.tr("Searching…"))]
        found += [Heading(self._count(len(self._literal))), *self._results(self._literal)]
        if self._related:
            found += [Heading(self.tr("Related messages")), *self._results(self._related)]
        return found

    def _look_again(self, revised: Conversation) -> None:
        if self.query:
            self.look_for(self.query, self.scope)

    def _count(self, count: int) -> str:
        if count >= MOST_LITERAL:
            return self.tr("The latest {count} found").format(count=dates.number(count))
        if count:
            return self.tr("Messages found: {count}").format(count=dates.number(count))
        return self.tr("No message has these words")

    def _results(self, matches: list[Match]) -> list[Result]:
        chats, selfplays = self._services.chats, self._services.selfplays
        return [Result(chat, m, self.query) for each, m in matches if (chat := chats.get(each) or selfplays.get(each))]

    def _start(self) -> None:
        if not self.query:
            return
        services = self._services
        within = [self.scope] if self.scope else services.selfplays.with_chats()
        plays = [each.id for each in within if isinstance(each, SelfPlayModel)]
        personas = [each.id for each in within if isinstance(each, Conversation)]
        if not within:
            self._show_literal([])
            return
        self._running = services.runner.submit(SearchChats(self.query, personas, plays), self._show_related, self._fail)
        self._running.told.connect(self._show_literal)

    def _show_literal(self, matches: list[Match]) -> None:
        self._literal = matches
        self.changed.emit()

    def _show_related(self, matches: list[Match]) -> None:
        self._related = matches
        self.changed.emit()

    def _fail(self, failure: Failed) -> None:
        self._show_literal(self._literal or [])
        self._services.runner.failed.emit(failure)
