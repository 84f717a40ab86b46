"""Keeps the game link running in the chat worker, and the window in step with what is said in a scene."""

from PySide6.QtCore import QObject, Signal

from agent.operations.game import Address, HoldBackgroundWork, PersonaChanged, ServeGames, TurnEnded, TurnStarted
from agent.workers.protocol import Failed
from ingest.common.phrases import Phrase
from ui.window.models.chats import Chats
from ui.window.models.preferences import LiveSettings
from ui.window.models.runner import Runner, ignore
from ui.window.models.worker_client import JobHandle


class TurnFollower(QObject):
    """Follows the news of one job that runs a world."""

    def __init__(self, runner: Runner, chats: Chats, running: JobHandle) -> None:
        super().__init__(running)
        self._runner, self._chats = runner, chats
        # The job itself is a background one, as it never ends. Each of its turns is as urgent as any reply.
        self._holds: list[JobHandle] = []
        running.told.connect(self._follow)
        running.ended.connect(self._let_go)

    def _follow(self, news: object) -> None:
        if isinstance(news, TurnStarted):
            self._holds.append(self._runner.submit(HoldBackgroundWork(), failed=ignore))
        if not isinstance(news, PersonaChanged | TurnEnded):
            return
        if isinstance(news, TurnEnded):
            self._holds.pop().cancel()
        if self._chats.get(news.persona_id) is None:
            self._chats.reload()
        if chat := self._chats.get(news.persona_id):
            if isinstance(news, TurnEnded) and news.reply and news.reply.needs_help:
                chat.distress = news.asked
            chat.refresh()
            if isinstance(news, TurnEnded) and news.reply:
                chat.replied.emit(news.reply)

    def _let_go(self) -> None:
        # A cancelled job tells nothing more, and its last turn may have been stored all the same.
        while self._holds:
            self._holds.pop().cancel()
        self._chats.refresh()


class GameLink(QObject):
    """Starts and stops the game link as the settings say."""

    changed = Signal()

    def __init__(self, runner: Runner, chats: Chats, settings: LiveSettings) -> None:
        super().__init__(runner)
        self.address: Address | None = None  # while it listens
        self.failure: Phrase | None = None
        self._runner, self._chats, self._settings = runner, chats, settings
        self._running: JobHandle | None = None
        self._started_with: tuple[int, int] | None = None
        self._held = False
        settings.changed.connect(self.start)

    @property
    def _wanted(self) -> tuple[int, int] | None:
        now = self._settings.current
        return (now.link_port, now.link_near) if now.game_link and not self._held else None

    def start(self) -> None:
        if self._running:
            if self._wanted != self._started_with:
                self._running.cancel()
            return
        self.failure, self._started_with = None, self._wanted
        if self._started_with:
            self._running = self._runner.submit(ServeGames(self._started_with[0]), failed=self._fail)
            TurnFollower(self._runner, self._chats, self._running)
            self._running.told.connect(self._note_address)
            self._running.ended.connect(self._ended)
        self.changed.emit()

    def hold(self, held: bool) -> None:
        """Keeps the link off while the window is locked."""
        self._held = held
        self.start()

    def restart(self) -> None:
        """Disconnects every game, which must then show the token again."""
        if self._running:
            self._running.cancel()

    def _note_address(self, news: object) -> None:
        if isinstance(news, Address):
            self.address = news
            self.changed.emit()

    def _fail(self, failure: Failed) -> None:
        if self.address is None:  # else the worker died under it, and it starts again
            self.failure = failure.reason
            self._runner.failed.emit(failure)

    def _ended(self) -> None:
        self._running = self.address = None
        if self.failure:
            self.changed.emit()
        else:
            self.start()
