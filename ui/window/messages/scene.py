"""Holds what every row of one chat needs to lay itself out and paint, and what a click on it can mean."""

from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF

from agent.storage.messages import MessageTable, Stored
from ui.window.look.theme import Theme
from ui.window.messages.extras import file_of
from ui.window.messages.media.animations import Animations
from ui.window.messages.media.pictures import PictureCache
from ui.window.messages.media.player import Player
from ui.window.messages.media.waveforms import Waveforms
from ui.window.messages.text_line import SizedFont, sized_font


class Delivery(Enum):
    """Tells how far the user's unanswered messages have got."""

    SENT = auto()
    READ = auto()
    FAILED = auto()


class Action(Enum):
    """Names what a click on a target does."""

    LINK = auto()  # value: (the text shown, QUrl)
    REVEAL = auto()
    JUMP = auto()  # value: a message's id
    VIEW = auto()
    REPLAY = auto()
    PLAY = auto()  # value: Path
    SEEK = auto()  # value: Path
    OPEN = auto()  # value: Path
    REACT = auto()  # value: the emoji
    DATE = auto()  # value: date
    FOLD = auto()  # value: the Days that are put away
    RETRY = auto()
    EXPLAIN = auto()  # only a tooltip


@dataclass(slots=True)
class Target:
    """Marks an area that answers to the mouse and the keyboard."""

    box: QRectF
    action: Action
    value: Any = None  # its type goes by the action
    tip: str = ""

    def moved(self, x: float, y: float) -> "Target":
        return Target(self.box.translated(x, y), self.action, self.value, self.tip)


@dataclass(slots=True)
class Scene:
    theme: Theme
    messages: MessageTable
    folder: Path
    user_name: str
    pictures: PictureCache
    animations: Animations
    player: Player
    waveforms: Waveforms
    mirrored: bool = False
    named: bool = False  # every sender is named, since `mine` is not the user
    mixed: bool = False  # the real messages come from several messengers
    delivery: Delivery = Delivery.READ
    unanswered: list[int] = field(default_factory=list)  # keys of the messages that `delivery` is about
    first_unread: int | None = None  # a key
    playing_key: int | None = None  # the key of the message in the player; two messages may share a file
    starred: set[str] = field(default_factory=set)  # ids of the favourites
    revealed: set[int] = field(default_factory=set)  # keys of the messages whose spoilers were opened

    def read_marks(self) -> None:
        """Reads from the table what may stand beside a message's time: a star, and the messenger's name."""
        self.mixed, self.starred = len(self.messages.messengers()) > 1, self.messages.favourites()

    def font(self, pixels: int = 13, *, bold: bool = False) -> SizedFont:
        return sized_font(self.theme.scaled(pixels), bold)

    def file(self, message: Stored, key: str = "path") -> Path | None:
        return file_of(message, self.folder, key)

    def messenger(self, message: Stored) -> str:
        """Returns where a message was sent, in a chat where that differs from one to the next."""
        return self.messages.messenger_of(message) if self.mixed else ""

    def delivery_of(self, message: Stored) -> Delivery:
        return self.delivery if message.key in self.unanswered else Delivery.READ
