"""Defines the base of the profile's sections, and the rows that several of them use."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from agent.storage.messages import Stored
from ui.window.look import dates, icons
from ui.window.look.drawing import text_width
from ui.window.look.theme import Theme
from ui.window.models.conversation import Conversation
from ui.window.models.services import Services
from ui.window.widgets import Label, Sheet, column, row
from ui.window.widgets.buttons import PaintedButton

EDGE = 20  # between the panel's sides and its content
_BAND = 8
V = TypeVar("V")


@dataclass(frozen=True)
class Host:
    """Holds what a section may ask of the window."""

    services: Services
    jump: Callable[[str], object]  # to a message of the open chat, by its id
    view_media: Callable[[Stored], object]


class Section(QWidget, Generic[V]):
    """Shows part of a profile. `read` returns a comparable value, and `fill` runs only when that has changed."""

    banded = True

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host, self.theme = host, host.services.theme
        self.chat: Conversation
        self._shown: tuple[str, V] | None = None
        self.body = column(spacing=0, margins=(0, 8 + _BAND * self.banded, 0, 8))
        self.setLayout(self.body)

    def read(self, chat: Conversation) -> V:
        raise NotImplementedError

    def fill(self, value: V) -> None:
        raise NotImplementedError

    def show_chat(self, chat: Conversation) -> None:
        self.chat = chat
        if (shown := (chat.id, self.read(chat))) != self._shown:
            self._shown = shown
            self.fill(shown[1])

    def add_title(self, title: str, *tools: QWidget) -> None:
        self.setAccessibleName(title)
        label = Label(title, "section")
        label.setMinimumHeight(32)
        self.body.addLayout(row(label, *tools, spacing=0, margins=side_margins(self, EDGE, EDGE - 8)))

    def add_inset(self, *widgets: QWidget, spacing: int = 8) -> QVBoxLayout:
        inset = column(*widgets, spacing=spacing, margins=(EDGE, 2, EDGE, 6))
        self.body.addLayout(inset)
        return inset

    def add_action(self, icon: str, text: str, action: Callable[[], object]) -> "ActionRow":
        added = ActionRow(self.theme, icon, text, action)
        self.body.addWidget(added)
        return added

    def opener(self, sheet: Callable[[Services, QWidget, Conversation], Sheet]) -> Callable[[], None]:
        """Returns an action that opens such a sheet for whichever chat is shown by then."""
        return lambda: sheet(self.host.services, self, self.chat).open()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.banded:
            colors = self.theme.colors
            with QPainter(self) as painter:
                painter.fillRect(0, 0, self.width(), _BAND, colors.divider if self.theme.night else colors.hover)


class ActionRow(PaintedButton):
    """Shows an icon and a text across the whole width, and at the far end the count, if it is given one."""

    def __init__(self, theme: Theme, icon: str, text: str, action: Callable[[], object]) -> None:
        super().__init__(theme, text, action)
        self._icon = icon
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_count(self, count: int) -> None:
        self.setAccessibleDescription(dates.number(count) if count else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, self.theme.scaled(20) + 18)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, aside, height = self.theme.colors, self.accessibleDescription(), self.height()
        with QPainter(self) as painter:
            if self.highlighted:
                painter.fillRect(self.rect(), colors.hover)
            icons.paint_icon(painter, self._icon, self.mirrored(QRect(EDGE, 0, 22, height)), colors.icon, 20)
            width = min(text_width(aside, self.theme.font()) + 2, self.width() // 3)
            start = self.width() - EDGE - width
            self.paint_text(painter, QRect(start, 0, width, height), aside, self.theme.font(), colors.accent_text)
            words = QRect(EDGE + 38, 0, start - EDGE - 42, height)
            self.paint_text(painter, words, self.accessibleName(), self.theme.font(14), colors.text)


def detail(value: str, caption: str) -> QVBoxLayout:
    """Returns a value with its caption underneath."""
    label = Label(value)
    label.setAccessibleDescription(caption)
    return column(label, Label(caption, "hint"), spacing=0)


def side_margins(widget: QWidget, before: int, after: int) -> tuple[int, int, int, int]:
    """Returns a layout's margins for the window's direction, since Qt does not mirror them."""
    return (after, 0, before, 0) if widget.isRightToLeft() else (before, 0, after, 0)
