"""A search in one chat or in all: it waits for a pause in typing, then asks the chat worker."""

from PySide6.QtCore import QObject, QTimer, Signal

from agent.tasks import searching
from agent.tasks.searching import Match
from agent.workers.protocol import Failed
from ui.window.chats.rows import Heading, Result, Row
from ui.window.look import dates
from ui.window.state.conversation import Conversation
from ui.window.state.services import Services
from ui.window.state.work import Running


class Search(QObject):
    changed = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self.query = ""
        self.scope: Conversation | None = None
        self._literal: list[Match] | None = None
        self._related: list[Match] = []
        self._running: Running | None = None
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._start)

    @property
    def active(self) -> bool:
        return bool(self.query or self.scope)

    def look_for(self, query: str, scope: Conversation | None) -> None:
        self.query, self.scope = query.strip(), scope
        self._literal, self._related = None, []
        if self._running:
            self._running.cancel()
        self._pause.start()
        self.changed.emit()

    def rows(self) -> list[Row]:
        if not self.query:
            return []
        found: list[Row] = []
        named = [chat for chat in self._services.chats.ordered() if self.query.casefold() in chat.name.casefold()]
        if named and not self.scope:
            found += [Heading(self.tr("Chats")), *named]
        if self._literal is None:
            return [*found, Heading(self.tr("Searching…"))]
        found += [Heading(self._count(len(self._literal))), *self._results(self._literal)]
        if self._related:
            found += [Heading(self.tr("Related messages")), *self._results(self._related)]
        return found

    def _count(self, count: int) -> str:
        if count >= searching.MOST_LITERAL:
            return self.tr("The latest {count} found").format(count=dates.number(count))
        if count:
            return self.tr("Messages found: {count}").format(count=dates.number(count))
        return self.tr("No message has these words")

    def _results(self, matches: list[Match]) -> list[Result]:
        return [
            Result(chat, message, self.query) for each, message in matches if (chat := self._services.chats.get(each))
        ]

    def _start(self) -> None:
        if self.query:
            chats = [self.scope] if self.scope else self._services.chats.ordered()
            self._running = self._services.talker.submit(searching.search, [chat.id for chat in chats], self.query)
            self._running.told.connect(self._show_literal)
            self._running.done.connect(self._show_related)
            self._running.failed.connect(self._fail)

    def _show_literal(self, matches: list[Match]) -> None:
        self._literal = matches
        self.changed.emit()

    def _show_related(self, matches: list[Match]) -> None:
        self._related = matches
        self.changed.emit()

    def _fail(self, failure: Failed) -> None:
        self._show_literal(self._literal or [])
        self._services.failed.emit(failure)
