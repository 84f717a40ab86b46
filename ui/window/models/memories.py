"""Reads what Memories shows, in short slices, between which the window answers the user."""

import time
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from agent.operations.memories import BrowseMemories, Keepsakes, Topic, memories_version, years_of
from agent.storage.messages import Stored
from ui.window.memories.anniversaries import month_name, same_day, years_apart
from ui.window.messages.excerpt import Excerpt
from ui.window.messages.row import day_of
from ui.window.models.conversation import Conversation
from ui.window.models.runner import Runner

_SLICE_SECONDS = 0.01
_HALF_A_YEAR = 183


class Place(NamedTuple):
    topic: Topic
    day: date
    position: int  # of a message, or 0 for the usual start


class Memories(QObject):
    loaded = Signal()
    starred = Signal()  # the same messages, with other stars

    def __init__(self, runner: Runner, chat: Conversation, parent: QObject) -> None:
        super().__init__(parent)
        self.topic: Topic = "days"
        self.day = date.today()
        self.groups: dict[str, list[Stored]] = {}  # by year or by month; the other topics have one with no name
        self._runner, self._chat = runner, chat
        self._version: object = None
        self._stars: set[str] = set()
        self._steps: Iterator[None] = iter(())
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._read_on)
        chat.changed.connect(self._follow)

    def show(self, topic: Topic, day: date | None = None, nearest: bool = False) -> None:
        """Starts reading. With `nearest` it moves on to the closest day that has any messages."""
        self.topic, self.day = topic, day or self.day
        self._version, self._stars = memories_version(self._chat.store), self._chat.store.messages.favourites()
        self._steps = self._read_nearest() if nearest else self._read(self.day)
        self._timer.start()

    def close(self) -> None:
        self._timer.stop()
        self._chat.changed.disconnect(self._follow)

    def excerpt(self) -> Excerpt:
        headings = {group[0].key: name for name, group in self.groups.items() if name}
        messages = (message for group in self.groups.values() for message in group)
        return Excerpt(self._chat.store, messages, headings, Keepsakes(self._chat.store).fits)

    def _read(self, day: date) -> Iterator[None]:
        days = same_day(day, years_of(self._chat.store)) if self.topic == "days" else []
        name = cache(partial(self._group_name, day))
        groups: dict[str, list[Stored]] = {}
        for page in self._runner.run(BrowseMemories(self._chat.id, self.topic, days)):
            for message in page:
                groups.setdefault(name(day_of(message)), []).append(message)
            yield
        self.groups = groups

    def _read_nearest(self) -> Iterator[None]:
        for distance in sorted(range(-_HALF_A_YEAR, _HALF_A_YEAR + 1), key=abs):
            yield from self._read(day := self.day + timedelta(distance))
            if self.groups:
                self.day = day
                return
            yield

    def _group_name(self, seen_from: date, day: date | None) -> str:
        if self.topic in ("photos", "voice"):
            return month_name(day)
        return years_apart(day, seen_from) if day and self.topic == "days" else ""

    def _read_on(self) -> None:
        end = time.monotonic() + _SLICE_SECONDS
        for _ in self._steps:
            if time.monotonic() > end:
                self._timer.start()
                return
        self.loaded.emit()

    def _follow(self) -> None:
        stars = self._chat.store.messages.favourites()
        if self._version != memories_version(self._chat.store) or (stars != self._stars and self.topic == "favourites"):
            self.show(self.topic)
        elif stars != self._stars:
            self._stars = stars
            self.starred.emit()
