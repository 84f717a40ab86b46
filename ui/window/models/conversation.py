"""Runs one persona's chat in the window: it decides when to ask for a reply, and when to show each bubble."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from agent.chat.live_chat import validate_text
from agent.operations.chat import (
    MARKED_UNREAD,
    Bubble,
    ClearChat,
    EditMessage,
    HideMessage,
    Reply,
    SendFiles,
    WriteReply,
    said_in,
)
from agent.profile.personality import personality_of
from agent.storage.messages import Stored
from agent.storage.put_away import PutAway
from agent.storage.views import last_shown
from agent.workers.protocol import Failed
from ingest.common.errors import UserError
from ingest.message import Message
from ui.window.look import dates
from ui.window.models.listener import Listener
from ui.window.models.preferences import LiveSettings
from ui.window.models.recorder import Recorder
from ui.window.models.runner import Runner
from ui.window.models.worker_client import JobHandle

WAIT_MS = 800  # for a further message, before answering
WAIT_WHILE_TYPING_MS = 4000


class Conversation(QObject):
    """Its plain attributes are a copy of what the chat list shows, so that painting never reads the disk."""

    changed = Signal()  # messages, or anything else that is stored
    status_changed = Signal()  # waiting, typing, failure or the unread count
    awaiting = Signal()  # a message is stored, and its reply will be asked for in a moment
    arrived = Signal(object)  # a Stored bubble
    revised = Signal()  # messages were edited or taken away
    replied = Signal(object)  # a Reply, once all its bubbles are shown

    def __init__(self, persona_id: str, runner: Runner, settings: LiveSettings) -> None:
        super().__init__()
        self.id, self.chat = persona_id, runner.workspace.chat(persona_id)
        self.store, self.persona = self.chat.store, self.chat.persona
        self.failure: Failed | None = None
        self.distress = ""  # what the user wrote that calls for the help card
        self._noticed = ""  # the same, kept after the card is closed
        self._asked: list[str] = []  # what the reply under way answers
        self.draft = self._saved_draft = self.chat.draft
        self._runner, self._settings = runner, settings
        self.recorder: Recorder | None = None  # a voice note that is not yet sent
        self.listener = Listener(persona_id, runner, self)
        self.listener.changed.connect(self.status_changed)
        self.listener.heard.connect(self._answer_heard)
        self._writing: JobHandle | None = None
        self._written: deque[Bubble] = deque()
        self._result: Reply | None = None
        self._replacing: list[Stored] = []
        self._shown = False
        self._since = 0.0
        self._wait, self._pace, self._draft_saver = (QTimer(self, singleShot=True) for _ in range(3))
        self._wait.timeout.connect(self.answer)
        self._pace.timeout.connect(self._show_due)
        self._draft_saver.timeout.connect(self._save_draft)
        self.refresh()

    @property
    def typing(self) -> bool:
        return bool(self._writing or self._written)

    @property
    def busy(self) -> bool:
        """Says whether a reply is on its way."""
        return self.typing or self._wait.isActive() or self.listener.for_reply

    @property
    def left_unanswered(self) -> bool:
        """Says whether the user wrote last and nothing is coming, as after a failure, a stop or a quit."""
        last = self.last
        return bool(last and last.simulated and last.mine and not last.extra.get("reactions") and not self.busy)

    def refresh(self) -> None:
        """Reads the stored chat again."""
        self.name = self.store.name
        self.last = last_shown(self.store)
        self.timestamp = (self.last and self.last.timestamp) or ""
        self.unread, self.marked_unread = self.chat.unread, bool(self.store.state[MARKED_UNREAD])
        self.pinned, self.archived = self.chat.pinned, self.chat.archived
        self.look, self.mood, self.as_of = self.persona.look, self.persona.mood, self.persona.as_of
        self.personality = personality_of(self.persona).scores
        self.changed.emit()

    def mark_read(self) -> None:
        if self.unread or self.marked_unread:
            with suppress(UserError):  # a chat can be read on a full disk too
                self.chat.mark_read()
                del self.store.state[MARKED_UNREAD]
            self.unread, self.marked_unread = 0, False
            self.status_changed.emit()

    def set_draft(self, text: str) -> None:
        self.draft = text
        self._draft_saver.start(1000 if text else 0)  # or a crash would bring back what was just sent
        if self._wait.isActive():
            self._wait.start(WAIT_WHILE_TYPING_MS if text.strip() else WAIT_MS)

    def send(self, content: str | Message, reply_to: str | None = None) -> None:
        """Sends text, or a sticker of the real chat. Raises UserError, and then nothing has changed."""
        if isinstance(content, str):
            validate_text(content)
        self._cut_short()
        if isinstance(content, str):
            self.chat.send(content, reply_to)
            self._notice_distress(content)
        else:
            self.chat.send_sticker(content, reply_to)
        self._await_reply()

    def send_files(
        self, files: Sequence[Path], caption: str, reply_to: str | None, failed: Callable[[Failed], object]
    ) -> JobHandle:
        """Has a worker copy and store the files. If that fails, a reply that was awaited still comes."""
        awaited = self.busy
        self._cut_short()
        job = self._runner.submit(SendFiles(self.id, files, caption, reply_to), lambda _: self._await_reply(), failed)
        if awaited:
            job.failed.connect(self._resume)
        if caption.strip():
            self._notice_distress(caption)
        self.status_changed.emit()
        return job

    def edit(self, message_id: str, text: str) -> None:
        self._runner.run(EditMessage(self.id, message_id, text))
        self._notice_distress(text)
        self.status_changed.emit()

    def hide(self, message: Stored) -> None:
        """Hides a message that hurt. The rest of a reply under way was written without knowing that, and goes."""
        if self._shown:
            self.stop()
        self._runner.run(HideMessage(self.id, message))

    def set_put_away(self, put_away: PutAway) -> None:
        from agent.operations.care import SetPutAway

        if put_away != self.persona.put_away:
            self._runner.run(SetPutAway(self.id, put_away))

    def real_span(self) -> tuple[date, date] | None:
        """Returns the first and last day of the real chat, if it has dates."""
        try:
            first, latest = self.store.messages.first_on(date.min), self.store.messages.real(200)
        except UserError:  # a damaged chat still needs its menu, which is the way to delete it
            return None
        moments = [moment for m in (first, *latest) if m and not m.simulated and (moment := dates.parse(m.timestamp))]
        return (min(moments).date(), max(moments).date()) if moments else None

    def clear(self) -> Path | None:
        """Takes away the whole simulated part, and the reply that is on its way. Returns the safety copy."""
        self.stop()
        return self._runner.run(ClearChat(self.id))

    def answer(self) -> None:
        """Asks for a reply now; if the persona spoke last, for another one in its place."""
        # Someone in danger does not wait for the speech model.
        if self.chat.unanswered() and self.chat.unheard() and not self._in_distress():
            self._drop()
            self.failure = None
            self.listener.listen()
        else:
            self._write(self.chat.last_reply(), self._fail)

    def write_first(self) -> None:
        """Opens a conversation. Nobody is waiting for it, so a failure passes in silence."""
        self._write([], lambda failure: self.stop())

    def stop(self) -> None:
        self._drop()
        self.status_changed.emit()

    def dismiss_failure(self) -> None:
        self.failure = None
        self.status_changed.emit()

    def close(self) -> None:
        """Stores the draft and the bubbles that were written but not yet shown."""
        self.blockSignals(True)
        self._show_due(everything=True)
        self._drop()
        self._draft_saver.stop()
        if self.recorder:
            self.recorder.stop()
        with suppress(UserError):  # a full disk must not stop an erasure, or the other chats from closing
            self._save_draft()

    def _write(self, replacing: list[Stored], on_failure: Callable[[Failed], None]) -> None:
        self._drop()
        self.failure = None
        self._replacing = replacing
        self._asked = list(filter(None, map(said_in, self.chat.unanswered())))
        self._since = time.monotonic()
        self._writing = self._runner.submit(WriteReply(self.id, bool(replacing)), self._finish, on_failure)
        self._writing.told.connect(self._queue)
        self.status_changed.emit()

    def _await_reply(self) -> None:
        self.failure = None
        self._wait.start(WAIT_MS)
        self.refresh()
        self.awaiting.emit()

    def _resume(self, failure: Failed) -> None:
        if self.chat.unanswered():
            self._await_reply()

    def _answer_heard(self, notes: list[Stored], awaited: bool) -> None:
        """Answers once listening is over. After a download, that replaces the reply which could not hear the note."""
        heard = self.store.messages.by_keys(note.key for note in notes)
        words = "\n".join(said_in(note) for note in heard if "transcript" in note.extra)
        if words:
            self._notice_distress(words)
        latest = [message.key for message in self.store.messages.simulated(20) if message.mine][-1:]
        if awaited or (words and latest == [heard[-1].key]):
            self._write([] if awaited else self.chat.last_reply(), self._fail)
        self.refresh()

    def _in_distress(self) -> bool:
        from agent.operations.care import calls_for_help

        return calls_for_help(self.store, "", self.persona)

    def _notice_distress(self, text: str) -> None:
        from agent.operations.care import calls_for_help

        if calls_for_help(self.store, text, self.persona):
            self.distress = self._noticed = text

    def _cut_short(self) -> None:
        """Ends the reply. One that has begun to show keeps what is written; another is dropped, to be written anew."""
        if self._shown:
            self._show_due(everything=True)
        self._drop()

    def reconsider(self) -> None:
        """Follows messages that were edited, taken away or put back. A reply that has shown nothing is begun anew."""
        if self.busy and not self._shown:
            self._drop()
            if self.chat.unanswered():
                self._wait.start(WAIT_MS)
        elif not self.chat.unanswered():
            self.failure = None
        self.refresh()
        self.revised.emit()

    def start_over(self) -> None:
        """Follows a change in what they may know or say. What a reply has not yet shown may go against it."""
        if self._shown:
            self.stop()
        self.reconsider()

    def _drop(self) -> None:
        if self._writing:
            self._writing.cancel()
        self.listener.give_up()
        self._wait.stop()
        self._pace.stop()
        self._written.clear()
        self._writing = self._result = None
        self._shown = False

    def _queue(self, bubble: Bubble) -> None:
        self._written.append(bubble)
        self._show_due()

    def _finish(self, reply: Reply) -> None:
        self._writing, self._result = None, reply
        # The worker also goes by meaning, which the window can't. A card that was closed does not come again.
        if reply.needs_help and self._asked and self._noticed not in self._asked:
            self.distress = self._asked[-1]
            self.status_changed.emit()
        self._show_due()

    def _fail(self, failure: Failed) -> None:
        self._writing = None
        self._show_due(everything=True)
        self._drop()
        self.failure = failure
        self.status_changed.emit()

    def _show_due(self, everything: bool = False) -> None:
        shown, concluded = [], None
        try:
            while self._written:
                # The time that the model took counts as typing.
                left = self._since + self._written[0].pause - time.monotonic()
                if left > 0.01 and not everything and not self._settings.current.instant_replies:
                    self._pace.start(round(left * 1000))
                    break
                shown.append(self.chat.deliver(self._written.popleft().message, self._replacing))
                self._replacing, self._shown, self._since = [], True, time.monotonic()
            if not self._written and (reply := self._result):
                self._drop()
                self.chat.conclude(reply)
                concluded = reply
        except UserError as error:
            self._drop()
            self.failure = Failed(0, error.phrase)
            self.status_changed.emit()
        if shown or concluded:
            self.refresh()  # once for all of them: it lays out every message in view
        for stored in shown:
            self.arrived.emit(stored)
        if concluded:
            self.replied.emit(concluded)

    def _save_draft(self) -> None:
        if self.draft != self._saved_draft:
            self.chat.draft = self._saved_draft = self.draft
