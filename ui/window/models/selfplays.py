"""Holds all the self-plays, and knows which is open. One plays at a time, and yields to the user's own chats."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from agent.operations.personas import Unopened
from ingest.common.errors import UserError
from ui.window.models.chats import Chats
from ui.window.models.conversation import Conversation
from ui.window.models.preferences import LiveSettings
from ui.window.models.runner import Runner
from ui.window.models.selfplay import SelfPlayModel


class SelfPlayList(QObject):
    changed = Signal()  # anything that the list shows
    opened = Signal(object)  # a SelfPlayModel, or None

    def __init__(self, runner: Runner, chats: Chats, settings: LiveSettings) -> None:
        super().__init__(runner)
        self.plays = runner.workspace.selfplays
        self.current: SelfPlayModel | None = None
        self.unopened: dict[str, Unopened] = {}
        self._chats, self._runner, self._settings = chats, runner, settings
        self._all: dict[str, SelfPlayModel] = {}
        self._erasing: set[str] = set()
        self.reload()
        chats.changed.connect(self._follow_chats)
        chats.opened.connect(self._give_way)
        chats.readmitted.connect(self.reload)

    def all(self) -> list[SelfPlayModel]:
        return list(self._all.values())

    def get(self, play_id: str) -> SelfPlayModel | None:
        return self._all.get(play_id)

    def with_chats(self) -> list[Conversation | SelfPlayModel]:
        """Returns every persona's chat, archived or not, and then the self-plays."""
        return [*self._chats.ordered(), *self.all()]

    def among_chats(self) -> list[Conversation | SelfPlayModel]:
        """Returns the main list: the pinned first, then the latest."""
        return sorted(
            [*self._chats.ordered(archived=False), *self.all()],
            key=lambda each: (each.pinned, each.timestamp),
            reverse=True,
        )

    def reload(self) -> None:
        """Takes in those that have appeared on disk."""
        self.unopened = {}
        for play_id in sorted(set(self.plays.ids()) - self._all.keys() - self._erasing):
            try:
                self._take_in(play_id)
            except UserError as error:
                self.unopened[play_id] = Unopened.of(self._runner.workspace.home.selfplays / play_id, error)
            if play_id not in self._all:
                self.plays.release(play_id)
        self.changed.emit()

    def open(self, selfplay: SelfPlayModel | None) -> None:
        if selfplay is not self.current:
            self.current = selfplay
            if selfplay:
                self._chats.open(None)
            self.opened.emit(selfplay)
            self.changed.emit()

    def erase(self, selfplay: SelfPlayModel | Unopened, then: Callable[[Path], object]) -> None:
        """Deletes a self-play, and calls `then` with the safety copy."""
        self._erasing.add(selfplay.id)
        self.withdraw(selfplay.id)
        self._runner.when_free(selfplay.id, partial(self._erase, selfplay.id, then))

    def withdraw(self, play_id: str) -> None:
        """Closes it until the next `reload`."""
        if selfplay := self.get(play_id):
            self._drop(selfplay)

    def close(self) -> None:
        for selfplay in self.all():
            selfplay.blockSignals(True)
            selfplay.pause()

    def _take_in(self, play_id: str) -> None:
        play = self.plays.get(play_id)
        cast = [chat for side in play.plan.sides if (chat := self._chats.get(side.persona))]
        if len(cast) == 2:
            selfplay = self._all[play_id] = SelfPlayModel(play, cast, self._runner, self._settings)
            selfplay.setParent(self)
            selfplay.status_changed.connect(self.changed)
            selfplay.started.connect(partial(self._pause_others, selfplay))

    def _drop(self, selfplay: SelfPlayModel) -> None:
        selfplay.pause()
        if selfplay is self.current:
            self.open(None)
        del self._all[selfplay.id]
        self.plays.release(selfplay.id)
        self.changed.emit()

    def _erase(self, play_id: str, then: Callable[[Path], object]) -> None:
        from agent.operations.selfplay import DeleteSelfPlay

        self._erasing.discard(play_id)  # a backup may bring it back
        try:
            then(self._runner.run(DeleteSelfPlay(play_id)))
        finally:
            self.reload()  # after a failure it is back in the list

    def _follow_chats(self) -> None:
        replying = any(chat.typing for chat in self._chats.ordered())
        for selfplay in self.all():
            if all(self._chats.get(chat.id) is chat for chat in selfplay.cast):
                selfplay.hold(replying)
            else:
                self._drop(selfplay)  # erasing the persona erases it too

    def _give_way(self, chat: object) -> None:
        if chat:
            self.open(None)

    def _pause_others(self, playing: SelfPlayModel) -> None:
        for selfplay in self.all():
            if selfplay is not playing and selfplay.typing:
                selfplay.pause()
