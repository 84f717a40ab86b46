"""Defines the line that takes the text field's place while a voice note is being recorded."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from agent.workers.protocol import Failed
from ingest.common.errors import UserError
from ui.window.look import dates
from ui.window.look.drawing import fill_rounded, smooth_painter
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation
from ui.window.models.recorder import Recorder, SoundSource
from ui.window.models.services import Services
from ui.window.phrases import explained, said
from ui.window.widgets import Button, IconButton, Label, row, toast
from ui.window.widgets.buttons import ENTER_KEYS


class RecordingBar(QWidget):
    """Shows the open chat's recording. One that is left for another chat is stopped, and waits in its own."""

    changed = Signal()  # a recording came or went
    sent = Signal()

    def __init__(self, services: Services, reply_to: Callable[[], str | None]) -> None:
        super().__init__()
        self._services, self._reply_to, theme = services, reply_to, services.theme
        self._chat: Conversation | None = None
        self._meter, self._time = _Meter(theme), Label("", "text", wrap=False)
        self._stop = IconButton(theme, "stop", self.tr("Stop recording"), self._hold, 44)
        self._send = IconButton(theme, "send", "", self.send, 44)
        self._send.set_icon("send", self.tr("Send the voice message"), accent=True)
        cancel = Button(self.tr("Cancel"), self.discard)
        line = row(self._stop, self._time, 12, self._meter, 6, cancel, self._send, spacing=0, margins=(2, 1, 2, 1))
        line.setStretchFactor(self._meter, 1)
        self.setLayout(line)
        self.setAccessibleName(self.tr("Recording a voice message"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def recorder(self) -> Recorder | None:
        return self._chat.recorder if self._chat else None

    def show_chat(self, chat: Conversation | None) -> None:
        self._hold()
        self._chat = chat
        self._follow()

    def start(self, open_source: Callable[[], SoundSource]) -> None:
        if not self._chat or self.recorder:
            return
        try:
            self._chat.recorder = recorder = Recorder(open_source)
        except UserError as error:
            self._tell(error)
            return
        recorder.changed.connect(self._follow)
        recorder.interrupted.connect(self._tell)
        self._follow()
        self.changed.emit()

    def discard(self) -> None:
        self._hold()
        if self._chat:
            self._forget(self._chat)

    def send(self) -> None:
        chat, recorder = self._chat, self.recorder
        if not chat or not recorder or not self._send.isEnabled():
            return
        recorder.stop()
        try:
            recorder.check()
        except UserError as error:
            self._tell(error)
            self._forget(chat)
            return
        try:
            with ExitStack() as scratch:
                path = scratch.enter_context(self._services.chats.personas.staging_folder()) / "voice.wav"
                recorder.save(path)
                job = chat.send_files([path], "", self._reply_to(), self._fail)
                job.ended.connect(partial(ExitStack.close, scratch.pop_all()))
        except OSError as error:
            self._tell(error)
            return
        self._send.setEnabled(False)
        job.done.connect(partial(self._finish, chat))
        job.ended.connect(self._release)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.send()

    def hideEvent(self, event: QHideEvent) -> None:
        self._hold()  # the microphone is never on out of sight

    def _hold(self) -> None:
        if self.recorder:
            self.recorder.stop()

    def _release(self) -> None:
        self._send.setEnabled(True)

    def _finish(self, chat: Conversation, result: object) -> None:
        self._forget(chat)
        if chat is self._chat:
            self.sent.emit()

    def _forget(self, chat: Conversation) -> None:
        chat.recorder = None
        self.changed.emit()

    def _follow(self) -> None:
        if recorder := self.recorder:
            self._time.setText(dates.duration(recorder.seconds))
            self._stop.setEnabled(recorder.running)
            if recorder.running:
                self._stop.set_icon("stop", self.tr("Stop recording"), accent=True)
            else:
                self._stop.set_icon("voice", self.tr("Recorded"))
            self._meter.levels, self._meter.live = recorder.levels, recorder.running
            self._meter.update()

    def _tell(self, error: UserError | OSError) -> None:
        toast(self, explained(error))

    def _fail(self, failure: Failed) -> None:
        toast(self, said(failure.reason))


class _Meter(QWidget):
    """Paints the latest loudness as bars, which are red while the microphone is on."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self.live = theme, False
        self.levels: list[float] = []

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, room = self._theme.colors, max(1, self.width() // 4)
        with smooth_painter(self) as painter:
            for place, level in enumerate(self.levels[-room:]):
                height = 3 + 21 * level**0.5
                left = self.width() - 4 * place - 2 if self.isRightToLeft() else 4 * place
                bar = QRectF(left, (self.height() - height) / 2, 2, height)
                fill_rounded(painter, bar, colors.danger if self.live else colors.accent, 1)
