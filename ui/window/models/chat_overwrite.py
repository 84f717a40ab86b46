"""Lets a restore or a join in the job worker write over chats that the window has open."""

from functools import partial

from agent.operations.upkeep import ReleaseChat
from ui.window.models.runner import ignore
from ui.window.models.services import Services
from ui.window.models.worker_client import JobHandle


class ChatOverwrite:
    """Takes chats off the list while they are written over, and shows what is there afterwards.

    The operation asks with each chat's id, and must not name it in `chat_ids`, or letting go would cancel it.
    It outlives the sheet: a restore that is cancelled in its last moment still goes through.
    """

    def __init__(self, services: Services, running: JobHandle) -> None:
        self._services, self._running = services, running
        self._untouched = {chat.id for chat in services.chats.ordered()}
        self._withdrawn: list[str] = []
        # Partials, because Qt would not keep a bound method's object alive.
        running.asked.connect(partial(ChatOverwrite._let_go, self))
        running.ended.connect(partial(ChatOverwrite._take_back, self))

    def _let_go(self, chat_id: str) -> None:
        self._untouched.discard(chat_id)
        self._withdrawn.append(chat_id)
        self._services.selfplays.withdraw(chat_id)
        self._services.chats.withdraw(chat_id, partial(self._release_in_chat_worker, chat_id))

    def _release_in_chat_worker(self, chat_id: str) -> None:
        releasing = self._services.runner.submit(ReleaseChat(chat_id, in_chat_worker=True), failed=ignore)
        releasing.ended.connect(partial(self._running.answer, None))

    def _take_back(self) -> None:
        services = self._services
        services.chats.readmit(*self._withdrawn)
        for chat in services.chats.ordered():
            if chat.id not in self._untouched:
                services.history_changed(chat.id)
