"""Locks and unlocks the window, and closes the chats while a passcode is set or removed.

Locking takes two steps. The lock screen comes at once. The chats are closed and the key is dropped as soon as no work
that the user began is left, so that no reply, import or training is lost to it.
"""

import gc
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from threading import Event
from time import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QTimer

from agent.operations import Caller, Operation
from agent.operations.upkeep import finish_deletions
from agent.settings import SettingsStore
from ingest.common import keyslots, vault
from ingest.common.errors import Cancelled, UserError
from ingest.common.phrases import Phrase
from ui.window.models.serial_executor import run_in_this_process
from ui.window.models.services import Services
from ui.window.passcode.fields import forget_copied
from ui.window.passcode.idle import IdleWatch
from ui.window.passcode.page_lifecycle import (
    SavedState,
    clear_away,
    collect_remains,
    cover,
    plays_or_records,
    take_down,
    uncover,
    unfinished,
)
from ui.window.passcode.screen import LockScreen
from ui.window.phrases import explained

if TYPE_CHECKING:
    from ui.window.main_window import MainWindow

_POLL_MS = 100
_ANSWER_SECONDS = 120  # for which an import may wait behind the lock screen, and keep the key in memory


class LockController(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.screen: LockScreen | None = None
        self.kept = SavedState()
        self._window, self._home, self._executor = window, window.home, window.executor
        self._conversion: Operation[None] | None = None
        self._stop = Event()
        self._hidden_at = 0.0
        self._frozen = bool(window.page) and not gc.isenabled()  # a window that starts locked has frozen no chat
        self._link: ExitStack | None = None
        self._port: int | None = None  # of the game link, if that is on
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._close_when_done)
        self._watch: IdleWatch | None = None

    def start(self) -> None:
        """Does what needs the window to be up."""
        if not self._watch:
            self._watch = IdleWatch(self._window.windowHandle(), self._idle_minutes, self._occupied, self)
            self._watch.idle.connect(self.lock)
        if self.screen:
            self._answer_games()

    def lock(self) -> None:
        if not self.screen and vault.has_passcode(self._home.folder):
            self._show_screen().ask()

    def convert(self, title: str, operation: Operation[None]) -> None:
        """Sets or removes the passcode, for which every chat must be closed."""
        self._conversion = operation
        self._stop.clear()
        self._show_screen().work(title, self._stop.set)

    def keep(self, dropped: QMimeData) -> None:
        self.kept.add(dropped)
        self._say(self.tr("What you brought here will be opened after unlocking."))

    def warn_of_closing(self) -> bool:
        """Says, once, that closing would lose a recording, and returns whether it did."""
        if warn := bool(self.kept.recorders) and not self.kept.warned:
            self.kept.warned = True
            self._say(self.tr("A voice message has not been sent. If you close the window again, it is lost."))
        return warn

    def close(self) -> None:
        self._stop.set()
        self._poll.stop()
        self._stop_answering()

    def _idle_minutes(self) -> int:
        page = self._window.shown
        return self._window.preferences.lock_minutes if page and page.services.has_passcode else 0

    def _occupied(self) -> bool:
        return bool(self._window.shown and plays_or_records(self._window.shown))

    def _show_screen(self) -> LockScreen:
        self.screen = screen = LockScreen(self._window.theme)
        screen.entered.connect(self._unlock)
        screen.recovered.connect(self._recover)
        settings = SettingsStore(self._home.folder).load()
        self._port = settings.link_port if settings.game_link else None
        if page := self._window.page:
            if address := page.services.link.address:
                self._port = address.port
            cover(page, self.kept)
            self._hidden_at = time()
            self._poll.start()  # never at once: the click or the key that asked for this is still being handled
        self._window.show_in_place(screen)
        return screen

    def _close_when_done(self) -> None:
        page = self._window.page
        assert page
        self._answer_games()
        if self._conversion and self._stop.is_set():
            self._conversion = None
            self._open()
        elif unfinished(page):
            if abs(time() - self._hidden_at) > _ANSWER_SECONDS and (again := page.launcher.put_off()):
                self.kept.put_off = again
            self._say(self.tr("Work that you began is being finished first. The chats stay hidden meanwhile."))
        elif not self._executor.busy:
            self._poll.stop()
            self._say("")
            self._window.page = None
            try:
                take_down(page, self.kept)
            finally:  # whatever went wrong, the key must go
                work = partial(self._finish_closing, page.services.runner.close, self._conversion)
                self._executor.run(work, self, partial(self._closed, page.services))

    def _finish_closing(self, end_workers: Callable[[], None], conversion: Operation[None] | None) -> None:
        try:
            end_workers()
            if conversion:
                self._run(conversion)
            else:
                finish_deletions(self._home)  # the window may be closed before it has the key again
        finally:
            if not conversion:
                vault.lock(self._home.folder)

    def _closed(self, services: Services, error: BaseException | None) -> None:
        clear_away(services)
        if error and not isinstance(error, Cancelled):
            self.kept.notes.append(explained(error))
        if not self._conversion:
            collect_remains(self._frozen)
            self._frozen = False
            self._answer_games()
            return
        self._conversion = None
        if not error:
            self._window.preferences.passcode_offer = "made"
            self._window.preferences.save(self._home.folder)
            done = self.tr("The passcode is set. Ctrl+L locks the chats."), self.tr("The passcode was removed.")
            self.kept.toast = done[not vault.has_passcode(self._home.folder)]
        self._open()

    def _run(self, operation: Operation[None]) -> None:
        run_in_this_process(operation, self._home, Caller(self._report, warn=self.kept.notes.append))

    def _report(self, stage: Phrase, done: int, total: int) -> None:
        if self._conversion and self._stop.is_set():
            raise Cancelled
        self._executor.tell(self, partial(self._advance, stage, done, total))

    def _advance(self, stage: Phrase, done: int, total: int) -> None:
        if self.screen:
            self.screen.advance(stage, done, total)

    def _unlock(self, passcode: str) -> None:
        self._try(passcode, partial(keyslots.unlock, self._home.folder, passcode))

    def _recover(self, recovery_key: str, passcode: str) -> None:
        from agent.operations.passcode import RecoverPasscode

        self._try(recovery_key, partial(self._run, RecoverPasscode(recovery_key, passcode)))

    def _try(self, secret: str, unlocking: Callable[[], object]) -> None:
        def finish(error: BaseException | None) -> None:
            if not error:
                forget_copied(secret)
            self._open(error)

        assert self.screen
        self.screen.wait()
        self._executor.run(unlocking, self, finish)

    def _open(self, error: BaseException | None = None) -> None:
        screen, window = self.screen, self._window
        assert screen
        if error:
            screen.refuse(explained(error))
            return
        self._poll.stop()
        self._stop_answering()
        try:
            page = window.page or window.open_chats()
        except Exception as failure:  # the screen stays, with the reason
            vault.lock(self._home.folder)
            screen.ask()
            screen.refuse(explained(failure))
            return
        screen.hide()
        screen.deleteLater()
        self.screen, kept, self.kept = None, self.kept, SavedState()
        if not page.services.covered:
            QTimer.singleShot(200, page, window.get_ready)
        uncover(page, kept)

    def _say(self, note: str) -> None:
        if self.screen:
            self.screen.note.setText(note)

    def _answer_games(self) -> None:
        """Takes over the game link's port, which the chat worker may still hold for a moment."""
        from agent.operations.game import answering_locked

        if self._port and not self._link:
            with suppress(UserError, OSError), ExitStack() as link:
                link.enter_context(answering_locked(self._home.folder, self._port))
                self._link = link.pop_all()

    def _stop_answering(self) -> None:
        if self._link:
            self._link.close()
            self._link = None
