"""Holds all the conversations, and knows which of them is open."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, QTimer, Signal

from agent.operations.chat import Reply, WarmUp
from agent.operations.personas import ErasePersona, Unopened
from ingest.common.errors import UserError
from ui.window.models.conversation import Conversation
from ui.window.models.preferences import LiveSettings
from ui.window.models.runner import Runner, ignore
from ui.window.models.worker_client import JobHandle

_MOOD_SETTLES_MS = 5 * 60_000
_LULL_MS = 1500


class Chats(QObject):
    changed = Signal()  # anything that the list shows
    opened = Signal(object)  # a Conversation, or None
    arrived = Signal(object, object)  # a Conversation, and its new Stored bubble
    replied = Signal(object, object)  # a Conversation, and its Reply
    revised = Signal(object)  # a Conversation, some or all of whose messages were edited or taken away
    readmitted = Signal()

    def __init__(self, runner: Runner, settings: LiveSettings) -> None:
        super().__init__(runner)
        self.personas = runner.workspace.personas
        self.current: Conversation | None = None
        self.unopened: dict[str, Unopened] = {}
        self._runner, self._settings = runner, settings
        self._all: dict[str, Conversation] = {}
        self._withdrawn: set[str] = set()
        self._warming: JobHandle | None = None
        self._warm_again = False
        self._clock = QTimer(self, interval=_MOOD_SETTLES_MS)
        self._clock.timeout.connect(self._settle_moods)
        self._clock.start()
        self._lull = QTimer(self, singleShot=True, interval=_LULL_MS)
        self._lull.timeout.connect(self.warm)

    def __len__(self) -> int:
        return len(self._all)

    def get(self, persona_id: str) -> Conversation | None:
        return self._all.get(persona_id)

    def ordered(self, archived: bool | None = None) -> list[Conversation]:
        """Returns the pinned first, then the latest."""
        chosen = [each for each in self._all.values() if archived in (None, each.archived)]
        return sorted(chosen, key=lambda c: (c.pinned, c.timestamp, c.name), reverse=True)

    def reload(self) -> None:
        """Takes in the personas that have appeared on disk."""
        self.unopened = {}
        self.take_in(folder.name for folder in self.personas.folders())

    def take_in(self, persona_ids: Iterable[str]) -> None:
        for persona_id in set(persona_ids) - self._all.keys() - self._withdrawn:
            try:
                self._add(Conversation(persona_id, self._runner, self._settings))
            except UserError as error:
                self.personas.release(persona_id)
                if (folder := self.personas.folder / persona_id).is_dir():
                    self.unopened[persona_id] = Unopened.of(folder, error, self._runner.workspace.home.processed)
        self.changed.emit()

    def open(self, conversation: Conversation | None) -> None:
        if conversation is not self.current:
            self.current = conversation
            if self._warming:
                self._warming.cancel()
            self.opened.emit(conversation)
            self.changed.emit()
            QTimer.singleShot(150, self, self.warm)  # after the chat is painted, and not for each one skipped past

    def refresh(self) -> None:
        """Reads every chat afresh, and says so once."""
        with QSignalBlocker(self):
            for conversation in self._all.values():
                conversation.refresh()
        self.changed.emit()

    def warm(self) -> None:
        """Has the open chat's next reply prepared, unless that is under way."""
        if self._warming:
            self._warm_again = self._warming.cancelled or bool(
                self.current and (self.current.draft or self.current.busy)
            )
        elif self.current and not self.current.typing:
            self._warming = self._runner.submit(WarmUp(self.current.id, self.current.draft), failed=ignore)
            self._warming.ended.connect(self._warmed)

    def note_typing(self) -> None:
        """Has the model read the draft now and then, so that only its last words are left at Send."""
        if not self._lull.isActive():
            self._lull.start()

    def erase(self, chat: Conversation | Unopened, then: Callable[[], object] = bool) -> None:
        """Erases a persona, and calls `then` only once that has succeeded."""
        self.withdraw(chat.id, partial(self._erase, chat.id, then))

    def withdraw(self, persona_id: str, then: Callable[[], object]) -> None:
        """Takes a persona off the list until `readmit`. `then` is called once no job is using it."""
        if conversation := self.get(persona_id):
            if conversation is self.current:
                self.open(None)
            conversation.close()
            del self._all[persona_id]
            self.revised.emit(conversation)
        self.unopened.pop(persona_id, None)
        self._withdrawn.add(persona_id)
        self.personas.release(persona_id)
        self.changed.emit()
        self._runner.when_free(persona_id, then)

    def readmit(self, *persona_ids: str) -> None:
        self._withdrawn.difference_update(persona_ids)
        self.reload()
        self.readmitted.emit()

    def close(self) -> None:
        for conversation in self._all.values():
            conversation.close()

    def _add(self, conversation: Conversation) -> None:
        self._all[conversation.id] = conversation
        conversation.setParent(self)
        conversation.changed.connect(self.changed)
        conversation.status_changed.connect(self.changed)
        conversation.status_changed.connect(partial(self._give_way, conversation))
        conversation.awaiting.connect(self._use_the_wait)
        conversation.arrived.connect(partial(self.arrived.emit, conversation))
        conversation.revised.connect(partial(self.revised.emit, conversation))
        conversation.replied.connect(partial(self._replied, conversation))

    def _use_the_wait(self) -> None:
        """Has the model read a sent message during the wait for another, once the composer has cleared the draft."""
        QTimer.singleShot(0, self, self.warm)

    def _give_way(self, conversation: Conversation) -> None:
        """Cancels the warm-up, which a reply would wait for. What has been read so far stays."""
        if conversation.typing and self._warming:
            self._warming.cancel()

    def _replied(self, conversation: Conversation, reply: Reply) -> None:
        self.replied.emit(conversation, reply)
        if reply.notice:
            self._runner.warned.emit(reply.notice)
        if conversation is self.current:
            self.warm()

    def _warmed(self) -> None:
        again, self._warming, self._warm_again = self._warm_again, None, False
        if again:
            self.warm()

    def _erase(self, persona_id: str, then: Callable[[], object]) -> None:
        erasing = self._runner.submit(ErasePersona(persona_id), lambda _: then())
        erasing.ended.connect(partial(self.readmit, persona_id))  # after a failure the persona is back in the list

    def _settle_moods(self) -> None:
        for conversation in self._all.values():
            conversation.mood = conversation.persona.mood
        self.changed.emit()
