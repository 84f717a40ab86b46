"""Keeps the personas' inner lives going behind the window: learning, reflecting and writing first."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import QObject, QTimer

from agent.chat.reply import Reply
from agent.operations import inner
from agent.storage.outline import Outline
from agent.storage.put_away import PutAway
from ui.window.models.chats import Chats
from ui.window.models.conversation import Conversation
from ui.window.models.job_queues import JobQueue
from ui.window.models.preferences import LiveSettings
from ui.window.models.worker_client import JobHandle, WorkerClient

_SETTLED_MS = 1000
_OPENING_MS = 4 * 60_000
_SILENCE_MS = 30 * 60_000


class ProfileUpdates(QObject):
    def __init__(self, talker: WorkerClient, chats: Chats, settings: LiveSettings) -> None:
        super().__init__()
        self._talker, self._chats, self._settings = talker, chats, settings
        self.learning = JobQueue(talker, inner.learn, chats)
        self.learning.finished.connect(self._show)
        self.newcomers: set[str] = set()  # just imported, and not yet offered the care questions
        self._reflecting: JobHandle | None = None
        self._waiting: dict[str, tuple[bool, bool]] = {}  # whether it ended, and whether it follows a turn
        self._seen: dict[str, tuple[object, int]] = {}  # what they may know, and the count of edits and deletions
        self._settled = QTimer(self, singleShot=True, interval=_SETTLED_MS)
        self._settled.timeout.connect(self._follow_changes)
        self._opening = QTimer(self, interval=_OPENING_MS)
        self._opening.timeout.connect(self.write_first)
        self._silence = QTimer(self, interval=_SILENCE_MS)
        self._silence.timeout.connect(self._look_for_silence)
        chats.changed.connect(self._settled.start)
        chats.replied.connect(self._after_turn)

    def start(self) -> None:
        self._opening.start()
        self._silence.start()
        self._follow_changes()
        self._look_for_silence()

    def close(self) -> None:
        for timer in (self._settled, self._opening, self._silence):
            timer.stop()

    def learn(self, *persona_ids: str) -> None:
        self.learning.add(*persona_ids)

    def write_first(self, now: datetime | None = None) -> None:
        """Lets one persona whose hour it is open a conversation."""
        from agent.replies.opening import note_opening, wants_to_open

        now = now or datetime.now()
        for each in self._chats.ordered() if self._settings.current.writing_first else ():
            if not each.busy and not each.draft.strip() and wants_to_open(each.chat, now):
                note_opening(each.chat, now)
                each.write_first()
                return

    def _after_turn(self, conversation: Conversation, reply: Reply) -> None:
        self._reflect(conversation.id, reply.end or conversation.archived, after_turn=True)

    def _look_for_silence(self) -> None:
        for each in self._chats.ordered():
            if each.last and each.last.simulated:
                self._reflect(each.id)

    def _follow_changes(self) -> None:
        """However a cut-off was set, a time put away, or a message edited or deleted, what was built on it follows."""
        for each in self._chats.ordered():
            known, revision = self._seen.get(each.id, ((None, PutAway()), 0))
            limits = each.as_of, each.persona.put_away
            now = self._seen[each.id] = limits, Outline(each.store.database).version().revision
            if known != limits:
                self.learn(each.id)
            if revision != now[1]:
                self._reflect(each.id)

    def _reflect(self, persona_id: str, ended: bool = False, after_turn: bool = False) -> None:
        if after_turn or persona_id not in self._waiting:
            self._waiting[persona_id] = ended, after_turn
        self._next()

    def _next(self) -> None:
        while self._waiting and not self._reflecting:
            persona_id, how = self._waiting.popitem()
            if self._chats.get(persona_id):
                self._reflecting = self._talker.submit(inner.reflect, persona_id, *how, background=True)
                self._reflecting.done.connect(partial(self._show, persona_id))
                self._reflecting.failed.connect(self._chats.failed)
                self._reflecting.ended.connect(self._reflected)

    def _reflected(self) -> None:
        self._reflecting = None
        self._next()

    def _show(self, persona_id: str, result: object) -> None:
        if conversation := self._chats.get(persona_id):
            conversation.refresh()
