"""Runs one self-play in the window: it decides when to ask for a turn, and when to show it."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from agent.chat.live_chat import LiveChat, validate_text
from agent.operations.chat import Bubble
from agent.workers.protocol import Failed
from ingest.common.errors import UserError
from ui.window.models.conversation import Conversation
from ui.window.models.preferences import LiveSettings
from ui.window.models.runner import Runner
from ui.window.models.worker_client import JobHandle

if TYPE_CHECKING:
    from agent.operations.selfplay import SelfPlay, Turn

_LONGEST_PAUSE = 5.0  # seconds


class SelfPlayModel(QObject):
    """Its plain attributes are a copy of what is stored, so that painting never reads the disk."""

    changed = Signal()  # messages
    status_changed = Signal()
    started = Signal()

    def __init__(self, play: "SelfPlay", cast: list[Conversation], runner: Runner, settings: LiveSettings) -> None:
        super().__init__()
        self.id, self.play, self.store, self.cast = play.id, play, play.store, cast
        self.playing = False  # one turn follows another
        self.failure: Failed | None = None
        self.distress = ""  # what the user wrote that calls for the help card
        self._unnoticed = ""  # the user's last words, unless they have brought it already
        self._runner, self._settings = runner, settings
        self._reading = LiveChat(play.store)
        self.draft = self._reading.draft
        self._wanted = False  # a turn is to come
        self._held = False
        self._writing: JobHandle | None = None
        self._written: Turn | None = None
        self._due = self._pause = 0.0
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(self._go_on)
        self.refresh()

    @property
    def typing(self) -> bool:
        return self._wanted

    def refresh(self) -> None:
        play = self.play
        self.name, self.plan, self.moods = play.title, play.plan, play.moods
        self.turns, self.next_side, self.ended, self.finished = play.turns, play.next_side, play.ended, play.finished
        self.last, self.unread = self.store.messages.last(), self._reading.unread
        self.pinned = self._reading.pinned
        self.timestamp = (self.last and self.last.timestamp) or play.started
        self.changed.emit()
        self.status_changed.emit()

    def mark_read(self) -> None:
        if self.unread:
            with suppress(UserError):  # it can be read on a full disk too
                self._reading.mark_read()
            self.unread = 0
            self.status_changed.emit()

    def keep_draft(self, text: str) -> None:
        if text != self.draft:
            self.draft = text
            with suppress(UserError):
                self._reading.draft = text

    def toggle_pin(self) -> None:
        self._reading.pinned = not self.pinned
        self.refresh()

    def resume(self) -> None:
        from agent.operations.selfplay import TURNS

        self.playing = True
        self._ask(TURNS)

    def step(self) -> None:
        """Plays one turn, and then waits."""
        self.playing = False
        self._ask(1)

    def pause(self) -> None:
        """Stops playing. A turn that is written is kept; one still being written is dropped."""
        self.playing = self._wanted = False
        self._cut_short()
        self.status_changed.emit()

    def hold(self, held: bool) -> None:
        """Waits while the user's own chat needs the model, and then goes on by itself."""
        if held != self._held:
            self._held = held
            if held and self._writing:
                self._cut_short()
            self._write()

    def start_over(self) -> None:
        """Writes the coming turn again, since one of the two may now know or say less."""
        self._written = None
        self._cut_short()
        self._write()

    def interject(self, text: str) -> None:
        """Joins in, and whoever is next answers. Raises UserError, and then nothing has changed."""
        from agent.operations.care import calls_for_help
        from agent.operations.selfplay import JoinSelfPlay

        validate_text(text)
        self._cut_short()
        self._runner.run(JoinSelfPlay(self.id, text))
        self._reading.mark_read()
        # By phrases, at once. The worker also goes by meaning, and tells with its turn.
        self._unnoticed = text
        if calls_for_help(self.store, text):
            self.distress, self._unnoticed = text, ""
        self.refresh()
        self._ask(2)

    def set_options(self, providers: list[str], auto_end: bool) -> None:
        self.play.plan = self.play.plan.changed(providers, auto_end)
        self.refresh()

    def _ask(self, if_finished: int) -> None:
        if self.finished:
            self.play.extend(if_finished)
        self.failure, self._wanted = None, True
        self.started.emit()
        self._write()
        self.refresh()

    def _write(self) -> None:
        from agent.operations.selfplay import WriteTurn

        if self._wanted and not (self._held or self._writing or self._written):
            self._due, self._pause = time.monotonic(), 0.0
            turn = WriteTurn(self.id, [each.id for each in self.cast])
            self._writing = self._runner.submit(turn, self._take, self._fail)
            self._writing.told.connect(self._count)

    def _count(self, bubble: Bubble) -> None:
        self._pause += bubble.pause

    def _take(self, turn: "Turn") -> None:
        self._writing, self._written = None, turn
        if turn.needs_help and self._unnoticed:
            self.distress, self._unnoticed = self._unnoticed, ""
            self.status_changed.emit()
        # The time that the model took counts as typing.
        left = self._due + min(self._pause, _LONGEST_PAUSE) - time.monotonic()
        self._pace.start(0 if self._settings.current.instant_replies else max(0, round(left * 1000)))

    def _go_on(self) -> None:
        self._store_written()
        self.playing = self._wanted = self.playing and not self.finished
        self._write()
        self.status_changed.emit()

    def _store_written(self) -> None:
        turn, self._written = self._written, None
        if turn:
            try:
                self.play.add(turn)
                self.refresh()
            except UserError as error:
                self._fail(Failed(0, error.phrase))

    def _cut_short(self) -> None:
        if self._writing:
            self._writing.cancel()
        self._writing = None
        self._pace.stop()
        self._store_written()

    def _fail(self, failure: Failed) -> None:
        self._writing, self.failure = None, failure
        self.playing = self._wanted = False
        self.status_changed.emit()
