"""Starts what the personas do while nobody waits: learning, reflecting and writing first."""

from datetime import datetime

from PySide6.QtCore import QObject, QTimer

from agent.operations.chat import Reply
from agent.operations.upkeep import Reflect, UpdateProfile, claim_opening
from ui.window.models.chats import Chats
from ui.window.models.conversation import Conversation
from ui.window.models.job_queues import JobQueue, OperationQueue
from ui.window.models.preferences import LiveSettings
from ui.window.models.runner import Runner

_SETTLED_MS = 1000
_OPENING_MS = 4 * 60_000
_SILENCE_MS = 30 * 60_000


class ProfileUpdates(QObject):
    def __init__(self, runner: Runner, chats: Chats, settings: LiveSettings) -> None:
        super().__init__(runner)
        self._chats, self._settings = chats, settings
        self.learning = JobQueue(runner, chats, UpdateProfile)
        self.newcomers: set[str] = set()  # just imported, and not yet offered the care questions
        self._reflecting = OperationQueue(runner, chats)
        self._revisions: dict[str, int] = {}  # as last reflected on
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

    def write_first(self, now: datetime | None = None) -> None:
        """Lets one persona whose hour it is open a conversation."""
        now = now or datetime.now()
        for each in self._chats.ordered() if self._settings.current.writing_first else ():
            if not each.busy and not each.draft.strip() and claim_opening(each.chat, now):
                each.write_first()
                return

    def _after_turn(self, conversation: Conversation, reply: Reply) -> None:
        self._reflecting.put_first(Reflect(conversation.id, reply.end or conversation.archived, after_turn=True))

    def _look_for_silence(self) -> None:
        for each in self._chats.ordered():
            if each.last and each.last.simulated:
                self._reflect(each.id)

    def _follow_changes(self) -> None:
        """Reflects on each chat whose messages were edited or deleted in any way, even while the window was closed."""
        for each in self._chats.ordered():
            if (latest := each.store.outline.version().revision) != self._revisions.get(each.id, 0):
                self._revisions[each.id] = latest
                self._reflect(each.id)

    def _reflect(self, persona_id: str) -> None:
        if persona_id not in self._reflecting.waiting:  # one that follows a turn does more
            self._reflecting.put_first(Reflect(persona_id))
