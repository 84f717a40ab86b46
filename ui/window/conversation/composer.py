"""Defines the composer: the text field, the strip for replying or editing, and the buttons."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame

from agent.storage.messages import Stored
from ingest.common.errors import UserError
from ui.window.conversation.editor import Editor
from ui.window.messages import describe
from ui.window.models.conversation import Conversation
from ui.window.models.recorder import SoundSource, open_microphone
from ui.window.models.services import Services
from ui.window.phrases import explained
from ui.window.widgets import IconButton, column, frame, row, toast
from ui.window.widgets.bars import ElidedLabel, Icon

if TYPE_CHECKING:
    from ui.window.conversation.recording import RecordingBar

_REACH = 100  # how many messages back the keys can pick


class Composer(QFrame):
    attach_requested = Signal()
    emoji_requested = Signal()
    pointed_at = Signal(str)  # the id of a message to show

    def __init__(self, services: Services, open_source: Callable[[], SoundSource] = open_microphone) -> None:
        super().__init__()
        self.setProperty("role", "pane")
        theme, self._chats = services.theme, services.chats
        self._services, self.open_source = services, open_source
        self._recording: RecordingBar | None = None
        self._pressed = 0.0  # when the button last sent or stopped something
        self._chat: Conversation | None = None
        self.replying_to: Stored | None = None
        self.editing: Stored | None = None
        self._icon = Icon(theme, "reply")
        self._heading, self._quote = ElidedLabel(role="section"), ElidedLabel(role="small")
        close = IconButton(theme, "close", self.tr("Cancel"), self.cancel)
        words = column(self._heading, self._quote, spacing=0)
        self._strip = frame("pane", row(self._icon, 8, words, close, margins=(12, 6, 4, 0)))
        self._strip.hide()
        self.editor = Editor(self.tr("Write a message…"))
        attach = IconButton(theme, "attach", self.tr("Attach"), self.attach_requested.emit, 44)
        self.emoji = IconButton(theme, "emoji", self.tr("Emoji and stickers"), self.emoji_requested.emit, 44)
        self.button = IconButton(theme, "send", self.tr("Send"), self._press, 44)
        line = row(attach, 4, column(self.editor, margins=(0, 10, 0, 10)), self.emoji, self.button, spacing=0)
        line.setContentsMargins(2, 1, 2, 1)
        for each in (attach, self.emoji, self.button):
            line.setAlignment(each, Qt.AlignmentFlag.AlignBottom)
        self._typing = frame("pane", line)
        self._lines = column(frame("rule"), self._strip, self._typing, spacing=0)
        self.setLayout(self._lines)
        self.setFocusProxy(self.editor)
        self.editor.textChanged.connect(self._note_text)
        self.editor.entered.connect(self.submit)
        self.editor.edit_last_requested.connect(self._edit_last)
        self.editor.reply_stepped.connect(self._step_reply)

    def show_chat(self, chat: Conversation | None) -> None:
        self.cancel()
        self._chat = None  # so that loading the draft does not count as typing
        self.editor.set_text(chat.draft if chat else "")
        self._chat = chat
        if self._recording or (chat and chat.recorder):
            self._bar().show_chat(chat)
            self._follow_recording()
        self.update_button()

    @property
    def reply_id(self) -> str | None:
        return self.replying_to.id if self.replying_to else None

    def record(self) -> None:
        """Starts a voice note. The draft waits behind it."""
        if self.editing:
            self.cancel()
        self._bar().start(self.open_source)

    def hold_recording(self) -> bool:
        """Handles Esc, which first stops a recording and then discards it. Says whether there was one."""
        recorder = self._chat.recorder if self._chat else None
        if recorder and recorder.running:
            recorder.stop()
        elif recorder:
            self._bar().discard()
        return recorder is not None

    def reply_to(self, message: Stored) -> None:
        self.cancel()
        self.replying_to = message
        self._show_strip("reply", self.tr("Reply to {name}").format(name=message.sender), message)

    def edit(self, message: Stored) -> None:
        self.cancel()
        self.editing = message
        self.editor.set_text(message.text)
        self._show_strip("edit", self.tr("Edit message"), message)

    def cancel(self) -> bool:
        """Ends replying or editing, and says whether there was either."""
        had = bool(self.replying_to or self.editing)
        if self.editing and self._chat:
            self.editor.set_text(self._chat.draft)
        self.replying_to = self.editing = None
        self._strip.hide()
        self.update_button()
        return had

    def drop_if_gone(self) -> None:
        """Ends replying or editing if that message has been deleted, put away or replaced."""
        message = self.editing or self.replying_to
        if message and self._chat and not self._chat.store.visible.by_keys([message.key]):
            self.cancel()

    def insert(self, text: str) -> None:
        self.editor.insertPlainText(text)
        self.editor.setFocus()

    def submit(self) -> None:
        text = self.editor.toPlainText()
        if not self._chat or not text.strip():
            return
        try:
            if self.editing:
                self._chat.edit(self.editing.id, text)
            else:
                self._chat.send(text, self.reply_id)
                self.editor.clear()
        except UserError as error:
            toast(self, explained(error))
        else:
            self.cancel()

    def send_sticker(self, sticker: Stored) -> None:
        if not self._chat:
            return
        try:
            self._chat.send(sticker, self.reply_id)
        except UserError as error:
            toast(self, explained(error))
        else:
            if self.replying_to:
                self.cancel()

    def update_button(self) -> None:
        if self.editing:
            self.button.set_icon("check", self.tr("Save"))
        elif self._stops:
            self.button.set_icon("stop", self.tr("Stop the reply"), accent=True)
        elif self.editor.toPlainText().strip():
            self.button.set_icon("send", self.tr("Send"), accent=True)
        else:
            self.button.set_icon("voice", self.tr("Record a voice message"))

    @property
    def _stops(self) -> bool:
        # Not while merely waiting: a double click on Send would stop the reply.
        return bool(self._chat and self._chat.typing and not self.editing and not self.editor.toPlainText().strip())

    def _press(self) -> None:
        if self._chat and self._stops:
            self._chat.stop()
        elif self.editing or self.editor.toPlainText().strip():
            self.submit()
        else:
            # A double click on Send must not switch the microphone on.
            if time.monotonic() - self._pressed > QApplication.doubleClickInterval() / 1000:
                self.record()
            return
        self._pressed = time.monotonic()

    def _bar(self) -> "RecordingBar":
        if self._recording is None:
            from ui.window.conversation.recording import RecordingBar

            self._recording = RecordingBar(self._services, lambda: self.reply_id)
            self._recording.hide()
            self._recording.show_chat(self._chat)
            self._recording.changed.connect(self._follow_recording)
            self._recording.sent.connect(self.cancel)
            self._lines.addWidget(self._recording)
        return self._recording

    def _follow_recording(self) -> None:
        bar = self._bar()
        shown, hidden = (bar, self._typing) if bar.recorder else (self._typing, bar)
        self.setFocusProxy(bar if bar.recorder else self.editor)
        if shown.isHidden():
            shown.show()
            self.setFocus()
            hidden.hide()
            self._pressed = time.monotonic()

    def _note_text(self) -> None:
        text = self.editor.toPlainText()
        if self._chat and not self.editing and text != self._chat.draft:
            if text and not self._chat.draft:
                self._chats.warm()
            self._chats.note_typing()
            self._chat.set_draft(text)
        self.update_button()

    def _show_strip(self, icon: str, heading: str, message: Stored) -> None:
        self._icon.set_icon(icon)
        self._heading.setText(heading)
        self._quote.setText(describe.preview(message))
        self._strip.show()
        self.update_button()
        self.editor.setFocus()

    def _edit_last(self) -> None:
        latest = self._chat.store.messages.simulated(_REACH) if self._chat else []
        if mine := [message for message in latest if message.mine and message.type == "text"]:
            self.edit(mine[-1])

    def _step_reply(self, by: int) -> None:
        if not self._chat or self.editing:
            return
        messages, at = self._chat.store.visible, self.replying_to.position if self.replying_to else None
        found = messages.before(at, 1) if by < 0 else messages.after(at, 1) if at is not None else []
        if found:
            self.reply_to(found[0])
            self.pointed_at.emit(found[0].id)
        elif by > 0:
            self.cancel()
