"""A search in one chat or in all: it waits for a pause in typing, then asks the chat worker."""

from PySide6.QtCore import QObject, QTimer, Signal

from agent.operations import searching, selfplay
from agent.operations.searching import Match
from agent.workers.protocol import Failed, Task
from ui.window.chats.rows import Heading, Result, Row
from ui.window.look import dates
from ui.window.models.conversation import Conversation
from ui.window.models.selfplay import SelfPlayModel
from ui.window.models.services import Services
from ui.window.models.worker_client import JobHandle


class Search(QObject):
    changed = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self.query = ""
        self.scope: Conversation | SelfPlayModel | None = None
        self._literal: list[Match] = []
        self._related: list[Match] = []
        self._running: list[JobHandle] = []
        self._awaited = 0  # tasks that have yet to tell which messages hold the words
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._start)
        services.chats.revised.connect(self._look_again)

    @property
    def active(self) -> bool:
        return bool(self.query or self.scope)

    def look_for(self, query: str, scope: Conversation | SelfPlayModel | None) -> None:
        self.query, self.scope = query.strip(), scope
        for running in self._running:
            running.cancel()
        self._literal, self._related, self._running, self._awaited = [], [], [], 0
        self._pause.start()
        self.changed.emit()

    def rows(self) -> list[Row]:
        if not self.query:
            return []
        found: list[Row] = []
        everything: list[Conversation | SelfPlayModel] = [*self._services.chats.ordered(), *self._services.shows.all()]
        named = [chat for chat in everything if self.query.casefold() in chat.name.casefold()]
        if named and not self.scope:
            found += [Heading(self.tr("Chats")), *named]
        if self._awaited > 0 or self._pause.isActive():
            return [*found, Heading(self.tr("Searching…"))]
        found += [Heading(self._count(len(self._literal))), *self._results(self._literal)]
        if self._related:
            found += [Heading(self.tr("Related messages")), *self._results(self._related)]
        return found

    def _look_again(self, revised: Conversation) -> None:
        if self.query:
            self.look_for(self.query, self.scope)

    def _count(self, count: int) -> str:
        if count >= searching.MOST_LITERAL:
            return self.tr("The latest {count} found").format(count=dates.number(count))
        if count:
            return self.tr("Messages found: {count}").format(count=dates.number(count))
        return self.tr("No message has these words")

    def _results(self, matches: list[Match]) -> list[Result]:
        chats, shows = self._services.chats, self._services.shows
        return [Result(chat, m, self.query) for each, m in matches if (chat := chats.get(each) or shows.get(each))]

    def _start(self) -> None:
        if not self.query:
            return
        services = self._services
        within = [self.scope] if self.scope else [*services.chats.ordered(), *services.shows.all()]
        if plays := [each.id for each in within if isinstance(each, SelfPlayModel)]:
            self._submit(selfplay.search_plays, plays, self.query, searching.MOST_LITERAL).done.connect(
                self._show_literal
            )
        if personas := [each.id for each in within if isinstance(each, Conversation)]:
            running = self._submit(searching.search, personas, self.query)
            running.told.connect(self._show_literal)
            running.done.connect(self._show_related)
        if not self._running:
            self.changed.emit()

    def _submit(self, task: Task, *arguments: object) -> JobHandle:
        running = self._services.talker.submit(task, *arguments)
        running.failed.connect(self._fail)
        self._running.append(running)
        self._awaited += 1
        return running

    def _show_literal(self, matches: list[Match]) -> None:
        self._awaited -= 1
        found = sorted(self._literal + matches, key=lambda match: match[1].timestamp or "", reverse=True)
        self._literal = found[: searching.MOST_LITERAL]
        self.changed.emit()

    def _show_related(self, matches: list[Match]) -> None:
        self._related = matches
        self.changed.emit()

    def _fail(self, failure: Failed) -> None:
        self._show_literal([])
        self._services.failed.emit(failure)
